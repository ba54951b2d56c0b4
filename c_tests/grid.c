/* Othello on boards of any size. */
#include "harness.h"

/* Holds a grid with gaps between its rows to the plain scan of the same cells without gaps. */
static void check_grid(const char *cells, int rows, int cols, char color) {
    size_t area = (size_t)rows * cols, stride = (size_t)cols + random_below(3), count = 0;
    boardray_shape shape = {rows, cols, stride};
    char *grid = memset(malloc(rows * stride), '#', rows * stride), next = 0;
    bool *legal = memset(malloc(area), 0x5a, area), *expected = malloc(area);
    for (int row = 0; row < rows; row++) memcpy(grid + row * stride, cells + row * cols, cols);

#define AGREES(condition) CHECK(condition, "%dx%d, %c: %.*s", rows, cols, color, (int)area, cells)
    OK(boardray_othello_grid_legal_moves(grid, &shape, color, legal, &count));
    AGREES(count == plain_grid_legal_moves(cells, rows, cols, color, expected));
    AGREES(!memcmp(legal, expected, area));
    OK(boardray_othello_grid_next_turn(grid, &shape, color, &next));
    AGREES(next == plain_grid_next_turn(cells, rows, cols, color));
    for (int i = 0; i < 10; i++) {
        int row = random_below(rows), col = random_below(cols);
        OK(boardray_othello_grid_check_move(grid, &shape, row, col, color, legal));
        AGREES(*legal == expected[row * cols + col]);
    }
    free(grid), free(legal), free(expected);
}

TEST(random_grids_agree_with_the_plain_scan) {
    const int sides[] = {1, 2, 3, 6, 8, 10, 63, 64, 65, 127, 128, 129, 200};
    char *cells = malloc(200 * 200);
    for (size_t i = 0; i < 3 * COUNT(sides) * COUNT(sides); i++) {
        int rows = sides[i % COUNT(sides)], cols = sides[i / COUNT(sides) % COUNT(sides)];
        random_cells(cells, (size_t)rows * cols, ".BW");
        check_grid(cells, rows, cols, random_color());
    }
    free(cells);
}

TEST(one_long_line_is_found_in_each_direction) {
    enum { SIDE = 200 };
    char *cells = malloc(SIDE * SIDE);
    for (int d = 0; d < 8; d++)
        for (int round = 0; round < 12; round++) {
            int row = (ROW_STEPS[d] < 0 ? 170 : 0) + random_below(30);
            int col = (COL_STEPS[d] < 0 ? 170 : 0) + random_below(30),
                length = 130 + random_below(39);
            memset(cells, '.', SIDE * SIDE);
            for (int i = 0; i <= length; i++)
                cells[(row + i * ROW_STEPS[d]) * SIDE + col + i * COL_STEPS[d]] =
                    i < length ? 'W' : 'B';
            check_grid(cells, SIDE, SIDE, "BBW"[round % 3]);
        }
    free(cells);
}

/* Runs leave the 8x8 cells round a move on every side, and bad cells lie off its lines. */
TEST(a_move_changes_its_lines_and_nothing_else_on_a_grid_of_any_shape) {
    enum { MOST = 14, STRIDE = MOST + 1 };
    for (int i = 0; i < 20 * MOST * MOST; i++) {
        int rows = 1 + i % MOST, cols = 1 + i / MOST % MOST;
        int row = random_below(rows), col = random_below(cols), bad = random_below(rows * cols);
        char cells[MOST * MOST], grid[MOST * STRIDE], expected[MOST * STRIDE];
        boardray_shape shape = {rows, cols, STRIDE};
        random_cells(cells, (size_t)rows * cols, ".BWWW");
        cells[row * cols + col] = '.';
        int down = abs(bad / cols - row), across = abs(bad % cols - col);
        if (i % 3 == 0 && down && across && down != across && !(rows == 8 && cols == 8))
            cells[bad] = '?';
        memset(grid, '#', sizeof grid), memset(expected, '#', sizeof expected);
        for (int r = 0; r < rows; r++) memcpy(grid + r * STRIDE, cells + r * cols, cols);
        size_t count = (size_t)plain_grid_play(cells, rows, cols, row, col, 'B'), flipped = 0;
        for (int r = 0; r < rows; r++) memcpy(expected + r * STRIDE, cells + r * cols, cols);
        bool legal = !count;
        OK(boardray_othello_grid_check_move(grid, &shape, row, col, 'B', &legal));
        EXPECT(count ? BOARDRAY_OK : BOARDRAY_ERROR_NO_FLIPS,
               boardray_othello_grid_play(grid, &shape, row, col, 'B', &flipped));
        CHECK(legal == (count > 0) && flipped == count && !memcmp(grid, expected, sizeof grid),
              "(%d, %d) of %dx%d: %.*s", row, col, rows, cols, rows * cols, cells);
    }
}

