/* Names, diagrams and transcripts on grids. */
#include "harness.h"

#include <stdio.h>

enum { SIDE = 26, MOST = SIDE * SIDE, TOO_LARGE = BOARDRAY_ERROR_FORMAT };

TEST(each_square_of_a_grid_has_a_name_and_no_other_has) {
    const boardray_shape shape = {25, SIDE, SIDE}, large = {2, 27, 27};
    char name[4], expected[32];
    int row = -1, col = -1;
    for (int i = 0; i < MOST; i++) {
        bool inside = i / SIDE < 25;
        size_t length = (size_t)sprintf(expected, "%c%d", 'a' + i % SIDE, i / SIDE + 1);
        EXPECT(inside ? BOARDRAY_OK : BOARDRAY_ERROR_OFF_BOARD,
               boardray_othello_grid_format_square(&shape, i / SIDE, i % SIDE, name, 4, NULL));
        CHECK(!inside || !strcmp(name, expected), "%s", expected);
        if (i % 3) expected[0] ^= 'a' ^ 'A', expected[length++] = '\n';
        EXPECT(inside ? BOARDRAY_OK : BOARDRAY_ERROR_SYNTAX,
               boardray_othello_grid_parse_square(expected, length, &shape, &row, &col, NULL));
        CHECK(!inside || row * SIDE + col == i, "square %d", i);
    }
    const char *bad[] = {"", "a", "a0", "a01", "a100", "1a", "a1b2", "{1"};
    for (size_t i = 0; i < COUNT(bad); i++)
        EXPECT(BOARDRAY_ERROR_SYNTAX, boardray_othello_grid_parse_square(bad[i], strlen(bad[i]),
                                                                         &shape, &row, &col, NULL));
    EXPECT(TOO_LARGE, boardray_othello_grid_parse_square("a1", 2, &large, &row, &col, NULL));
    EXPECT(TOO_LARGE, boardray_othello_grid_format_square(&large, 0, 0, name, 4, NULL));
}

TEST(a_grid_is_drawn_as_a_board_is_with_room_for_its_row_numbers) {
    const boardray_shape tall = {10, 2, 3}, nine = {9, 2, 3}, eight = {8, 8, 8};
    const boardray_shape largest = {SIDE, SIDE, SIDE};
    const char *cells = "B.|..|..|..|..|..|..|..|..|.W";
    char text[256], expected[256], board[MOST];
    bool marks[MOST] = {[1] = true, [18] = true};
    size_t length = 0;
    OK(boardray_othello_grid_draw(cells, &tall, marks, text, sizeof text, NULL));
    CHECK(!strcmp(text, "    a  b\n 1  B [.]\n 2  .  .\n 3  .  .\n 4  .  .\n 5  .  .\n"
                        " 6  .  .\n 7  .  .\n 8  .  .\n 9  .  .\n10 [.] W\n"),
          "%s", text);
    OK(boardray_othello_grid_draw(cells, &nine, NULL, text, sizeof text, NULL));
    CHECK(strstr(text, "   a  b\n1  B  .\n") == text, "%s", text);
    OK(boardray_othello_grid_draw(START, &eight, marks, text, sizeof text, NULL));
    OK(boardray_othello_draw(IN(START), BIT(0, 1) | BIT(2, 2), expected, sizeof expected, NULL));
    EXPECT(BOARDRAY_ERROR_CELL,
           boardray_othello_grid_draw(ROOK_OPEN, &eight, NULL, text, sizeof text, NULL));
    CHECK(!strcmp(text, expected), "%s", text);
    memset(board, 'B', sizeof board), memset(marks, true, sizeof marks);
    OK(boardray_othello_grid_draw(board, &largest, marks, text, 6, &length));
    CHECK(!strcmp(text, "    a") && length == 81 + SIDE * 82, "%zu bytes", length);
}

