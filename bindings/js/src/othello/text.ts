// Reading and drawing boards.

import { OTHELLO, boardAt, checkOn, putEight, putGrid, putShape, widthsOf } from "../boards.js";
import { refusal, statusOf } from "../errors.js";
import { MARKS, MAX_NAMED_SIZE, OUTPUT, TEXT, checkRead, putText, written } from "../texts.js";
import type { Board, BoardLike, Color, Move, Square, Text, Turn } from "../values.js";
import { FREE, colorCode, integer, listOf, maskOf, numberOf, pairAt, turnOf } from "../values.js";
import { CELLS, ERROR, OUT, SHAPE, bytes, wasm } from "../wasm.js";
import { start } from "./grid.js";

/** Reads an 8x8 board, on one line or as a list or a diagram, and the side that it names to move. */
export function parse(text: Text): [Board, Turn] {
  checkRead(wasm.boardray_othello_parse(TEXT, putText(text), CELLS, OUT, ERROR));
  return [boardAt(CELLS), turnOf(bytes[OUT])];
}

/** The square that a pasted LeetCode input asks about, or null. */
export function parseMove(text: Text): Square | null {
  checkRead(wasm.boardray_othello_parse_move(TEXT, putText(text), OUT, OUT + 4, ERROR));
  const square = pairAt(OUT);
  return square[0] < 0 ? null : square;
}

/** "a1" is [0, 0]. A grid may have up to 26 cells a side. */
export function parseSquare(name: Text, rows = 8, cols = rows): Square {
  putShape(rows, cols);
  const length = putText(name);
  checkRead(wasm.boardray_othello_grid_parse_square(TEXT, length, SHAPE, OUT, OUT + 4, ERROR));
  return pairAt(OUT);
}

/** As `putShape`, for a grid whose squares are to be named. MARKS has room for no larger one. */
function putNamedShape(rows: number, cols: number): void {
  putShape(rows, cols);
  if (Math.max(rows, cols) <= MAX_NAMED_SIZE) return;
  throw refusal(statusOf("FORMAT"), `squares have names on up to ${MAX_NAMED_SIZE} rows and columns`);
}

export function formatSquare(row: number, col: number, rows = 8, cols = rows): string {
  putNamedShape(rows, cols);
  const square = [integer(row, "the row"), integer(col, "the column")] as const;
  return written(wasm.boardray_othello_grid_format_square(SHAPE, ...square, ...OUTPUT));
}

/** Plays a transcript such as "f5 d6 c3" on 8x8. Returns a new board, and the side to move on it. */
export function replay(text: Text, board: BoardLike = start(), color: Color = "B"): [Board, Turn] {
  const code = colorCode(color);
  putEight(board, OTHELLO);
  // A bad cell or color is no fault of the text, so it is found first.
  checkOn(board, OTHELLO, wasm.boardray_othello_legal_moves(CELLS, code, OUT));
  bytes[OUT] = code;
  checkRead(wasm.boardray_othello_replay(TEXT, putText(text), CELLS, OUT, ERROR));
  return [boardAt(CELLS), turnOf(bytes[OUT])];
}

/** The transcript of some moves, which are not played. */
export function formatMoves(moves: readonly Move[], rows = 8, cols = rows): string {
  putNamedShape(rows, cols);
  const numbers = numbersOf(moves, "the moves", rows, cols);
  if (numbers.length > rows * cols) throw new RangeError("there are more moves than squares");
  new Uint16Array(bytes.buffer, MARKS, numbers.length).set(numbers);
  return written(wasm.boardray_othello_grid_format_moves(SHAPE, MARKS, numbers.length, ...OUTPUT));
}

function numbersOf(squares: readonly Move[], name: string, rows: number, cols: number): number[] {
  const named = (text: string): Square => parseSquare(text, rows, cols);
  return listOf(squares, name).map((square) => numberOf(square, named, rows, cols));
}

/** The one-line form of an 8x8 board: 64 cells of X, O and -, and any side to move. */
export function format(board: BoardLike, color: Turn = null): string {
  const code = color === null ? FREE : colorCode(color);
  putEight(board, OTHELLO);
  checkOn(board, OTHELLO, wasm.boardray_othello_format(CELLS, code, ...OUTPUT));
  return written(0);
}

/** A labelled diagram of up to 26 cells a side, with the marked squares in brackets. */
export function draw(board: BoardLike, marks: readonly Move[] = []): string {
  const { length: rows, 0: cols } = widthsOf(board);
  putNamedShape(rows, cols);
  const cells = numbersOf(marks, "the marks", rows, cols);
  putGrid(board);
  bytes.fill(0, MARKS, TEXT);
  for (const cell of cells) bytes[MARKS + cell] = 1;
  checkOn(board, OTHELLO, wasm.boardray_othello_grid_draw(CELLS, SHAPE, MARKS, ...OUTPUT));
  return written(0);
}

/** An 8x8 board as the text of an SVG file. */
export function drawSvg(board: BoardLike, marks: readonly Move[] = []): string {
  const mask = maskOf(marks, parseSquare);
  putEight(board, OTHELLO);
  checkOn(board, OTHELLO, wasm.boardray_othello_draw_svg(CELLS, mask, ...OUTPUT));
  return written(0);
}