TEST(the_longest_sides_are_taken) {
    char *cells = malloc(3 * BOARDRAY_MAX_GRID_SIZE);
    random_cells(cells, 3 * BOARDRAY_MAX_GRID_SIZE, ".BW");
    memset(cells, 'W', BOARDRAY_MAX_GRID_SIZE);
    cells[0] = 'B', cells[BOARDRAY_MAX_GRID_SIZE - 1] = '.';
    check_grid(cells, 3, BOARDRAY_MAX_GRID_SIZE, 'B');
    check_grid(cells, BOARDRAY_MAX_GRID_SIZE, 1, 'B');
    check_grid(cells, BOARDRAY_MAX_GRID_SIZE, 3, 'W');
    free(cells);
}

TEST(random_games_agree_with_the_plain_scan_on_any_even_grid) {
    for (int game = 0; game < 30; game++) {
        int rows = 2 + 2 * random_below(6), cols = 2 + 2 * random_below(6), area = rows * cols;
        char cells[144], expected[144];
        boardray_shape shape = {rows, cols, cols};
        OK(boardray_othello_grid_start(cells, &shape));
        memcpy(expected, cells, area);
        for (char color = 'W'; (color = plain_grid_next_turn(expected, rows, cols, color)) != '.';)
            for (size_t flips = 0; !flips;) {
                int row = random_below(rows), col = random_below(cols);
                int refusal = expected[row * cols + col] == '.' ? BOARDRAY_ERROR_NO_FLIPS
                                                                : BOARDRAY_ERROR_OCCUPIED;
                size_t flipped = 0;
                flips = plain_grid_play(expected, rows, cols, row, col, color);
                EXPECT(flips ? BOARDRAY_OK : refusal,
                       boardray_othello_grid_play(cells, &shape, row, col, color, &flipped));
                AGREES(flipped == flips && !memcmp(cells, expected, area));
            }
    }
}

static uint64_t perft(const char *cells, size_t side, char color, int depth) {
    boardray_shape shape = {side, side, side};
    char other = color == 'B' ? 'W' : 'B', next = 0;
    bool legal[100] = {0};
    size_t count = 0;
    uint64_t leaves = 0;
    OK(boardray_othello_grid_legal_moves(cells, &shape, color, legal, &count));
    if (depth == 1) return count ? count : 1;
    for (size_t i = 0; i < side * side; i++)
        if (legal[i]) {
            char after[100];
            OK(boardray_othello_grid_play(memcpy(after, cells, 100), &shape, i / side, i % side,
                                          color, NULL));
            leaves += perft(after, side, other, depth - 1);
        }
    if (count) return leaves;
    OK(boardray_othello_grid_next_turn(cells, &shape, other, &next));
    return next == '.' ? 1 : perft(cells, side, other, depth - 1);
}

TEST(perft_on_6x6_and_10x10_gives_the_known_counts) {
    const uint64_t counts[2][8] = {{4, 12, 56, 244, 1364, 7604, 47740, 308716},
                                   {4, 12, 56, 244, 1396, 8200, 55180, 392268}};
    for (size_t side = 6; side <= 10; side += 4) {
        char cells[100] = {0};
        boardray_shape shape = {side, side, side};
        OK(boardray_othello_grid_start(cells, &shape));
        for (int depth = 1; depth <= 8; depth++)
            CHECK(perft(cells, side, 'B', depth) == counts[side / 10][depth - 1],
                  "side %zu, depth %d", side, depth);
    }
}

TEST(a_game_starts_in_the_centre_of_an_even_grid_and_leaves_the_gaps_alone) {
    char cells[] = "######|######|######|######|";
    EXPECT(BOARDRAY_ERROR_ODD_SIZE, boardray_othello_grid_start(cells, &(boardray_shape){3, 6, 7}));
    EXPECT(BOARDRAY_ERROR_ODD_SIZE, boardray_othello_grid_start(cells, &(boardray_shape){4, 5, 7}));
    CHECK(!strchr(cells, '.'), "%s", cells);
    OK(boardray_othello_grid_start(cells, &(boardray_shape){4, 6, 7}));
    CHECK(!strcmp(cells, "......|..WB..|..BW..|......|"), "%s", cells);
}

TEST(an_odd_free_cell_in_a_draw_goes_to_nobody) {
    int black = 0, white = 0;
    OK(boardray_othello_grid_score("B...W", &(boardray_shape){1, 5, 5}, &black, &white));
    CHECK(black == 2 && white == 2, "%d-%d", black, white);
}

