/* One Othello move on one board: legality, flips, and the reason. */
#include "harness.h"

static uint64_t mask_of(const char *board, char letter) {
    uint64_t squares = 0;
    for (int i = 0; i < 64; i++) squares |= (uint64_t)(board[i] == letter) << i;
    return squares;
}

/* Asks about one move in every way that there is. */
static void check_move_every_way(const char *board, int square, char color) {
    int row = square / 8, col = square % 8;
    uint64_t expected = plain_flips(board, row, col, color), flips = 1, moves = 0;
    uint64_t player = mask_of(board, color), opponent = mask_of(board, color == 'B' ? 'W' : 'B');
    boardray_shape shape = {8, 8, 8};
    bool legal = false, on_grid = false;
    OK(boardray_othello_check_move(IN(board), row, col, color, &legal));
    OK(boardray_othello_grid_check_move(board, &shape, row, col, color, &on_grid));
    OK(boardray_othello_flips(IN(board), row, col, color, &flips));
    OK(boardray_othello_legal_moves(IN(board), color, &moves));
#define AGREES(condition) CHECK(condition, "%.64s, %c at (%d, %d)", board, color, row, col)
    AGREES(legal == plain_check_move(board, row, col, color));
    AGREES(on_grid == legal);
    AGREES((moves >> square & 1) == legal);
    AGREES(flips == expected);
    AGREES(boardray_othello_bits_flips(player, opponent, square) == expected);
    AGREES(boardray_othello_bits_legal_moves(player, opponent) == moves);

    /* The batch kernels have a board in each lane, and so rays of their own. */
    char boards[4][64], colors[4] = {color, color, color, color};
    uint8_t squares[4];
    bool answers[4];
    uint64_t masks[4];
    memset(squares, square, 4);
    for (int i = 0; i < 4; i++) memcpy(boards[i], board, 64);
    OK(boardray_othello_check_move_batch(BOARDRAY_BOARDS(boards), squares, colors, 4, answers,
                                         NULL));
    OK(boardray_othello_legal_moves_batch(BOARDRAY_BOARDS(boards), colors, 4, masks, NULL));
    AGREES(answers[square % 4] == legal && masks[square % 4] == moves);
    AGREES(!boardray_othello_play_batch((char (*)[8][8])boards, squares, colors, 4, masks, NULL) ==
           legal);
    AGREES(mask_of(boards[square % 4], color) ==
           (legal ? player | expected | BIT(row, col) : player));
}

TEST(every_filling_of_every_ray_agrees_with_the_plain_scan) {
    for (int square = 0; square < 64; square++)
        for (int d = 0; d < 8; d++) {
            /* Discs off the rays must not matter, but would to a scan that wraps round an edge. */
            char board[64];
            random_cells(board, 64, "BW");
            for (int other = 0; other < 8; other++) fill_ray(board, square, other, '.');
            board[square] = '.';
            do {
                check_move_every_way(board, square, 'B');
                check_move_every_way(board, square, 'W');
            } while (next_filling(board, square, d, ".BW"));
        }
}

TEST(every_square_of_random_boards_agrees_with_the_plain_scan) {
    for (int round = 0; round < 400; round++) {
        char board[64], color = random_position(board);
        if (round % 2) random_cells(board, 64, ".BW");
        for (int square = 0; square < 64; square++) check_move_every_way(board, square, color);
    }
}

TEST(moves_follow_the_symmetries_and_a_swap_of_colors) {
    for (int round = 0; round < 300; round++) {
        char board[64], moved[64];
        uint64_t moves = 0, found = 1;
        random_cells(board, 64, ".BW");
        OK(boardray_othello_legal_moves(IN(board), 'B', &moves));
        for (int symmetry = 0; symmetry < 8; symmetry++) {
            transform_board(moved, board, symmetry);
            OK(boardray_othello_legal_moves(IN(moved), 'B', &found));
            CHECK(found == transform_mask(moves, symmetry), "%.64s, symmetry %d", board, symmetry);
        }
        for (int i = 0; i < 64; i++) moved[i] = board[i] == '.' ? '.' : board[i] == 'B' ? 'W' : 'B';
        OK(boardray_othello_legal_moves(IN(moved), 'W', &found));
        CHECK(found == moves, "%.64s with colors swapped", board);
    }
}

static void check_line(boardray_othello_line line, int verdict, int length, int row, int col) {
    CHECK(line.verdict == verdict && line.length == length && line.end_row == row &&
              line.end_col == col,
          "direction (%d, %d) has verdict %d, length %d, end (%d, %d)", line.row_step,
          line.col_step, line.verdict, line.length, line.end_row, line.end_col);
}

