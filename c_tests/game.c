/* Whole games on an 8x8 board. */
#include "harness.h"

TEST(random_games_agree_with_the_plain_scan_and_undo_to_the_start) {
    int passes = 0;
    for (int game = 0; game < 150; game++) {
        char board[64], expected[64], color = 'B';
        int squares[60], played = 0;
        uint64_t flips[60], moves = plain_legal_moves(START, color);
        OK(boardray_othello_start(OUT(board)));
        memcpy(expected, START, 64);
        for (; moves; played++) {
            int square = squares[played] = random_square_of(moves);
            char mover = color, next = 0;
            OK(boardray_othello_play(OUT(board), square / 8, square % 8, mover, &flips[played]));
            OK(boardray_othello_next_turn(IN(board), mover, &next));
            CHECK(flips[played] == plain_flips(expected, square / 8, square % 8, mover), "game %d",
                  game);
            moves = plain_step(expected, square, &color);
            CHECK(!memcmp(board, expected, 64) && next == color, "game %d, move %d", game, played);
            passes += color == mover;
        }
        while (played--)
            OK(boardray_othello_undo(OUT(board), squares[played] / 8, squares[played] % 8,
                                     flips[played]));
        CHECK(!memcmp(board, START, 64), "game %d undone", game);
    }
    CHECK(passes > 10, "the games had only %d passes", passes);
}

TEST(an_illegal_move_names_its_cause_and_changes_nothing) {
    char board[64];
    uint64_t flips = 7;
    memcpy(board, START, 64);
    EXPECT(BOARDRAY_ERROR_OCCUPIED, boardray_othello_play(OUT(board), 3, 3, 'B', &flips));
    EXPECT(BOARDRAY_ERROR_NO_FLIPS, boardray_othello_play(OUT(board), 2, 3, 'W', &flips));
    CHECK(!memcmp(board, START, 64) && flips == 7, "%.64s", board);
}

TEST(an_undo_that_does_not_fit_changes_nothing) {
    static const char after[] = "BBBW...."
                                "BB......"
                                "B.B....."
                                "........"
                                "........"
                                "........"
                                "........"
                                "......WB";
    const struct {
        int row, col;
        uint64_t flips;
        const char *flaw;
    } cases[] = {
        {0, 0, 0, "no flips"},
        {5, 5, BIT(1, 1), "a free square"},
        {0, 0, BIT(0, 0) | BIT(0, 1), "the square itself flipped"},
        {0, 0, BIT(0, 1) | BIT(0, 2), "a line that nothing closes"},
        {0, 0, BIT(0, 2), "a gap in the line"},
        {0, 0, BIT(0, 1) | BIT(7, 7), "a disc off every line"},
        {0, 0, BIT(0, 1) | BIT(4, 4), "a free cell flipped"},
        {7, 7, BIT(7, 6), "an opposing disc flipped"},
    };
    char board[64];
    memcpy(board, after, 64);
    for (size_t i = 0; i < COUNT(cases); i++) {
        boardray_status status =
            boardray_othello_undo(OUT(board), cases[i].row, cases[i].col, cases[i].flips);
        CHECK(status == BOARDRAY_ERROR_UNDO && !memcmp(board, after, 64), "%s", cases[i].flaw);
    }
    board[9] = 'W';
    EXPECT(BOARDRAY_ERROR_UNDO, boardray_othello_undo(OUT(board), 0, 0, BIT(0, 1)));
    EXPECT(BOARDRAY_ERROR_UNDO, boardray_othello_undo(OUT(board), 0, 0, BIT(0, 1) | BIT(1, 1)));
    board[9] = 'B';
    OK(boardray_othello_undo(OUT(board), 0, 0, BIT(0, 1)));
    CHECK(!memcmp(board, ".WBW", 4), "%.64s", board);
}

TEST(free_cells_go_to_the_winner_only_once_the_game_is_over) {
    const struct {
        const char *top_row;
        int black, white;
    } cases[] = {
        {"BB.....W", 63, 1},  {"B.....WW", 1, 63}, {"B......W", 32, 32},
        {"........", 32, 32}, {"BBW.....", 2, 1},  {"WWB.....", 1, 2},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char board[64];
        boardray_shape shape = {8, 8, 8};
        int black = -1, white = -1;
        memcpy(memset(board, '.', 64), cases[i].top_row, 8);
        OK(boardray_othello_score(IN(board), &black, &white));
        CHECK(black == cases[i].black && white == cases[i].white, "%.8s: %d-%d", board, black,
              white);
        black = white = -1;
        OK(boardray_othello_grid_score(board, &shape, &black, &white));
        CHECK(black == cases[i].black && white == cases[i].white, "grid %.8s: %d-%d", board, black,
              white);
    }
}

static void check_published_perft(int first, int last) {
    /* Aart Bik's counts. */
    const uint64_t counts[] = {1,    4,     12,     56,      244,      1396,
                               8200, 55092, 390216, 3005288, 24571284, 212258800};
    for (int depth = first; depth <= last; depth++) {
        uint64_t leaves = 0;
        OK(boardray_othello_perft(IN(START), 'B', depth, &leaves));
        CHECK(leaves == counts[depth], "depth %d: %llu", depth, (unsigned long long)leaves);
    }
}

TEST(perft_gives_the_published_counts_to_depth_9) { check_published_perft(0, 9); }

TEST(perft_gives_the_published_counts_at_depths_10_and_11) { check_published_perft(10, 11); }

TEST(perft_agrees_with_the_plain_scan_from_any_position) {
    for (int round = 0; round < 240; round++) {
        char board[64], color = random_position(board);
        int free_cells = 0;
        uint64_t leaves = 0;
        if (round % 3 == 0) random_cells(board, 64, ".BBBWWW");
        for (int i = 0; i < 64; i++) free_cells += board[i] == '.';
        /* Near the end, where passes abound, every depth is tried, and the greatest too. */
        int first = free_cells > 7 ? 1 + round % 4 : 0, last = free_cells > 7 ? first : 10;
        for (int step = first; step <= last; step++) {
            int depth = step == 10 ? 60 : step;
            OK(boardray_othello_perft(IN(board), color, depth, &leaves));
            CHECK(leaves == plain_perft(board, color, depth), "%.64s, %c, depth %d", board, color,
                  depth);
        }
    }
}

TEST(perft_counts_a_pass_at_the_start_as_a_ply) {
    static const char white_passes[] = "BW....WB"
                                       "WW....WW"
                                       "........"
                                       "........"
                                       "........"
                                       "........"
                                       "........"
                                       "........";
    for (int depth = 0; depth <= 6; depth++) {
        uint64_t leaves = 0;
        OK(boardray_othello_perft(IN(white_passes), 'W', depth, &leaves));
        CHECK(leaves == plain_perft(white_passes, 'W', depth), "depth %d", depth);
    }
}

TEST(perft_refuses_a_negative_or_absurd_depth) {
    uint64_t leaves = 7;
    EXPECT(BOARDRAY_ERROR_DEPTH, boardray_othello_perft(IN(START), 'B', -1, &leaves));
    EXPECT(BOARDRAY_ERROR_DEPTH, boardray_othello_perft(IN(START), 'B', 61, &leaves));
    CHECK(leaves == 7, "nothing is written");
}