TEST(a_bad_shape_is_refused_before_a_cell_is_read) {
    const struct {
        boardray_shape shape;
        boardray_status status;
    } cases[] = {
        {{0, 8, 8}, BOARDRAY_ERROR_GRID_SIZE},
        {{8, 0, 8}, BOARDRAY_ERROR_GRID_SIZE},
        {{4097, 8, 8}, BOARDRAY_ERROR_GRID_SIZE},
        {{8, 4097, 4097}, BOARDRAY_ERROR_GRID_SIZE},
        {{8, 8, 7}, BOARDRAY_ERROR_STRIDE},
        {{8, 8, SIZE_MAX / 8}, BOARDRAY_ERROR_LENGTH},
        {{1, 1, SIZE_MAX}, BOARDRAY_ERROR_LENGTH},
        {{4096, 8, SIZE_MAX / 2048 + 1}, BOARDRAY_ERROR_LENGTH},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const boardray_shape *shape = &cases[i].shape;
        char cell = '.', next;
        bool legal;
        size_t count;
        int score;
        EXPECT(cases[i].status, boardray_othello_grid_start(&cell, shape));
        EXPECT(cases[i].status, boardray_othello_grid_check_move(&cell, shape, 0, 0, 'B', &legal));
        EXPECT(cases[i].status,
               boardray_othello_grid_legal_moves(&cell, shape, 'B', &legal, &count));
        EXPECT(cases[i].status, boardray_othello_grid_play(&cell, shape, 0, 0, 'B', &count));
        EXPECT(cases[i].status, boardray_othello_grid_next_turn(&cell, shape, 'B', &next));
        EXPECT(cases[i].status, boardray_othello_grid_score(&cell, shape, &score, &score));
    }
}

TEST(a_bad_cell_anywhere_fails_a_whole_grid_question_and_writes_nothing) {
    boardray_shape shape = {3, 70, 70};
    for (int bad = 0; bad < 210; bad++) {
        char cells[210], next = '!';
        uint8_t legal[210];
        size_t count = 7;
        int score = 7;
        random_cells(cells, 210, ".BW");
        cells[bad] = "b-\xc2"[bad % 4];
        EXPECT(BOARDRAY_ERROR_CELL, boardray_othello_grid_legal_moves(
                                        cells, &shape, 'B', memset(legal, 7, 210), &count));
        EXPECT(BOARDRAY_ERROR_CELL, boardray_othello_grid_next_turn(cells, &shape, 'B', &next));
        EXPECT(BOARDRAY_ERROR_CELL, boardray_othello_grid_score(cells, &shape, &score, &score));
        CHECK(legal[0] == 7 && !memcmp(legal, legal + 1, 209) && count == 7 && next == '!' &&
                  score == 7,
              "cell %d", bad);
    }
}

TEST(two_equal_bad_cells_of_a_row_do_not_cancel_out) {
    boardray_shape shape = {1, 140, 140};
    for (int second = 1; second < 140; second++) {
        char cells[140], next;
        memset(cells, '.', sizeof cells);
        cells[0] = cells[second] = '?';
        EXPECT(BOARDRAY_ERROR_CELL, boardray_othello_grid_next_turn(cells, &shape, 'B', &next));
    }
}

TEST(one_move_checks_only_the_cells_that_it_reads) {
    char cells[] = "?.WB?"
                   ".....";
    boardray_shape shape = {2, 5, 5};
    bool legal = false;
    EXPECT(BOARDRAY_ERROR_CELL, boardray_othello_grid_check_move(cells, &shape, 0, 0, 'B', &legal));
    EXPECT(BOARDRAY_ERROR_CELL, boardray_othello_grid_play(cells, &shape, 0, 1, 'B', NULL));
    EXPECT(BOARDRAY_ERROR_OFF_BOARD,
           boardray_othello_grid_check_move(cells, &shape, 0, 5, 'B', &legal));
    EXPECT(BOARDRAY_ERROR_OFF_BOARD,
           boardray_othello_grid_check_move(cells, &shape, 2, 0, 'B', &legal));
    EXPECT(BOARDRAY_ERROR_OFF_BOARD, boardray_othello_grid_play(cells, &shape, 1, -1, 'B', NULL));
    CHECK(!legal && !strcmp(cells, "?.WB?....."), "%s", cells);
    cells[0] = '.';
    OK(boardray_othello_grid_check_move(cells, &shape, 0, 1, 'B', &legal));
    CHECK(legal, "the bad cell lies behind the end of the line");
}