TEST(random_games_on_grids_are_written_and_replayed_with_and_without_passes) {
    int passes = 0;
    for (int game = 0; game < 60; game++) {
        int rows = game ? 2 + 2 * random_below(6) : SIDE,
            cols = game ? 4 + 2 * random_below(7) : SIDE;
        const boardray_shape shape = {rows, cols, cols};
        char expected[MOST], cells[MOST], turn = 'B', bare[3 * MOST + 1] = "", written[sizeof bare],
                                          full[20 * MOST] = "";
        uint16_t moves[MOST];
        size_t count = 0, limit = game % 4 == 3 ? 9 : MOST;
        OK(boardray_othello_grid_start(expected, &shape));
        while (turn != '.' && count < limit) {
            int at = random_below(rows * cols);
            char mover = turn;
            if (!plain_grid_play(expected, rows, cols, at / cols, at % cols, mover)) continue;
            turn = plain_grid_next_turn(expected, rows, cols, mover);
            moves[count++] = (uint16_t)at, passes += turn == mover;
            sprintf(strchr(bare, 0), "%c%d", 'a' + at % cols, at / cols + 1);
            sprintf(strchr(full, 0), "%zu. %c%d%s\r\n", count, 'A' + at % cols, at / cols + 1,
                    turn == mover ? ", pass" : "");
        }
        OK(boardray_othello_grid_format_moves(&shape, moves, count, written, sizeof written, NULL));
        CHECK(!strcmp(written, bare), "%s", bare);
        for (int form = 0; form < 2; form++) {
            const char *text = form ? strcat(full, "{the end} 70-30") : bare;
            char color = 'B';
            OK(boardray_othello_grid_start(cells, &shape));
            OK(boardray_othello_grid_replay(text, strlen(text), cells, &shape, &color, NULL));
            CHECK(color == turn && !memcmp(cells, expected, (size_t)(rows * cols)), "%s", text);
        }
    }
    CHECK(passes > 10, "only %d passes were met", passes);
}

TEST(a_refused_transcript_names_its_place_and_leaves_the_grid_alone) {
    const struct {
        const char *text;
        int status;
        size_t column;
        const char *message;
    } cases[] = {
        {"a3 a3", BOARDRAY_ERROR_OCCUPIED, 4, "move 2, a3 by Black, is on an occupied cell"},
        {"a3 a4", BOARDRAY_ERROR_NO_FLIPS, 4, "move 2, a4 by Black, flips nothing"},
        {"a3 pa pa", BOARDRAY_ERROR_UNFORCED_PASS, 7, "Black passes at move 2"},
        {"a3a8a10", BOARDRAY_ERROR_GAME_OVER, 5, "move 3, a10, comes after the end"},
        {"a3 a11", BOARDRAY_ERROR_SYNTAX, 4, "a square from a1 to a10"},
        {"a3 10", BOARDRAY_ERROR_SYNTAX, 4, "move 2, which starts with '1'"},
        {"a3 * a10", BOARDRAY_ERROR_SYNTAX, 6, "after the result"},
        {"a3 (a8", BOARDRAY_ERROR_TRUNCATED, 4, "this variation"},
        {"{a1 a10}", BOARDRAY_ERROR_AMBIGUOUS, 1, "in a comment"},
    };
    const boardray_shape shape = {10, 1, 1};
    for (size_t i = 0; i < COUNT(cases); i++) {
        char cells[] = "BW......WB", color = 'B';
        boardray_text_error error = {0};
        EXPECT(cases[i].status, boardray_othello_grid_replay(cases[i].text, strlen(cases[i].text),
                                                             cells, &shape, &color, &error));
        CHECK(error.column == cases[i].column && strstr(error.message, cases[i].message) &&
                  color == 'B' && !strcmp(cells, "BW......WB"),
              "%s: column %zu: %s", cases[i].text, error.column, error.message);
    }
    char text[8] = "kept";
    EXPECT(BOARDRAY_ERROR_OFF_BOARD,
           boardray_othello_grid_format_moves(&shape, (const uint16_t[]){0, 10}, 2, text,
                                              sizeof text, NULL));
    CHECK(!strcmp(text, "kept"), "%s", text);
}
