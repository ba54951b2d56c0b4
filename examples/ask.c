/* Asks boardray a question about a board in a file. Start it with examples/run. */
#include "boardray.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char HELP[] =
    "usage: examples/run                                 answer the five LeetCode examples\n"
    "       examples/run othello FILE moves [B|W]        all legal moves\n"
    "       examples/run othello FILE move SQUARE [B|W]  one move, with the reason\n"
    "       examples/run othello FILE replay             the result of a transcript\n"
    "       examples/run chess FILE rook                 the pawns that the rook can capture\n"
    "       examples/run chess FILE attacks SQUARE       what a piece attacks and captures\n"
    "       examples/run play                            a game of Othello for two\n"
    "\n"
    "FILE is - for standard input, and may hold any form in docs/formats.md. SQUARE is a name\n"
    "such as d3. The color is the one that the file names, or else B, unless you give one.\n";

static char board[8][8];
#define BOARD BOARDRAY_BOARD(board)

static const char *source; /* what is being read, for messages */
static boardray_text_error error;

static void check(boardray_status status) {
    if (status == BOARDRAY_OK) return;
    if (error.line)
        fprintf(stderr, "%s:%zu:%zu: %s\n", source, error.line, error.column, error.message);
    else
        fprintf(stderr, "%s\n", boardray_status_message(status));
    exit(1);
}

static const char *name(char color) { return color == 'B' ? "Black" : "White"; }

static void draw(bool chess, uint64_t marks) {
    char text[BOARDRAY_TEXT_CAPACITY];
    check((chess ? boardray_chess_draw : boardray_othello_draw)(BOARD, marks, text, sizeof text,
                                                                NULL));
    fputs(text, stdout);
}

static void print_square(bool chess, int row, int col) {
    char text[3];
    check((chess ? boardray_chess_format_square : boardray_othello_format_square)(row, col, text, 3,
                                                                                  NULL));
    printf(" %s", text);
}

static void print_squares(bool chess, uint64_t squares) {
    for (int square = 0; square < 64; square++)
        if (squares >> square & 1) print_square(chess, square / 8, square % 8);
    puts(squares ? "" : " none");
}

static void moves(char color) {
    uint64_t legal;
    check(boardray_othello_legal_moves(BOARD, color, &legal));
    draw(false, legal);
    printf("Legal moves for %s:", name(color));
    print_squares(false, legal);
}

static void move(int row, int col, char color) {
    static const char *const directions[] = {"up",   "up-right",  "right", "down-right",
                                             "down", "down-left", "left",  "up-left"};
    boardray_othello_explanation why;
    check(boardray_othello_explain_move(BOARD, row, col, color, &why));
    draw(false, why.flips | (uint64_t)1 << (row * 8 + col));
    printf("%s on", name(color));
    print_square(false, row, col);
    printf(" (row %d, col %d) is %s\n", row, col, why.flips ? "legal" : "not legal");
    for (int d = 0; d < 8; d++) {
        boardray_othello_line line = why.lines[d];
        printf("  %-11s %s", directions[d], boardray_othello_verdict_message(line.verdict));
        if (line.verdict == BOARDRAY_VERDICT_GOOD) {
            printf(": it flips %d and ends at", line.length);
            print_square(false, line.end_row, line.end_col);
        }
        puts("");
    }
}

static void replay(const char *text, size_t length) {
    char color = 'B';
    int black, white;
    check(boardray_othello_start(board));
    check(boardray_othello_replay(text, length, board, &color, &error));
    check(boardray_othello_score(BOARD, &black, &white));
    if (color == '.')
        draw(false, 0);
    else
        moves(color);
    printf("%s: Black %d, White %d\n", color == '.' ? "Final score" : "Discs so far", black, white);
}

static void rook(void) {
    int count, square = 0;
    uint64_t pawns;
    check(boardray_chess_rook_captures(BOARD, &count));
    while (board[square / 8][square % 8] != 'R') square++;
    check(boardray_chess_captures(BOARD, square / 8, square % 8, &pawns));
    draw(true, pawns);
    printf("The rook can capture %d:", count);
    print_squares(true, pawns);
}

