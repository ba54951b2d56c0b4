/*
 * boardray: the functions of LeetCode 1958 and 999, with LeetCode's C names and signatures.
 *
 * They have a header of their own because programs use these names themselves. Such a program
 * leaves this header out, and keeps its own function, with the shared library or the static one.
 *
 * board holds boardSize rows, and row i has boardColSize[i] cells. boardray.h has the rest, under
 * "Boards as LeetCode passes them".
 *
 * Generated from the library's source; do not edit. MIT licence.
 */

#ifndef BOARDRAY_LEETCODE_H
#define BOARDRAY_LEETCODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/** boardray_leetcode_check_move: whether color may play at (rMove, cMove). False for invalid input. */
bool checkMove(char **board, int boardSize, int *boardColSize, int rMove, int cMove, char color);

/** boardray_leetcode_rook_captures: the pawns that the rook can capture. -1 for invalid input. */
int numRookCaptures(char **board, int boardSize, int *boardColSize);

#ifdef __cplusplus
}
#endif

#endif /* BOARDRAY_LEETCODE_H */
