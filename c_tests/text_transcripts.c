/* Reading Othello games. */
#include "harness.h"

#include <stdio.h>

/* A way to write a game. */
typedef struct {
    const char *top, *number, *between, *pass, *bottom;
    char first_column;
} Form;

static const Form FORMS[] = {
    {"", "", "", "", "", 'a'},
    {"", "", "", "pa", "", 'a'},
    {"\xef\xbb\xbf", "", " ", "PS", "\r\n", 'A'},
    {"", "", "", "Pass", " 33-31\n", 'A'},
    {"", ". ", " ", "--", " *", 'a'},
    {"# a comment with a1 in it\n", ") ", "\t", "pass", " 1/2-1/2.", 'a'},
    {"", ": ", "-", "", " 40 \xe2\x80\x93 24", 'a'},
    {"", " ", "; ", "", "32:32", 'a'},
    {"[Event \"Table B2\"]\r\n[Black_Elo \"1800\"]\n\n", ".", "\n", "", "\n1-0\n", 'A'},
    {"[\"", "", "\", \"", "pass", "\"]", 'a'},
    {"[Event \"d3\" x\"] [Site \"a1]\"]\n-----\n", "", " ", "", "", 'a'},
    {"[Event \"Flat\"] ", ". ", " ", "", "", 'a'},
    {"[", "", " \"", "", "]", 'a'},
    {"% a1\n[Event \"x\" ]", ". ", " $1 {a1} ", "", "; the end", 'a'},
    {"1001,-1,", "", "", "", "", 'a'},
};

TEST(every_form_of_a_random_game_replays_the_same) {
    int passes = 0;
    for (size_t round = 0; round < 16 * COUNT(FORMS); round++) {
        Form form = FORMS[round / 16];
        char expected[64], board[64], next = 'B', color = 'B', text[1024];
        char *end = text + sprintf(text, "%s", form.top);
        uint64_t moves = plain_legal_moves(memcpy(expected, START, 64), next);
        for (int ply = 0, plies = round % 4 ? 99 : 2 + random_below(59); moves && ply < plies;
             ply++) {
            int square = random_square_of(moves);
            char mover = next;
            moves = plain_step(expected, square, &next);
            if (*form.number && ply % 2 == 0) end += sprintf(end, "%d%s", ply / 2 + 1, form.number);
            end += sprintf(end, "%c%d%s", form.first_column + square % 8, square / 8 + 1,
                           form.between);
            if (next == mover && *form.pass)
                end += sprintf(end, "%s%s", form.pass, form.between), passes++;
        }
        end += sprintf(end, "%s", form.bottom);
        boardray_text_error error = {0};
        boardray_status status =
            boardray_othello_replay(text, end - text, memcpy(board, START, 64), &color, &error);
        CHECK(!status && !memcmp(board, expected, 64) && color == next, "%s in\n%s", error.message,
              text);
    }
    CHECK(passes > 10, "only %d passes were written", passes);
}

TEST(a_side_to_move_that_cannot_move_is_passed_over) {
    const char *cases[][2] = {{"", "B"}, {"1. -- c1", "."}, {"c1", "."}, {"pa c1 pa pa", "."}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        char board[64], color = 'W';
        memcpy(memset(board, '.', 64), "BW", 2);
        OK(boardray_othello_replay(cases[i][0], strlen(cases[i][0]), OUT(board), &color, NULL));
        CHECK(color == *cases[i][1] && board[2] == (i ? 'B' : '.'), "%s", cases[i][0]);
    }
}

