/* Reading boards. */
#include "text_forms.h"

TEST(every_form_of_a_random_board_reads_the_same) {
    for (size_t round = 0; round < 24 * FORM_COUNT; round++) {
        Game game = round % 2;
        char board[64], spelt[64], text[2048];
        random_board(game, board, spelt, 64);
        Parsed out = parse(game, write_rows(text, FORMS[round / 24], game, spelt, "88888888"));
        CHECK(!out.status && !memcmp(out.board, board, 64), "%s in\n%s", out.error.message, text);
        CHECK(game == CHESS || out.color == '.', "no side is named in\n%s", text);
    }
}

TEST(a_blank_is_a_free_cell_where_the_columns_are_fixed) {
    for (size_t round = 0; round < 24 * BLANK_FORM_COUNT; round++) {
        Game game = round % 2;
        char board[64], spelt[64], text[2048];
        random_board(game, board, spelt, 64);
        for (int i = 0; i < 64; i++) spelt[i] = board[i] == '.' ? ' ' : spelt[i];
        write_rows(text, BLANK_FORMS[round / 24], game, spelt, "88888888");
        Parsed out = parse(game, text);
        CHECK(!out.status && !memcmp(out.board, board, 64), "%s in\n%s", out.error.message, text);
        CHECK(game == CHESS || out.color == '.', "no side is named in\n%s", text);
    }
}

TEST(labelled_rows_with_blanks_may_lose_their_trailing_spaces) {
    const char *text = "  a b c d e f g h\n1\n2\n3\n4       O *\n5       * O\n6\n7\n8";
    CHECK(!strcmp(parse(OTHELLO, text).board, START), "%s", text);
}

#define HEADER "  a b c d e f g h\n"
#define BLANK_ROWS(note) "1\n2\n3                " note "\n4       O X\n5       X O\n6\n7\n8\n"

TEST(notes_beside_and_below_a_diagram_with_blanks_are_no_rows_or_labels) {
    const char *texts[] = {
        HEADER BLANK_ROWS("") "2 - 2",
        HEADER BLANK_ROWS("") "4 1",
        HEADER BLANK_ROWS("") "1",
        HEADER BLANK_ROWS("") "2 3 W",
        HEADER BLANK_ROWS("  4 discs"),
        HEADER BLANK_ROWS("  B: Bob"),
        "\ta\tb\tc\td\te\tf\tg\th\n1\n2\n3\n4\t\t\t\tO\tX\n5\t\t\t\tX\tO\n6\n7\n8",
    };
    for (size_t i = 0; i < COUNT(texts); i++)
        CHECK(!strcmp(parse(OTHELLO, texts[i]).board, START), "%s", texts[i]);
}

TEST(a_full_board_that_lost_the_end_of_a_row_has_no_free_cell_there) {
    const Form forms[] = {{HEADER, "@ ", " ", "", "\n", ""},
                          {" abcdefgh\n", "@", "", "", "\n", ""},
                          {"\ta\tb\tc\td\te\tf\tg\th\n", "@\t", "\t", "", "\n", ""}};
    for (size_t round = 0; round < 8 * COUNT(forms); round++) {
        char text[256], lengths[] = "88888888";
        lengths[round % 8] = round % 3 ? '7' : '6';
        write_rows(text, forms[round / 8], OTHELLO, SIX("XXXXXXXX") "XXXXXXXXXXXXXXOO", lengths);
        EXPECT(BOARDRAY_ERROR_ROW_LENGTH, parse(OTHELLO, text).status);
        write_rows(text, forms[round / 8], OTHELLO, SIX("XXXXXXXX") "XXXXXXXXXXXXXXO ", "88888888");
        CHECK(!strcmp(parse(OTHELLO, text).board, SIX("BBBBBBBB") "BBBBBBBBBBBBBBW."), "%s", text);
    }
}

