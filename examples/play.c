/* Othello for two players in a terminal. Start it with examples/run play. */
#include "boardray.h"

#include <stdio.h>
#include <string.h>

static const char *name(char color) { return color == 'B' ? "Black" : "White"; }

int main(void) {
    struct {
        int row, col;
        char color;
        uint64_t flips;
    } history[60], *next = history;
    char board[8][8], color = 'B', text[BOARDRAY_TEXT_CAPACITY];
    int black, white;

    puts("Type one of the squares in brackets, such as d3. You can also type undo or quit.");
    boardray_othello_start(board);
    for (;;) {
        uint64_t moves = 0;
        if (color != '.') boardray_othello_legal_moves(BOARDRAY_BOARD(board), color, &moves);
        boardray_othello_draw(BOARDRAY_BOARD(board), moves, text, sizeof text, NULL);
        boardray_othello_score(BOARDRAY_BOARD(board), &black, &white);
        printf("\n%sBlack %d, White %d. ", text, black, white);
        if (color == '.') break;

        printf("%s to move: ", name(color));
        fflush(stdout);
        if (scanf("%255s", text) != 1 || !strcmp(text, "quit")) {
            puts("\nBye.");
            return 0;
        }

        boardray_text_error error;
        boardray_status status;
        if (!strcmp(text, "undo")) {
            if (next == history) continue;
            next--;
            boardray_othello_undo(board, next->row, next->col, next->flips);
            color = next->color;
        } else if (boardray_othello_parse_square(text, strlen(text), &next->row, &next->col,
                                                 &error)) {
            printf("Sorry, %s.\n", error.message);
        } else if ((status =
                        boardray_othello_play(board, next->row, next->col, color, &next->flips))) {
            printf("Sorry, %s.\n", boardray_status_message(status));
        } else {
            next->color = color;
            boardray_othello_next_turn(BOARDRAY_BOARD(board), next->color, &color);
            if (color == next->color)
                printf("%s has no move, and passes.\n", name(color == 'B' ? 'W' : 'B'));
            next++;
        }
    }
    if (black == white)
        puts("A draw.");
    else
        printf("%s wins.\n", name(black > white ? 'B' : 'W'));
    return 0;
}
