/*
 * boardray: the functions of LeetCode 1958 and 999, with LeetCode's C signatures.
 *
 * They have a header of their own because programs use these names themselves. Such a program
 * simply leaves this header out; to link it statically, build the library with the Cargo feature
 * omit-leetcode, or the CMake option BOARDRAY_LEETCODE=OFF.
 *
 * board holds boardSize rows, and row i has boardColSize[i] cells. Any size will do, and so will
 * rows of unequal length, where a missing cell is off the board. Nothing is written to. Both may
 * be called from any thread. To learn why input is invalid, use the functions of boardray.h.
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

/**
 * Whether color, 'B' or 'W', may play at (rMove, cMove) on an Othello board of '.', 'B' and 'W':
 * the cell is free and, in at least one of the eight directions, is followed at once by one or
 * more opposing discs and then by a disc of color. Gives false for invalid input. On a board that
 * is not 8x8, only the cells that are read are checked.
 */
bool checkMove(char **board, int boardSize, int *boardColSize, int rMove, int cMove, char color);

/**
 * The number of straight directions, 0 to 4, in which the first piece that the rook meets is a
 * pawn. The cells must be '.', 'p', 'B' and exactly one 'R'. Gives -1 for invalid input.
 */
int numRookCaptures(char **board, int boardSize, int *boardColSize);

#ifdef __cplusplus
}
#endif

#endif /* BOARDRAY_LEETCODE_H */
