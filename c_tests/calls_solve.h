/* The rows of memory.c for the solver. */
#define ENDING                                                                                     \
    "W.WBWB.WBWBWBWBWW.BWBWB.BWBWBWBW"                                                             \
    "WBW.WBWBBWBWBW.W.BWBWBWBBW.WBWB."
static const char ENDING_GAME[sizeof(boardray_othello_game)] = ENDING "B";
static const uint64_t CORNERS[N] = {1, 1, 1, 1, 1, 1, 1}, RUNS[N] = {2, 6, 14, 30, 62, 126, 254};
#define SOLUTION sizeof(boardray_solution)
#define TABLE {1000, NULL, WRITTEN | OPTIONAL | ARRAY | SCRATCH}
#define SOLVE_CALLS(X)                                                                             \
    X(othello_solve, (p[0], 'B', p[1], 1000, 0, p[2]), TEXT(ENDING), TABLE, WRITES(SOLUTION))      \
    X(othello_solve_outcome, (p[0], 'B', p[1], 1000, 0, p[2]), TEXT(ENDING), TABLE,                \
      WRITES(SOLUTION))                                                                            \
    X(othello_solve_moves, (p[0], 'B', p[1], 1000, 0, p[2], p[3]), TEXT(ENDING), TABLE,            \
      WRITES(64), MAY_WRITE(SOLUTION))                                                             \
    X(othello_best_line, (p[0], 'B', p[1], 1000, 0, p[2], p[3]), TEXT(ENDING), TABLE, WRITES(64),  \
      MAY_WRITE(SOLUTION))                                                                         \
    X(othello_bits_solve_batch, (p[0], p[1], N, p[2], 1000, 0, p[3], p[4]), READS(8 * N, CORNERS), \
      READS(8 * N, RUNS), TABLE, FILLS(N), SIZE)                                                   \
    X(othello_review, (p[0], 20, p[1], 1000, 0, p[2]), READS(sizeof ENDING_GAME, ENDING_GAME),     \
      TABLE, WRITES(sizeof(boardray_review)))