TEST(the_examples_are_explained) {
    boardray_othello_explanation why;
    OK(boardray_othello_explain_move(IN(OTHELLO_LEGAL), 4, 3, 'B', &why));
    check_line(why.lines[0], BOARDRAY_VERDICT_GOOD, 3, 0, 3);
    check_line(why.lines[1], BOARDRAY_VERDICT_FREE_FIRST, 0, 3, 4);
    check_line(why.lines[2], BOARDRAY_VERDICT_GOOD, 3, 4, 7);
    check_line(why.lines[4], BOARDRAY_VERDICT_OWN_FIRST, 0, 5, 3);

    OK(boardray_othello_explain_move(IN(OTHELLO_MIDDLE), 4, 4, 'W', &why));
    check_line(why.lines[0], BOARDRAY_VERDICT_RUN_TO_FREE, 1, 2, 4);
    check_line(why.lines[3], BOARDRAY_VERDICT_OWN_FIRST, 0, 5, 5);
    CHECK(why.flips == 0, "the second example is not legal");

    OK(boardray_othello_explain_move(IN(OTHELLO_LEGAL), 4, 3, 'W', &why));
    check_line(why.lines[6], BOARDRAY_VERDICT_GOOD, 2, 4, 0);
    OK(boardray_othello_explain_move(IN(OTHELLO_LEGAL), 7, 2, 'B', &why));
    check_line(why.lines[4], BOARDRAY_VERDICT_EDGE_FIRST, 0, 7, 2);
    OK(boardray_othello_explain_move(IN(OTHELLO_MIDDLE), 7, 6, 'W', &why));
    check_line(why.lines[2], BOARDRAY_VERDICT_RUN_TO_EDGE, 1, 7, 7);
    OK(boardray_othello_explain_move(IN(START), 3, 3, 'B', &why));
    for (int d = 0; d < 8; d++) check_line(why.lines[d], BOARDRAY_VERDICT_OCCUPIED, 0, 3, 3);
}

TEST(the_good_lines_of_an_explanation_are_the_flips) {
    for (int round = 0; round < 5000; round++) {
        char board[64], color = random_color();
        int row = random_below(8), col = random_below(8);
        uint64_t flips = 0;
        boardray_othello_explanation why;
        random_cells(board, 64, ".BW");
        OK(boardray_othello_explain_move(IN(board), row, col, color, &why));
        for (int d = 0; d < 8; d++) {
            boardray_othello_line line = why.lines[d];
            AGREES(line.row_step == ROW_STEPS[d] && line.col_step == COL_STEPS[d]);
            for (int i = 1; line.verdict == BOARDRAY_VERDICT_GOOD && i <= line.length; i++)
                flips |= BIT(row + i * line.row_step, col + i * line.col_step);
        }
        AGREES(flips == plain_flips(board, row, col, color) && why.flips == flips);
    }
}

TEST(boards_convert_to_bitboards_and_back) {
    char board[64], back[64];
    for (int round = 0; round < 500; round++) {
        uint64_t black = 0, white = 0;
        random_cells(board, 64, ".BW");
        OK(boardray_othello_to_bits(IN(board), &black, &white));
        CHECK(black == mask_of(board, 'B') && white == mask_of(board, 'W'), "%.64s", board);
        OK(boardray_othello_from_bits(black, white, OUT(back)));
        CHECK(!memcmp(back, board, 64), "%.64s", board);
    }
    EXPECT(BOARDRAY_ERROR_OVERLAP, boardray_othello_from_bits(3, 6, OUT(back)));
    CHECK(!memcmp(back, board, 64), "an overlap writes nothing");
}

TEST(overlapping_bitboards_are_harmless) {
    for (int square = 0; square < 64; square++) {
        uint64_t player = random_bits(), opponent = random_bits();
        boardray_othello_bits_legal_moves(player, opponent);
        CHECK(!(boardray_othello_bits_flips(player, opponent, square) & ~opponent),
              "only opposing discs flip, from square %d", square);
    }
}

TEST(a_bitboard_square_off_the_board_flips_nothing) {
    CHECK(boardray_othello_bits_flips(4, 2, 0) == 2, "square 0");
    CHECK(boardray_othello_bits_flips(4, 2, 64) == 0, "square 64");
    CHECK(boardray_othello_bits_flips(4, 2, -64) == 0, "square -64");
}
