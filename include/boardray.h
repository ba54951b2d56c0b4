/*
 * boardray: Othello and chess rule questions, answered straight from a char[8][8].
 *
 * This header is the reference manual. These conventions hold for every function in it.
 *
 * Boards.  Row 0 is the top row. A square's number, and its bit in a uint64_t mask, is
 * row * 8 + col; square 0 is a1 in Othello and a8 in chess. A free cell is '.'. Othello's discs,
 * and its colors, are 'B' and 'W'.
 *
 * Errors.  A function that can fail returns BOARDRAY_OK or the number of the cause. Answers go
 * through pointers, and are written only on success. Every argument is checked: pointers for
 * NULL, coordinates, colors, and all 64 cells. Nothing aborts.
 *
 * Memory.  The caller owns it all, and no pointer is kept. Buffers need no alignment and no NUL,
 * and nothing outside them is touched. Every call fits a thread whose stack has 128 KiB.
 *
 * Overlap.  What a call only reads may overlap freely. An output of fixed size is written last,
 * and may overlap any input. An array that a call writes, or a board, grid or reader that it
 * changes in place, must not overlap any other argument.
 *
 * Threads.  There is no init call, heap allocation, I/O or state, apart from the cached choice of
 * CPU code. Any function may be called from any thread, and after fork. To use more cores, split
 * a batch over your own threads.
 *
 * Stability.  A program that follows this manual keeps working with later releases. One breaks
 * that only where users gain from it, and its CHANGELOG.md then gives the step to upgrade. A wrong
 * answer may be corrected, and the wording of messages, and whatever is not stated here, may
 * change.
 *
 * Generated from the library's source; do not edit. MIT licence.
 */

#ifndef BOARDRAY_H
#define BOARDRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The version of this header. boardray_version gives the library's. */
#define BOARDRAY_VERSION_MAJOR 1
#define BOARDRAY_VERSION_MINOR 2
#define BOARDRAY_VERSION_PATCH 0

/**
 * Pass a board that is not const, or a flat buffer of 64 cells, as BOARDRAY_BOARD(board), and an
 * array of them as BOARDRAY_BOARDS(boards). Before C23, gcc -pedantic warns without the cast.
 *
 * Each takes a pointer to characters, to rows of 8 or 64, or to 8x8 arrays. Anything else, such as
 * LeetCode's char ** or an array of strings, does not compile: with C11 or C++, and with gcc and
 * clang in any mode. The names that end in an underscore are no part of the interface.
 */
#define BOARDRAY_BOARD(cells) BOARDRAY_CAST_(const char (*)[8], cells)
#define BOARDRAY_BOARDS(cells) BOARDRAY_CAST_(const char (*)[8][8], cells)

#define BOARDRAY_LAYOUTS_(X, T) X(T *) X(T (*)[8]) X(T (*)[64]) X(T (*)[8][8])
#define BOARDRAY_CELLS_(X, qualifier) \
  BOARDRAY_LAYOUTS_(X, qualifier char) \
  BOARDRAY_LAYOUTS_(X, qualifier signed char) \
  BOARDRAY_LAYOUTS_(X, qualifier unsigned char)
#define BOARDRAY_CASE_(type) , type: 0
#define BOARDRAY_GENERIC_(type, cells) \
  _Generic(_Generic((cells) BOARDRAY_CELLS_(BOARDRAY_CASE_, ) \
                            BOARDRAY_CELLS_(BOARDRAY_CASE_, const)), \
           int: (type)(cells))
#if defined __cplusplus
#define BOARDRAY_OVERLOAD_(type) extern "C++" char boardray_cells_(type);
BOARDRAY_CELLS_(BOARDRAY_OVERLOAD_, const)
#define BOARDRAY_CAST_(type, cells) \
  (static_cast<void>(sizeof(boardray_cells_(cells))), reinterpret_cast<type>(cells))
#elif defined __clang__ || (defined __GNUC__ && __GNUC__ >= 5)
#define BOARDRAY_CAST_(type, cells) (__extension__ BOARDRAY_GENERIC_(type, cells))
#elif defined __STDC_VERSION__ && __STDC_VERSION__ >= 201112L
#define BOARDRAY_CAST_ BOARDRAY_GENERIC_
#else
#define BOARDRAY_CAST_(type, cells) ((type)(cells))
#endif

/* ================================================================================================
 * The library
 */

/** Why a call was refused. These numbers never change; a later release may add more. */
typedef enum boardray_error {
  /** A pointer that is needed is NULL. */
  BOARDRAY_ERROR_NULL = 1,
  /** A row, column or square number is off the board. */
  BOARDRAY_ERROR_OFF_BOARD = 2,
  /** An Othello color is neither 'B' nor 'W'. */
  BOARDRAY_ERROR_COLOR = 3,
  /** A cell holds a byte that the game does not use. */
  BOARDRAY_ERROR_CELL = 4,
  /** The rook question was asked of a board without an 'R'. */
  BOARDRAY_ERROR_NO_ROOK = 5,
  /** The rook question was asked of a board with more than one 'R'. */
  BOARDRAY_ERROR_MANY_ROOKS = 6,
  /** A count or a shape describes more bytes than the buffer can hold. */
  BOARDRAY_ERROR_LENGTH = 7,
  /** A grid has 0 rows or columns, or more than 4096. */
  BOARDRAY_ERROR_GRID_SIZE = 8,
  /** A grid's stride is less than its number of columns. */
  BOARDRAY_ERROR_STRIDE = 9,
  /** A game cannot start on a grid with an odd number of rows or columns. */
  BOARDRAY_ERROR_ODD_SIZE = 10,
  /** A move was played on a cell that holds a disc. */
  BOARDRAY_ERROR_OCCUPIED = 11,
  /** A move was played that flips nothing. */
  BOARDRAY_ERROR_NO_FLIPS = 12,
  /** The move to undo cannot have led to this board. */
  BOARDRAY_ERROR_UNDO = 13,
  /** A perft depth is negative or above 60. */
  BOARDRAY_ERROR_DEPTH = 14,
  /** Two bitboards claim the same square. */
  BOARDRAY_ERROR_OVERLAP = 15,
  /** A chess side is neither 'w' nor 'b'. */
  BOARDRAY_ERROR_SIDE = 16,
  /** A text is longer than 65536 bytes. */
  BOARDRAY_ERROR_TEXT_TOO_LONG = 17,
  /** A text holds no board. */
  BOARDRAY_ERROR_NO_BOARD = 18,
  /** A row in a text has more or fewer than 8 cells. */
  BOARDRAY_ERROR_ROW_LENGTH = 19,
  /** A board in a text has more or fewer than 8 rows. */
  BOARDRAY_ERROR_ROW_COUNT = 20,
  /** A board in a text uses digits for cells. */
  BOARDRAY_ERROR_DIGITS = 21,
  /** A diagram's labels are out of order, as when it is drawn from the other side. */
  BOARDRAY_ERROR_LABELS = 22,
  /** A text has something else where a move, a square or the side to move belongs. */
  BOARDRAY_ERROR_SYNTAX = 23,
  /** A transcript has a side pass although it can move. */
  BOARDRAY_ERROR_UNFORCED_PASS = 24,
  /** A transcript goes on after the game has ended. */
  BOARDRAY_ERROR_GAME_OVER = 25,
  /** A text is not plain UTF-8: it has a terminal's color codes, or NUL bytes as UTF-16 does. */
  BOARDRAY_ERROR_ENCODING = 26,
  /** A text has two readings. */
  BOARDRAY_ERROR_AMBIGUOUS = 27,
  /** A text or file is in a form, or of a size or variant of the game, that is not read. */
  BOARDRAY_ERROR_FORMAT = 28,
  /** A file, or a game in it, is cut short. */
  BOARDRAY_ERROR_TRUNCATED = 29,
  /** A reader has used up its piece of a file. It is no fault. */
  BOARDRAY_ERROR_NO_RECORD = 30,
  /** A reader was not filled with zeros, or was given a new piece before it had used up the last. */
  BOARDRAY_ERROR_READER = 31,
  /** A game's recorded score is not possible, or its winner has not won it. */
  BOARDRAY_ERROR_SCORE = 32,
  /** A tag cannot be written. */
  BOARDRAY_ERROR_TAG = 33,
  /** A symmetry is not from 0 to 7. */
  BOARDRAY_ERROR_SYMMETRY = 34,
  /** The size of a game on bitboards is not 4, 6 or 8. */
  BOARDRAY_ERROR_SIZE = 35,
  /** A search was stopped before its end: at its limit of nodes, or by its caller. */
  BOARDRAY_ERROR_LIMIT = 36,
} boardray_error;

