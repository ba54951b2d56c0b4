// The two main questions, which like LeetCode's C functions take rows of any lengths.

import { OTHELLO, ROOK, checkOn, putRows, rowsOf, tryEight, widthsOf } from "./boards.js";
import { refusal, statusOf } from "./errors.js";
import { moveOn } from "./othello/squares.js";
import { type BoardLike, type Color, type Move, colorCode, integer, turnOf } from "./values.js";
import { CELLS, OUT, bytes, wasm, wordAt, words } from "./wasm.js";

/** Copies a board as LeetCode passes one to C, and returns those three arguments. */
function putPointers(board: BoardLike, letters: string): [number, number, number] {
  const widths = widthsOf(board);
  const starts = Math.ceil(putRows(board, widths, letters) / 4);
  const lengths = starts + widths.length;
  words.set(widths, lengths);
  for (let row = 0, start = CELLS; row < widths.length; start += widths[row++]) {
    words[starts + row] = start;
  }
  return [4 * starts, widths.length, 4 * lengths];
}

/**
 * Whether `color` may play at (row, col) of an Othello board of up to 4096 cells a side. A cell
 * that a short row lacks is off the board.
 */
export function checkMove(board: BoardLike, row: number, col: number, color: Color): boolean;
export function checkMove(board: BoardLike, square: Move, color: Color): boolean;
export function checkMove(board: BoardLike, first: Move, second: number | Color, color?: Color): boolean {
  if (color === undefined) return isLegal(board, ...moveOn(board, [first, second as Color]));
  return isLegal(board, integer(first as number, "the row"), integer(second as number, "the column"), colorCode(color));
}

function isLegal(board: BoardLike, row: number, col: number, code: number): boolean {
  if (!tryEight(board, OTHELLO)) return checkMoveInRows(board, row, col, code);
  checkOn(board, OTHELLO, wasm.boardray_othello_check_move(CELLS, row, col, code, OUT));
  return bytes[OUT] !== 0;
}

function checkMoveInRows(board: BoardLike, row: number, col: number, color: number): boolean {
  if (wasm.checkMove(...putPointers(board, OTHELLO), row, col, color) !== 0) return true;
  // That function says no to bad input too.
  if (turnOf(color) === null) throw refusal(statusOf("COLOR"));
  if (col < 0 || col >= (widthsOf(board)[row] ?? 0)) throw refusal(statusOf("OFF_BOARD"));
  return false;
}

/** The number of pawns "p" that the one rook "R" can capture; bishops "B" block it. */
export function numRookCaptures(board: BoardLike): number {
  if (tryEight(board, ROOK)) {
    checkOn(board, ROOK, wasm.boardray_chess_rook_captures(CELLS, OUT));
    return wordAt(OUT);
  }
  const count = wasm.numRookCaptures(...putPointers(board, ROOK));
  if (count >= 0) return count;
  throw refusal(statusOf(rowsOf(board).some((row) => row.includes("R")) ? "MANY_ROOKS" : "NO_ROOK"));
}
