/* The rules as plain scans, written from their statements and sharing nothing with the library.
 * The tests take their expected values from here, and the benchmark its baselines. */
#ifndef PLAIN_H
#define PLAIN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

extern const int ROW_STEPS[8], COL_STEPS[8]; /* clockwise from up */

/* Othello on rows x cols cells with no gaps between the rows. */
bool plain_grid_check_move(const char *cells, int rows, int cols, int row, int col, char color);
size_t plain_grid_legal_moves(const char *cells, int rows, int cols, char color, bool *legal);
int plain_grid_play(char *cells, int rows, int cols, int row, int col, char color); /* flipped */
char plain_grid_next_turn(const char *cells, int rows, int cols, char last_mover);

/* Othello on 64 cells. */
bool plain_check_move(const char *board, int row, int col, char color);
bool plain_check_move_rows(char **board, int rows, int *cols, int row, int col, char color);
uint64_t plain_legal_moves(const char *board, char color);
uint64_t plain_flips(const char *board, int row, int col, char color);
/* Plays a legal move, sets *color to the side that is next or '.', and returns that side's moves.
 */
uint64_t plain_step(char *board, int square, char *color);
uint64_t plain_perft(const char *board, char color, int depth);
/* The final margin for color with perfect play, by minimax with no pruning. */
int plain_solve(const char *board, char color);

/* Chess on 64 cells. */
int plain_rook_captures(const char *board);
uint64_t plain_attacks(const char *board, int row, int col);
uint64_t plain_captures(const char *board, int row, int col);
uint64_t plain_attackers(const char *board, int row, int col, char side);
uint64_t plain_xray_attackers(const char *board, int row, int col, char side);
uint64_t plain_pinned(const char *board, char side);

/* As the library's batches of these names, on bitboards. They return 0. */
int plain_canonical_batch(uint64_t *players, uint64_t *opponents, size_t count,
                          uint8_t *symmetries);
int plain_planes_batch(const uint64_t *first, const uint64_t *second, int size, size_t count,
                       uint8_t *planes);

/* A square of the mask, or 255, from the next number of SplitMix64. */
uint8_t plain_random_square(uint64_t mask, uint64_t *seed);

#endif
