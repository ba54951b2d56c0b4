/* Answers the five examples of LeetCode 1958 and 999. Start it with examples/run. */
#include "boardray.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char board[8][8];
#define BOARD BOARDRAY_BOARD(board)

static void check(boardray_status status) {
    if (status == BOARDRAY_OK) return;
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

static void move(int row, int col, char color) {
    boardray_othello_explanation why;
    check(boardray_othello_explain_move(BOARD, row, col, color, &why));
    draw(false, why.flips | (uint64_t)1 << (row * 8 + col));
    printf("%s on", name(color));
    print_square(false, row, col);
    printf(" (row %d, col %d) is %s\n", row, col, why.flips ? "legal" : "not legal");
    for (int d = 0; d < 8; d++) {
        boardray_othello_line line = why.lines[d];
        printf("  %-11s %s", boardray_direction_name(d),
               boardray_othello_verdict_message(line.verdict));
        if (line.verdict == BOARDRAY_VERDICT_GOOD) {
            printf(": it flips %d and ends at", line.length);
            print_square(false, line.end_row, line.end_col);
        }
        puts("");
    }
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

static void example(const char *title, const char *cells) {
    puts(title);
    memcpy(board, cells, 64);
}

int main(void) {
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
    if (fflush(stdout) == 0 && !ferror(stdout)) return 0;
    perror("standard output");
    return 1;
}
