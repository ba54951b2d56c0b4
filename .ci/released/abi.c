/* What the headers document. List here whatever a release adds. A line changes or goes only with a
 * step to upgrade in CHANGELOG.md. */
#include "boardray.h"
#include "boardray_leetcode.h"

#define HAS_TYPE(value, ...) _Generic(value, __VA_ARGS__: 1, default: 0)
#define NUMBER(name, value) _Static_assert(BOARDRAY_##name == value, #name " has changed");
#define FUNCTION(result, name, ...)                                                                \
    _Static_assert(HAS_TYPE(&name, result(*)(__VA_ARGS__)), #name " has changed");

/* Sizes and offsets are those of 64-bit targets. */
#define STRUCT(name, size) _Static_assert(sizeof(boardray_##name) == size, #name " has changed");
#define FIELD(name, field, offset, pointer)                                                        \
    _Static_assert(offsetof(boardray_##name, field) == offset &&                                   \
                       HAS_TYPE(&((boardray_##name *)0)->field, pointer),                          \
                   #name "." #field " has changed");

typedef int32_t S;
typedef const char (*Board)[8], (*Boards)[8][8];
_Static_assert(HAS_TYPE((boardray_status)0, S), "boardray_status has changed");
_Static_assert(HAS_TYPE(BOARDRAY_BOARD(""), Board), "BOARDRAY_BOARD has changed");
_Static_assert(HAS_TYPE(BOARDRAY_BOARDS(""), Boards), "BOARDRAY_BOARDS has changed");
_Static_assert(sizeof(boardray_error) + sizeof(boardray_verdict) > 0, "an enum has gone");

/* Release 1.0 */
STRUCT(shape, 24)
FIELD(shape, rows, 0, size_t *)
FIELD(shape, cols, 8, size_t *)
FIELD(shape, stride, 16, size_t *)
STRUCT(text_error, 144)
FIELD(text_error, line, 0, size_t *)
FIELD(text_error, column, 8, size_t *)
FIELD(text_error, message, 16, char (*)[128])
STRUCT(othello_line, 24)
FIELD(othello_line, row_step, 0, int32_t *)
FIELD(othello_line, col_step, 4, int32_t *)
FIELD(othello_line, verdict, 8, int32_t *)
FIELD(othello_line, length, 12, int32_t *)
FIELD(othello_line, end_row, 16, int32_t *)
FIELD(othello_line, end_col, 20, int32_t *)
STRUCT(othello_explanation, 200)
FIELD(othello_explanation, flips, 0, uint64_t *)
FIELD(othello_explanation, lines, 8, boardray_othello_line (*)[8])

NUMBER(OK, 0)
NUMBER(MAX_GRID_SIZE, 4096)
NUMBER(MAX_TEXT_LENGTH, 65536)
NUMBER(TEXT_CAPACITY, 256)
NUMBER(ERROR_NULL, 1)
NUMBER(ERROR_OFF_BOARD, 2)
NUMBER(ERROR_COLOR, 3)
NUMBER(ERROR_CELL, 4)
NUMBER(ERROR_NO_ROOK, 5)
NUMBER(ERROR_MANY_ROOKS, 6)
NUMBER(ERROR_LENGTH, 7)
NUMBER(ERROR_GRID_SIZE, 8)
NUMBER(ERROR_STRIDE, 9)
NUMBER(ERROR_ODD_SIZE, 10)
NUMBER(ERROR_OCCUPIED, 11)
NUMBER(ERROR_NO_FLIPS, 12)
NUMBER(ERROR_UNDO, 13)
NUMBER(ERROR_DEPTH, 14)
NUMBER(ERROR_OVERLAP, 15)
NUMBER(ERROR_SIDE, 16)
NUMBER(ERROR_TEXT_TOO_LONG, 17)
NUMBER(ERROR_NO_BOARD, 18)
NUMBER(ERROR_ROW_LENGTH, 19)
NUMBER(ERROR_ROW_COUNT, 20)
NUMBER(ERROR_DIGITS, 21)
NUMBER(ERROR_LABELS, 22)
NUMBER(ERROR_SYNTAX, 23)
NUMBER(ERROR_UNFORCED_PASS, 24)
NUMBER(ERROR_GAME_OVER, 25)
NUMBER(ERROR_ENCODING, 26)
NUMBER(VERDICT_GOOD, 0)
NUMBER(VERDICT_EDGE_FIRST, 1)
NUMBER(VERDICT_FREE_FIRST, 2)
NUMBER(VERDICT_OWN_FIRST, 3)
NUMBER(VERDICT_RUN_TO_EDGE, 4)
NUMBER(VERDICT_RUN_TO_FREE, 5)
NUMBER(VERDICT_OCCUPIED, 6)

FUNCTION(const char *, boardray_version, void)
FUNCTION(const char *, boardray_backend, void)
FUNCTION(const char *, boardray_status_message, S)
FUNCTION(S, boardray_othello_check_move, Board, int, int, char, bool *)
FUNCTION(S, boardray_othello_legal_moves, Board, char, uint64_t *)
FUNCTION(S, boardray_othello_flips, Board, int, int, char, uint64_t *)
FUNCTION(S, boardray_chess_rook_captures, Board, int *)
FUNCTION(S, boardray_othello_explain_move, Board, int, int, char, boardray_othello_explanation *)
FUNCTION(const char *, boardray_othello_verdict_message, int32_t)
FUNCTION(S, boardray_othello_start, char [8][8])
FUNCTION(S, boardray_othello_play, char [8][8], int, int, char, uint64_t *)
FUNCTION(S, boardray_othello_undo, char [8][8], int, int, uint64_t)
FUNCTION(S, boardray_othello_next_turn, Board, char, char *)
FUNCTION(S, boardray_othello_score, Board, int *, int *)
FUNCTION(S, boardray_othello_perft, Board, char, int, uint64_t *)
FUNCTION(S, boardray_othello_check_moves, Board, const uint8_t *, char, size_t, bool *, size_t *)
FUNCTION(S, boardray_othello_check_move_batch, Boards, const uint8_t *, const char *, size_t,
         bool *, size_t *)
FUNCTION(S, boardray_othello_legal_moves_batch, Boards, const char *, size_t, uint64_t *, size_t *)
FUNCTION(S, boardray_othello_play_batch, char [][8][8], const uint8_t *, char *, size_t, uint64_t *,
         size_t *)
FUNCTION(S, boardray_chess_rook_captures_batch, Boards, size_t, uint8_t *, size_t *)
FUNCTION(S, boardray_othello_grid_start, char *, const boardray_shape *)
FUNCTION(S, boardray_othello_grid_check_move, const char *, const boardray_shape *, int, int, char,
         bool *)
FUNCTION(S, boardray_othello_grid_legal_moves, const char *, const boardray_shape *, char, bool *,
         size_t *)
FUNCTION(S, boardray_othello_grid_play, char *, const boardray_shape *, int, int, char, size_t *)
FUNCTION(S, boardray_othello_grid_next_turn, const char *, const boardray_shape *, char, char *)
FUNCTION(S, boardray_othello_grid_score, const char *, const boardray_shape *, int *, int *)
FUNCTION(uint64_t, boardray_othello_bits_legal_moves, uint64_t, uint64_t)
FUNCTION(uint64_t, boardray_othello_bits_flips, uint64_t, uint64_t, int)
FUNCTION(S, boardray_othello_bits_legal_moves_batch, const uint64_t *, const uint64_t *, size_t,
         uint64_t *)
FUNCTION(S, boardray_othello_to_bits, Board, uint64_t *, uint64_t *)
FUNCTION(S, boardray_othello_from_bits, uint64_t, uint64_t, char [8][8])
FUNCTION(S, boardray_chess_attacks, Board, int, int, uint64_t *)
FUNCTION(S, boardray_chess_captures, Board, int, int, uint64_t *)
FUNCTION(S, boardray_chess_attackers, Board, int, int, char, uint64_t *)
FUNCTION(S, boardray_chess_to_bits, Board, uint64_t [12])
FUNCTION(S, boardray_chess_from_bits, const uint64_t [12], char [8][8])
FUNCTION(S, boardray_othello_parse, const char *, size_t, char [8][8], char *,
         boardray_text_error *)
FUNCTION(S, boardray_chess_parse, const char *, size_t, char [8][8], boardray_text_error *)
FUNCTION(S, boardray_othello_replay, const char *, size_t, char [8][8], char *,
         boardray_text_error *)
FUNCTION(S, boardray_othello_parse_square, const char *, size_t, int *, int *,
         boardray_text_error *)
FUNCTION(S, boardray_chess_parse_square, const char *, size_t, int *, int *, boardray_text_error *)
FUNCTION(S, boardray_othello_draw, Board, uint64_t, char *, size_t, size_t *)
FUNCTION(S, boardray_chess_draw, Board, uint64_t, char *, size_t, size_t *)
FUNCTION(S, boardray_othello_format, Board, char, char *, size_t, size_t *)
FUNCTION(S, boardray_chess_format, Board, char *, size_t, size_t *)
FUNCTION(S, boardray_othello_format_square, int, int, char *, size_t, size_t *)
FUNCTION(S, boardray_chess_format_square, int, int, char *, size_t, size_t *)
FUNCTION(bool, checkMove, char **, int, int *, int, int, char)
FUNCTION(int, numRookCaptures, char **, int, int *)

/* Release 1.1 */
STRUCT(othello_game, 133)
FIELD(othello_game, start, 0, char (*)[8][8])
FIELD(othello_game, color, 64, char *)
FIELD(othello_game, count, 65, uint8_t *)
FIELD(othello_game, moves, 66, uint8_t (*)[64])
FIELD(othello_game, winner, 130, char *)
FIELD(othello_game, black, 131, uint8_t *)
FIELD(othello_game, white, 132, uint8_t *)
STRUCT(reader, 81920)
STRUCT(wthor_names, 32)
FIELD(wthor_names, players, 0, const char **)
FIELD(wthor_names, players_length, 8, size_t *)
FIELD(wthor_names, tournaments, 16, const char **)
FIELD(wthor_names, tournaments_length, 24, size_t *)

NUMBER(ERROR_AMBIGUOUS, 27)
NUMBER(ERROR_FORMAT, 28)
NUMBER(ERROR_TRUNCATED, 29)
NUMBER(ERROR_NO_RECORD, 30)
NUMBER(ERROR_READER, 31)
NUMBER(ERROR_SCORE, 32)
NUMBER(ERROR_TAG, 33)
NUMBER(ERROR_SYMMETRY, 34)
NUMBER(ERROR_SIZE, 35)
NUMBER(SYMMETRIES, 8)
NUMBER(NO_SQUARE, 255)
NUMBER(STEP_NEXT, 0)
NUMBER(STEP_AGAIN, 1)
NUMBER(STEP_OVER, 2)
NUMBER(STEP_SAT_OUT, 3)
NUMBER(STEP_ILLEGAL, 4)
NUMBER(SVG_CAPACITY, 32768)
NUMBER(FORMAT_LINES, 0)
NUMBER(FORMAT_PGN, 1)
NUMBER(FORMAT_GGF, 2)

FUNCTION(S, boardray_othello_grid_flips, const char *, const boardray_shape *, int, int, char,
         uint16_t [8])
FUNCTION(S, boardray_othello_grid_undo, char *, const boardray_shape *, int, int,
         const uint16_t [8])
FUNCTION(S, boardray_inverse_symmetry, int, int *)
FUNCTION(S, boardray_transform_square, int, int, int *)
FUNCTION(S, boardray_transform_mask, uint64_t, int, uint64_t *)
FUNCTION(S, boardray_transform_board, Board, int, char [8][8])
FUNCTION(S, boardray_transform_square_batch, uint8_t *, const uint8_t *, size_t, size_t *)
FUNCTION(S, boardray_transform_mask_batch, uint64_t *, const uint8_t *, size_t, size_t *)
FUNCTION(S, boardray_transform_board_batch, char [][8][8], const uint8_t *, size_t, size_t *)
FUNCTION(S, boardray_othello_bits_canonical, uint64_t *, uint64_t *, int *)
FUNCTION(S, boardray_othello_canonical, char [8][8], char, int *)
FUNCTION(S, boardray_othello_bits_canonical_batch, uint64_t *, uint64_t *, size_t, uint8_t *)
FUNCTION(S, boardray_othello_canonical_batch, char [][8][8], const char *, size_t, uint8_t *,
         size_t *)
FUNCTION(S, boardray_othello_to_bits_batch, Boards, size_t, uint64_t *, uint64_t *, size_t *)
FUNCTION(S, boardray_othello_from_bits_batch, const uint64_t *, const uint64_t *, size_t,
         char [][8][8], size_t *)
FUNCTION(S, boardray_othello_score_batch, Boards, size_t, uint8_t *, uint8_t *, size_t *)
FUNCTION(S, boardray_othello_bits_play_batch, uint64_t *, uint64_t *, const uint8_t *, int, size_t,
         uint64_t *, uint8_t *)
FUNCTION(S, boardray_othello_bits_score_batch, const uint64_t *, const uint64_t *, int, size_t,
         uint8_t *, uint8_t *)
FUNCTION(S, boardray_othello_bits_planes_batch, const uint64_t *, const uint64_t *, int, size_t,
         uint8_t *)
FUNCTION(S, boardray_random_square_batch, const uint64_t *, size_t, uint64_t *, uint8_t *)
FUNCTION(S, boardray_chess_xray_attackers, Board, int, int, char, uint64_t *)
FUNCTION(S, boardray_chess_pinned, Board, char, uint64_t *)
FUNCTION(S, boardray_chess_attacks_batch, Boards, size_t, uint64_t [][64], size_t *)
FUNCTION(S, boardray_othello_parse_move, const char *, size_t, int *, int *, boardray_text_error *)
FUNCTION(S, boardray_othello_draw_svg, Board, uint64_t, char *, size_t, size_t *)
FUNCTION(S, boardray_chess_draw_svg, Board, uint64_t, char *, size_t, size_t *)
FUNCTION(S, boardray_othello_explain_svg, Board, int, int, char, char *, size_t, size_t *)
FUNCTION(S, boardray_othello_grid_parse_square, const char *, size_t, const boardray_shape *, int *,
         int *, boardray_text_error *)
FUNCTION(S, boardray_othello_grid_replay, const char *, size_t, char *, const boardray_shape *,
         char *, boardray_text_error *)
FUNCTION(S, boardray_othello_grid_format_square, const boardray_shape *, int, int, char *, size_t,
         size_t *)
FUNCTION(S, boardray_othello_grid_format_moves, const boardray_shape *, const uint16_t *, size_t,
         char *, size_t, size_t *)
FUNCTION(S, boardray_othello_grid_draw, const char *, const boardray_shape *, const bool *, char *,
         size_t, size_t *)
FUNCTION(S, boardray_othello_parse_game, const char *, size_t, boardray_othello_game *,
         boardray_text_error *)
FUNCTION(S, boardray_othello_game_board, const boardray_othello_game *, size_t, char [8][8], char *)
FUNCTION(S, boardray_othello_game_positions, const boardray_othello_game *, uint64_t *, uint64_t *,
         uint64_t *, char *)
FUNCTION(S, boardray_othello_write_game, const boardray_othello_game *, int, const char *, size_t,
         char *, size_t, size_t *)
FUNCTION(S, boardray_othello_read_game, boardray_reader *, const char *, size_t, bool,
         boardray_othello_game *, boardray_text_error *)
FUNCTION(S, boardray_othello_read_position, boardray_reader *, const char *, size_t, bool,
         char [8][8], char *, boardray_text_error *)
FUNCTION(S, boardray_chess_read_position, boardray_reader *, const char *, size_t, bool,
         char [8][8], boardray_text_error *)
FUNCTION(S, boardray_othello_read_any, boardray_reader *, const char *, size_t, bool,
         boardray_othello_game *, bool *, boardray_text_error *)
FUNCTION(S, boardray_reader_place, const boardray_reader *, uint64_t *, size_t *)
FUNCTION(S, boardray_reader_text, const boardray_reader *, char *, size_t, size_t *)
FUNCTION(S, boardray_reader_tag, const boardray_reader *, const boardray_wthor_names *,
         const char *, char *, size_t, size_t *)
FUNCTION(S, boardray_reader_tags, const boardray_reader *, const boardray_wthor_names *, char *,
         size_t, size_t *)

/* Release 1.2 */
STRUCT(playouts, 24)
FIELD(playouts, wins, 0, uint64_t *)
FIELD(playouts, draws, 8, uint64_t *)
FIELD(playouts, losses, 16, uint64_t *)
STRUCT(solution, 16)
FIELD(solution, score, 0, int *)
FIELD(solution, move, 4, int *)
FIELD(solution, nodes, 8, uint64_t *)
STRUCT(reviewed_move, 5)
FIELD(reviewed_move, color, 0, char *)
FIELD(reviewed_move, square, 1, uint8_t *)
FIELD(reviewed_move, score, 2, int8_t *)
FIELD(reviewed_move, best, 3, uint8_t *)
FIELD(reviewed_move, best_score, 4, int8_t *)
STRUCT(review, 344)
FIELD(review, ply, 0, int *)
FIELD(review, black_score, 4, int *)
FIELD(review, count, 8, int *)
FIELD(review, deciding, 12, int *)
FIELD(review, nodes, 16, uint64_t *)
FIELD(review, moves, 24, boardray_reviewed_move (*)[64])

NUMBER(ERROR_LIMIT, 36)
NUMBER(MAX_MOVES, 60)
NUMBER(PLIES, 61)
NUMBER(NO_SCORE, -128)
NUMBER(FREE_IN_A_MINUTE, BOARDRAY_FREE_IN_A_MINUTE) /* It may change, but not go. */

#define SEARCH void *, size_t, uint64_t
FUNCTION(const char *, boardray_status_name, S)
FUNCTION(const char *, boardray_othello_verdict_name, int32_t)
FUNCTION(const char *, boardray_direction_name, int)
FUNCTION(S, boardray_othello_bits_canonical_move, uint64_t *, uint64_t *, int *, int *)
FUNCTION(S, boardray_othello_bits_canonical_move_batch, uint64_t *, uint64_t *, uint8_t *, size_t,
         uint8_t *, size_t *)
FUNCTION(S, boardray_othello_random_games, size_t, uint64_t *, uint8_t *)
FUNCTION(S, boardray_othello_replay_batch, const uint8_t *, size_t, uint64_t *, uint64_t *,
         uint64_t *, char *, uint64_t *, size_t *, int *)
FUNCTION(S, boardray_othello_playouts, Board, char, uint64_t, uint64_t *, boardray_playouts *)
FUNCTION(size_t, boardray_othello_table_size, int)
FUNCTION(S, boardray_othello_solve, Board, char, SEARCH, boardray_solution *)
FUNCTION(S, boardray_othello_solve_outcome, Board, char, SEARCH, boardray_solution *)
FUNCTION(S, boardray_othello_solve_moves, Board, char, SEARCH, int8_t [64], boardray_solution *)
FUNCTION(S, boardray_othello_best_line, Board, char, SEARCH, uint8_t [64], boardray_solution *)
FUNCTION(S, boardray_othello_bits_solve_batch, const uint64_t *, const uint64_t *, size_t, SEARCH,
         int8_t *, size_t *)
FUNCTION(S, boardray_othello_review, const boardray_othello_game *, int, SEARCH, boardray_review *)
FUNCTION(bool, boardray_leetcode_check_move, char **, int, int *, int, int, char)
FUNCTION(int, boardray_leetcode_rook_captures, char **, int, int *)

NUMBER(FORMAT_WTHOR, 3)
NUMBER(FORMAT_TABLE, 4)
NUMBER(FORMAT_JSON, 5)
NUMBER(FORMAT_POSITIONS, 6)
FUNCTION(S, boardray_reader_set_format, boardray_reader *, int)
FUNCTION(S, boardray_reader_notes, const boardray_reader *, char *, size_t, size_t *)
FUNCTION(S, boardray_othello_parse_line, const char *, size_t, char (*)[8], char *,
         boardray_text_error *)
FUNCTION(S, boardray_chess_parse_fen, const char *, size_t, char (*)[8], boardray_text_error *)
FUNCTION(S, boardray_chess_parse_rook_input, const char *, size_t, char (*)[8], int *,
         boardray_text_error *)
FUNCTION(S, boardray_othello_parse_tags, const char *, size_t, char *, size_t, size_t *)
FUNCTION(S, boardray_othello_parse_notes, const char *, size_t, char *, size_t, size_t *)
FUNCTION(S, boardray_othello_game_play, boardray_othello_game *, int)
FUNCTION(S, boardray_othello_game_undo, boardray_othello_game *)
FUNCTION(S, boardray_othello_game_normalize, boardray_othello_game *, int *)
FUNCTION(S, boardray_othello_write_annotated, const boardray_othello_game *, int, const char *,
         size_t, const char *, size_t, char *, size_t, size_t *, size_t *)
