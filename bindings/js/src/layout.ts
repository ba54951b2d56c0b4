// The structs of boardray.h: the offset of each field, and the size of the whole.
// test/layout.test.js holds them to that file.

export const shape = { rows: 0, cols: 4, stride: 8, sizeof: 12 };
export const text_error = { line: 0, column: 4, message: 8, sizeof: 136 };
export const othello_line = {
  row_step: 0, col_step: 4, verdict: 8, length: 12, end_row: 16, end_col: 20, sizeof: 24,
};
export const othello_explanation = { flips: 0, lines: 8, sizeof: 200 };
export const othello_game = {
  start: 0, color: 64, count: 65, moves: 66, winner: 130, black: 131, white: 132, sizeof: 133,
};
export const solution = { score: 0, move: 4, nodes: 8, sizeof: 16 };
export const reader = { sizeof: 81920 };
export const wthor_names = { players: 0, tournaments: 8, sizeof: 16 };