TEST(a_box_fixes_the_columns_at_any_step) {
    const char *steps[][2] = {{"", "|"},    {" ", "|"},    {" ", "| "},    {"  ", "|"},
                              {"  ", "| "}, {"   ", "|"}, {"   ", "| "}};
    for (size_t i = 0; i < COUNT(steps); i++) {
        char cells[] = LINE, text[512];
        for (int at = 0; at < 64; at++) cells[at] = cells[at] == '-' ? ' ' : cells[at];
        Form form = {"", steps[i][1], steps[i][0], steps[i][1][1] ? " |" : "|", "\n", ""};
        write_rows(text, form, OTHELLO, cells, "88888888");
        CHECK(!strcmp(parse(OTHELLO, text).board, START), "%s", text);
        write_rows(text, form, OTHELLO, cells, "88878888");
        CHECK(parse(OTHELLO, text).status != BOARDRAY_OK, "%s", text);
    }
}

TEST(a_note_beside_a_row_is_neither_a_cell_nor_a_legend_for_the_last_one) {
    const char *notes[] = {"  (Black)", "\tX: 4", "\tX to move", "   Black: 4"};
    for (size_t i = 0; i < COUNT(notes); i++) {
        char text[256];
        sprintf(text, ". . . . . . X O%s\n" SIX(DOTS) DOTS, notes[i]);
        CHECK(!memcmp(parse(OTHELLO, text).board, "......BW.", 9), "%s", text);
    }
}

TEST(the_rule_of_a_markdown_table_is_no_row_of_dashes) {
    char text[256];
    Form form = {"|a|b|c|d|e|f|g|h|\n|-|-|-|-|-|-|-|-|\n", "|", "|", "|", "\n", ""};
    CHECK(!strcmp(parse(OTHELLO, write_rows(text, form, OTHELLO, START, "88888888")).board, START),
          "%s", text);
    /* Where free cells are dashes, it is written just as a row is. */
    EXPECT(BOARDRAY_ERROR_ROW_COUNT,
           parse(OTHELLO, write_rows(text, form, OTHELLO, LINE, "88888888")).status);
    form.top = "| | | | | | | | |\n|-|-|-|-|-|-|-|-|\n";
    CHECK(!strcmp(parse(OTHELLO, write_rows(text, form, OTHELLO, LINE, "88888888")).board, START),
          "%s", text);
    EXPECT(BOARDRAY_ERROR_ROW_COUNT,
           parse(OTHELLO, write_rows(text, form, OTHELLO, LINE, "8888888")).status);
}

TEST(the_start_of_a_game_is_no_position_whatever_stands_before_it) {
    const char *games[] = {
        "Game 1\n[Event \"x\"]\n[FEN \"" LINE " X\"]\n1. f5 d6",
        "GM[Othello]TY[8]BO[8 " LINE " *]B[f5]W[d6];)",
        "game 1: (; GM[Othello]BO[8 " LINE " *]B[f5];)",
    };
    for (size_t i = 0; i < COUNT(games); i++) {
        Parsed out = parse(OTHELLO, games[i]);
        CHECK(out.status == BOARDRAY_ERROR_AMBIGUOUS && strstr(out.error.message, "replay"), "%s",
              games[i]);
    }
    const char *no_moves = "Game 1\n[FEN \"" LINE " O\"]\n[Site \"Room B4\"]";
    CHECK(parse(OTHELLO, no_moves).color == 'W', "%s", no_moves);
}

TEST(a_drawing_and_a_fen_that_agree_are_one_board) {
    char text[2048];
    strcat(write_rows(text, BLANK_FORMS[0], CHESS,
                      "           p       p    pp R pB            B       p            ",
                      "88888888"),
           "\nFen: 8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8 w - - 0 1\nKey: 0123456789ABCDEF\nCheckers: \n");
    CHECK(!strcmp(parse(CHESS, text).board, ROOK_MIXED), "%s", text);
}