static void attacks(int row, int col) {
    uint64_t attacked, captured;
    check(boardray_chess_attacks(BOARD, row, col, &attacked));
    check(boardray_chess_captures(BOARD, row, col, &captured));
    draw(true, attacked);
    printf("Attacks:");
    print_squares(true, attacked);
    printf("Captures:");
    print_squares(true, captured);
}

static void example(const char *title, const char *cells) {
    puts(title);
    memcpy(board, cells, 64);
}

static void five_examples(void) {
    /* clang-format off */
    example("LeetCode 1958, example 1",
            "...B...." "...W...." "...W...." "...W...." "WBB.WWWB" "...B...." "...B...." "...W....");
    move(4, 3, 'B');
    example("\nLeetCode 1958, example 2",
            "........" ".B..W..." "..W....." "...WB..." "........" "....BW.." "......W." ".......B");
    move(4, 4, 'W');
    example("\nLeetCode 999, example 1",
            "........" "...p...." "...R...p" "........" "........" "...p...." "........" "........");
    rook();
    example("\nLeetCode 999, example 2",
            "........" ".ppppp.." ".ppBpp.." ".pBRBp.." ".ppBpp.." ".ppppp.." "........" "........");
    rook();
    example("\nLeetCode 999, example 3",
            "........" "...p...." "...p...." "pp.R.pB." "........" "...B...." "...p...." "........");
    rook();
    /* clang-format on */
    printf("\nboardray %s, %s backend\n", boardray_version(), boardray_backend());
}

static char text[BOARDRAY_MAX_TEXT_LENGTH + 1]; /* the spare byte shows that a file is too long */

static size_t read_text(const char *path) {
    FILE *file = strcmp(path, "-") ? fopen(path, "rb") : stdin;
    size_t length = file ? fread(text, 1, sizeof text, file) : 0;
    source = file == stdin ? "standard input" : path;
    if (file && !ferror(file)) return length;
    fprintf(stderr, "%s: %s\n", source, strerror(errno));
    exit(1);
}

/* Reads an Othello board, and returns the color to move. `given` may be NULL. */
static char read_othello(const char *path, const char *given) {
    char color;
    check(boardray_othello_parse(text, read_text(path), board, &color, &error));
    if (given) return strlen(given) == 1 ? (char)toupper((unsigned char)given[0]) : '?';
    return color == '.' ? 'B' : color;
}

/* Whether the arguments ask this question, with `least` to `most` more after it. */
static bool asks(int argc, char **argv, const char *game, const char *question, int least,
                 int most) {
    return argc >= 4 + least && argc <= 4 + most && !strcmp(argv[1], game) &&
           !strcmp(argv[3], question);
}

int main(int argc, char **argv) {
    int row, col;
    if (argc == 1) {
        five_examples();
    } else if (asks(argc, argv, "othello", "moves", 0, 1)) {
        moves(read_othello(argv[2], argv[4]));
    } else if (asks(argc, argv, "othello", "move", 1, 2)) {
        check(boardray_othello_parse_square(source = argv[4], strlen(argv[4]), &row, &col, &error));
        move(row, col, read_othello(argv[2], argv[5]));
    } else if (asks(argc, argv, "othello", "replay", 0, 0)) {
        replay(text, read_text(argv[2]));
    } else if (asks(argc, argv, "chess", "rook", 0, 0)) {
        check(boardray_chess_parse(text, read_text(argv[2]), board, &error));
        rook();
    } else if (asks(argc, argv, "chess", "attacks", 1, 1)) {
        check(boardray_chess_parse_square(source = argv[4], strlen(argv[4]), &row, &col, &error));
        check(boardray_chess_parse(text, read_text(argv[2]), board, &error));
        attacks(row, col);
    } else {
        bool wanted = !strcmp(argv[argc - 1], "--help") || !strcmp(argv[argc - 1], "-h");
        fputs(HELP, wanted ? stdout : stderr);
        return wanted ? 0 : 2;
    }
    return 0;
}
