/* Reading boards. */
#include "harness.h"

#include <stdio.h>

typedef enum { OTHELLO, CHESS } Game;

typedef struct {
    boardray_status status;
    char board[65], color;
    boardray_text_error error;
} Parsed;

/* Reads from a block of exactly the text's size, so that a memory checker sees a stray read. */
static Parsed parse_bytes(Game game, const char *text, size_t length) {
    Parsed out = {.color = '!'};
    char *copy = memcpy(malloc(length + !length), text, length);
    out.status = game == CHESS
                     ? boardray_chess_parse(copy, length, OUT(out.board), &out.error)
                     : boardray_othello_parse(copy, length, OUT(out.board), &out.color, &out.error);
    free(copy);
    CHECK(out.status ? !out.board[0] && out.color == '!' && out.error.message[0] : !out.error.line,
          "only the board or only the error is written for %.*s", (int)length, text);
    return out;
}

static Parsed parse(Game game, const char *text) { return parse_bytes(game, text, strlen(text)); }

/* A way to write a board. In the strings, @ is the row's own label and ~ its index from 0. */
typedef struct {
    const char *top, *row_start, *between_cells, *row_end, *between_rows, *bottom;
} Form;

static const Form FORMS[] = {
    {"", "", "", "", "\n", ""},
    {"", "", "", "", " ", "\n"},
    {"", "", "", "", "/", ""},
    {"", "", "", "", " / ", ""},
    {"", "", "", "", "", ""},
    {"", "", " ", "", " ", ""},
    {"\xef\xbb\xbf", "", ";", "", "\r\n", "\r\n\x1a"},
    {"\n\n", "  ", "\t", " \t", "\r\r", ""},
    {"", "", "\xc2\xa0", "\xe2\x80\x8b", "\n", ""},
    {"sep=,\nc1,c2,c3,c4,c5,c6,c7,c8\n", "\"", "\",\"", "\",,", "\n", "\n,,,,,,,\n"},
    {"[", "[\"", "\",\"", "\"]", ",", "]"},
    {"Input: board = [", "[\"", "\",\"", "\"]", ",",
     "], rMove = 4, cMove = 3, color = \"B\"\nOutput: true"},
    {"[", "[\"", "\",\"", "\"]", ",", "]\n4\n3\n\"W\"\n"},
    {"[", "[\xe2\x80\x9c", "\xe2\x80\x9d, \xe2\x80\x9c", "\xe2\x80\x9d]", ", ", "]"},
    {"{\"board\": [\n", "  [\n    \"", "\",\n    \"", "\"\n  ]", ",\n", "\n], \"turn\": \"B\"}"},
    {"board = (", "('", "', '", "')", ", ", ")"},
    {"array([", "['", "' '", "']", "\n ", "], dtype='<U1')"},
    {"char board[8][8] = {\n", "  {'", "', '", "'}, // row ~", "\n", "\n};"},
    {"{", "'", "', '", "'", ",\n", "}"},
    {"[", "", " ", "", "; ", "]"},
    {"rows = [\n", "  '", "", "',  # rank @", "\n", "\n]"},
    {"[", "\"", "", "\"", ",", "]"},
    {"\"", "", "", "\\r\\n", "", "\""},
    {"{ /* start */\n", "\"", "", "\", /* row ~ */", "\n", "}"},
    {"  abcdefgh\n  --------\n", "@|", "", "", "\n", ""},
    {"|a|b|c|d|e|f|g|h|  Black to move\n--------\n", "|", "|", "|", "\n", ""},
    {"Round 3, 2025-03-01 (adjourned)\n=====\n\n  a b c d e f g h\n", "@ ", " ", "", "\n",
     "\nBlack to move\n17-47"},
    {"Caf\xe9 game\n  A B C D E F G H\n", "@ ", " ", " @", "\n", "\n  A B C D E F G H"},
    {"20250301\n abcdefgh\n", "@", "", "@", "\n", ""},
    {"", "", "", " @", "\n", "\nabcdefgh"},
    {"", "@ ", "", "", " ", ""},
    {",0,1,2,3,4,5,6,7\n", "~,", ",", "", "\n", ""},
    {"   1 2 3 4 5 6 7 8\n", "@. ", " ", "", "\n", ""},
    {"", "@) ", "", "", "\n", ""},
    {"", "~: ['", "', '", "']", "\n", ""},
    {"", "@ [", "][", "]", "\n", ""},
    {"+--------+\n", "|", "", "|", "\n", "\n+--------+"},
    {"+---+---+\n", "| ", " | ", " | @", "\n+---+---+\n",
     "\n+---+---+\n  a   b   c   d   e   f   g   h"},
    {"|   | a | b | c | d | e | f | g | h |\n|--:|:-:|---|---|\n", "| @ | ", " | ", " |", "\n", ""},
    {"\xe2\x94\x8c\xe2\x94\x80\n", "\xe2\x94\x82", "\xe2\x94\x82", "\xe2\x94\x82", "\n", ""},
    {"```text\n", "", " ", "", "\n----------------\n", "\n```"},
};