TEST(figurines_and_round_discs_go_by_their_unicode_names) {
    const char *discs[][3] = {{".", "●", "○"}, {".", "⬤", "◯"}, {"🟩", "⚫", "⚪"},
                              {"⋅", "●", "◯"}, {"🟢", "⚫", "⚪"},
                              {"·", "⚫\xef\xb8\x8f", "⚪\xef\xb8\x8f"}};
    for (size_t round = 0; round < 2 * COUNT(discs); round++) {
        char text[1024] = "";
        for (int i = 0; i < 64; i++) {
            strcat(text, discs[round / 2][(START[i] > '.') + (START[i] > 'B')]);
            strcat(text, i % 8 == 7 ? "\n" : round % 2 ? " " : "");
        }
        CHECK(!strcmp(parse(OTHELLO, text).board, START), "%s", text);
    }
    Parsed out = parse(CHESS, "♔ ♕ ♖ ♗ ♘ ♙ ⭘ ⭘\n♚ ♛ ♜ ♝ ♞ ♟ ⭘ ⭘\n" SIX("⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘\n"));
    CHECK(!memcmp(out.board, "KQRBNP..kqrbnp..", 16), "%s", out.error.message);
}

TEST(a_flat_list_may_wrap_anywhere) {
    for (int width = 9; width <= 64; width++) {
        char text[129] = "";
        for (int i = 0; i < 64; i++)
            sprintf(text + 2 * i, "%c%c", OTHELLO_MIDDLE[i], (i + 1) % width ? ' ' : '\n');
        CHECK(!strcmp(parse(OTHELLO, text).board, OTHELLO_MIDDLE), "%s", text);
        CHECK(parse(OTHELLO, text + 2).status != BOARDRAY_OK, "%s", text + 2);
    }
    for (int width = 1; width <= 64; width++) {
        char text[1024], *end = text + sprintf(text, "[");
        for (int i = 0; i < 64; i++)
            end += sprintf(end, "'%c'%s", OTHELLO_MIDDLE[i],
                           i == 63 ? "]" : (i + 1) % width ? ", " : ",\n ");
        CHECK(!strcmp(parse(OTHELLO, text).board, OTHELLO_MIDDLE), "%s", text);
    }
}

TEST(a_board_in_any_form_may_stand_before_the_moves_of_a_game) {
    const char *games[] = {LINE " O e3", "White to move\n" ROWS "abcdefgh\ne3", ROWS "W\n1. e3",
                           "[\"" LINE "\"], color = \"W\"\ne3"};
    for (size_t i = 0; i < COUNT(games); i++) {
        char board[65] = "", color = 'B';
        memcpy(board, OTHELLO_LEGAL, 64);
        OK(boardray_othello_replay(games[i], strlen(games[i]), OUT(board), &color, NULL));
        CHECK(!strcmp(board, "....................W......WW......BW..........................."),
              "%s", games[i]);
    }
}

TEST(a_ggf_record_is_a_position_only_if_it_has_no_moves) {
    Parsed out = parse(OTHELLO, "set game (;GM[Othello]BO[8 " LINE " O];)");
    CHECK(!strcmp(out.board, START) && out.color == 'W', "%s", out.error.message);
    out = parse(OTHELLO, "Round 1\nset game (;GM[Othello]BO[8 " LINE " *]B[f5];)");
    CHECK(out.status == BOARDRAY_ERROR_AMBIGUOUS && out.error.line == 2 && out.error.column == 10 &&
              strstr(out.error.message, "replay"),
          "%s", out.error.message);
}