/** What a function that can fail returns: BOARDRAY_OK, or one of enum boardray_error. */
typedef int32_t boardray_status;

/** The call succeeded. */
#define BOARDRAY_OK 0

/** The library's version, as "MAJOR.MINOR.PATCH". The text is static. */
const char *boardray_version(void);

/**
 * The code that runs on this CPU: "avx512", "avx2", "sse2", "neon", "simd128" or "portable". The
 * list of names grows with new releases. The text is static.
 */
const char *boardray_backend(void);

/** What a status means, for a person to read. The text is static, and never NULL for any number. */
const char *boardray_status_message(boardray_status status);

/**
 * The name of a status, for a program: "OK", or "OFF_BOARD" for BOARDRAY_ERROR_OFF_BOARD. The text
 * is static, and empty for a number that is no status.
 */
const char *boardray_status_name(boardray_status status);

/* ================================================================================================
 * One 8x8 board
 *
 * An Othello move on a free cell is legal if, in at least one of the eight directions, it is
 * followed at once by one or more opposing discs and then by a disc of the mover: a good line.
 */

/** Whether color may play at (row, col). An occupied cell is not legal, and not an error. */
boardray_status boardray_othello_check_move(const char board[8][8],
                                            int row,
                                            int col,
                                            char color,
                                            bool *legal);

/** The mask of every square on which color may play; 0 if it has no move. */
boardray_status boardray_othello_legal_moves(const char board[8][8], char color, uint64_t *moves);

/** The mask of the discs that a move at (row, col) would flip; 0 if it is not legal. */
boardray_status boardray_othello_flips(const char board[8][8],
                                       int row,
                                       int col,
                                       char color,
                                       uint64_t *flips);

/**
 * The number of straight directions, 0 to 4, in which the first piece that the rook meets is a
 * pawn. The cells must be '.', 'p' (black pawn), 'B' (white bishop) and exactly one 'R' (white
 * rook). For a position with other pieces, use boardray_chess_captures.
 */
boardray_status boardray_chess_rook_captures(const char board[8][8], int *count);

/* ================================================================================================
 * Why a move is legal, or is not
 */

/** What a move finds in one direction. These numbers never change. */
typedef enum boardray_verdict {
  /** A good line: one or more opposing discs, then a disc of the mover. */
  BOARDRAY_VERDICT_GOOD = 0,
  /** The edge of the board comes first. */
  BOARDRAY_VERDICT_EDGE_FIRST = 1,
  /** A free cell comes first. */
  BOARDRAY_VERDICT_FREE_FIRST = 2,
  /** A disc of the mover comes first, with no opposing disc in between. */
  BOARDRAY_VERDICT_OWN_FIRST = 3,
  /** The run of opposing discs is never closed: it reaches the edge. */
  BOARDRAY_VERDICT_RUN_TO_EDGE = 4,
  /** The run of opposing discs is never closed: it reaches a free cell. */
  BOARDRAY_VERDICT_RUN_TO_FREE = 5,
  /** The move's own cell is occupied, so no line starts there. */
  BOARDRAY_VERDICT_OCCUPIED = 6,
} boardray_verdict;

/** What lies in one direction from a move. */
typedef struct boardray_othello_line {
  /** What one step in this direction adds to the row: -1, 0 or 1. */
  int32_t row_step;
  /** What one step adds to the column. */
  int32_t col_step;
  /** One of enum boardray_verdict. */
  int32_t verdict;
  /** The number of opposing discs that follow the move without a gap. A good line flips them. */
  int32_t length;
  /**
   * The row of the last cell that was looked at. For a good line that is its far end, the
   * mover's disc; where there is no cell to look at, it is the move's own.
   */
  int32_t end_row;
  /** The column of that cell. */
  int32_t end_col;
} boardray_othello_line;

/** The reason for the answer of boardray_othello_check_move. */
typedef struct boardray_othello_explanation {
  /** The discs of all good lines. The move is legal if this is not 0. */
  uint64_t flips;
  /** The eight directions, clockwise from up. */
  struct boardray_othello_line lines[8];
} boardray_othello_explanation;

/** Gives the verdict on each direction from a move by color at (row, col). */
boardray_status boardray_othello_explain_move(const char board[8][8],
                                              int row,
                                              int col,
                                              char color,
                                              struct boardray_othello_explanation *explanation);

/** What a verdict means, for a person to read. The text is static, and never NULL for any number. */
const char *boardray_othello_verdict_message(int32_t verdict);

/**
 * The name of a verdict, for a program: "GOOD" for BOARDRAY_VERDICT_GOOD. The text is static, and
 * empty for a number that is no verdict.
 */
const char *boardray_othello_verdict_name(int32_t verdict);

/**
 * The name of the direction of lines[direction]: "up", "up-right", "right" and so on. The text is
 * static, and empty unless direction is 0 to 7.
 */
const char *boardray_direction_name(int direction);

/* ================================================================================================
 * A whole Othello game
 */

/** Sets up a new game: White on d4 and e5, Black on e4 and d5. Black moves first. */
boardray_status boardray_othello_start(char board[8][8]);

/**
 * Plays a move, and puts the mask of the flipped discs in *flips, which may be NULL. An illegal
 * move gives BOARDRAY_ERROR_OCCUPIED or BOARDRAY_ERROR_NO_FLIPS, and changes nothing.
 */
boardray_status boardray_othello_play(char board[8][8],
                                      int row,
                                      int col,
                                      char color,
                                      uint64_t *flips);

/**
 * Takes back the move at (row, col) that flipped the discs in flips. Gives BOARDRAY_ERROR_UNDO,
 * and changes nothing, unless playing that move again would lead to exactly this board.
 */
boardray_status boardray_othello_undo(char board[8][8], int row, int col, uint64_t flips);

/**
 * Who moves after last_mover: the opponent, last_mover again if the opponent must pass, or '.'
 * if neither has a move and the game is over.
 */
boardray_status boardray_othello_next_turn(const char board[8][8], char last_mover, char *next);

