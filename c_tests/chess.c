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

TEST(xrays_and_pins_agree_with_taking_pieces_off_the_board) {
    const char *mixes[] = {"................PNBRQKpnbrqk", "......QqRrBbPp", "........KkQqNn"};
    int hidden = 0, pins = 0;
    for (int round = 0; round < 64 * 30; round++) {
        char board[64], side = "wb"[random_below(2)];
        int row = round / 8 % 8, col = round % 8;
        uint64_t xrays = 1, pinned = 1;
        random_cells(board, 64, mixes[round % 3]);
        if (round % 5) board[row * 8 + col] = side == 'w' ? 'K' : 'k';
        OK(boardray_chess_xray_attackers(IN(board), row, col, side, &xrays));
        OK(boardray_chess_pinned(IN(board), side, &pinned));
        AGREES(xrays == plain_xray_attackers(board, row, col, side));
        AGREES(pinned == plain_pinned(board, side));
        hidden += xrays != plain_attackers(board, row, col, side), pins += pinned != 0;
    }
    CHECK(hidden > 200 && pins > 200, "only %d x-rays and %d pins were met", hidden, pins);
}

TEST(xrays_pass_only_through_attackers_and_a_pin_needs_a_lone_piece) {
    const char board[] = "...rk..."
                         "...Rn..."
                         "........"
                         "...p...R"
                         "..P.P..."
                         ".B.N.b.."
                         "......Q."
                         "...RK...";
    const char pin[] = "R.n.k.bR"
                       "....nb.."
                       "....p..."
                       ".......B"
                       "....Q..."
                       "........"
                       "........"
                       "........";
    uint64_t squares = 0;
    OK(boardray_chess_xray_attackers(IN(board), 3, 3, 'w', &squares));
    CHECK(squares == (BIT(1, 3) | BIT(3, 7) | BIT(4, 2) | BIT(4, 4) | BIT(5, 1) | BIT(6, 6)),
          "all but the rook behind the knight");
    OK(boardray_chess_pinned(IN(pin), 'b', &squares));
    CHECK(squares == (BIT(0, 2) | BIT(0, 6) | BIT(1, 5)), "neither piece of the e-file");

    EXPECT(BOARDRAY_ERROR_OFF_BOARD, boardray_chess_xray_attackers(IN(pin), 8, 0, 'w', &squares));
    EXPECT(BOARDRAY_ERROR_SIDE, boardray_chess_xray_attackers(IN(pin), 0, 0, 'W', &squares));
    EXPECT(BOARDRAY_ERROR_CELL, boardray_chess_xray_attackers(IN(START), 0, 0, 'w', &squares));
    EXPECT(BOARDRAY_ERROR_SIDE, boardray_chess_pinned(IN(pin), 'B', &squares));
    EXPECT(BOARDRAY_ERROR_CELL, boardray_chess_pinned(IN(START), 'w', &squares));
    CHECK(squares == (BIT(0, 2) | BIT(0, 6) | BIT(1, 5)), "an error writes nothing");
}

TEST(attack_maps_agree_with_the_plain_scan_and_stop_at_a_bad_board) {
    enum { MOST = 40 };
    char boards[MOST][64];
    uint64_t maps[MOST + 1][64];
    for (size_t round = 0; round <= 2 * MOST; round++) {
        size_t good = round / 2, count = round % 2 ? MOST : good, at = 99;
        for (size_t i = 0; i < MOST; i++)
            random_cells(boards[i], 64, i % 8 ? "................PNBRQKpnbrqk" : "Qq.");
        if (good < MOST) boards[good][random_below(64)] = 'W';
        EXPECT(good < count ? BOARDRAY_ERROR_CELL : BOARDRAY_OK,
               boardray_chess_attacks_batch(BOARDRAY_BOARDS(boards), count,
                                            memset(maps, 0xff, sizeof maps), &at));
        CHECK(at == (good < count ? good : 99), "board %zu of %zu is bad, not %zu", good, count,
              at);
        for (size_t i = 0; i <= MOST; i++)
            for (int s = 0; s < 64; s++)
                CHECK(maps[i][s] == (i < good ? plain_attacks(boards[i], s / 8, s % 8) : ~0ull),
                      "square %d of board %zu of %zu", s, i, count);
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
