/* The rows of memory.c for symmetries, batches of bitboards, a grid's history, and x-rays. */
#define SYMMETRIES TEXT("\1\2\3\4\5\6\7")
#define PAIRS(use) use(8 * N, MASKS), use(8 * N, MASKS + 1)
static const boardray_shape ONE_ROW = {1, 4, 4};
static const uint16_t FLIPS[8] = {0, 0, 1};
static const int ANY_SQUARE = 19;
#define D3 "\23\377\377\377" SEVEN("\377" SEVEN("\377")) /* a game of one move */
#define ROW_SHAPE READS(sizeof ONE_ROW, &ONE_ROW)
#define STRIP(use, cells) use(4, cells), ROW_SHAPE
#define BATCH_CALLS(X)                                                                             \
    X(inverse_symmetry, (5, p[0]), INT)                                                            \
    X(transform_square, (1, 5, p[0]), INT)                                                         \
    X(transform_mask, (1, 5, p[0]), WRITES(8))                                                     \
    X(transform_board, (p[0], 5, p[1]), TEXT(ROOK), WRITES(64))                                    \
    X(transform_square_batch, (p[0], p[1], N, p[2]), CHANGES(N, SEVEN("\23")), SYMMETRIES, SIZE)   \
    X(transform_mask_batch, (p[0], p[1], N, p[2]), CHANGES(8 * N, MASKS), SYMMETRIES, SIZE)        \
    X(transform_board_batch, (p[0], p[1], N, p[2]), CHANGES(64 * N, SEVEN(ROOK)), SYMMETRIES,      \
      SIZE)                                                                                        \
    X(othello_bits_canonical, (p[0], p[1], p[2]), CHANGES(8, MASKS + 6), CHANGES(8, MASKS),        \
      MAY_WRITE(sizeof(int)))                                                                      \
    X(othello_canonical, (p[0], 'W', p[1]), CHANGES(64, BOARD), MAY_WRITE(sizeof(int)))            \
    X(othello_bits_canonical_batch, (p[0], p[1], N, p[2]), CHANGES(8 * N, MASKS),                  \
      CHANGES(8 * N, MASKS + 1), MAY_FILL(N))                                                      \
    X(othello_canonical_batch, (p[0], p[1], N, p[2], p[3]), CHANGES(64 * N, SEVEN(BOARD)),         \
      TEXT(SEVEN("W")), MAY_FILL(N), SIZE)                                                         \
    X(othello_bits_canonical_move, (p[0], p[1], p[2], p[3]), CHANGES(8, MASKS + 6),                \
      CHANGES(8, MASKS), CHANGES(sizeof(int), &ANY_SQUARE), MAY_WRITE(sizeof(int)))                \
    X(othello_bits_canonical_move_batch, (p[0], p[1], p[2], N, p[3], p[4]), PAIRS(CHANGES),        \
      CHANGES(N, SEVEN("\23")), MAY_FILL(N), SIZE)                                                 \
    X(othello_random_games, (N, p[0], p[1]), CHANGES(8, MASKS), FILLS(60 * N))                     \
    X(othello_replay_batch, (p[0], 2, p[1], p[2], p[3], p[4], p[5], p[6], p[7]), TEXT(D3 D3),      \
      MAY_FILL(976), MAY_FILL(976), MAY_FILL(976), MAY_FILL(122), MAY_FILL(976), SIZE,             \
      MAY_WRITE(sizeof(int)))                                                                      \
    X(othello_playouts, (p[0], 'B', N, p[1], p[2]), TEXT(BOARD), CHANGES(8, MASKS),                \
      WRITES(sizeof(boardray_playouts)))                                                           \
    X(othello_to_bits_batch, (p[0], N, p[1], p[2], p[3]), TEXT(SEVEN(BOARD)), FILLS(8 * N),        \
      FILLS(8 * N), SIZE)                                                                          \
    X(othello_from_bits_batch, (p[0], p[1], N, p[2], p[3]), PAIRS(READS), FILLS(64 * N), SIZE)     \
    X(othello_score_batch, (p[0], N, p[1], p[2], p[3]), TEXT(SEVEN(BOARD)), FILLS(N), FILLS(N),    \
      SIZE)                                                                                        \
    X(othello_bits_play_batch, (p[0], p[1], p[2], 8, N, p[3], p[4]), PAIRS(CHANGES),               \
      TEXT("\2\3\4\5\6\7\377"), FILLS(8 * N), FILLS(N))                                            \
    X(othello_bits_score_batch, (p[0], p[1], 8, N, p[2], p[3]), PAIRS(READS), FILLS(N),            \
      FILLS(N))                                                                                    \
    X(othello_bits_planes_batch, (p[0], p[1], 6, N, p[2]), READS(8 * N, MASKS),                    \
      {8 * N, MASKS, OPTIONAL}, FILLS(72 * N))                                                     \
    X(random_square_batch, (p[0], N, p[1], p[2]), READS(8 * N, MASKS), CHANGES(8, MASKS),          \
      FILLS(N))                                                                                    \
    X(chess_xray_attackers, (p[0], 0, 7, 'w', p[1]), TEXT(ROOK), WRITES(8))                        \
    X(othello_grid_flips, (p[0], p[1], 1, 67, 'B', p[2]), SHAPED(READS), WRITES(16))               \
    X(othello_grid_undo, (p[0], p[1], 0, 0, p[2]), STRIP(CHANGES, "BBB."), READS(16, FLIPS))       \
    X(othello_grid_parse_square, (p[0], 2, p[1], p[2], p[3], p[4]), TEXT("d1"), ROW_SHAPE, INT,    \
      INT, ERROR)                                                                                  \
    X(othello_grid_replay, (p[0], 2, p[1], p[2], p[3], p[4]), TEXT("d1"), STRIP(CHANGES, "BWW."),  \
      CHANGES(1, "B"), ERROR)                                                                      \
    X(othello_grid_format_square, (p[0], 0, 3, p[1], 2, p[2]), ROW_SHAPE, FILLS(2), SIZE)          \
    X(othello_grid_format_moves, (p[0], p[1], 8, p[2], 16, p[3]), ROW_SHAPE, READS(16, FLIPS),     \
      FILLS(16), SIZE)                                                                             \
    X(othello_grid_draw, (p[0], p[1], p[2], p[3], 28, p[4]), STRIP(READS, "BWW."),                 \
      {4, "\0\1\0\0", OPTIONAL}, FILLS(28), SIZE)                                                  \
    X(chess_pinned, (p[0], 'w', p[1]), TEXT(ROOK), WRITES(8))                                      \
    X(chess_attacks_batch, (p[0], 2, p[1], p[2]), TEXT(ROOK ROOK), FILLS(1024), SIZE)
