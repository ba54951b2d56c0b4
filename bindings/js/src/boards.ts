// Boards to and from the bytes at CELLS.

import { type BoardrayError, refusal, shown, statusOf, wrongType } from "./errors.js";
import { MAX_GRID_SIZE } from "./generated/header.js";
import { shape } from "./layout.js";
import type { Position } from "./othello/position.js";
import { type Board, type BoardLike, type Rows, codeOf, integer, isBytes } from "./values.js";
import { CELLS, ROOM, SHAPE, bytes, reserve, textAt, words } from "./wasm.js";

// The library checks the cells of an 8x8 board. These are for naming the bad one, and for the
// other sizes, of which it looks only at the cells that it needs.
export const OTHELLO = ".BW";
export const ROOK = ".pBR";
export const CHESS = ".PNBRQKpnbrqk";

function cellCode(cell: unknown): number {
  return typeof cell === "string" ? codeOf(cell) : 0;
}

/**
 * Goes by identity and takes no branch, since cells cannot be predicted. With `Number()`, or with
 * the codes imported by name, V8 takes twice as long.
 */
function discCode(cell: unknown): number {
  return +(cell === ".") * 46 + +(cell === "B") * 66 + +(cell === "W") * 87;
}

function putDiscs(memory: Int32Array, at: number, row: unknown[]): void {
  const code = discCode;
  memory[at] = code(row[0]) | (code(row[1]) << 8) | (code(row[2]) << 16) | (code(row[3]) << 24);
  memory[at + 1] = code(row[4]) | (code(row[5]) << 8) | (code(row[6]) << 16) | (code(row[7]) << 24);
}

function putCells(memory: Int32Array, at: number, row: unknown[]): void {
  for (let col = 0; col < 8; col += 4) {
    const low = cellCode(row[col]) | (cellCode(row[col + 1]) << 8);
    memory[at++] = low | (cellCode(row[col + 2]) << 16) | (cellCode(row[col + 3]) << 24);
  }
}

/** Returns false if a character is not ASCII. */
function putString(memory: Int32Array, at: number, row: string): boolean {
  const a = row.charCodeAt(0), b = row.charCodeAt(1), c = row.charCodeAt(2), d = row.charCodeAt(3);
  const e = row.charCodeAt(4), f = row.charCodeAt(5), g = row.charCodeAt(6), h = row.charCodeAt(7);
  memory[at] = a | (b << 8) | (c << 16) | (d << 24);
  memory[at + 1] = e | (f << 8) | (g << 16) | (h << 24);
  return (a | b | c | d | e | f | g | h) < 128;
}

export function isPosition(value: unknown): value is Position {
  return Object.prototype.toString.call(value) === "[object Position]";
}

/** Whether a board is its 64 cells in one array. */
export function isFlat(board: unknown): board is string[] | Uint8Array {
  if (isBytes(board)) return board.length === 64;
  return Array.isArray(board) && board.length === 64 && board.every((cell) => typeof cell === "string" && cell.length === 1);
}

/** Any board as its rows. */
export function rowsOf(board: BoardLike): Rows {
  if (isPosition(board)) return board.board();
  let cells: unknown = board;
  if (isFlat(board)) cells = isBytes(board) ? String.fromCharCode(...board) : board.join("");
  if (Array.isArray(cells)) return cells as Rows;
  if (typeof cells === "string" && cells.length === 64) return cells.match(/.{8}/gs) as string[];
  throw wrongType("a board must be an array of rows, 64 cells or a Position", board);
}

/** Copies a board of eight rows of eight, and returns false for anything else. */
export function tryEight(board: BoardLike, letters: string): boolean {
  if (!Array.isArray(board) || board.length !== 8) {
    const rows = rowsOf(board);
    return rows.length === 8 && tryEight(rows, letters);
  }
  const memory = words;
  const isOthello = letters === OTHELLO;
  for (let index = 0, at = CELLS >> 2; index < 8; index++, at += 2) {
    const row: unknown = board[index];
    if (typeof row === "string") {
      if (row.length !== 8 || !putString(memory, at, row)) return false;
    } else if (!Array.isArray(row) || row.length !== 8) return false;
    else if (isOthello) putDiscs(memory, at, row);
    else putCells(memory, at, row);
  }
  return true;
}

