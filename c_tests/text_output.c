/* Writing boards and squares, and reading them back. */
#include "harness.h"

#define WRITES(expected, call)                                                                     \
    do {                                                                                           \
        OK(call);                                                                                  \
        CHECK(!strcmp(text, expected) && length == strlen(expected), "wrote\n%s", text);           \
    } while (0)

TEST(a_diagram_has_labels_and_marks) {
    char text[BOARDRAY_TEXT_CAPACITY];
    size_t length = 0;
    WRITES("   a  b  c  d  e  f  g  h\n"
           "1 [.] .  .  .  .  .  .  .\n"
           "2  .  .  .  .  .  .  .  .\n"
           "3  .  .  .  .  .  .  .  .\n"
           "4  .  . [.][W] B  .  .  .\n"
           "5  .  .  .  B  W  .  .  .\n"
           "6  .  .  .  .  .  .  .  .\n"
           "7  .  .  .  .  .  .  . [.]\n"
           "8  .  .  .  .  .  .  .  .\n",
           boardray_othello_draw(IN(START), BIT(0, 0) | BIT(3, 2) | BIT(3, 3) | BIT(6, 7), text,
                                 sizeof text, &length));
    WRITES("   a  b  c  d  e  f  g  h\n"
           "8  .  .  .  .  .  .  .  .\n"
           "7  .  .  . [p] .  .  .  .\n"
           "6  .  .  .  R  .  .  .  p\n"
           "5  .  .  .  .  .  .  .  .\n"
           "4  .  .  .  .  .  .  .  .\n"
           "3  .  .  .  p  .  .  .  .\n"
           "2  .  .  .  .  .  .  .  .\n"
           "1  .  .  .  .  .  .  .  .\n",
           boardray_chess_draw(IN(ROOK_OPEN), BIT(1, 3), text, sizeof text, &length));
}

TEST(the_one_line_forms_are_the_usual_ones) {
    char text[BOARDRAY_TEXT_CAPACITY];
    size_t length = 0;
#define LINE "---------------------------OX------XO---------------------------"
    WRITES(LINE " X", boardray_othello_format(IN(START), 'B', text, sizeof text, &length));
    WRITES(LINE " O", boardray_othello_format(IN(START), 'W', text, sizeof text, &length));
    WRITES(LINE, boardray_othello_format(IN(START), '.', text, sizeof text, &length));
    WRITES("8/3p4/3R3p/8/8/3p4/8/8",
           boardray_chess_format(IN(ROOK_OPEN), text, sizeof text, &length));
    WRITES("8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8",
           boardray_chess_format(IN(ROOK_MIXED), text, sizeof text, &length));
}

TEST(a_small_buffer_is_filled_as_snprintf_fills_it) {
    const char whole[] = "8/3p4/3R3p/8/8/3p4/8/8";
    size_t length = 0;
    OK(boardray_chess_format(IN(ROOK_OPEN), NULL, 0, &length));
    CHECK(length == strlen(whole), "asking for the length gives %zu", length);
    for (size_t capacity = 1; capacity < 30; capacity++) {
        char text[32];
        size_t kept = capacity < sizeof whole ? capacity - 1 : sizeof whole - 1;
        OK(boardray_chess_format(IN(ROOK_OPEN), memset(text, '#', sizeof text), capacity, &length));
        CHECK(length == strlen(whole) && !memcmp(text, whole, kept) && !text[kept] &&
                  text[kept + 1] == '#',
              "capacity %zu", capacity);
    }
}

TEST(what_is_written_reads_back_the_same) {
    for (int round = 0; round < 300; round++) {
        char board[64], back[64], text[BOARDRAY_TEXT_CAPACITY], color = ".BW"[round % 3], side = 0;
        uint64_t marks = round % 2 ? 0 : round % 10 ? random_bits() : ~0ull;
        size_t length = 0;
#define SAME CHECK(!memcmp(back, board, 64), "%s", text), memset(back, 0, 64)
        random_cells(board, 64, round < 9 ? (const char *[]){".", "B", "W"}[round / 3] : ".BW");
        OK(boardray_othello_draw(IN(board), marks, text, sizeof text, &length));
        OK(boardray_othello_parse(text, length, OUT(back), &side, NULL));
        SAME;
        OK(boardray_othello_format(IN(board), color, text, sizeof text, &length));
        OK(boardray_othello_parse(text, length, OUT(back), &side, NULL));
        SAME;
        CHECK(side == color, "%s", text);
        random_cells(board, 64, round < 2 ? "." : ".....PNBRQKpnbrqk");
        OK(boardray_chess_draw(IN(board), marks, text, sizeof text, &length));
        OK(boardray_chess_parse(text, length, OUT(back), NULL));
        SAME;
        OK(boardray_chess_format(IN(board), text, sizeof text, &length));
        OK(boardray_chess_parse(text, length, OUT(back), NULL));
        SAME;
    }
}

TEST(every_square_has_its_name_both_ways_in_both_games) {
    for (int square = 0; square < 64; square++) {
        char text[3], othello[] = {'a' + square % 8, '1' + square / 8, 0},
                      chess[] = {'a' + square % 8, '8' - square / 8, 0};
        const char typed[] = {' ', 'A' + square % 8, chess[1], '\r', '\n'};
        size_t length = 0;
        int row = -1, col = -1;
        WRITES(othello, boardray_othello_format_square(square / 8, square % 8, text, 3, &length));
        WRITES(chess, boardray_chess_format_square(square / 8, square % 8, text, 3, &length));
        OK(boardray_othello_parse_square(othello, 2, &row, &col, NULL));
        CHECK(row * 8 + col == square, "Othello's %s", othello);
        row = col = -1;
        OK(boardray_chess_parse_square(typed, sizeof typed, &row, &col, NULL));
        CHECK(row * 8 + col == square, "chess's %s", chess);
    }
}

TEST(anything_else_is_not_a_square) {
    const char *names[] = {"", "a", "1a", "i1", "`1", "a0", "a9", "a11", "a1x", "a 1", "a1 b2"};
    for (size_t i = 0; i < COUNT(names); i++) {
        boardray_text_error error = {0};
        int row = -1, col = -1;
        EXPECT(BOARDRAY_ERROR_SYNTAX,
               boardray_othello_parse_square(names[i], strlen(names[i]), &row, &col, &error));
        CHECK(row == -1 && col == -1 && strstr(error.message, "a1 to h8"), "%s", names[i]);
    }
}
