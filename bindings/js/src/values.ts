// The types of arguments and results, and the conversions of the small ones.

import { refusal, shown, statusOf, wrongType } from "./errors.js";
import type { Position } from "./othello/position.js";
import { wordAt } from "./wasm.js";

/** The form in which boards are returned. */
export type Board = string[][];
/** @internal */
export type Rows = readonly (string | readonly string[])[];
/**
 * Rows from the top, each a string or an array of one-letter strings; or the 64 cells of an 8x8
 * board in one string or array; or an Othello position.
 */
export type BoardLike = readonly (string | readonly string[])[] | string | Uint8Array | Position;
/** From the top left. */
export type Square = [row: number, col: number];
/** A square as its number `row * cols + col`, its name, or its row and column. */
export type Move = number | string | Readonly<Square>;
/** The arguments that name a square, as a row and a column or as one value, and those after them. */
export type At<Rest extends unknown[] = []> = [row: number, col: number, ...Rest] | [square: Move, ...Rest];
export type Color = "B" | "W";
/** The side to move, or null if the game is over or a text names none. */
export type Turn = Color | null;
/** A string, or the bytes of a file. */
export type Text = string | Uint8Array;
export type Score = [black: number, white: number];

/** @internal */
export const FREE = 46;
const BLACK = 66;
const WHITE = 87;
/** No letter of any game, so the library refuses it. */
const STRANGER = 63;

/** @internal WebAssembly would cut any other number down to one of these. */
export function integer(value: number, name: string): number {
  if (typeof value === "number" && (value | 0) === value) return value;
  throw notInteger(value, name);
}

function notInteger(value: unknown, name: string): Error {
  const message = `${name} must be a small integer, not ${shown(value)}`;
  return typeof value === "number" ? new RangeError(message) : new TypeError(message);
}

/** @internal The byte of a string of one ASCII character, and for any other one that is refused. */
export function codeOf(text: string): number {
  const code = text.length === 1 ? text.charCodeAt(0) : STRANGER;
  return code < 128 ? code : STRANGER;
}

/** @internal */
export function letter(value: unknown, name: string): number {
  if (typeof value !== "string") throw wrongType(`${name} must be a string`, value);
  return codeOf(value);
}

/** @internal */
export function colorCode(color: unknown): number {
  return color === "B" ? BLACK : color === "W" ? WHITE : letter(color, "the color");
}

/** @internal */
export function turnOf(code: number): Turn {
  return code === BLACK ? "B" : code === WHITE ? "W" : null;
}

/** @internal */
export function squareOf(number: number, cols = 8): Square {
  return [Math.floor(number / cols), number % cols];
}

/** @internal The two ints at an address. */
export function pairAt(address: number): [number, number] {
  return [wordAt(address), wordAt(address + 4)];
}

/** @internal The numbers of the squares of a mask, which is given as its two halves. */
export function numbersIn(low: number, high: number): number[] {
  const numbers = [];
  // `bits & -bits` is the lowest bit, and `bits & (bits - 1)` all the others.
  for (let bits = low; bits !== 0; bits &= bits - 1) numbers.push(31 - Math.clz32(bits & -bits));
  for (let bits = high; bits !== 0; bits &= bits - 1) numbers.push(63 - Math.clz32(bits & -bits));
  return numbers;
}

/** @internal The squares of the mask at an address. */
export function squaresAt(address: number): Square[] {
  return numbersIn(wordAt(address), wordAt(address + 4)).map((number) => [number >> 3, number & 7]);
}

/** @internal The number of a square. `parse` reads a name. */
export function numberOf(move: Move, parse: (name: string) => Square, rows = 8, cols = 8): number {
  let square: unknown = move;
  if (typeof move === "number") square = squareOf(integer(move, "a square"), cols);
  if (typeof move === "string") square = parse(move);
  if (!Array.isArray(square) || square.length !== 2) {
    throw wrongType("a square must be a number, a name or [row, col]", move);
  }
  const row = integer(square[0] as number, "the row");
  const col = integer(square[1] as number, "the column");
  if (row < 0 || row >= rows || col < 0 || col >= cols) throw refusal(statusOf("OFF_BOARD"));
  return row * cols + col;
}

/** @internal Unlike `instanceof`, it knows the arrays of another frame, or of Jest's sandbox. */
export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === "Uint8Array";
}

/** @internal */
export function listOf<T>(items: readonly T[], name: string): T[] {
  if (!Array.isArray(items)) throw wrongType(`${name} must be an array`, items);
  return Array.from<T>(items);
}

/** @internal A plain object, and no array or Map. */
export function objectOf<T extends object>(value: T, name: string): T {
  if (Object.prototype.toString.call(value) !== "[object Object]") throw wrongType(`${name} must be an object`, value);
  return value;
}

/** @internal The index of a name among some. */
export function choiceOf(value: string, names: readonly string[], what: string): number {
  if (names.includes(value)) return names.indexOf(value);
  const message = `${what} must be one of ${names.join(", ")}, not ${shown(value)}`;
  throw typeof value === "string" ? new RangeError(message) : new TypeError(message);
}

/** @internal The mask of some squares of an 8x8 board. */
export function maskOf(marks: readonly Move[], parse: (name: string) => Square): bigint {
  return listOf(marks, "the marks").reduce((all, at) => all | (1n << BigInt(numberOf(at, parse))), 0n);
}