/**
 * The disc counts while the game goes on. Once it is over, the official score: the free cells go
 * to the winner, and are split in a draw.
 */
boardray_status boardray_othello_score(const char board[8][8], int *black, int *white);

/**
 * Counts the leaves of the game tree, depth plies below a position with color to move. A pass is
 * one ply, and a game that ends early is one leaf. depth is from 0 to 60. The tree is really
 * visited: from the start, each ply takes about nine times as long as the one before.
 */
boardray_status boardray_othello_perft(const char board[8][8],
                                       char color,
                                       int depth,
                                       uint64_t *leaves);

/* ================================================================================================
 * Many moves on one board, and many boards
 *
 * Each array has count items, and squares are given by number. A batch stops at the first bad
 * item and puts its index in *failed_at, which may be NULL: the items before it are done, and it
 * and the later ones are untouched. An error that is no item's fault, such as a NULL array,
 * leaves *failed_at alone. A count of 0 succeeds, even with NULL arrays. The same goes for the
 * batches of later sections; in one that has no failed_at, no item can be bad.
 */

/** Whether color may play on each of the squares of one board. The board is read once. */
boardray_status boardray_othello_check_moves(const char board[8][8],
                                             const uint8_t *squares,
                                             char color,
                                             size_t count,
                                             bool *legal,
                                             size_t *failed_at);

/** Whether colors[i] may play on squares[i] of boards[i]. */
boardray_status boardray_othello_check_move_batch(const char boards[][8][8],
                                                  const uint8_t *squares,
                                                  const char *colors,
                                                  size_t count,
                                                  bool *legal,
                                                  size_t *failed_at);

/** The mask of the legal moves of colors[i] on boards[i]. The '.' of a finished game is no color. */
boardray_status boardray_othello_legal_moves_batch(const char boards[][8][8],
                                                   const char *colors,
                                                   size_t count,
                                                   uint64_t *moves,
                                                   size_t *failed_at);

/**
 * One step of many games. Plays squares[i] for colors[i] on boards[i], then sets colors[i] as
 * boardray_othello_next_turn does, so a forced pass is made for you, and next_moves[i] to the
 * mask of that side's legal moves. An illegal move is a bad item. A game whose color is '.' is
 * over: its board and square are not looked at, and next_moves[i] is 0.
 */
boardray_status boardray_othello_play_batch(char boards[][8][8],
                                            const uint8_t *squares,
                                            char *colors,
                                            size_t count,
                                            uint64_t *next_moves,
                                            size_t *failed_at);

/** The answer of boardray_chess_rook_captures for each board. */
boardray_status boardray_chess_rook_captures_batch(const char boards[][8][8],
                                                   size_t count,
                                                   uint8_t *counts,
                                                   size_t *failed_at);

/* ================================================================================================
 * Othello on a board of any size
 *
 * The cell at (row, col) is cells[row * stride + col]. The bytes between rows are never touched,
 * so an array of strings, or a part of a bigger array, works in place. A bad cell is
 * refused wherever it is, but by a question about one move only if it is on that move's lines or
 * the grid is 8x8.
 */

/** The most rows, and the most columns, that a grid may have. */
#define BOARDRAY_MAX_GRID_SIZE 4096

/** The layout of a grid. For char b[10][11] holding ten strings, it is {10, 10, 11}. */
typedef struct boardray_shape {
  /** From 1 to BOARDRAY_MAX_GRID_SIZE. */
  size_t rows;
  /** From 1 to BOARDRAY_MAX_GRID_SIZE. */
  size_t cols;
  /** The distance in bytes from one row to the next: at least cols. */
  size_t stride;
} boardray_shape;

/** Sets up a new game, with the centre of an 8x8 start. rows and cols must be even. */
boardray_status boardray_othello_grid_start(char *cells, const struct boardray_shape *shape);

/** Whether color may play at (row, col). */
boardray_status boardray_othello_grid_check_move(const char *cells,
                                                 const struct boardray_shape *shape,
                                                 int row,
                                                 int col,
                                                 char color,
                                                 bool *legal);

/**
 * Sets legal[row * cols + col] for each of the rows * cols cells, and *count to the number of
 * legal moves. The time is proportional to the number of cells, whatever they hold.
 */
boardray_status boardray_othello_grid_legal_moves(const char *cells,
                                                  const struct boardray_shape *shape,
                                                  char color,
                                                  bool *legal,
                                                  size_t *count);

/**
 * Plays a move, and puts the number of flipped discs in *flipped, which may be NULL. An illegal
 * move gives BOARDRAY_ERROR_OCCUPIED or BOARDRAY_ERROR_NO_FLIPS, and changes nothing.
 */
boardray_status boardray_othello_grid_play(char *cells,
                                           const struct boardray_shape *shape,
                                           int row,
                                           int col,
                                           char color,
                                           size_t *flipped);

/**
 * The number of discs that a move would flip in each direction, clockwise from up. They are the
 * nearest ones. All are 0 if the move is not legal.
 */
boardray_status boardray_othello_grid_flips(const char *cells,
                                            const struct boardray_shape *shape,
                                            int row,
                                            int col,
                                            char color,
                                            uint16_t flips[8]);

/** As boardray_othello_undo, with the flips that boardray_othello_grid_flips gave before the move. */
boardray_status boardray_othello_grid_undo(char *cells,
                                           const struct boardray_shape *shape,
                                           int row,
                                           int col,
                                           const uint16_t flips[8]);

/** As boardray_othello_next_turn. */
boardray_status boardray_othello_grid_next_turn(const char *cells,
                                                const struct boardray_shape *shape,
                                                char last_mover,
                                                char *next);

/** As boardray_othello_score. In a draw, an odd free cell goes to nobody. */
boardray_status boardray_othello_grid_score(const char *cells,
                                            const struct boardray_shape *shape,
                                            int *black,
                                            int *white);

/* ================================================================================================
 * For Othello engines that keep bitboards
 *
 * player is the mask of the side to move, and opponent that of the other side. A batch that finds
 * moves, plays or scores refuses masks that overlap, with BOARDRAY_ERROR_OVERLAP. The two calls
 * that return a mask are for inner loops, and do not look for an overlap.
 */

/** The mask of every square on which the player may play. */
uint64_t boardray_othello_bits_legal_moves(uint64_t player, uint64_t opponent);

/** The mask of the discs that a move would flip; 0 if it is not legal or square is not 0 to 63. */
uint64_t boardray_othello_bits_flips(uint64_t player, uint64_t opponent, int square);

/** The legal moves of count positions. A count of 0 succeeds, even with NULL arrays. */
boardray_status boardray_othello_bits_legal_moves_batch(const uint64_t *players,
                                                        const uint64_t *opponents,
                                                        size_t count,
                                                        uint64_t *moves);

/** The masks of a board's black discs and white discs. */
boardray_status boardray_othello_to_bits(const char board[8][8], uint64_t *black, uint64_t *white);

/** Writes the board that has these discs. Masks that overlap give BOARDRAY_ERROR_OVERLAP. */
boardray_status boardray_othello_from_bits(uint64_t black, uint64_t white, char board[8][8]);

/* ================================================================================================
 * Symmetries, and the canonical form of an Othello position
 */

/**
 * A symmetry is 0 to 7. Bit 0 mirrors left and right, then bit 1 top and bottom, then bit 2 swaps
 * rows with columns. Edax has the same numbers.
 */