static char *append(char *end, const char *pattern, Game game, int row) {
    for (; *pattern; pattern++)
        *end++ = *pattern == '~'   ? '0' + row
                 : *pattern != '@' ? *pattern
                 : game == CHESS   ? '8' - row
                                   : '1' + row;
    *end = '\0';
    return end;
}

/* Writes `rows` rows, of which number `odd_row` has `odd_length` cells. */
static char *write_rows(char *text, Form form, Game game, const char *cells, int rows, int odd_row,
                        int odd_length) {
    char *end = append(text, form.top, game, 0);
    for (int row = 0; row < rows; row++) {
        end =
            append(append(end, row ? form.between_rows : "", game, row), form.row_start, game, row);
        for (int col = 0; col < (row == odd_row ? odd_length : 8); col++) {
            end = append(end, col ? form.between_cells : "", game, row);
            *end++ = *cells++;
        }
        end = append(end, form.row_end, game, row);
    }
    append(end, form.bottom, game, 0);
    return text;
}

/* A random board, as the library holds it and in one of the spellings that people use. */
static void random_board(Game game, char *board, char *spelt, size_t count) {
    const char *spelling = (const char *[]){".BW", "-XO", ".xo", "-*O", ".bw"}[random_below(5)];
    random_cells(board, count, game == CHESS ? "......PNBRQKpnbrqk" : ".BW");
    if (random_below(2)) memset(board + 8 * random_below(8), '.', 8);
    for (size_t i = 0; i < count; i++)
        spelt[i] = game == CHESS ? board[i] : spelling[(board[i] > '.') + (board[i] > 'B')];
}

TEST(every_form_of_a_random_board_reads_the_same) {
    for (size_t round = 0; round < 24 * COUNT(FORMS); round++) {
        Game game = round % 2;
        char board[64], spelt[64], text[2048];
        random_board(game, board, spelt, 64);
        Parsed out = parse(game, write_rows(text, FORMS[round / 24], game, spelt, 8, -1, 0));
        CHECK(!out.status && !memcmp(out.board, board, 64), "%s in\n%s", out.error.message, text);
        CHECK(game == CHESS || out.color == '.', "no side is named in\n%s", text);
    }
}

TEST(no_form_hides_a_wrong_row_length_a_wrong_row_count_or_an_unknown_cell) {
    for (size_t round = 0; round < 40 * COUNT(FORMS); round++) {
        Game game = round % 2;
        char board[72], spelt[72], text[2048];
        int flaw = round / 2 % 5, row = random_below(8);
        random_board(game, board, spelt, 72);
        if (flaw == 4) spelt[random_below(64)] = "?Z%"[random_below(3)];
        if (flaw == 1) spelt[64] = '.'; /* a 65th disc would be the side to move */
        write_rows(text, FORMS[round / 40], game, spelt,
                   flaw == 2   ? 7
                   : flaw == 3 ? 9
                               : 8,
                   row,
                   flaw == 0   ? 7
                   : flaw == 1 ? 9
                               : 8);
        CHECK(parse(game, text).status != BOARDRAY_OK, "flaw %d in\n%s", flaw, text);
    }
}

#define DOTS "........\n"
#define DASHES "--------\n"
#define SIX(row) row row row row row row
#define LINE "---------------------------OX------XO---------------------------"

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
        {"Game 7: round 2\n", "\n5 (moves)"},
        {"Z: ", "\nCastling: KQkq"},
        {"Move: 3 (Black)\n", ""},
        {"3: White to move\n", ""},
        {"Rowboats\n", "\nBow Town"},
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