function gridSize(size: number): number {
  if (size < 1 || size > MAX_GRID_SIZE) throw refusal(statusOf("GRID_SIZE"));
  return size;
}

/** The length of each row. */
export function widthsOf(board: BoardLike): number[] {
  const rows = rowsOf(board);
  gridSize(rows.length);
  return Array.from(rows, (row: unknown) => {
    if (typeof row === "string" || Array.isArray(row)) return row.length && gridSize(row.length);
    throw wrongType("a row must be a string or an array of cells", row);
  });
}

/** Copies the rows one after another, checks their cells, and returns the address past them. */
export function putRows(board: BoardLike, widths: number[], letters: string): number {
  reserve(widths.reduce((end, width) => end + width, CELLS + ROOM));
  const allowed = new Uint8Array(128);
  for (const letter of letters) allowed[codeOf(letter)] = 1;
  const rows = rowsOf(board);
  const memory = bytes;
  let at = CELLS;
  for (const [row, width] of widths.entries()) {
    const cells = rows[row];
    for (let col = 0; col < width; col++) {
      const code = typeof cells === "string" ? cells.charCodeAt(col) : cellCode(cells[col]);
      if (code >= 128 || allowed[code] === 0) throw badCell(cells[col], row, col);
      memory[at++] = code;
    }
  }
  return at;
}

function badCell(cell: unknown, row: number, col: number): TypeError | BoardrayError {
  const place = `row ${row}, column ${col}`;
  if (typeof cell !== "string") return wrongType(`the cell at ${place} must be a string`, cell);
  return refusal(statusOf("CELL"), `${place} holds ${shown(cell)}`);
}

/** Copies an 8x8 board. */
export function putEight(board: BoardLike, letters: string): void {
  if (tryEight(board, letters)) return;
  const widths = widthsOf(board);
  if (widths.length !== 8) throw refusal(statusOf("ROW_COUNT"), `it has ${widths.length}`);
  const row = widths.findIndex((width) => width !== 8);
  if (row >= 0) throw refusal(statusOf("ROW_LENGTH"), `row ${row} has ${widths[row]}`);
  putRows(board, widths, letters);
}

/** As `check`, for a call on a board: it names a bad cell. */
export function checkOn(board: BoardLike, letters: string, status: number): void {
  if (status === 0) return;
  putRows(board, widthsOf(board), letters);
  throw refusal(status);
}

export function putShape(rows: number, cols: number): void {
  words[(SHAPE + shape.rows) >> 2] = gridSize(integer(rows, "the number of rows"));
  words[(SHAPE + shape.cols) >> 2] = gridSize(integer(cols, "the number of columns"));
  words[(SHAPE + shape.stride) >> 2] = cols;
}

/** Copies an Othello board of any size, sets SHAPE, and returns its rows and columns. */
export function putGrid(board: BoardLike): [rows: number, cols: number] {
  if (tryEight(board, OTHELLO)) {
    putShape(8, 8);
    return [8, 8];
  }
  const widths = widthsOf(board);
  const row = widths.findIndex((width) => width !== widths[0]);
  if (row >= 0) {
    throw new RangeError(`row ${row} has ${widths[row]} cells, but row 0 has ${widths[0]}`);
  }
  putShape(widths.length, widths[0]);
  putRows(board, widths, OTHELLO);
  return [widths.length, widths[0]];
}

export function boardAt(address: number, rows = 8, cols = 8): Board {
  const cells = textAt(address, rows * cols);
  const board = [];
  for (let at = 0; at < cells.length; at += cols) board.push(cells.slice(at, at + cols).split(""));
  return board;
}
