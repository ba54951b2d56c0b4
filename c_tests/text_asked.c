/* The move that a pasted LeetCode input asks about. */
#include "harness.h"

#define ROWS                                                                                       \
    "[\"........\",\"........\",\"........\",\"...WB...\","                                        \
    "\"...BW...\",\"........\",\"........\",\"........\"]"

TEST(a_pasted_input_gives_its_move) {
    static const struct {
        const char *text;
        int row, col;
    } cases[] = {
        {"Input: board = " ROWS ", rMove = 2, cMove = 4, color = \"W\"", 2, 4},
        {"board =\r\n" ROWS "\r\nrMove =\r\n7\r\ncMove =\r\n0\r\ncolor =\r\n\"W\"", 7, 0},
        {"{\"c_move\": 1, \"r_move\": 6, \"board\": " ROWS "}", 6, 1},
        {ROWS "\n2\n4\n\"W\"\n", 2, 4},
        {ROWS "\nBlack 2, White 2", -1, -1},
        {ROWS " otherMove = 3, see rMove and cMove", -1, -1},
        {"f5 d6", -1, -1},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        int row, col;
        OK(boardray_othello_parse_move(cases[i].text, strlen(cases[i].text), &row, &col, NULL));
        CHECK(row == cases[i].row && col == cases[i].col, "%s", cases[i].text);
    }
}

TEST(a_pasted_move_that_is_off_the_board_or_unclear_is_refused) {
    static const char *const cases[][2] = {
        {"rMove = 8, cMove = 0", "rMove must be from 0 to 7"},
        {"rMove = 0, cMove = -1", "cMove must be from 0 to 7"},
        {"rMove = 1.5, cMove = 0", "rMove must be from 0 to 7"},
        {ROWS "\n2\n14\n\"W\"\n", "cMove must be from 0 to 7"},
        {"rMove = 1", "the move has no cMove"},
        {"rMove = 1, cMove = 2, rMove = 3", "rMove is given twice"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        int row = 9, col = 9;
        boardray_text_error error;
        const char *text = cases[i][0];
        CHECK(boardray_othello_parse_move(text, strlen(text), &row, &col, &error), "%s", text);
        CHECK(strstr(error.message, cases[i][1]) && row == 9 && col == 9, "%s", error.message);
    }
}
