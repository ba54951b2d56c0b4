/* The rook question, and attacks in real positions. */
#include "harness.h"

static const char PIECES[] = "PNBRQKpnbrqk";

static void check_rook(const char *board) {
    char boards[4][64];
    uint8_t counts[4] = {0};
    int count = -1, lane = random_below(4);
    for (int i = 0; i < 4; i++) memcpy(boards[i], i == lane ? board : ROOK_MIXED, 64);
    OK(boardray_chess_rook_captures(IN(board), &count));
    OK(boardray_chess_rook_captures_batch(BOARDRAY_BOARDS(boards), 4, counts, NULL));
    CHECK(count == plain_rook_captures(board) && counts[lane] == count, "%.64s", board);
}

TEST(the_rook_agrees_with_the_plain_scan_on_every_filling_of_every_ray) {
    for (int square = 0; square < 64; square++)
        for (int d = 0; d < 8; d++) {
            /* Pawns off the rays must not count, but would for a scan that wraps round an edge. */
            char board[64];
            memset(board, 'p', 64);
            for (int other = 0; other < 8; other++) fill_ray(board, square, other, '.');
            board[square] = 'R';
            do check_rook(board);
            while (next_filling(board, square, d, ".pB"));
        }
}

TEST(the_rook_agrees_with_the_plain_scan_on_random_boards_in_every_symmetry) {
    for (int round = 0; round < 1000; round++) {
        char board[64], moved[64];
        random_rook_board(board);
        check_rook(board);
        for (int symmetry = 0; symmetry < 8; symmetry++) {
            int count = -1;
            transform_board(moved, board, symmetry);
            OK(boardray_chess_rook_captures(IN(moved), &count));
            CHECK(count == plain_rook_captures(board), "%.64s, symmetry %d", board, symmetry);
        }
    }
}

static void check_square(const char *board, int square) {
    int row = square / 8, col = square % 8;
    uint64_t attacks = 1, captures = 1, white = 1, black = 1;
    OK(boardray_chess_attacks(IN(board), row, col, &attacks));
    OK(boardray_chess_captures(IN(board), row, col, &captures));
    OK(boardray_chess_attackers(IN(board), row, col, 'w', &white));
    OK(boardray_chess_attackers(IN(board), row, col, 'b', &black));
#define AGREES(condition) CHECK(condition, "%.64s at (%d, %d)", board, row, col)
    AGREES(attacks == plain_attacks(board, row, col));
    AGREES(captures == plain_captures(board, row, col));
    AGREES(white == plain_attackers(board, row, col, 'w'));
    AGREES(black == plain_attackers(board, row, col, 'b'));
}

TEST(attacks_agree_with_the_plain_scan_on_every_filling_of_every_ray) {
    for (int square = 0; square < 64; square++)
        for (int d = 0; d < 8; d++) {
            char board[64];
            memset(board, '.', 64);
            do {
                board[square] = (d % 2 ? "BbQq" : "RrQq")[random_below(4)];
                check_square(board, square);
            } while (next_filling(board, square, d, ".Qq"));
        }
}

TEST(every_piece_on_every_square_agrees_with_the_plain_scan) {
    for (int round = 0; round < 64 * 13 * 8; round++) {
        char board[64];
        random_cells(board, 64, round % 8 ? "................PNBRQKpnbrqk" : ".");
        board[round / 8 % 64] = ".PNBRQKpnbrqk"[round / 8 / 64];
        check_square(board, round / 8 % 64);
    }
}

TEST(attacks_follow_a_mirror_and_a_swap_of_sides) {
    for (int round = 0; round < 2000; round++) {
        char board[64], moved[64];
        int square = random_below(64), symmetry = round % 4, to = transform(square, symmetry);
        uint64_t captures = 0, found = 1;
        random_cells(board, 64, "........PNBRQKpnbrqk");
        transform_board(moved, board, symmetry);
        for (int i = 0; symmetry & 2 && i < 64; i++) moved[i] ^= moved[i] == '.' ? 0 : 'a' ^ 'A';
        OK(boardray_chess_captures(IN(board), square / 8, square % 8, &captures));
        OK(boardray_chess_captures(IN(moved), to / 8, to % 8, &found));
        CHECK(found == transform_mask(captures, symmetry), "%.64s, symmetry %d", board, symmetry);
    }
}

TEST(the_third_example_captures_b5_d6_and_f5) {
    uint64_t squares = 0;
    OK(boardray_chess_captures(IN(ROOK_MIXED), 3, 3, &squares));
    CHECK(squares == (BIT(3, 1) | BIT(2, 3) | BIT(3, 5)), "%llx", (unsigned long long)squares);
}

TEST(positions_convert_to_bitboards_and_back) {
    char board[64], back[64];
    uint64_t pieces[12] = {0};
    for (int round = 0; round < 100; round++) {
        random_cells(board, 64, "....PNBRQKpnbrqk");
        OK(boardray_chess_to_bits(IN(board), pieces));
        for (int i = 0; i < 12 * 64; i++)
            CHECK((pieces[i / 64] >> i % 64 & 1) == (board[i % 64] == PIECES[i / 64]), "%.64s",
                  board);
        OK(boardray_chess_from_bits(pieces, OUT(back)));
        CHECK(!memcmp(back, board, 64), "%.64s", board);
    }
    pieces[0] |= 1, pieces[11] |= 1;
    EXPECT(BOARDRAY_ERROR_OVERLAP, boardray_chess_from_bits(pieces, OUT(back)));
    CHECK(!memcmp(back, board, 64), "an overlap writes nothing");
}
