/* A program that has a checkMove of its own, with another signature, and uses boardray in it. */
#include <boardray.h>
#include <stdio.h>

const char *checkMove(int row, int col) {
    char board[8][8];
    bool legal;
    if (boardray_othello_start(board) != BOARDRAY_OK ||
        boardray_othello_check_move(BOARDRAY_BOARD(board), row, col, 'B', &legal) != BOARDRAY_OK)
        return "error";
    return legal ? "yes" : "no";
}

int main(void) {
    printf("d3: %s, e3: %s\n", checkMove(2, 3), checkMove(2, 4));
    return 0;
}