#define BOARDRAY_SYMMETRIES 8

/** The symmetry that undoes this one: 5 and 6 undo each other, and each of the rest itself. */
boardray_status boardray_inverse_symmetry(int symmetry, int *inverse);

/** Where the square with this number goes under a symmetry. */
boardray_status boardray_transform_square(int square, int symmetry, int *moved);

/** Where the squares of a mask go under a symmetry. */
boardray_status boardray_transform_mask(uint64_t mask, int symmetry, uint64_t *moved);

/** Moves the cells of a board of either game. They may hold any bytes, so a plane is a board too. */
boardray_status boardray_transform_board(const char board[8][8], int symmetry, char moved[8][8]);

/** Changes squares[i] by symmetries[i]. BOARDRAY_NO_SQUARE stays as it is. */
boardray_status boardray_transform_square_batch(uint8_t *squares,
                                                const uint8_t *symmetries,
                                                size_t count,
                                                size_t *failed_at);

/** Changes masks[i] by symmetries[i]. */
boardray_status boardray_transform_mask_batch(uint64_t *masks,
                                              const uint8_t *symmetries,
                                              size_t count,
                                              size_t *failed_at);

/** Changes boards[i] by symmetries[i]. */
boardray_status boardray_transform_board_batch(char boards[][8][8],
                                               const uint8_t *symmetries,
                                               size_t count,
                                               size_t *failed_at);

/**
 * Puts a position in its canonical form: the least (player, opponent) of its eight images, by
 * player first. *symmetry, which may be NULL, is the least that gives it. Edax has the same form,
 * so keys agree. To store a move with it, use boardray_othello_bits_canonical_move.
 */
boardray_status boardray_othello_bits_canonical(uint64_t *player,
                                                uint64_t *opponent,
                                                int *symmetry);

/**
 * Puts a board in its canonical form, with color as the player. The discs move, and keep their
 * colors. symmetry may be NULL.
 */
boardray_status boardray_othello_canonical(char board[8][8], char color, int *symmetry);

/** Puts count positions in their canonical form. symmetries may be NULL. */
boardray_status boardray_othello_bits_canonical_batch(uint64_t *players,
                                                      uint64_t *opponents,
                                                      size_t count,
                                                      uint8_t *symmetries);

/** Puts boards[i] in its canonical form, with colors[i] as the player. symmetries may be NULL. */
boardray_status boardray_othello_canonical_batch(char boards[][8][8],
                                                 const char *colors,
                                                 size_t count,
                                                 uint8_t *symmetries,
                                                 size_t *failed_at);

/**
 * Puts a position in its canonical form together with a move, whose number is in *square. Where
 * several symmetries give that position, the move goes to the least square that it can, so moves
 * that are mirror images get one label. *symmetry, which may be NULL, is the least that gives
 * both.
 */
boardray_status boardray_othello_bits_canonical_move(uint64_t *player,
                                                     uint64_t *opponent,
                                                     int *square,
                                                     int *symmetry);

/**
 * The same for count positions and their moves, as for a training set. BOARDRAY_NO_SQUARE stays as
 * it is. symmetries may be NULL.
 */
boardray_status boardray_othello_bits_canonical_move_batch(uint64_t *players,
                                                           uint64_t *opponents,
                                                           uint8_t *squares,
                                                           size_t count,
                                                           uint8_t *symmetries,
                                                           size_t *failed_at);

/* ================================================================================================
 * Many Othello games as bitboards
 */

/** The square that is drawn from an empty mask, and that makes a game sit a step out. */
#define BOARDRAY_NO_SQUARE 255

/** The move was played, and the other side is now the player. */
#define BOARDRAY_STEP_NEXT 0

/** The move was played, and the other side must pass, so the player moves again. */
#define BOARDRAY_STEP_AGAIN 1

/** The move was played, and ended the game. The player is the side that made it. */
#define BOARDRAY_STEP_OVER 2

/** The square was BOARDRAY_NO_SQUARE, and the game is unchanged. */
#define BOARDRAY_STEP_SAT_OUT 3

/** The move is not legal, and the game is unchanged. */
#define BOARDRAY_STEP_ILLEGAL 4

/** The masks of the black discs and the white discs of each board. */
boardray_status boardray_othello_to_bits_batch(const char boards[][8][8],
                                               size_t count,
                                               uint64_t *black,
                                               uint64_t *white,
                                               size_t *failed_at);

/** Writes the boards that have these discs. A pair of masks that overlap is a bad item. */
boardray_status boardray_othello_from_bits_batch(const uint64_t *black,
                                                 const uint64_t *white,
                                                 size_t count,
                                                 char boards[][8][8],
                                                 size_t *failed_at);

/** The answer of boardray_othello_score for each board. */
boardray_status boardray_othello_score_batch(const char boards[][8][8],
                                             size_t count,
                                             uint8_t *black,
                                             uint8_t *white,
                                             size_t *failed_at);

/**
 * One step of many games. Plays squares[i] for the player, then sets steps[i] to one of
 * BOARDRAY_STEP_*, and next_moves[i] to the legal moves of the side that is then the player. The
 * two masks change places only on BOARDRAY_STEP_NEXT. An illegal move is no error: the other
 * games still play.
 *
 * size is 4, 6 or 8. A smaller game is played in the middle of the 8x8 board, from the same start
 * and with the same symmetries: its (row, col) is square row * 8 + col + (8 - size) / 2 * 9. A
 * disc outside it gives BOARDRAY_ERROR_OFF_BOARD, and no game is played.
 */
boardray_status boardray_othello_bits_play_batch(uint64_t *players,
                                                 uint64_t *opponents,
                                                 const uint8_t *squares,
                                                 int size,
                                                 size_t count,
                                                 uint64_t *next_moves,
                                                 uint8_t *steps);

/**
 * The points of each side, as boardray_othello_score gives them, in games of size 4, 6 or 8. It
 * does not matter whose turn it is.
 */
boardray_status boardray_othello_bits_score_batch(const uint64_t *players,
                                                  const uint64_t *opponents,
                                                  int size,
                                                  size_t count,
                                                  uint8_t *player_scores,
                                                  uint8_t *opponent_scores);

/**
 * Writes masks as planes of 0 and 1, for games of size 4, 6 or 8. planes is a
 * uint8_t[count][2][size][size], with first[i] and second[i] in planes[i]. If second is NULL, it
 * is a uint8_t[count][size][size].
 */
boardray_status boardray_othello_bits_planes_batch(const uint64_t *first,
                                                   const uint64_t *second,
                                                   int size,
                                                   size_t count,
                                                   uint8_t *planes);

/**
 * Draws a square of each mask, each as likely as any other, or BOARDRAY_NO_SQUARE if it has none.
 * *seed may start as any number, and is advanced. It gives the same squares on every CPU and in
 * every release, however the masks are split into calls. They are not fit for secrets.
 */
boardray_status boardray_random_square_batch(const uint64_t *masks,
                                             size_t count,
                                             uint64_t *seed,
                                             uint8_t *squares);

/* ================================================================================================
 * Whole Othello games
 *
 * A game is BOARDRAY_MAX_MOVES bytes: the numbers of its squares from the start, without passes,
 * and then BOARDRAY_NO_SQUARE. A seed may start as any number, and is advanced. It gives the same
 * games on every CPU and in every release, however they are split into calls.
 */

