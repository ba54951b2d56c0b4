/* Grids of up to 16 a side, which are read as one bitboard, and those just beyond. */
#include "harness.h"

enum { MOST = 17 };

/* Holds every question, and a move on `tries` cells, to the plain scan. */
static void check_small(const char *cells, int rows, int cols, char color, int tries) {
    const boardray_shape shape = {rows, cols, cols};
    const int area = rows * cols;
    bool legal[MOST * MOST], expected[MOST * MOST];
    char next = 0;
    size_t count = 0;
    int black = 0, white = 0, margin = 0;

#define AGREES(condition) CHECK(condition, "%dx%d, %c: %.*s", rows, cols, color, area, cells)
    OK(boardray_othello_grid_legal_moves(cells, &shape, color, legal, &count));
    AGREES(count == plain_grid_legal_moves(cells, rows, cols, color, expected));
    AGREES(!memcmp(legal, expected, area));
    OK(boardray_othello_grid_next_turn(cells, &shape, color, &next));
    AGREES(next == plain_grid_next_turn(cells, rows, cols, color));

    OK(boardray_othello_grid_score(cells, &shape, &black, &white));
    int free_cells = 0;
    for (int i = 0; i < area; i++)
        margin += (cells[i] == 'B') - (cells[i] == 'W'), free_cells += cells[i] == '.';
    int awarded = next != '.' ? 0 : margin ? free_cells : free_cells / 2 * 2;
    AGREES(black + white == area - free_cells + awarded);
    AGREES(black - white == margin + ((margin > 0) - (margin < 0)) * awarded);

    for (int i = 0; i < area; i++) {
        if (!(expected[i] && tries-- > 0) && random_below(area) > 3) continue;
        char played[MOST * MOST], wanted[MOST * MOST];
        size_t flipped = 0, flips = plain_grid_play(memcpy(wanted, cells, area), rows, cols,
                                                    i / cols, i % cols, color);
        int refusal = cells[i] == '.' ? BOARDRAY_ERROR_NO_FLIPS : BOARDRAY_ERROR_OCCUPIED;
        EXPECT(flips ? BOARDRAY_OK : refusal,
               boardray_othello_grid_play(memcpy(played, cells, area), &shape, i / cols, i % cols,
                                          color, &flipped));
        AGREES(flipped == flips && !memcmp(played, wanted, area));
    }
}

TEST(random_cells_of_every_small_shape_agree_with_the_plain_scan) {
    char cells[MOST * MOST];
    for (int round = 0; round < 6 * MOST * MOST; round++) {
        int rows = 1 + round % MOST, cols = 1 + round / MOST % MOST;
        random_cells(cells, rows * cols, ".BW");
        check_small(cells, rows, cols, random_color(), 8);
    }
}

TEST(the_longest_lines_of_every_small_shape_are_found_and_never_wrap) {
    char cells[MOST * MOST];
    for (int round = 0; round < 4 * MOST * MOST; round++) {
        int rows = 1 + round % MOST, cols = 1 + round / MOST % MOST, turn = round / (MOST * MOST);
        /* White all over, with two edges free and the opposite two black. */
        for (int i = 0; i < rows * cols; i++) {
            int row = turn & 1 ? rows - 1 - i / cols : i / cols;
            int col = turn & 2 ? cols - 1 - i % cols : i % cols;
            cells[i] = !row || !col ? '.' : row == rows - 1 || col == cols - 1 ? 'B' : 'W';
        }
        check_small(cells, rows, cols, 'B', 2 * MOST);
    }
}

TEST(a_bad_cell_fails_a_small_grid_but_not_a_move_that_does_not_read_it) {
    for (int side = 4; side <= MOST; side++)
        for (int bad = 0; bad < side * side; bad += 1 + random_below(9)) {
            const boardray_shape shape = {side, side, side};
            char cells[MOST * MOST], next;
            memcpy(memset(cells, '.', sizeof cells), ".WB", 3);
            cells[bad] = '?';
            EXPECT(BOARDRAY_ERROR_CELL, boardray_othello_grid_next_turn(cells, &shape, 'B', &next));
            bool is_read = side == 8 || bad <= 2 || bad == side || bad == side + 1;
            EXPECT(is_read ? BOARDRAY_ERROR_CELL : BOARDRAY_OK,
                   boardray_othello_grid_play(cells, &shape, 0, 0, 'B', NULL));
        }
}
