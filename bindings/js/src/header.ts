// What the package restates of boardray.h. test/header.test.js holds all of it to that file.

/** The names of enum boardray_error, from status 1 on. */
export const CAUSES = [
  "NULL", "OFF_BOARD", "COLOR", "CELL", "NO_ROOK", "MANY_ROOKS", "LENGTH", "GRID_SIZE", "STRIDE",
  "ODD_SIZE", "OCCUPIED", "NO_FLIPS", "UNDO", "DEPTH", "OVERLAP", "SIDE", "TEXT_TOO_LONG",
  "NO_BOARD", "ROW_LENGTH", "ROW_COUNT", "DIGITS", "LABELS", "SYNTAX", "UNFORCED_PASS",
  "GAME_OVER", "ENCODING", "AMBIGUOUS", "FORMAT", "TRUNCATED", "NO_RECORD", "READER", "SCORE",
  "TAG", "SYMMETRY", "SIZE",
] as const;

/** The names of enum boardray_verdict, from 0 on. */
export const VERDICTS = [
  "GOOD", "EDGE_FIRST", "FREE_FIRST", "OWN_FIRST", "RUN_TO_EDGE", "RUN_TO_FREE", "OCCUPIED",
] as const;

export const MAX_GRID_SIZE = 4096;
export const MAX_TEXT_LENGTH = 65536;

// Structs: the offset of each field, and the size of the whole.
export const shape = { rows: 0, cols: 4, stride: 8, sizeof: 12 };
export const text_error = { line: 0, column: 4, message: 8, sizeof: 136 };
export const othello_line = {
  row_step: 0, col_step: 4, verdict: 8, length: 12, end_row: 16, end_col: 20, sizeof: 24,
};
export const othello_explanation = { flips: 0, lines: 8, sizeof: 200 };
export const othello_game = {
  start: 0, color: 64, count: 65, moves: 66, winner: 130, black: 131, white: 132, sizeof: 133,
};

/** A C function of N arguments. Pointers, sizes, letters and statuses are all 32-bit numbers. */
export type Call<N, Arguments extends number[] = []> = Arguments["length"] extends N
  ? (...values: Arguments) => number
  : Call<N, [...Arguments, number]>;

type Draw = (board: number, marks: bigint, ...output: [number, number, number]) => number;

/** The functions that the package calls. build.js links these, and leaves out the rest. */
export interface Functions {
  checkMove: Call<6>;
  numRookCaptures: Call<3>;
  boardray_version: Call<0>;
  boardray_backend: Call<0>;
  boardray_status_message: Call<1>;
  boardray_othello_check_move: Call<5>;
  boardray_othello_legal_moves: Call<3>;
  boardray_othello_explain_move: Call<5>;
  boardray_othello_verdict_message: Call<1>;
  boardray_othello_next_turn: Call<3>;
  boardray_othello_score: Call<3>;
  boardray_othello_check_move_batch: Call<6>;
  boardray_othello_legal_moves_batch: Call<5>;
  boardray_othello_play_batch: Call<6>;
  boardray_othello_score_batch: Call<5>;
  boardray_othello_grid_start: Call<2>;
  boardray_othello_grid_legal_moves: Call<5>;
  boardray_othello_grid_flips: Call<6>;
  boardray_othello_grid_next_turn: Call<4>;
  boardray_othello_grid_score: Call<4>;
  boardray_othello_to_bits: Call<3>;
  boardray_othello_from_bits: (black: bigint, white: bigint, board: number) => number;
  boardray_othello_bits_legal_moves: (player: bigint, opponent: bigint) => bigint;
  boardray_othello_bits_flips: (player: bigint, opponent: bigint, square: number) => bigint;
  boardray_othello_parse: Call<5>;
  boardray_othello_parse_move: Call<5>;
  boardray_othello_replay: Call<5>;
  boardray_othello_format: Call<5>;
  boardray_othello_draw_svg: Draw;
  boardray_othello_explain_svg: Call<7>;
  boardray_othello_grid_parse_square: Call<6>;
  boardray_othello_grid_format_square: Call<6>;
  boardray_othello_grid_format_moves: Call<6>;
  boardray_othello_grid_draw: Call<6>;
  boardray_othello_parse_game: Call<4>;
  boardray_chess_rook_captures: Call<2>;
  boardray_chess_rook_captures_batch: Call<4>;
  boardray_chess_attacks: Call<4>;
  boardray_chess_captures: Call<4>;
  boardray_chess_attackers: Call<5>;
  boardray_chess_xray_attackers: Call<5>;
  boardray_chess_pinned: Call<3>;
  boardray_chess_attacks_batch: Call<4>;
  boardray_chess_parse: Call<4>;
  boardray_chess_parse_square: Call<5>;
  boardray_chess_format: Call<4>;
  boardray_chess_format_square: Call<5>;
  boardray_chess_draw: Draw;
  boardray_chess_draw_svg: Draw;
}
