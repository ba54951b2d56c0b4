// Squares, by number, by name, and by row and column.

import { putShape, widthsOf } from "../boards.js";
import { refusal, statusOf } from "../errors.js";
import { MAX_NAMED_SIZE, OUTPUT, TEXT, checkRead, putText, written } from "../texts.js";
import type { At, BoardLike, Color, Move, Square, Text } from "../values.js";
import { colorCode, integer, numberOf, pairAt, squareOf } from "../values.js";
import { ERROR, OUT, SHAPE, wasm } from "../wasm.js";

/** "a1" is [0, 0]. A grid may have up to 26 cells a side. */
export function parseSquare(name: Text, rows = 8, cols = rows): Square {
  putShape(rows, cols);
  const length = putText(name);
  checkRead(wasm.boardray_othello_grid_parse_square(TEXT, length, SHAPE, OUT, OUT + 4, ERROR));
  return pairAt(OUT);
}

/** @internal As `putShape`, for a grid whose squares are to be named. MARKS has room for no larger one. */
export function putNamedShape(rows: number, cols: number): void {
  putShape(rows, cols);
  if (Math.max(rows, cols) <= MAX_NAMED_SIZE) return;
  throw refusal(statusOf("FORMAT"), `squares have names on up to ${MAX_NAMED_SIZE} rows and columns`);
}

export function formatSquare(row: number, col: number, rows?: number, cols?: number): string;
/** The name of a square of an 8x8 board. */
export function formatSquare(square: Move): string;
export function formatSquare(row: Move, col?: number, rows = 8, cols = rows): string {
  // `moves.map(formatSquare)` also passes an index and the array.
  if (Array.isArray(rows) && col !== undefined && rows[col] === row) return formatSquare(row);
  const square = col === undefined ? squareOf(numberOn(row)) : [row as number, col];
  putNamedShape(rows, cols);
  return written(
    wasm.boardray_othello_grid_format_square(SHAPE, integer(square[0], "the row"), integer(square[1], "the column"), ...OUTPUT),
  );
}

/** @internal The number of a square of a grid. */
export function numberOn(move: Move, rows = 8, cols = rows): number {
  return numberOf(move, (name) => parseSquare(name, rows, cols), rows, cols);
}

/** @internal The row, the column and the color's code of a move on a board. */
export function moveOn(board: BoardLike, move: At<[color: Color]>): [row: number, col: number, color: number] {
  if (move.length !== 2) return [integer(move[0], "the row"), integer(move[1], "the column"), colorCode(move[2])];
  const color = colorCode(move[1]);
  const widths = widthsOf(board);
  const cols = Math.max(...widths);
  return [...squareOf(numberOn(move[0], widths.length, cols), cols), color];
}