TEST(a_board_of_another_size_is_refused_by_its_size) {
    const Form forms[] = {
        {"", "", "", "", "\n", ""},          {"", "", "", "", "", " X"},
        {"[", "['", "', '", "']", ", ", "]"}, {"", "@ ", " ", "", "\n", ""},
        {"", "", "", "", "/", ""},           {"", "| ", " | ", " |", "\n+---+\n", ""},
    };
    for (size_t i = 0; i < COUNT(forms); i++) {
        char text[1024];
        write_rows(text, forms[i], OTHELLO, "..............OX....XO..............", "666666");
        Parsed out = parse(OTHELLO, text);
        CHECK(out.status == BOARDRAY_ERROR_FORMAT && strstr(out.error.message, "is 6x6"),
              "%s in\n%s", out.error.message, text);
    }
    Parsed out = parse(CHESS, "rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w");
    CHECK(out.status == BOARDRAY_ERROR_FORMAT && strstr(out.error.message, "is 10x8"), "%s",
          out.error.message);
}

TEST(a_line_of_dashes_is_a_rule_or_a_row_as_the_other_rows_tell) {
    const char *starts[] = {
        DASHES DOTS DOTS DOTS "...WB...\n" DASHES "...BW...\n" DOTS DOTS DOTS DASHES,
        "Start\n-----\n" DASHES DASHES DASHES "---OX---\n---XO---\n" DASHES DASHES DASHES
        "Black to move.",
        DASHES DOTS DOTS "...OX---\n...XO...\n" DOTS DOTS DASHES,
    };
    for (size_t i = 0; i < COUNT(starts); i++)
        CHECK(!strcmp(parse(OTHELLO, starts[i]).board, START), "%s", starts[i]);
    CHECK(!strcmp(parse(OTHELLO, SIX(DASHES) DASHES DASHES).board,
                  parse(OTHELLO, SIX(DOTS) DOTS DOTS).board),
          "empty");
}

TEST(prose_that_is_nearly_cells_is_still_prose) {
    const char *around[][2] = {
        {"Woodbox II\n", ""},
        {"1. 2. 3. 4.\n", ""},
        {"a/1/2/3\n", ""},
        {"photos/2025/03/01\n", ""},
        {"7\n", ""},
        {"+3.5\n", "\n0.5"},
        {"Puzzle 8/8\n", "\n8/1/25"},
        {"Game 7: round 2\n", "\n5 (moves)"},
        {"Z: ", "\nCastling: KQkq"},
        {"Move: 3 (Black)\n", ""},
        {"3: White to move\n", ""},
        {"Rowboats\n", "\nBow Town"},
        {"Bob vs Bob\n", "\nBow Box"},
        {"B - W\n", "\nKRPKR"},
        {"Bow-Wow.\n", "\nWow..."},
        {"Loading ........\n", "\nSaving ........ done"},
        {"A long title about the board below, all in words\n", ""},
        {"---- Move 12 ----\n", ""},
        {"************************************\n", "\n***"},
        {"let board: [[char; 8]; 8] = ", ""},
    };
    for (size_t i = 0; i < 2 * COUNT(around); i++) {
        char text[200];
        const char *board = i % 2 ? "8/8/8/8/8/8/8/8" : SIX(DOTS) DOTS DOTS;
        sprintf(text, "%s%s%s", around[i / 2][0], board, around[i / 2][1]);
        CHECK(strspn(parse(i % 2 ? CHESS : OTHELLO, text).board, ".") == 64, "%s", text);
    }
}

TEST(a_comment_may_hold_cells) {
    CHECK(!parse(OTHELLO, ".,.,.,.,.,.,.,., # B\n" SIX(DOTS) DOTS).status, "after a comma");
    CHECK(!parse(OTHELLO, "........ // B\n" SIX(DOTS) DOTS).status, "after a row");
    CHECK(!parse(OTHELLO, "/* ...B.... */ " SIX(DOTS) DOTS DOTS "/* ...B....").status, "blocks");
}

#define FEN "8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8"

