/* A program that links boardray beside a second Rust static library, and beside libm. */
#include <boardray.h>
#include <math.h>
#include <stdio.h>

bool neighbour_catches_a_panic(void);

int main(void) {
    char board[8][8];
    uint64_t leaves;
    if (boardray_othello_start(board) != BOARDRAY_OK ||
        boardray_othello_perft(BOARDRAY_BOARD(board), 'B', 4, &leaves) != BOARDRAY_OK)
        return 1;
    printf("perft: %d, fmod: %g, caught: %d\n", (int)leaves, fmod((double)leaves, 100),
           neighbour_catches_a_panic());
    return 0;
}
