// Many 8x8 boards at once. Cells and colors are ASCII codes, and a square is `row * 8 + col`.

import { column, countOf, perBoard, run } from "../batches.js";
import { bytesOf } from "../texts.js";
import { type Color, colorCode, integer } from "../values.js";
import { wasm } from "../wasm.js";
import { start } from "./grid.js";

function colorsOf(colors: Uint8Array | Color, count: number): Uint8Array {
  if (typeof colors === "string") return new Uint8Array(count).fill(colorCode(colors));
  return perBoard(colors, count, "colors");
}

/** The boards and colors of `count` new games. */
export function startBatch(count: number): [boards: Uint8Array, colors: Uint8Array] {
  if (integer(count, "the count") < 0) throw new RangeError("the count must not be negative");
  const cells = bytesOf(start().flat().join(""));
  const boards = new Uint8Array(64 * count);
  for (let index = 0; index < count; index++) boards.set(cells, 64 * index);
  return [boards, colorsOf("B", count)];
}

/** The mask of the legal moves on each board. `colors` has one for each board, or is one for all. */
export function legalMovesBatch(boards: Uint8Array, colors: Uint8Array | Color): BigUint64Array {
  const count = countOf(boards);
  const moves = new BigUint64Array(count);
  const columns = [
    column("read", boards, 64),
    column("read", colorsOf(colors, count)),
    column("write", moves, 8),
  ];
  run(count, columns, (size, failedAt, cells, letters, answers) =>
    wasm.boardray_othello_legal_moves_batch(cells, letters, size, answers, failedAt),
  );
  return moves;
}

/** 1 for each board on which its square is a legal move, and 0 for the others. */
export function checkMoveBatch(
  boards: Uint8Array,
  squares: Uint8Array,
  colors: Uint8Array | Color,
): Uint8Array {
  const count = countOf(boards);
  const legal = new Uint8Array(count);
  const columns = [
    column("read", boards, 64),
    column("read", perBoard(squares, count, "squares")),
    column("read", colorsOf(colors, count)),
    column("write", legal),
  ];
  run(count, columns, (size, failedAt, cells, numbers, letters, answers) =>
    wasm.boardray_othello_check_move_batch(cells, numbers, letters, size, answers, failedAt),
  );
  return legal;
}

function overlap(a: Uint8Array, b: Uint8Array): boolean {
  const end = Math.min(a.byteOffset + a.length, b.byteOffset + b.length);
  return a.buffer === b.buffer && Math.max(a.byteOffset, b.byteOffset) < end;
}

/**
 * Plays a move on each board in place, sets `colors` to the sides to move, and returns their moves.
 * Forced passes are made. A finished game has the color ".", and its square is ignored.
 */
export function playBatch(
  boards: Uint8Array,
  squares: Uint8Array,
  colors: Uint8Array,
): BigUint64Array {
  const count = countOf(boards);
  const moves = new BigUint64Array(count);
  const columns = [
    column("change", boards, 64),
    column("read", perBoard(squares, count, "squares")),
    column("change", perBoard(colors, count, "colors")),
    column("write", moves, 8),
  ];
  if (overlap(boards, squares) || overlap(boards, colors) || overlap(squares, colors)) {
    throw new RangeError("the boards, squares and colors must not overlap");
  }
  run(count, columns, (size, failedAt, cells, numbers, letters, answers) =>
    wasm.boardray_othello_play_batch(cells, numbers, letters, size, answers, failedAt),
  );
  return moves;
}

/** The answer of `score` for each board. */
export function scoreBatch(boards: Uint8Array): [black: Uint8Array, white: Uint8Array] {
  const count = countOf(boards);
  const [black, white] = [new Uint8Array(count), new Uint8Array(count)];
  const columns = [column("read", boards, 64), column("write", black), column("write", white)];
  run(count, columns, (size, failedAt, cells, blacks, whites) =>
    wasm.boardray_othello_score_batch(cells, size, blacks, whites, failedAt),
  );
  return [black, white];
}
