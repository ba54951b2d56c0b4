// The rules on any rectangle of up to 4096 cells a side.

import { OTHELLO, boardAt, checkOn, isFlat, putGrid, putShape, rowsOf, tryEight } from "../boards.js";
import { type BoardrayError, check, refusal, statusOf, wrongType } from "../errors.js";
import type { At, Board, BoardLike, Color, Score, Square, Turn } from "../values.js";
import { colorCode, isBytes, pairAt, squareOf, squaresAt, turnOf } from "../values.js";
import { CELLS, OUT, SHAPE, bytes, reserve, wasm } from "../wasm.js";
import { moveOn } from "./squares.js";

/** The order in which the library counts flips: clockwise from up. */
const STEPS = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];

/** The board of a new game. Both sizes must be even. */
export function start(rows = 8, cols = rows): Board {
  putShape(rows, cols);
  reserve(CELLS + rows * cols);
  check(wasm.boardray_othello_grid_start(CELLS, SHAPE));
  return boardAt(CELLS, rows, cols);
}

/** The squares on which `color` may play, in reading order. */
export function legalMoves(board: BoardLike, color: Color): Square[] {
  const code = colorCode(color);
  if (tryEight(board, OTHELLO)) {
    checkOn(board, OTHELLO, wasm.boardray_othello_legal_moves(CELLS, code, OUT));
    return squaresAt(OUT);
  }
  const [rows, cols] = putGrid(board);
  const flags = CELLS + rows * cols;
  reserve(flags + rows * cols);
  check(wasm.boardray_othello_grid_legal_moves(CELLS, SHAPE, code, flags, OUT));
  const squares = [];
  for (let cell = 0; cell < rows * cols; cell++) {
    if (bytes[flags + cell] !== 0) squares.push(squareOf(cell, cols));
  }
  return squares;
}

/** The discs that a move would flip, in reading order; none if it is not legal. */
export function flips(board: BoardLike, ...move: At<[color: Color]>): Square[] {
  return flipsOf(board, ...moveOn(board, move));
}

function flipsOf(board: BoardLike, row: number, col: number, color: number): Square[] {
  putGrid(board);
  checkOn(board, OTHELLO, wasm.boardray_othello_grid_flips(CELLS, SHAPE, row, col, color, OUT));
  const squares: Square[] = [];
  STEPS.forEach(([down, right], line) => {
    const length = bytes[OUT + 2 * line] | (bytes[OUT + 2 * line + 1] << 8);
    for (let step = 1; step <= length; step++) squares.push([row + step * down, col + step * right]);
  });
  return squares.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** @internal The library's refusal of a move that flips nothing, on a square that holds `cell`. */
export function illegal(cell: string, detail?: string): BoardrayError {
  return refusal(statusOf(cell === "." ? "NO_FLIPS" : "OCCUPIED"), detail);
}

/** Plays a move in place, and returns the flipped discs. An illegal one throws. */
export function play(board: Board | string[] | Uint8Array, ...move: At<[color: Color]>): Square[] {
  const [row, col, color] = moveOn(board, move);
  const flipped = flipsOf(board, row, col, color);
  if (!Array.isArray(board) && !isBytes(board)) throw wrongType("a board to be played on must be an array", board);
  const flat = isFlat(board);
  const rows = (flat ? [board] : board) as (string | number)[][];
  if (rows.some((cells) => Object.isFrozen(cells)) || new Set(rows).size !== rows.length) {
    throw new TypeError("to be played on, each row must be an array of its own that is not frozen");
  }
  if (flipped.length === 0) throw illegal(rowsOf(board)[row][col]);
  const cell = isBytes(board) ? color : String.fromCharCode(color);
  for (const [down, right] of [[row, col], ...flipped]) rows[flat ? 0 : down][flat ? 8 * down + right : right] = cell;
  return flipped;
}

/** Who moves after `lastMover`: that side again if the other must pass, or null if neither can. */
export function nextTurn(board: BoardLike, lastMover: Color): Turn {
  const code = colorCode(lastMover);
  putGrid(board);
  checkOn(board, OTHELLO, wasm.boardray_othello_grid_next_turn(CELLS, SHAPE, code, OUT));
  return turnOf(bytes[OUT]);
}

/** The disc counts, and once the game is over the official score. */
export function score(board: BoardLike): Score {
  putGrid(board);
  checkOn(board, OTHELLO, wasm.boardray_othello_grid_score(CELLS, SHAPE, OUT, OUT + 4));
  return pairAt(OUT);
}
