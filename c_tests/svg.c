/* Pictures. A square's centre is at 40 + 40 * col, 40 + 40 * row. */
#include "harness.h"

#include <stdio.h>

static char picture[BOARDRAY_SVG_CAPACITY];

static int occurrences(const char *words) {
    int count = 0;
    for (const char *at = picture; (at = strstr(at, words)); at++) count++;
    return count;
}

/* The line of the picture that has a circle of this radius on the square, or NULL. */
static const char *circle(int square, int radius) {
    char start[64];
    snprintf(start, sizeof start, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"", 40 + square % 8 * 40,
             40 + square / 8 * 40, radius);
    return strstr(picture, start);
}

static char side_of(const char *shape) {
    return !shape ? '.' : strstr(shape, "fill=\"#")[7] == 'f' ? 'W' : 'B';
}

TEST(a_picture_has_each_disc_and_mark_on_its_square) {
    for (int round = 0; round < 4; round++) {
        char board[64];
        uint64_t marks = random_bits();
        random_cells(board, 64, ".BW");
        OK(boardray_othello_draw_svg(IN(board), marks, picture, sizeof picture, NULL));
        for (int i = 0; i < 64; i++) {
            bool marked = marks >> i & 1, is_free = board[i] == '.';
            CHECK(side_of(circle(i, 16)) == board[i], "the disc on %d of %.64s", i, board);
            CHECK(!circle(i, 6) == !(marked && is_free), "the dot on %d", i);
            CHECK(!circle(i, 18) == !(marked && !is_free), "the ring on %d", i);
        }
        CHECK(strstr(picture, "<text x=\"10\" y=\"44\">1</text>"), "row 1 is at the top");
    }
}

TEST(the_largest_chess_pictures_fit_and_have_a_shape_of_its_side_for_each_piece) {
    for (const char *piece = "PNBRQKpnbrqk"; *piece; piece++) {
        char board[64];
        size_t length = 0;
        memset(board, *piece, 64);
        OK(boardray_chess_draw_svg(IN(board), ~0ull, picture, sizeof picture, &length));
        CHECK(length == strlen(picture) && !strcmp(picture + length - 7, "</svg>\n"), "%c", *piece);
        CHECK(occurrences(*piece < 'a' ? "fill=\"#fff\"" : "fill=\"#111\"") == 64, "%c", *piece);
    }
    CHECK(strstr(picture, "<text x=\"10\" y=\"44\">8</text>"), "rank 8 is at the top");
}

TEST(the_six_kinds_of_piece_look_different) {
    static char pictures[6][BOARDRAY_SVG_CAPACITY];
    for (int kind = 0; kind < 6; kind++) {
        char board[64];
        memset(board, '.', 64);
        board[0] = "PNBRQK"[kind];
        OK(boardray_chess_draw_svg(IN(board), 0, pictures[kind], sizeof *pictures, NULL));
        for (int other = 0; other < kind; other++)
            CHECK(strcmp(pictures[kind], pictures[other]), "kinds %d and %d", kind, other);
    }
}

TEST(lines_part_the_squares_of_an_othello_board) {
    OK(boardray_othello_draw_svg(IN(START), 0, picture, sizeof picture, NULL));
    for (int at = 60; at <= 300; at += 40) {
        char lines[64];
        snprintf(lines, sizeof lines, "M%d 20v320M20 %dh320", at, at);
        CHECK(occurrences(lines) == 1, "the lines at %d", at);
    }
}

TEST(an_explanation_draws_the_move_its_flips_and_its_lines) {
    OK(boardray_othello_explain_svg(IN(OTHELLO_LEGAL), 4, 3, 'B', picture, sizeof picture, NULL));
    uint64_t flips = plain_flips(OTHELLO_LEGAL, 4, 3, 'B');
    for (int i = 0; i < 64; i++) CHECK(!circle(i, 18) == !(flips >> i & 1), "the ring on %d", i);
    CHECK(side_of(circle(35, 10)) == 'B', "the move");
    CHECK(strstr(picture, "\"M160 200L160 40\"/>") && strstr(picture, "\"M160 200L320 200\"/>"),
          "the good lines end at d1 and h5");
    CHECK(occurrences("a good line") == 2 && occurrences("dasharray") == 6, "eight lines");
}

TEST(each_square_is_named_on_top_of_all_else) {
    for (int kind = 0; kind < 3; kind++) {
        if (kind == 0) OK(boardray_othello_draw_svg(IN(START), 1, picture, sizeof picture, NULL));
        if (kind == 1) OK(boardray_chess_draw_svg(IN(ROOK_OPEN), 1, picture, sizeof picture, NULL));
        if (kind == 2)
            OK(boardray_othello_explain_svg(IN(START), 2, 3, 'B', picture, sizeof picture, NULL));
        for (int i = 0; i < 64; i++) {
            char rect[80];
            snprintf(rect, sizeof rect, "<rect data-square=\"%c%d\" x=\"%d\" y=\"%d\" width=\"40\"",
                     'a' + i % 8, kind == 1 ? 8 - i / 8 : 1 + i / 8, 20 + i % 8 * 40, 20 + i / 8 * 40);
            CHECK(occurrences(rect) == 1, "%s", rect);
        }
        const char *first = strstr(picture, "data-square");
        CHECK(first && !strstr(first, "<circle") && !strstr(first, "<path"), "picture %d", kind);
    }
}

TEST(a_refused_picture_writes_nothing) {
    picture[0] = '!';
    EXPECT(BOARDRAY_ERROR_CELL, boardray_chess_draw_svg(IN(START), 0, picture, 99, NULL));
    EXPECT(BOARDRAY_ERROR_CELL, boardray_othello_draw_svg(IN(ROOK_OPEN), 0, picture, 99, NULL));
    EXPECT(BOARDRAY_ERROR_OFF_BOARD,
           boardray_othello_explain_svg(IN(START), 8, 0, 'B', picture, 99, NULL));
    EXPECT(BOARDRAY_ERROR_COLOR,
           boardray_othello_explain_svg(IN(START), 0, 0, 'x', picture, 99, NULL));
    CHECK(picture[0] == '!', "the buffer");
}
