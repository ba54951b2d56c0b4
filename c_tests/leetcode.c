/* checkMove and numRookCaptures, called as the judge calls them. */
#include "boardray_leetcode.h"
#include "harness.h"

typedef struct {
    char **rows;
    int count, *lengths;
} Judge;

/* Gives each row an allocation of its own, with no NUL. A space in the text ends a row. */
static Judge judge(const char *text) {
    Judge board = {malloc(64 * sizeof(char *)), 0, malloc(64 * sizeof(int))};
    for (;; text++) {
        size_t length = strcspn(text, " ");
        board.rows[board.count] = length ? memcpy(malloc(length), text, length) : NULL;
        board.lengths[board.count++] = (int)length;
        if (!*(text += length)) return board;
    }
}

static void release(Judge board) {
    for (int row = 0; row < board.count; row++) free(board.rows[row]);
    free(board.rows);
    free(board.lengths);
}

static bool check(const char *text, int row, int col, char color) {
    Judge board = judge(text);
    bool legal = checkMove(board.rows, board.count, board.lengths, row, col, color);
    release(board);
    return legal;
}

static int captures(const char *text) {
    Judge board = judge(text);
    int count = numRookCaptures(board.rows, board.count, board.lengths);
    release(board);
    return count;
}

/* Writes rows x cols cells as text for judge(). */
static char *spaced(char *text, const char *cells, int rows, int cols) {
    for (int row = 0; row < rows; row++) {
        memcpy(text + row * (cols + 1), cells + row * cols, (size_t)cols);
        text[row * (cols + 1) + cols] = row + 1 < rows ? ' ' : '\0';
    }
    return text;
}

TEST(the_five_examples_give_their_answers) {
    char text[72];
    CHECK(check(spaced(text, OTHELLO_LEGAL, 8, 8), 4, 3, 'B'), "1958, example 1");
    CHECK(!check(spaced(text, OTHELLO_MIDDLE, 8, 8), 4, 4, 'W'), "1958, example 2");
    CHECK(captures(spaced(text, ROOK_OPEN, 8, 8)) == 3, "999, example 1");
    CHECK(captures(spaced(text, ROOK_WALLED, 8, 8)) == 0, "999, example 2");
    CHECK(captures(text + 1) == 0, "999, example 2 as printed, with 7 cells in its first row");
    CHECK(captures(spaced(text, ROOK_MIXED, 8, 8)) == 3, "999, example 3");
}

TEST(check_move_agrees_with_the_plain_scan_on_any_rows) {
    for (int round = 0; round < 900; round++) {
        char cells[144], text[160];
        int rows = round % 3 ? 8 : 1 + random_below(12),
            cols = round % 3 ? 8 : 1 + random_below(12);
        random_cells(cells, sizeof cells, ".BW");
        Judge board = judge(spaced(text, cells, rows, cols));
        if (round % 2) board.lengths[random_below(rows)] = random_below(cols);
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < board.lengths[row]; col++) {
                char color = random_color();
                CHECK(checkMove(board.rows, rows, board.lengths, row, col, color) ==
                          plain_check_move_rows(board.rows, rows, board.lengths, row, col, color),
                      "round %d: %s, %c at (%d, %d)", round, text, color, row, col);
            }
        release(board);
    }
}

TEST(rook_captures_agree_with_the_plain_scan_with_and_without_a_ninth_row) {
    for (int round = 0; round < 2000; round++) {
        char cells[72], text[81];
        random_rook_board(cells);
        memset(cells + 64, 'B', 8);
        CHECK(captures(spaced(text, cells, 8 + round % 2, 8)) == plain_rook_captures(cells), "%s",
              text);
    }
}

TEST(a_missing_cell_is_off_the_board) {
    CHECK(check(".WWWWWWWWWWB", 0, 0, 'B'), "a run longer than six");
    CHECK(!check(".. .W . .B", 0, 1, 'B'), "a run that ends at a short row");
    CHECK(!check("... . .WB", 1, 1, 'B'), "a move on a missing cell");
    CHECK(captures("R") == 0, "one cell");
    CHECK(captures("p..........R.p") == 2, "one long row");
    CHECK(captures(".p .R . .p") == 1, "a pawn behind a missing cell");
    CHECK(captures("R  p") == 0, "a pawn behind an empty row");
}

TEST(invalid_input_gives_false_and_minus_one) {
    char text[72];
    const char *sizes[] = {".WB", spaced(text, OTHELLO_LEGAL, 8, 8)};
    for (int i = 0; i < 2; i++) {
        Judge b = judge(sizes[i]);
        int row = 4 * i, col = 3 * i, length = b.lengths[0];
        char *first = b.rows[0];
        CHECK(checkMove(b.rows, b.count, b.lengths, row, col, 'B'), "valid, size %d", b.count);
        CHECK(!checkMove(b.rows, b.count, b.lengths, row, col, 'b'), "color, size %d", b.count);
        CHECK(!checkMove(b.rows, b.count, b.lengths, row - 8, col, 'B'), "row, size %d", b.count);
        CHECK(!checkMove(b.rows, b.count, b.lengths, row, col + 8, 'B'), "col, size %d", b.count);
        CHECK(!checkMove(NULL, b.count, b.lengths, row, col, 'B'), "no board, size %d", b.count);
        CHECK(!checkMove(b.rows, b.count, NULL, row, col, 'B'), "no lengths, size %d", b.count);
        CHECK(!checkMove(b.rows, 0, b.lengths, row, col, 'B'), "no rows, size %d", b.count);
        CHECK(!checkMove(b.rows, -8, b.lengths, row, col, 'B'), "-8 rows, size %d", b.count);
        CHECK(numRookCaptures(NULL, b.count, b.lengths) == -1, "no board, size %d", b.count);
        CHECK(numRookCaptures(b.rows, b.count, NULL) == -1, "no lengths, size %d", b.count);
        b.lengths[0] = -1;
        CHECK(!checkMove(b.rows, b.count, b.lengths, row, col, 'B'), "length, size %d", b.count);
        b.lengths[0] = length, b.rows[0] = NULL;
        CHECK(!checkMove(b.rows, b.count, b.lengths, row, col, 'B'), "NULL row, size %d", b.count);
        CHECK(numRookCaptures(b.rows, b.count, b.lengths) == -1, "NULL row, size %d", b.count);
        b.rows[0] = first;
        release(b);
    }
    text[70] = '?';
    CHECK(!check(text, 4, 3, 'B'), "8x8 is checked whole");
    CHECK(!check("?.WB", 0, 1, 'B'), "a bad cell that is read");
    CHECK(check(".WB?", 0, 0, 'B'), "a bad cell that is not read");
    CHECK(captures(".p.") == -1, "no rook");
    CHECK(captures("RpR") == -1, "two rooks");
    CHECK(captures("Rp .q") == -1, "a queen");
    CHECK(captures(spaced(text, START, 8, 8)) == -1, "an Othello board");
}
