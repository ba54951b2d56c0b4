/* The flips of a move on a grid, and taking it back. */
#include "harness.h"

enum { MOST = 14 * 14 };

/* Counts the cells that differ along each ray from a move. */
static void count_changes(const char *before, const char *after, int rows, int cols, int at,
                          uint16_t *flips) {
    for (int d = 0; d < 8; d++) {
        int r = at / cols, c = at % cols;
        flips[d] = 0;
        while (r += ROW_STEPS[d], c += COL_STEPS[d], r >= 0 && r < rows && c >= 0 && c < cols)
            flips[d] += before[r * cols + c] != after[r * cols + c];
    }
}

TEST(flips_are_what_the_plain_scan_changes_and_undo_takes_only_those_back) {
    int undone = 0, refused = 0;
    for (int round = 0; round < 20000; round++) {
        int rows = 1 + random_below(14), cols = 1 + random_below(14),
            at = random_below(rows * cols);
        int row = at / cols, col = at % cols;
        boardray_shape shape = {rows, cols, cols};
        char before[MOST], after[MOST], grid[MOST], color = random_color();
        uint16_t flips[8], expected[8];
        random_cells(before, MOST, ".BBWW");
        if (round % 8) before[at] = '.';
        bool legal = plain_grid_play(memcpy(after, before, MOST), rows, cols, row, col, color);
        count_changes(before, after, rows, cols, at, expected);
#define AGREES(condition)                                                                          \
    CHECK(condition, "%dx%d, %c on %d: %.*s", rows, cols, color, at, rows *cols, before)
        OK(boardray_othello_grid_flips(before, &shape, row, col, color, flips));
        AGREES(!memcmp(flips, expected, sizeof flips));
        if (!legal) continue;
        OK(boardray_othello_grid_undo(memcpy(grid, after, MOST), &shape, row, col, flips));
        AGREES(!memcmp(grid, before, MOST));

        /* Other flips may be taken back only if playing the move again has just those. */
        flips[random_below(8)] = (uint16_t)(random_below(5) - 1);
        boardray_status status =
            boardray_othello_grid_undo(memcpy(grid, after, MOST), &shape, row, col, flips);
        count_changes(grid, after, rows, cols, at, expected);
        if (status == BOARDRAY_OK)
            AGREES(!memcmp(flips, expected, sizeof flips) &&
                   plain_grid_play(grid, rows, cols, row, col, color));
        AGREES((status == BOARDRAY_OK || status == BOARDRAY_ERROR_UNDO) &&
               !memcmp(grid, after, MOST));
        status ? refused++ : undone++;
    }
    CHECK(undone > 500 && refused > 500, "%d undone, %d refused", undone, refused);
}

TEST(flips_and_undo_name_what_is_wrong) {
    const boardray_shape shape = {1, 5, 5};
    uint16_t flips[8] = {0, 0, 2};
    char cells[] = "BB?B.";
    EXPECT(BOARDRAY_ERROR_OFF_BOARD,
           boardray_othello_grid_undo(cells, &shape, 0, INT32_MIN, flips));
    EXPECT(BOARDRAY_ERROR_CELL, boardray_othello_grid_undo(cells, &shape, 0, 0, flips));
    EXPECT(BOARDRAY_ERROR_UNDO, boardray_othello_grid_undo(cells, &shape, 0, 4, flips));
    EXPECT(BOARDRAY_ERROR_OFF_BOARD, boardray_othello_grid_flips(cells, &shape, 1, 0, 'W', flips));
    EXPECT(BOARDRAY_ERROR_CELL, boardray_othello_grid_flips(cells, &shape, 0, 4, 'W', flips));
    EXPECT(BOARDRAY_ERROR_COLOR, boardray_othello_grid_flips(cells, &shape, 0, 4, '.', flips));
    CHECK(!strcmp(cells, "BB?B.") && flips[2] == 2, "nothing is written");
}