TEST(fen_and_epd_read_with_any_fields) {
    const char *cases[] = {
        FEN,
        FEN " w KQkq -",
        FEN " b - e3 12 40\n",
        "position fen " FEN " w - - 0 1",
        FEN ",+35",
        FEN " w - - bm Rxd6; id \"a/b/c/d (8/8/8/8)\"; c0 \"rnbqkbnr\";\r\n",
        "[FEN \"" FEN " w - - 0 1\"]",
        FEN "[N] w - -",
        FEN "[PPPPPPPP] b",
        FEN "/Nq w",
        "8/3p4/3p4/pp1R~1pB1/8/3B4/3p4/8[] w",
        "from games/2025/march/club.pgn\n" FEN "/ w",
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Parsed out = parse(CHESS, cases[i]);
        CHECK(!strcmp(out.board, ROOK_MIXED), "%s: %s", cases[i], out.error.message);
    }
}

TEST(a_fen_that_is_cut_short_is_no_title_of_the_next) {
    const char *whole = "r1bqkb1r/pp3ppp/8/3p4/8/2N5/PP3PPP/R2QK2R";
    for (int length = 10; length < (int)strlen(whole); length++) {
        char text[200];
        sprintf(text, "%.*s\n" FEN " w", length, whole);
        Parsed out = parse(CHESS, text);
        CHECK(out.status && out.error.line == 1, "%s", text);
    }
    EXPECT(BOARDRAY_ERROR_ROW_COUNT, parse(CHESS, "8/8/8\n" FEN).status);
}