TEST(a_refused_transcript_gives_the_move_and_changes_nothing) {
    const struct {
        const char *text;
        boardray_status status;
        const char *report;
    } cases[] = {
        {"d3 c5\n  H8", BOARDRAY_ERROR_NO_FLIPS, "2:3 move 3, h8 by Black, flips nothing"},
        {"d3d3", BOARDRAY_ERROR_OCCUPIED, "1:3 move 2, d3 by White, is on an occupied cell"},
        {"d3 c3 -- b3", BOARDRAY_ERROR_UNFORCED_PASS,
         "1:7 Black passes at move 3 although it has a move, such as b3"},
        {"d3c3b3d2e1d6d7e3f4a1", BOARDRAY_ERROR_GAME_OVER,
         "1:19 move 10, a1, comes after the end of the game"},
        {"d3 i3", BOARDRAY_ERROR_SYNTAX,
         "1:4 move 2, which starts with 'i', is neither a square from a1 to h8 nor a pass"},
        {"d3 c9", BOARDRAY_ERROR_SYNTAX, "1:4 move 2, which starts with 'c'"},
        {"d3 c0", BOARDRAY_ERROR_SYNTAX, "1:4 move 2,"},
        {"d3 c35 b3", BOARDRAY_ERROR_SYNTAX, "1:4 move 2,"},
        {"d3 c", BOARDRAY_ERROR_SYNTAX, "1:4 move 2,"},
        {"34 33 32", BOARDRAY_ERROR_SYNTAX, "1:1 move 1, which starts with '3'"},
        {"d3 33", BOARDRAY_ERROR_SYNTAX, "1:4 move 2,"},
        {"d3 {c3", BOARDRAY_ERROR_TRUNCATED, "1:4 the game is cut short: this comment"},
        {"d3 c3 3 b2", BOARDRAY_ERROR_AMBIGUOUS, "1:7 '3' may be a move's number"},
        {"(;FF[4]GM[2];B[d3])", BOARDRAY_ERROR_FORMAT, "1:1 the text is SGF"},
        {"[Event d3]", BOARDRAY_ERROR_SYNTAX, "1:2 move 1, which starts with 'E'"},
        {"[pass\"]", BOARDRAY_ERROR_UNFORCED_PASS, "1:2 Black passes at move 1"},
        {"[ \"a1\"]", BOARDRAY_ERROR_NO_FLIPS, "1:4 move 1, a1"},
        {"56-64", BOARDRAY_ERROR_SYNTAX, "1:1 move 1, which starts with '5'"},
        {"d3\n[Event \"2\"] c3", BOARDRAY_ERROR_SYNTAX, "2:1 a tag follows the moves"},
        {"d3 33-31\nc3", BOARDRAY_ERROR_SYNTAX, "2:1 the text goes on after the result"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char board[64], color = 'B', report[200];
        boardray_text_error error = {0};
        boardray_status status = boardray_othello_replay(cases[i].text, strlen(cases[i].text),
                                                         memcpy(board, START, 64), &color, &error);
        snprintf(report, sizeof report, "%zu:%zu %s", error.line, error.column, error.message);
        CHECK(status == cases[i].status && strstr(report, cases[i].report) == report,
              "%s\ngave %d, %s", cases[i].text, status, report);
        CHECK(!memcmp(board, START, 64) && color == 'B', "%s", cases[i].text);
    }
}

TEST(arbitrary_bytes_play_whole_moves_or_change_nothing) {
    const char *pieces[] = {"d3", "c3", "c4", "e3", "f5", " ", "\n",   "pa",
                            "-",  "1",  ".",  "[",  "\"", "#", "\xe2", "\x80"};
    for (int round = 0; round < 5000; round++) {
        char text[64] = "", board[64], color = 'B';
        for (int i = random_below(12); i > 0; i--)
            strcat(text, pieces[random_below(COUNT(pieces))]);
        size_t length = strlen(text);
        if (round % 2 && length) text[random_below((int)length)] = (char)random_below(256);
        if (boardray_othello_replay(text, length, memcpy(board, START, 64), &color, NULL))
            CHECK(!memcmp(board, START, 64) && color == 'B', "%s", text);
        else
            CHECK(plain_legal_moves(board, color) != 0, "%s", text);
    }
}
