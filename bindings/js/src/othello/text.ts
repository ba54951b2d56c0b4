// Writing and drawing boards, and reading their one-line form.

import { OTHELLO, boardAt, checkOn, isPosition, putEight, putGrid, widthsOf } from "../boards.js";
import { MARKS, OUTPUT, TEXT, checkRead, putText, written } from "../texts.js";
import type { Board, BoardLike, Move, Text, Turn } from "../values.js";
import { FREE, colorCode, listOf, maskOf, turnOf } from "../values.js";
import { CELLS, ERROR, OUT, SHAPE, bytes, wasm } from "../wasm.js";
import { numberOn, parseSquare, putNamedShape } from "./squares.js";

/** Reads the one-line form and no other: a board, and the side that it names to move. */
export function parseLine(text: Text): [Board, Turn] {
  checkRead(wasm.boardray_othello_parse_line(TEXT, putText(text), CELLS, OUT, ERROR));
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
  return listOf(squares, name).map((square) => numberOn(square, rows, cols));
}

/** The one-line form of an 8x8 board: 64 cells of X, O and -, and any side to move. */
export function format(board: BoardLike, color: Turn = isPosition(board) ? board.turn : null): string {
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
