#include "text_forms.h"

/* Reads from a block of exactly the text's size, so that a memory checker sees a stray read. */
Parsed parse_bytes(Game game, const char *text, size_t length) {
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

Parsed parse(Game game, const char *text) { return parse_bytes(game, text, strlen(text)); }

const Form FORMS[] = {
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
     "], rMove = 4, cMove = 3\nOutput: true"},
    {"[", "[\xe2\x80\x9c", "\xe2\x80\x9d, \xe2\x80\x9c", "\xe2\x80\x9d]", ", ", "]"},
    {"{\"board\": [\n", "  [\n    \"", "\",\n    \"", "\"\n  ]", ",\n", "\n], \"black\": 4}"},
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
    {"|a|b|c|d|e|f|g|h|  Round 2\n--------\n", "|", "|", "|", "\n", ""},
    {"Round 3, 2025-03-01 (adjourned)\n=====\n\n  a b c d e f g h\n", "@ ", " ", "", "\n",
     "\nBlack: Bob\n17-47"},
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
    {"  A B C D E F G H      BLACK     A  B  C  D  E  F  G  H\n", "@ ", " ",
     " @   9 discs   @ |  |13|()|##|  |  |  |  | @", "\n", "\n  A B C D E F G H      WHITE"},
    {"", "@ ", " ", "   X: 2  O: 2", "\n", ""},
    {"", "", "", "  ~ discs, ply 12", "\n", ""},
    {"", "INFO 12:00:01 ", " ", "", "\n", ""},
    {"", "debug ", "", "", "\n", ""},
    {"> It stood so:\n", "> ", " ", "", "\n", ""},
    {"board:\n", "  - \"", "", "\"", "\n", ""},
    {"", "Row @: ", " ", "", "\n", ""},
    {"   +------------------------+\n", " @ | ", "  ", " |", "\n",
     "\n   +------------------------+"},
    {"| | | | | | | | |\n|---|---|\n", "| ", " | ", " |", "\n", ""},
    {"vec![", "vec!['", "', '", "']", ", ", "]"},
};

#define SPACER "  |   |   |   |   |   |   |   |   |\n"
#define RULE "  +---+---+---+---+---+---+---+---+\n"

const Form BLANK_FORMS[] = {
    {RULE, "  | ", " | ", " | @", "\n" RULE, "\n" RULE "    a   b   c   d   e   f   g   h\n"},
    {RULE SPACER, "@ | ", " | ", " |", "\n" SPACER RULE SPACER, "\n" SPACER RULE},
    {"     a b c d e f g h\n\n", "  @  ", " ", "     Black    Player 1", "\r\n", ""},
    {"", "@ ", " ", " @", "\n", "\n  a b c d e f g h"},
    {"  12345678\n +--------+\n", "~|", "", "|", "\n", "\n +--------+"},
    {"", "| ", " ", " |", "\n", ""},
    {"", "@ ", " ", " @", "\n", ""},
    {"", "\xe2\x94\x82", "\xe2\x94\x82", "\xe2\x94\x82 a note", "\n", ""},
    {"", "", " | ", "", "\n-----------------------------\n", ""},
    {"| | | | | | | | |\n|-|-|-|-|-|-|-|-|\n", "| ", " | ", " |", "\n", ""},
    {"", "[", "][", "]", "\n", ""},
    {"", "", " ", "", "\n", ""},
    {",a,b,c,d,e,f,g,h\n", "@,", ",", "", "\n", ""},
    {"", "", "\t", "", "\n", ""},
    {"[", "['", "', '", "']", ", ", "]"},
    {"[", "['", "' '", "']", "\n ", "]"},
    {"[", "\"", "", "\"", ", ", "]"},
};

const size_t FORM_COUNT = COUNT(FORMS), BLANK_FORM_COUNT = COUNT(BLANK_FORMS);

static char *append(char *end, const char *pattern, Game game, int row) {
    for (; *pattern; pattern++)
        *end++ = *pattern == '~'   ? '0' + row
                 : *pattern != '@' ? *pattern
                 : game == CHESS   ? '8' - row
                                   : '1' + row;
    *end = '\0';
    return end;
}

char *write_rows(char *text, Form form, Game game, const char *cells, const char *lengths) {
    char *end = append(text, form.top, game, 0);
    for (int row = 0; lengths[row]; row++) {
        end = append(end, row ? form.between_rows : "", game, row);
        end = append(end, form.row_start, game, row);
        for (int col = 0; col < lengths[row] - '0'; col++) {
            end = append(end, col ? form.between_cells : "", game, row);
            *end++ = *cells++;
        }
        end = append(end, form.row_end, game, row);
    }
    append(end, form.bottom, game, 0);
    return text;
}

void random_board(Game game, char *board, char *spelt, size_t count) {
    const char *spelling = (const char *[]){".BW", "-XO", ".xo", "-*O", ".bw"}[random_below(5)];
    random_cells(board, count, game == CHESS ? "......PNBRQKpnbrqk" : ".BW");
    if (random_below(2)) memset(board + 8 * random_below(8), '.', 8);
    memcpy(board + 9 + random_below(5), ".B", 2);
    for (size_t i = 0; i < count; i++)
        spelt[i] = game == CHESS ? board[i] : spelling[(board[i] > '.') + (board[i] > 'B')];
}