TEST(one_line_may_name_the_side_to_move) {
    const char *cases[][2] = {
        {LINE, "."},
        {LINE " X", "B"},
        {LINE "*", "B"},
        {LINE "o\r\n", "W"},
        {LINE "\tw", "W"},
        {LINE " Black", "B"},
        {LINE " white;", "W"},
        {LINE ",b,12", "B"},
        {LINE " -", "."},
        {LINE " *", "B"},
        {LINE "; a note", "."},
        {"[\"" LINE "\"\nX]", "B"},
        {LINE "\n\nO\n", "W"},
        {LINE ": O", "W"},
        {LINE "\nO wins", "."},
        {LINE "\\nnote", "."},
        {LINE " O; D3:+0; C4:-12; (X-O-X-O)\n", "W"},
        {"setboard " LINE " X # the start", "B"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Parsed out = parse(OTHELLO, cases[i][0]);
        CHECK(!strcmp(out.board, START) && out.color == *cases[i][1], "%s: %s", cases[i][0],
              out.error.message);
    }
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
        "from games/2025/march/club.pgn\n" FEN "/ w",
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Parsed out = parse(CHESS, cases[i]);
        CHECK(!strcmp(out.board, ROOK_MIXED), "%s: %s", cases[i], out.error.message);
    }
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
        {OTHELLO, "-------\n" SIX(DASHES) "---XO---", BOARDRAY_ERROR_ROW_LENGTH,
         "1:1 row 1 has 7 cells"},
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
        {OTHELLO, "\xe2\x94\x82..\xe2\x97\x8f.....", BOARDRAY_ERROR_CELL,
         "1:4 U+25CF is not a cell"},
        {OTHELLO, "..\x07.....", BOARDRAY_ERROR_CELL, "1:3 U+0007 is not a cell"},
        {OTHELLO, "..\x1b[1mO", BOARDRAY_ERROR_ENCODING, "1:3 the text holds a terminal's color"},
        {OTHELLO, ".;.;.;.;.;.;.;.;remark", BOARDRAY_ERROR_CELL, "1:17 'r' is not a cell"},
        {OTHELLO, "..\xb7.....", BOARDRAY_ERROR_CELL, "1:3 a byte that is not UTF-8 is not a cell"},
        {OTHELLO, ". . # . . . . .", BOARDRAY_ERROR_CELL, "1:5 '#' is not a cell"},
        {OTHELLO, "?????..." SIX("........") "........", BOARDRAY_ERROR_CELL, "1:1 '?' is not"},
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
        {CHESS, SIX(DOTS) DOTS DOTS "* h g f e d c b a *", BOARDRAY_ERROR_LABELS, "9:1 the column"},
        {OTHELLO, "a,b,c,d,e,f,h,g,note\n", BOARDRAY_ERROR_LABELS, "1:1 the column"},
        {OTHELLO, "7 6 5 4 3 2 1 0\n", BOARDRAY_ERROR_LABELS, "1:1 the column"},
        {CHESS, "[\"" FEN "\", \"" FEN "\"]", BOARDRAY_ERROR_ROW_COUNT, "1:37 the board has more"},
        {OTHELLO, LINE " X (" LINE ")", BOARDRAY_ERROR_ROW_COUNT, "1:69 the board has more"},
        {CHESS, FEN "/ 8", BOARDRAY_ERROR_SYNTAX, "1:33 expected the side"},
        {OTHELLO, SIX(DOTS) DOTS DOTS "??..??..", BOARDRAY_ERROR_ROW_COUNT,
         "9:1 the board has more"},
        {CHESS, "| r | n | b |   | k | b |   | r | 8", BOARDRAY_ERROR_ROW_LENGTH,
         "1:3 row 1 has 6 cells"},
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

TEST(damaged_and_arbitrary_bytes_give_a_valid_board_or_a_printable_error) {
    for (size_t round = 0; round < 60 * COUNT(FORMS); round++) {
        Game game = round % 2;
        char board[64], spelt[64], text[2048];
        random_board(game, board, spelt, 64);
        size_t length = strlen(write_rows(text, FORMS[round / 60], game, spelt, 8, -1, 0));
        for (int damage = round % 10 ? 1 + random_below(4) : 2000; damage > 0; damage--)
            text[random_below((int)length)] =
                random_below(2) ? (char)(1 + random_below(255)) : text[random_below((int)length)];
        Parsed out = parse_bytes(game, text, length - random_below(3));
        if (out.status == BOARDRAY_OK)
            CHECK(strspn(out.board, game == CHESS ? ".PNBRQKpnbrqk" : ".BW") == 64, "%s", text);
        else
            CHECK(out.error.line >= 1 && out.error.column >= 1 &&
                      out.error.line + out.error.column <= length + 2,
                  "%s", text);
        for (const char *letter = out.error.message; *letter; letter++)
            CHECK(*letter >= ' ' && *letter <= '~', "%s", text);
    }
}