TEST(an_error_gives_its_line_column_and_cause) {
    const struct {
        Game game;
        const char *text;
        boardray_status status;
        const char *report;
    } cases[] = {
        {OTHELLO, "", BOARDRAY_ERROR_NO_BOARD, "1:1 no board found; use B, X or *"},
        {CHESS, "Just some words.\n12\n", BOARDRAY_ERROR_NO_BOARD,
         "1:1 no board found; use PNBRQK"},
        {OTHELLO, DOTS "\r\n  ...B...\r" SIX(DOTS), BOARDRAY_ERROR_ROW_LENGTH,
         "3:3 row 2 has 7 cells; a row needs 8"},
        {OTHELLO, DOTS "B\n" SIX(DOTS), BOARDRAY_ERROR_ROW_LENGTH, "2:1 row 2 has 1 cell;"},
        {OTHELLO, DOTS ". . . . . . . . . . . .\n", BOARDRAY_ERROR_ROW_LENGTH,
         "2:1 row 2 has 12 cells"},
        {OTHELLO, "..\n" SIX(DOTS) DOTS DOTS, BOARDRAY_ERROR_ROW_LENGTH, "1:1 row 1 has 2 cells"},
        {OTHELLO, "BW-W\n" SIX(DOTS) DOTS DOTS, BOARDRAY_ERROR_ROW_LENGTH, "1:1 row 1 has 4 cells"},
        {OTHELLO, "1 . . . . . . . 1\n", BOARDRAY_ERROR_ROW_LENGTH, "1:3 row 1 has 7 cells"},
        {OTHELLO, "[. . . . . . .; . . . . . . . . ." SIX("; . . . . . . . .") "]",
         BOARDRAY_ERROR_ROW_LENGTH, "1:2 row 1 has 7 cells"},
        {OTHELLO, "-------\n" SIX(DASHES) "---XO---", BOARDRAY_ERROR_ROW_COUNT,
         "8:1 the board ends after 7 rows"},
        {OTHELLO, SIX(DOTS) DOTS, BOARDRAY_ERROR_ROW_COUNT,
         "7:1 the board ends after 7 rows; it needs 8"},
        {OTHELLO, DASHES SIX(DOTS) DOTS, BOARDRAY_ERROR_ROW_COUNT,
         "8:1 the board ends after 7 rows"},
        {OTHELLO, DOTS "and then the rest\n" SIX(DOTS) DOTS, BOARDRAY_ERROR_ROW_COUNT,
         "1:1 the board ends after 1 row;"},
        {OTHELLO, SIX(DOTS) DOTS DOTS "\n " DOTS, BOARDRAY_ERROR_ROW_COUNT,
         "10:2 the board has more than 8 rows"},
        {OTHELLO, LINE " X\n" LINE, BOARDRAY_ERROR_ROW_COUNT,
         "2:1 the board has more than 8 rows, or a second board"},
        {OTHELLO, DOTS LINE, BOARDRAY_ERROR_ROW_LENGTH, "2:1 row 2 has 64 cells"},
        {OTHELLO, "Title\n" LINE "-", BOARDRAY_ERROR_ROW_LENGTH,
         "2:1 the line has 65 cells; a board on one line needs 64"},
        {OTHELLO, LINE "X O", BOARDRAY_ERROR_ROW_LENGTH, "1:1 the line has 65 cells"},
        {OTHELLO, LINE "XO", BOARDRAY_ERROR_ROW_LENGTH, "1:1 the line has 66 cells"},
        {CHESS, SIX("pppppppp") "PPPPPPPPPPPPPPPPB", BOARDRAY_ERROR_ROW_LENGTH,
         "1:1 the line has 65 cells"},
        {OTHELLO, LINE " Z", BOARDRAY_ERROR_SYNTAX,
         "1:66 expected the side to move, X or O, but found 'Z'"},
        {OTHELLO, "\xef\xbb\xbf..%.....", BOARDRAY_ERROR_CELL,
         "1:3 '%' is not a cell; use B, X or *"},
        {OTHELLO, "\xe2\x94\x82..\xe2\x97\x86.....", BOARDRAY_ERROR_CELL,
         "1:4 U+25C6 is not a cell"},
        {OTHELLO, "..\x07.....", BOARDRAY_ERROR_CELL, "1:3 U+0007 is not a cell"},
        {OTHELLO, "..\x1b[1mO", BOARDRAY_ERROR_ENCODING, "1:3 the text holds a terminal's color"},
        {OTHELLO, "[.,.,.,.,.,.,.,.,null]", BOARDRAY_ERROR_CELL, "1:18 'n' is not a cell"},
        {OTHELLO, "..\xb7.....", BOARDRAY_ERROR_CELL, "1:3 a byte that is not UTF-8 is not a cell"},
        {OTHELLO, ". . # . . . . .", BOARDRAY_ERROR_CELL, "1:5 '#' is not a cell"},
        {OTHELLO, "?????..." SIX("........") "........", BOARDRAY_ERROR_CELL, "1:1 '?' is not"},
        {OTHELLO, ". . .? . . . . .", BOARDRAY_ERROR_CELL, "1:6 '?' is not a cell"},
        {OTHELLO, "??......", BOARDRAY_ERROR_CELL, "1:1 '?' is not a cell"},
        {OTHELLO, DOTS "2 ????????", BOARDRAY_ERROR_CELL, "2:3 '?' is not a cell"},
        {OTHELLO, DOTS "...???.", BOARDRAY_ERROR_CELL, "2:4 '?' is not a cell"},
        {CHESS, "...W....", BOARDRAY_ERROR_CELL, "1:4 'W' is not a cell; use PNBRQK"},
        {CHESS, "...\xc5\x90....", BOARDRAY_ERROR_CELL, "1:4 U+0150 is not a cell"},
        {OTHELLO, "Game\n" SIX("00012000\n"), BOARDRAY_ERROR_DIGITS,
         "2:1 digits for cells are ambiguous; use B"},
        {OTHELLO, "[" SIX("[0, 0, 0, -1, 1, 0, 0, 0],") "]", BOARDRAY_ERROR_DIGITS,
         "1:3 digits for cells"},
        {OTHELLO, "0.0 0.0 0.0 1.0 2.0 0.0 0.0 0.0", BOARDRAY_ERROR_DIGITS, "1:1 digits for cells"},
        {OTHELLO, DOTS "...12...", BOARDRAY_ERROR_DIGITS, "2:4 digits for cells"},
        {OTHELLO, ". . . 1 . . . .", BOARDRAY_ERROR_DIGITS, "1:7 digits for cells"},
        {OTHELLO, ".......1.", BOARDRAY_ERROR_DIGITS, "1:8 digits for cells"},
        {OTHELLO, DOTS "Box ads", BOARDRAY_ERROR_ROW_COUNT, "1:1 the board ends after 1 row"},
        {OTHELLO, DOTS "22211112", BOARDRAY_ERROR_DIGITS, "2:1 digits for cells"},
        {OTHELLO, "8/8/8/3OX3/3XO3/8/8/8", BOARDRAY_ERROR_DIGITS, "1:1 digits for cells"},
        {CHESS, "  h g f e d c b a\n" SIX(DOTS) DOTS DOTS, BOARDRAY_ERROR_LABELS,
         "1:3 the column labels are out of order"},
        {CHESS, SIX(DOTS) DOTS DOTS "* h g f e d c b a *", BOARDRAY_ERROR_LABELS, "9:3 the column"},
        {OTHELLO, "a,b,c,d,e,f,h,g,note\n", BOARDRAY_ERROR_LABELS, "1:1 the column"},
        {OTHELLO, "7 6 5 4 3 2 1 0\n", BOARDRAY_ERROR_LABELS, "1:1 the column"},
        {CHESS, "[\"" FEN "\", \"" FEN "\"]", BOARDRAY_ERROR_ROW_COUNT, "1:37 the board has more"},
        {OTHELLO, LINE " X (" LINE ")", BOARDRAY_ERROR_ROW_COUNT, "1:69 the board has more"},
        {CHESS, FEN "/ 8", BOARDRAY_ERROR_SYNTAX, "1:33 expected the side"},
        {OTHELLO, SIX(DOTS) DOTS DOTS "??..??..", BOARDRAY_ERROR_ROW_COUNT,
         "9:1 the board has more"},
        {CHESS, "| r | n | b |   | k | b |   | r | 8", BOARDRAY_ERROR_ROW_COUNT,
         "1:3 the board ends after 1 row"},
        {CHESS, SIX(DOTS) DOTS DOTS "Fen: " FEN, BOARDRAY_ERROR_ROW_COUNT,
         "9:6 the text holds two boards that differ"},
        {OTHELLO, "1 . . . . . . .\n2 . . . . . . . .", BOARDRAY_ERROR_ROW_LENGTH,
         "1:3 row 1 has 7 cells"},
        {OTHELLO, DOTS ". . . . . . .   X to move", BOARDRAY_ERROR_ROW_LENGTH,
         "2:1 row 2 has 7 cells"},
        {OTHELLO, "1B B B B. B B B B", BOARDRAY_ERROR_ROW_LENGTH, "1:2 row 1 has 9 cells"},
        {OTHELLO, DASHES "---XO---\n-------\n" SIX(DASHES), BOARDRAY_ERROR_ROW_LENGTH,
         "3:1 row 3 has 7 cells"},
        {OTHELLO, DOTS "..*X....", BOARDRAY_ERROR_AMBIGUOUS,
         "2:4 '*' and 'X' could both be Black, or one a mark on a free cell"},
        {OTHELLO, "['B','','.','.','.','.','.','.']", BOARDRAY_ERROR_AMBIGUOUS,
         "1:7 an empty item could be a free cell or a lost one"},
        {CHESS, "1 " DOTS, BOARDRAY_ERROR_LABELS,
         "1:1 the row label '1' is out of order; from the top, rows are labelled 8 to 1, or 0 to 7"},
        {OTHELLO, "........ 8", BOARDRAY_ERROR_LABELS,
         "1:10 the row label '8' is out of order; from the top, rows are labelled 1 to 8"},
        {OTHELLO, ". . . . . . . . 8", BOARDRAY_ERROR_LABELS, "1:17 the row label '8'"},
        {OTHELLO, "1 " DOTS "1 " DOTS, BOARDRAY_ERROR_LABELS, "2:1 the row label '1'"},
        {OTHELLO, "0 " DOTS "2 " DOTS, BOARDRAY_ERROR_LABELS, "2:1 the row label '2'"},
        {CHESS, "8/8/8/8/8/8/8 w", BOARDRAY_ERROR_ROW_COUNT, "1:13 the board ends after 7 rows"},
        {CHESS, "8/8/8/8\n8/8/8/8", BOARDRAY_ERROR_ROW_COUNT, "1:7 the board ends after 4 rows"},
        {CHESS, "8/8/8/8/8/8/8/8/8", BOARDRAY_ERROR_ROW_COUNT,
         "1:17 the board has more than 8 rows"},
        {CHESS, "8/p8/8/8/8/8/8/8", BOARDRAY_ERROR_ROW_LENGTH, "1:3 row 2 has 9 cells"},
        {CHESS, "8//8/8/8/8/8/8/8", BOARDRAY_ERROR_ROW_LENGTH, "1:3 row 2 has 0 cells"},
        {CHESS, "8/44/8/8/8/8/8/8", BOARDRAY_ERROR_DIGITS, "1:4 FEN writes a gap"},
        {CHESS, "8/p0p6/8/8/8/8/8/8", BOARDRAY_ERROR_DIGITS, "1:4 FEN writes a gap"},
        {OTHELLO, HEADER "1\n2\n3\n4       O X\n5      X O\n6\n7\n8", BOARDRAY_ERROR_ROW_LENGTH,
         "6:1 row 5 does not have 8 cells in line with the labels"},
        {OTHELLO, "X . . . . . . . . . . . . . . .\nO . . . . . . . . . . . . . . .\n",
         BOARDRAY_ERROR_ROW_LENGTH, "1:1 row 1 has 16 cells"},
        {OTHELLO, "(;FF[4]GM[2]SZ[8];B[fe])", BOARDRAY_ERROR_FORMAT, "1:1 the text is SGF"},
        {CHESS, FEN " x", BOARDRAY_ERROR_SYNTAX,
         "1:32 expected the side to move, w or b, but found 'x'"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Parsed out = parse(cases[i].game, cases[i].text);
        char report[200];
        snprintf(report, sizeof report, "%zu:%zu %s", out.error.line, out.error.column,
                 out.error.message);
        CHECK(out.status == cases[i].status && strstr(report, cases[i].report) == report,
              "%s\ngave %d, %s", cases[i].text, out.status, report);
    }
}

TEST(a_nul_may_end_a_text_but_not_be_inside_it) {
    CHECK(!strcmp(parse_bytes(OTHELLO, LINE "\0\0", 66).board, START), "trailing NULs");
    Parsed out = parse_bytes(OTHELLO, "\xff\xfe.\0.\0.\0", 8);
    CHECK(out.status == BOARDRAY_ERROR_ENCODING && out.error.column == 4 &&
              strstr(out.error.message, "UTF-16"),
          "%s", out.error.message);
}

TEST(a_text_may_be_64_kib_long_and_no_longer) {
    char *text = memset(malloc(BOARDRAY_MAX_TEXT_LENGTH + 1), ' ', BOARDRAY_MAX_TEXT_LENGTH + 1),
         board[64];
    memcpy(text + BOARDRAY_MAX_TEXT_LENGTH - 64, LINE, 64);
    CHECK(!strcmp(parse_bytes(OTHELLO, text, BOARDRAY_MAX_TEXT_LENGTH).board, START),
          "at the limit");
    Parsed out = parse_bytes(OTHELLO, text, BOARDRAY_MAX_TEXT_LENGTH + 1);
    CHECK(out.status == BOARDRAY_ERROR_TEXT_TOO_LONG && out.error.line == 1 &&
              strstr(out.error.message, "65536"),
          "past it");
    EXPECT(BOARDRAY_ERROR_TEXT_TOO_LONG, boardray_chess_parse(text, SIZE_MAX, OUT(board), NULL));
    free(text);
}
