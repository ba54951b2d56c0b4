// Boards and games as people paste them.

import { OTHELLO, boardAt, checkOn, isPosition, putGrid } from "../boards.js";
import { check } from "../errors.js";
import { readers } from "../readers.js";
import { TEXT, checkRead, putText } from "../texts.js";
import { type Board, type BoardLike, type Color, type Square, type Text, type Turn, colorCode, pairAt, turnOf } from "../values.js";
import { CELLS, ERROR, OUT, SHAPE, bytes, reserve, wasm } from "../wasm.js";
import { GAME, type Game, NOTES, TAGS, TAGS_CAPACITY, takeGame } from "./game.js";
import { start } from "./grid.js";
import { putNamedShape } from "./squares.js";

/** Reads an 8x8 board, on one line or as a list or a diagram, and the side that it names to move. */
export function parse(text: Text): [Board, Turn] {
  checkRead(readers().boardray_othello_parse(TEXT, putText(text), CELLS, OUT, ERROR));
  return [boardAt(CELLS), turnOf(bytes[OUT])];
}

/** The square that a pasted LeetCode input asks about, or null. */
export function parseMove(text: Text): Square | null {
  checkRead(readers().boardray_othello_parse_move(TEXT, putText(text), OUT, OUT + 4, ERROR));
  const square = pairAt(OUT);
  return square[0] < 0 ? null : square;
}

/**
 * Plays a transcript such as "f5 d6 c3" on a board of up to 26 cells a side. Returns a new board,
 * and the side to move on it. `color` is a position's own, or else Black, unless it is given.
 */
export function replay(text: Text, board: BoardLike = start(), color?: Color): [Board, Turn] {
  const code = colorCode(color === undefined ? ((isPosition(board) && board.turn) || "B") : color);
  const [rows, cols] = putGrid(board);
  putNamedShape(rows, cols);
  // A bad cell or color is no fault of the text, so it is found first.
  checkOn(board, OTHELLO, wasm.boardray_othello_grid_next_turn(CELLS, SHAPE, code, OUT));
  bytes[OUT] = code;
  const length = putText(text);
  if (rows === 8 && cols === 8) checkRead(readers().boardray_othello_replay(TEXT, length, CELLS, OUT, ERROR));
  else checkRead(readers().boardray_othello_grid_replay(TEXT, length, CELLS, SHAPE, OUT, ERROR));
  return [boardAt(CELLS, rows, cols), turnOf(bytes[OUT])];
}

/** Reads one game, with its tags: a transcript, PGN or GGF. */
export function parseGame(text: Text): Game {
  reserve(NOTES + TAGS_CAPACITY);
  const length = putText(text);
  checkRead(readers().boardray_othello_parse_game(TEXT, length, GAME, ERROR));
  check(readers().boardray_othello_parse_tags(TEXT, length, TAGS, TAGS_CAPACITY, OUT));
  check(readers().boardray_othello_parse_notes(TEXT, length, NOTES, TAGS_CAPACITY, OUT + 8));
  return takeGame();
}