/** The most moves that a game from the start can have. */
#define BOARDRAY_MAX_MOVES 60

/** The positions that boardray_othello_replay_batch gives of each game. */
#define BOARDRAY_PLIES 61

/** How many games a side won, drew and lost. */
typedef struct boardray_playouts {
  /** The games that it ended with more discs. */
  uint64_t wins;
  /** Those with as many. */
  uint64_t draws;
  /** Those with fewer. */
  uint64_t losses;
} boardray_playouts;

/**
 * Plays count games in which each legal move is as likely as any other. moves is a
 * uint8_t[count][BOARDRAY_MAX_MOVES].
 */
boardray_status boardray_othello_random_games(size_t count, uint64_t *seed, uint8_t *moves);

/**
 * Replays count games, which need not be finished. Each output is an array
 * [count][BOARDRAY_PLIES], or NULL if it is not wanted. For the position before each move, and at
 * the end, they get the discs, the legal moves, the side to move or '.' if the game is over, and
 * the discs that the move flips. After a game's last move its position repeats, with no flips.
 *
 * A game with an illegal move, or a move after BOARDRAY_NO_SQUARE, is a bad item. *failed_ply,
 * which may be NULL, is then the index of that move in the game.
 */
boardray_status boardray_othello_replay_batch(const uint8_t *moves,
                                              size_t count,
                                              uint64_t *black,
                                              uint64_t *white,
                                              uint64_t *legal,
                                              char *colors,
                                              uint64_t *flips,
                                              size_t *failed_at,
                                              int *failed_ply);

/**
 * Plays a position to its end count times, with random moves as above, and counts the results for
 * color, who moves or passes first.
 */
boardray_status boardray_othello_playouts(const char board[8][8],
                                          char color,
                                          uint64_t count,
                                          uint64_t *seed,
                                          struct boardray_playouts *playouts);

/* ================================================================================================
 * Real chess positions
 *
 * Cells are '.' and FEN's letters PNBRQKpnbrqk; White's pawns head for row 0. This is attack
 * geometry, not legal moves: checks, castling, en passant, pawn pushes and the side to move play
 * no part, and a board needs no kings. A pinned piece attacks as any other does;
 * boardray_chess_pinned says which those are.
 *
 * Bit 0 of these masks is a8. Most chess libraries have a1 there: to convert either way, reverse
 * the mask's bytes (__builtin_bswap64), or XOR a square's number with 56.
 */

/**
 * The mask of the squares that the piece at (row, col) attacks, the first blocker of either side
 * included. A free square attacks nothing.
 */
boardray_status boardray_chess_attacks(const char board[8][8], int row, int col, uint64_t *squares);

/** The mask of the attacked squares that hold an enemy piece. */
boardray_status boardray_chess_captures(const char board[8][8],
                                        int row,
                                        int col,
                                        uint64_t *squares);

/** The mask of the pieces of side, 'w' or 'b', that attack (row, col), whatever stands there. */
boardray_status boardray_chess_attackers(const char board[8][8],
                                         int row,
                                         int col,
                                         char side,
                                         uint64_t *squares);

/**
 * The mask of the pieces of side that attack (row, col), or would once the attackers in front of
 * them, of either side, had gone: all that could join an exchange there.
 */
boardray_status boardray_chess_xray_attackers(const char board[8][8],
                                              int row,
                                              int col,
                                              char side,
                                              uint64_t *squares);

/**
 * The mask of the pieces of side that alone stand between a king of theirs and an enemy rook,
 * bishop or queen that moves along that line.
 */
boardray_status boardray_chess_pinned(const char board[8][8], char side, uint64_t *squares);

/**
 * Sets attacks[i][square] to the attacks of the piece on each square of boards[i], and to 0 for a
 * free square.
 */
boardray_status boardray_chess_attacks_batch(const char boards[][8][8],
                                             size_t count,
                                             uint64_t attacks[][64],
                                             size_t *failed_at);

/** The mask of each kind of piece, in the order PNBRQKpnbrqk. */
boardray_status boardray_chess_to_bits(const char board[8][8], uint64_t pieces[12]);

/**
 * Writes the board that has these pieces, in the order PNBRQKpnbrqk. Masks that overlap give
 * BOARDRAY_ERROR_OVERLAP.
 */
boardray_status boardray_chess_from_bits(const uint64_t pieces[12], char board[8][8]);

/* ================================================================================================
 * Reading text
 *
 * A text is length bytes of UTF-8, and needs no NUL. Any bytes are safe to pass. On failure
 * *error, which may be NULL, is the one output that is written. docs/formats.md has the rules
 * for boards, and docs/games.md those for games.
 */

/** The longest text that is read, in bytes. */
#define BOARDRAY_MAX_TEXT_LENGTH 65536

/** Why a text was refused, and where. */
typedef struct boardray_text_error {
  /** Counts from 1. An error that has no place in the text is at line 1, column 1. */
  size_t line;
  /** Counts characters from 1. */
  size_t column;
  /** The cause, in ASCII and ending in a NUL. It may quote a '%': print it with "%s". */
  char message[128];
} boardray_text_error;

/**
 * Reads an Othello board: 64 cells on one line, a list, a diagram, or a GGF position. Black is
 * B, X, * or a black circle, White is W, O or a white circle, each spelt in one way; free is . or
 * -, or a blank where labels or a box fix the columns. *color is the side to move that the text
 * names, as in "... X", "White to move" or color = "W", or '.' if it names none. A text with two
 * readings, or with moves after its board, is BOARDRAY_ERROR_AMBIGUOUS, and another size or form
 * BOARDRAY_ERROR_FORMAT.
 */
boardray_status boardray_othello_parse(const char *text,
                                       size_t length,
                                       char board[8][8],
                                       char *color,
                                       struct boardray_text_error *error);

/**
 * As boardray_othello_parse, for one form alone: 64 cells and any side to move, with nothing round
 * them but white space. A program that links only this and boardray_chess_parse_fen stays small.
 */
boardray_status boardray_othello_parse_line(const char *text,
                                            size_t length,
                                            char board[8][8],
                                            char *color,
                                            struct boardray_text_error *error);

/**
 * Reads a chess board: FEN or EPD, a list, or a diagram, in letters or figurines. Free is ., or
 * a blank where labels or a box fix the columns. Of a FEN only the placement is kept, and one
 * that moves follow is refused.
 */
boardray_status boardray_chess_parse(const char *text,
                                     size_t length,
                                     char board[8][8],
                                     struct boardray_text_error *error);

/** As boardray_chess_parse, for one form alone: a FEN, with nothing round it but white space. */
boardray_status boardray_chess_parse_fen(const char *text,
                                         size_t length,
                                         char board[8][8],
                                         struct boardray_text_error *error);

/**
 * As boardray_chess_parse, but a pasted input of LeetCode 999 may have a short row, as its second
 * example does. *short_row is that row, or -1. The board has the answer that numRookCaptures gives
 * for the rows as they are.
 */
boardray_status boardray_chess_parse_rook_input(const char *text,
                                                size_t length,
                                                char board[8][8],
                                                int *short_row,
                                                struct boardray_text_error *error);

