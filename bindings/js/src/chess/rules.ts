// Attack geometry on 8x8 boards, not legal moves. Cells are "." and FEN's letters; row 0 is rank 8.

import { column, countOf, run } from "../batches.js";
import { CHESS, boardAt, checkOn, putEight } from "../boards.js";
import { OUTPUT, TEXT, checkRead, putText, written } from "../texts.js";
import type { At, Board, BoardLike, Move, Square, Text } from "../values.js";
import { integer, letter, maskOf, numberOf, pairAt, squareOf, squaresAt } from "../values.js";
import { CELLS, ERROR, OUT, wasm } from "../wasm.js";

export { numRookCaptures as rookCaptures } from "../leetcode.js";

export type Side = "w" | "b";

function on(board: BoardLike, call: () => number): void {
  putEight(board, CHESS);
  checkOn(board, CHESS, call());
}

function squaresOn(board: BoardLike, call: () => number): Square[] {
  on(board, call);
  return squaresAt(OUT);
}

function textOf(board: BoardLike, call: () => number): string {
  on(board, call);
  return written(0);
}

function at(square: unknown[]): [number, number] {
  if (square.length === 1) return squareOf(numberOf(square[0] as Move, parseSquare));
  return [integer(square[0] as number, "the row"), integer(square[1] as number, "the column")];
}

function sideAt(question: At<[side: Side]>): [row: number, col: number, side: number] {
  return [...at(question.slice(0, -1)), letter(question.at(-1), "the side")];
}

/** The squares that the piece on a square attacks, the first blocker of either side included. */
export function attacks(board: BoardLike, ...square: At): Square[] {
  return squaresOn(board, () => wasm.boardray_chess_attacks(CELLS, ...at(square), OUT));
}

/** The attacked squares that hold an enemy piece. */
export function captures(board: BoardLike, ...square: At): Square[] {
  return squaresOn(board, () => wasm.boardray_chess_captures(CELLS, ...at(square), OUT));
}

/** The pieces of `side` that attack a square, whatever stands there. */
export function attackers(board: BoardLike, ...question: At<[side: Side]>): Square[] {
  return squaresOn(board, () => wasm.boardray_chess_attackers(CELLS, ...sideAt(question), OUT));
}

/** Those, and the pieces behind them that could join an exchange there. */
export function xrayAttackers(board: BoardLike, ...question: At<[side: Side]>): Square[] {
  return squaresOn(board, () => wasm.boardray_chess_xray_attackers(CELLS, ...sideAt(question), OUT));
}

/** The pieces of `side` that alone shield their king from a rook, bishop or queen. */
export function pinned(board: BoardLike, side: Side): Square[] {
  return squaresOn(board, () => wasm.boardray_chess_pinned(CELLS, letter(side, "the side"), OUT));
}

/** Reads a FEN, or its first field, and no other form. */
export function parseFen(text: Text): Board {
  checkRead(wasm.boardray_chess_parse_fen(TEXT, putText(text), CELLS, ERROR));
  return boardAt(CELLS);
}

/** The first field of a FEN. */
export function format(board: BoardLike): string {
  return textOf(board, () => wasm.boardray_chess_format(CELLS, ...OUTPUT));
}

/** A labelled diagram, with the marked squares in brackets. */
export function draw(board: BoardLike, marks: readonly Move[] = []): string {
  const mask = maskOf(marks, parseSquare);
  return textOf(board, () => wasm.boardray_chess_draw(CELLS, mask, ...OUTPUT));
}

/** The text of an SVG file. */
export function drawSvg(board: BoardLike, marks: readonly Move[] = []): string {
  const mask = maskOf(marks, parseSquare);
  return textOf(board, () => wasm.boardray_chess_draw_svg(CELLS, mask, ...OUTPUT));
}

/** "a8" is [0, 0]. */
export function parseSquare(name: Text): Square {
  checkRead(wasm.boardray_chess_parse_square(TEXT, putText(name), OUT, OUT + 4, ERROR));
  return pairAt(OUT);
}

export function formatSquare(...square: At): string {
  return written(wasm.boardray_chess_format_square(...at(square), ...OUTPUT));
}

/** 64 masks for each board: the attacks of the piece on each square. */
export function attacksBatch(boards: Uint8Array): BigUint64Array {
  const count = countOf(boards);
  const masks = new BigUint64Array(64 * count);
  const columns = [column("read", boards, 64), column("write", masks, 64 * 8)];
  run(count, columns, (size, failedAt, cells, answers) =>
    wasm.boardray_chess_attacks_batch(cells, size, answers, failedAt),
  );
  return masks;
}

/** The answer of `rookCaptures` for each board. */
export function rookCapturesBatch(boards: Uint8Array): Uint8Array {
  const counts = new Uint8Array(countOf(boards));
  const columns = [column("read", boards, 64), column("write", counts)];
  run(counts.length, columns, (size, failedAt, cells, answers) =>
    wasm.boardray_chess_rook_captures_batch(cells, size, answers, failedAt),
  );
  return counts;
}