/**
 * Plays a transcript such as "f5 d6 c3" on board, with *color to move, and leaves *color as
 * boardray_othello_next_turn does. Passes may be left out; one that is written must be forced.
 * PGN and GGF are read too, and a game that names its own start is played from that.
 * *color must start as 'B' or 'W'. If any move is refused, board and *color are unchanged.
 */
boardray_status boardray_othello_replay(const char *text,
                                        size_t length,
                                        char board[8][8],
                                        char *color,
                                        struct boardray_text_error *error);

/** Reads the name of an Othello square, in either case: "a1" is row 0, col 0. */
boardray_status boardray_othello_parse_square(const char *text,
                                              size_t length,
                                              int *row,
                                              int *col,
                                              struct boardray_text_error *error);

/** Reads the name of a chess square, in either case: "a8" is row 0, col 0. */
boardray_status boardray_chess_parse_square(const char *text,
                                            size_t length,
                                            int *row,
                                            int *col,
                                            struct boardray_text_error *error);

/**
 * Reads the move of a pasted LeetCode input: its rMove and cMove, or the two bare numbers between
 * its board and its color. *row and *col are -1 if it has none. boardray_othello_parse reads the
 * board and the color of the same text.
 */
boardray_status boardray_othello_parse_move(const char *text,
                                            size_t length,
                                            int *row,
                                            int *col,
                                            struct boardray_text_error *error);

/* ================================================================================================
 * Writing text
 *
 * As with snprintf, at most capacity bytes are written, the last of them a NUL, and a buffer that
 * is too small is not an error: *length is the length of the whole text without its NUL, so the
 * text was cut short if *length >= capacity. length may be NULL, and so may buffer if capacity
 * is 0. The readers above take back whatever is written here.
 */

/** A buffer of this size holds any text that is written here. */
#define BOARDRAY_TEXT_CAPACITY 256

/** Writes a labelled diagram of nine lines, with the squares of the mask marks in brackets. */
boardray_status boardray_othello_draw(const char board[8][8],
                                      uint64_t marks,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length);

/** As boardray_othello_draw, with rank 8 at the top. */
boardray_status boardray_chess_draw(const char board[8][8],
                                    uint64_t marks,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *length);

/**
 * Writes the one-line form: 64 cells of X, O and -, then a space and the side to move, unless
 * color is '.'.
 */
boardray_status boardray_othello_format(const char board[8][8],
                                        char color,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length);

/** Writes the placement of the pieces: the first field of a FEN. */
boardray_status boardray_chess_format(const char board[8][8],
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length);

/** Writes the name of an Othello square, which takes 3 bytes: row 0, col 0 is "a1". */
boardray_status boardray_othello_format_square(int row,
                                               int col,
                                               char *buffer,
                                               size_t capacity,
                                               size_t *length);

/** Writes the name of a chess square, which takes 3 bytes: row 0, col 0 is "a8". */
boardray_status boardray_chess_format_square(int row,
                                             int col,
                                             char *buffer,
                                             size_t capacity,
                                             size_t *length);

/* ================================================================================================
 * Pictures
 *
 * These write SVG as the functions under "Writing text" write theirs. A picture has no script,
 * style sheet or id, so any number of them can stand in one page.
 */

/** A buffer of this size holds any picture. */
#define BOARDRAY_SVG_CAPACITY 32768

/** Draws a board, with a dot on each free square of the mask marks, and a ring round each other one. */
boardray_status boardray_othello_draw_svg(const char board[8][8],
                                          uint64_t marks,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length);

/** As boardray_othello_draw_svg, with rank 8 at the top. */
boardray_status boardray_chess_draw_svg(const char board[8][8],
                                        uint64_t marks,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length);

/**
 * Draws what boardray_othello_explain_move finds: the move as a small disc, a ring round each disc
 * that it flips, a solid stroke along each good line, and a dotted one along each spoilt line.
 */
boardray_status boardray_othello_explain_svg(const char board[8][8],
                                             int row,
                                             int col,
                                             char color,
                                             char *buffer,
                                             size_t capacity,
                                             size_t *length);

/* ================================================================================================
 * Text for grids of up to 26 rows and columns
 *
 * Squares are "a1" to "z26": the column's letter, then the row from 1 at the top. A larger grid
 * gives BOARDRAY_ERROR_FORMAT. Reading and writing are as above, but BOARDRAY_TEXT_CAPACITY does
 * not bound the length.
 */

/** Reads the name of a square of a grid, from "a1" to at most "z26", in either case. */
boardray_status boardray_othello_grid_parse_square(const char *text,
                                                   size_t length,
                                                   const boardray_shape *shape,
                                                   int *row,
                                                   int *col,
                                                   boardray_text_error *error);

/** As boardray_othello_replay, for a list of moves with no tags or variations. */
boardray_status boardray_othello_grid_replay(const char *text,
                                             size_t length,
                                             char *cells,
                                             const boardray_shape *shape,
                                             char *color,
                                             boardray_text_error *error);

/** Writes the name of a square of a grid, which takes at most 4 bytes: row 9, col 9 is "j10". */
boardray_status boardray_othello_grid_format_square(const boardray_shape *shape,
                                                    int row,
                                                    int col,
                                                    char *buffer,
                                                    size_t capacity,
                                                    size_t *length);

/**
 * Writes the transcript of count moves, each given as row * cols + col, in at most 3 * count + 1
 * bytes. They are not played. moves may be NULL if count is 0.
 */
boardray_status boardray_othello_grid_format_moves(const boardray_shape *shape,
                                                   const uint16_t *moves,
                                                   size_t count,
                                                   char *buffer,
                                                   size_t capacity,
                                                   size_t *length);

/**
 * As boardray_othello_draw, in at most (rows + 1) * (3 * cols + 4) bytes. marks, which may be
 * NULL, has a flag for each cell, as boardray_othello_grid_legal_moves writes them.
 */
boardray_status boardray_othello_grid_draw(const char *cells,
                                           const boardray_shape *shape,
                                           const bool *marks,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

/* ================================================================================================
 * Games as values
 *
 * A game is its start, its moves and the result that was recorded. It is plain data, which
 * boardray_othello_game_play and _undo change. A call that is given one plays every move again, and
 * refuses it as boardray_othello_play would, or with BOARDRAY_ERROR_GAME_OVER.
 *
 * Tags are names and values in turn, each ending in a NUL, such as "Black\0Ann\0White\0Bob" with
 * its sizeof. Notes are listed in the same way. A note's name is the number of moves before it and
 * a letter: c for a comment, v a variation, g a glyph such as !? or $1, e an engine's value and t a
 * time, as in "2c\0as ever". Their bytes are those of their file, in whichever encoding.
 */

/** The format of a file: one line for each game, with no tags. Only it and the next two are written. */
#define BOARDRAY_FORMAT_LINES 0

/** PGN, with a blank line after it. */
#define BOARDRAY_FORMAT_PGN 1

/** GGF, on one line. */
#define BOARDRAY_FORMAT_GGF 2

/** The binary files of the French Othello Federation. */
#define BOARDRAY_FORMAT_WTHOR 3

/** Rows of fields under a header, such as CSV. */
#define BOARDRAY_FORMAT_TABLE 4

/** JSON or JSON Lines, with an object for each game. */
#define BOARDRAY_FORMAT_JSON 5

/** One position a line, such as OBF, FEN or EPD. */
#define BOARDRAY_FORMAT_POSITIONS 6

/** An 8x8 Othello game, which may stop before its end. */
typedef struct boardray_othello_game {
  /** The board before the first move. */
  char start[8][8];
  /** The side to move on it, or to pass: 'B' or 'W'. */
  char color;
  /** The number of moves. Passes are no moves: they are made when they are forced. */
  uint8_t count;
  /**
   * The number of each move's square. Those beyond count need not be set, unless the game has
   * points and is not over.
   */
  uint8_t moves[64];
  /**
   * The recorded winner: 'B', 'W', '=' for a draw, or 0 if there is no result. With points, it
   * may be left 0.
   */
  char winner;
  /** Black's recorded points, which need not be the count on the last board. */
  uint8_t black;
  /** White's. Both are 0 if no points were recorded. */
  uint8_t white;
} boardray_othello_game;

/**
 * Reads one game, in any form that boardray_othello_replay takes. Unless it names its own start,
 * it has the usual one; so an empty text gives a new game.
 */
boardray_status boardray_othello_parse_game(const char *text,
                                            size_t length,
                                            struct boardray_othello_game *game,
                                            boardray_text_error *error);

/** Writes the tags of the game that boardray_othello_parse_game reads, as boardray_reader_tags does. */
boardray_status boardray_othello_parse_tags(const char *text,
                                            size_t length,
                                            char *buffer,
                                            size_t capacity,
                                            size_t *tags_length);

/** As boardray_othello_parse_tags, for its notes. */
boardray_status boardray_othello_parse_notes(const char *text,
                                             size_t length,
                                             char *buffer,
                                             size_t capacity,
                                             size_t *notes_length);

/** Adds the move on the square with this number, and drops the recorded result. */
boardray_status boardray_othello_game_play(struct boardray_othello_game *game, int square);

/** Takes the last move back, and drops the recorded result. BOARDRAY_ERROR_UNDO if there is none. */
boardray_status boardray_othello_game_undo(struct boardray_othello_game *game);

/**
 * Turns a game into the one form that it shares with its seven images. From the usual start it then
 * begins with f5. *symmetry, which may be NULL, is the one that was applied.
 */
boardray_status boardray_othello_game_normalize(struct boardray_othello_game *game, int *symmetry);

/**
 * The board after the first `played` moves, from 0 to game->count, and the side to move on it, or
 * '.' if the game is over. A larger `played` gives BOARDRAY_ERROR_LENGTH.
 */
boardray_status boardray_othello_game_board(const struct boardray_othello_game *game,
                                            size_t played,
                                            char board[8][8],
                                            char *color);

/**
 * Every position of a game, as bitboards: entry i is that in which game->moves[i] was played, and
 * one more follows the last move, so 65 entries are always enough. colors[i] is the side to move,
 * players[i] its discs and legal[i] its moves; once the game is over they are '.', Black's discs
 * and 0. legal and colors may be NULL.
 */
boardray_status boardray_othello_game_positions(const struct boardray_othello_game *game,
                                                uint64_t *players,
                                                uint64_t *opponents,
                                                uint64_t *legal,
                                                char *colors);

/**
 * Writes a game as lines, PGN or GGF, as under "Writing text", but in up to
 * BOARDRAY_MAX_TEXT_LENGTH bytes. It ends with a line break, so games written one after another
 * make a file. tags may be NULL if tags_length is 0. The game's own result and start take the place
 * of tags called Result, FEN and SetUp. A finished game with no result gets its score.
 */
boardray_status boardray_othello_write_game(const struct boardray_othello_game *game,
                                            int format,
                                            const char *tags,
                                            size_t tags_length,
                                            char *buffer,
                                            size_t capacity,
                                            size_t *length);

/**
 * As boardray_othello_write_game, with notes in the order of their moves. *lost, which may be NULL,
 * counts what is left out: the tags and notes of a line, and notes on moves that the game lacks.
 */
boardray_status boardray_othello_write_annotated(const struct boardray_othello_game *game,
                                                 int format,
                                                 const char *tags,
                                                 size_t tags_length,
                                                 const char *notes,
                                                 size_t notes_length,
                                                 char *buffer,
                                                 size_t capacity,
                                                 size_t *length,
                                                 size_t *lost);

/* ================================================================================================
 * Files of games and of positions
 *
 * A reader takes a file of any length in pieces of any size, and tells its format: docs/games.md
 * has the rules. Call a read function again and again with the same piece. Each call gives a
 * record, or the status and *error of a bad one, after which reading goes on. When the piece is
 * used up it gives BOARDRAY_ERROR_NO_RECORD: go on with the next piece. Set last for the last
 * one, which may be empty and then NULL. Once that is used up, the reader is ready for another
 * file; to leave a file sooner, fill the reader with zeros again.
 *
 * error may be NULL, and its line and column are those in the whole file. A call that is itself at
 * fault, with BOARDRAY_ERROR_NULL or _LENGTH, reads nothing. A piece that changes before it is used
 * up gives BOARDRAY_ERROR_READER, at the latest in place of its BOARDRAY_ERROR_NO_RECORD.
 */

/**
 * All that reading a file needs. Fill it with zeros before its first use, as a static one is, and
 * leave its bytes alone after that. It may be copied or moved, and one thread may use it at a time.
 */
typedef struct boardray_reader {
  uint8_t state[81920];
} boardray_reader;

/**
 * The bytes of WTHOR.JOU and WTHOR.TRN, which give names to the numbers in WTHOR games. Either
 * may be NULL, with a length of 0.
 */
typedef struct boardray_wthor_names {
  const char *players;
  size_t players_length;
  const char *tournaments;
  size_t tournaments_length;
} boardray_wthor_names;

/**
 * Names the format, one of BOARDRAY_FORMAT_*, of the files that the reader reads from now on. Without
 * this it tells each file's from its first bytes. BOARDRAY_ERROR_READER in the middle of a file.
 */
boardray_status boardray_reader_set_format(struct boardray_reader *reader,
                                           int format);

/** Reads the next game, in any of BOARDRAY_FORMAT_*. Every move is checked. */
boardray_status boardray_othello_read_game(struct boardray_reader *reader,
                                           const char *piece,
                                           size_t length,
                                           bool last,
                                           boardray_othello_game *game,
                                           boardray_text_error *error);

/** Reads the next position of a file with one a line, such as OBF, as boardray_othello_parse does. */
boardray_status boardray_othello_read_position(struct boardray_reader *reader,
                                               const char *piece,
                                               size_t length,
                                               bool last,
                                               char board[8][8],
                                               char *color,
                                               boardray_text_error *error);

/** Reads the next position of a file with one a line, such as FEN or EPD. */
boardray_status boardray_chess_read_position(struct boardray_reader *reader,
                                             const char *piece,
                                             size_t length,
                                             bool last,
                                             char board[8][8],
                                             boardray_text_error *error);

/**
 * Reads the next record of whatever a person may hand over: games, positions, or one board or
 * game in any form. If *is_game is false, the record is the position in game->start, with no
 * moves, and game->color is '.' unless it names the side to move.
 */
boardray_status boardray_othello_read_any(struct boardray_reader *reader,
                                          const char *piece,
                                          size_t length,
                                          bool last,
                                          boardray_othello_game *game,
                                          bool *is_game,
                                          boardray_text_error *error);

/**
 * The number of the record that the last read gave, good or bad, and the line on which it begins.
 * Both count from 1. Like the next four, it gives BOARDRAY_ERROR_NO_RECORD if that read did.
 */
boardray_status boardray_reader_place(const struct boardray_reader *reader,
                                      uint64_t *number,
                                      size_t *line);

/**
 * Writes the bytes of that record, as under "Writing text": EPD's operations, say. One that was
 * too long has none.
 */
boardray_status boardray_reader_text(const struct boardray_reader *reader,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *length);

/**
 * Writes the value of that game's tag, such as "Event", "Date", "Black" or "White", as under
 * "Writing text". It is empty if there is no such tag, and may hold control characters. It has the
 * encoding of its file; WTHOR's names come as UTF-8. name ends in a NUL, and names may be NULL.
 */
boardray_status boardray_reader_tag(const struct boardray_reader *reader,
                                    const struct boardray_wthor_names *names,
                                    const char *name,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *length);

/**
 * As boardray_reader_tag, for all the tags: names and values in turn, each ending in a NUL that
 * *length counts. That is the form which boardray_othello_write_game takes.
 */
boardray_status boardray_reader_tags(const struct boardray_reader *reader,
                                     const struct boardray_wthor_names *names,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *length);

/**
 * As boardray_reader_tags, for that record's notes: comments, variations, values, times, and fields
 * with no name. That is the form which boardray_othello_write_annotated takes.
 */
boardray_status boardray_reader_notes(const struct boardray_reader *reader,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length);

/* ================================================================================================
 * The Othello endgame, solved exactly
 *
 * A score is the final margin with perfect play for color, who moves or passes first: its discs
 * less the other side's, with the free squares going to the winner. It is even, from -64 to 64.
 *
 * table is scratch memory of any size and alignment, or NULL. It need not be cleared, what it
 * holds never changes a score, and one call uses it at a time. A search that would look at more
 * than max_nodes positions stops with BOARDRAY_ERROR_LIMIT; 0 is no limit. Each free square makes
 * a search two to three times as long, so give a limit beyond BOARDRAY_FREE_IN_A_MINUTE.
 */

/**
 * A position with this many free squares is solved in about a minute, with a table that suits it.
 * A later release may raise it.
 */
#define BOARDRAY_FREE_IN_A_MINUTE 24

/** Stands for the score of a square that is no legal move. It is below every score. */
#define BOARDRAY_NO_SCORE -128

/** How a game ends with perfect play. */
typedef struct boardray_solution {
  /** The final margin for color. */
  int score;
  /** The number of a best square, or -1 if color has no move. */
  int move;
  /** The number of positions that were looked at. */
  uint64_t nodes;
} boardray_solution;

/** A move that was played, beside a best one. Scores are the mover's. */
typedef struct boardray_reviewed_move {
  /** Who made it. */
  char color;
  /** The number of its square. */
  uint8_t square;
  /** The score with perfect play after it. */
  int8_t score;
  /** A best square: the one that was played, if that is one. */
  uint8_t best;
  /** The score with perfect play after that. The move lost best_score - score discs. */
  int8_t best_score;
} boardray_reviewed_move;

/** The end of a game, set beside perfect play. */
typedef struct boardray_review {
  /** The number of moves before the first position that was solved. */
  int ply;
  /** Black's score in that position. */
  int black_score;
  /** The number of moves from there on. */
  int count;
  /** The index in moves of the last that changed the winner, or -1 if none did. */
  int deciding;
  /** The number of positions that were looked at. */
  uint64_t nodes;
  /** Those moves, in the order of play. */
  struct boardray_reviewed_move moves[64];
} boardray_review;

/**
 * The size in bytes of a table that suits positions with up to this many free squares. A larger
 * one gains little, and a search touches only as much as its work fills.
 */
size_t boardray_othello_table_size(int free_squares);

/** The score, and a best move. color is 'B' or 'W', even if the game is over. */
boardray_status boardray_othello_solve(const char board[8][8],
                                       char color,
                                       void *table,
                                       size_t table_size,
                                       uint64_t max_nodes,
                                       struct boardray_solution *solution);

/**
 * Win, draw or loss alone, as a score of 1, 0 or -1, and a move that gets it. It is several times
 * as fast.
 */
boardray_status boardray_othello_solve_outcome(const char board[8][8],
                                               char color,
                                               void *table,
                                               size_t table_size,
                                               uint64_t max_nodes,
                                               struct boardray_solution *solution);

/**
 * The score of every legal move, by its square, and BOARDRAY_NO_SCORE for the other squares.
 * solution may be NULL.
 */
boardray_status boardray_othello_solve_moves(const char board[8][8],
                                             char color,
                                             void *table,
                                             size_t table_size,
                                             uint64_t max_nodes,
                                             int8_t scores[64],
                                             struct boardray_solution *solution);

/**
 * Perfect play by both sides to the end of the game: the numbers of its squares, without passes,
 * and then BOARDRAY_NO_SQUARE. solution may be NULL.
 */
boardray_status boardray_othello_best_line(const char board[8][8],
                                           char color,
                                           void *table,
                                           size_t table_size,
                                           uint64_t max_nodes,
                                           uint8_t moves[64],
                                           struct boardray_solution *solution);

/**
 * The player's score in each of count positions. max_nodes is the limit of each. A pair of masks
 * that overlap, or that passes the limit, is a bad item.
 */
boardray_status boardray_othello_bits_solve_batch(const uint64_t *players,
                                                  const uint64_t *opponents,
                                                  size_t count,
                                                  void *table,
                                                  size_t table_size,
                                                  uint64_t max_nodes,
                                                  int8_t *scores,
                                                  size_t *failed_at);

/**
 * Reviews a game from its first position with at most free_squares free squares, or from its end
 * if it is over before that. One that breaks off sooner gives BOARDRAY_ERROR_TRUNCATED, and a
 * negative free_squares BOARDRAY_ERROR_DEPTH.
 */
boardray_status boardray_othello_review(const boardray_othello_game *game,
                                        int free_squares,
                                        void *table,
                                        size_t table_size,
                                        uint64_t max_nodes,
                                        struct boardray_review *review);

/* ================================================================================================
 * Boards as LeetCode passes them
 *
 * The functions of LeetCode 1958 and 999; boardray_leetcode.h has them under LeetCode's names.
 * board holds boardSize rows, and row i has boardColSize[i] cells. Any size will do, and so will
 * rows of unequal length, where a missing cell is off the board. Nothing is written to. They
 * return the answer and no status: to learn why input is invalid, use the functions above.
 */

/**
 * Whether color, 'B' or 'W', may play at (rMove, cMove) on an Othello board of '.', 'B' and 'W':
 * the cell is free and, in at least one of the eight directions, is followed at once by one or
 * more opposing discs and then by a disc of color. Gives false for invalid input. On a board that
 * is not 8x8, only the cells that are read are checked.
 */
bool boardray_leetcode_check_move(char **board,
                                  int boardSize,
                                  int *boardColSize,
                                  int rMove,
                                  int cMove,
                                  char color);

/**
 * The number of straight directions, 0 to 4, in which the first piece that the rook meets is a
 * pawn. The cells must be '.', 'p', 'B' and exactly one 'R'. Gives -1 for invalid input.
 */
int boardray_leetcode_rook_captures(char **board, int boardSize, int *boardColSize);

#ifdef __cplusplus
}
#endif

#endif /* BOARDRAY_H */
