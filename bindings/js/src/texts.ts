// Texts to and from the library's memory. They lie past a grid as large as text can describe.

import { TextError, check, wrongType } from "./errors.js";
import { MAX_TEXT_LENGTH } from "./generated/header.js";
import { text_error } from "./layout.js";
import { type Text, isBytes } from "./values.js";
import { CELLS, ERROR, OUT, bytes, textAt, wordAt } from "./wasm.js";

export const MAX_NAMED_SIZE = 26;
const MAX_NAMED_CELLS = MAX_NAMED_SIZE ** 2;
/** A flag for each cell of that grid, or two bytes for each move on it. */
export const MARKS = CELLS + MAX_NAMED_CELLS;
export const TEXT = MARKS + 2 * MAX_NAMED_CELLS;
/** Whatever character a longer text is cut at, more than the limit is left, so it is refused. */
const CAPACITY = MAX_TEXT_LENGTH + 8;
/** The last three arguments of a function that writes text. */
export const OUTPUT = [TEXT, CAPACITY, OUT] as const;

const encoder = new TextEncoder();

export function bytesOf(text: Text): Uint8Array {
  if (typeof text === "string") return encoder.encode(text);
  if (isBytes(text)) return text;
  throw wrongType("a text must be a string or a Uint8Array", text);
}

/** Copies a text to TEXT, and returns its length. */
export function putText(text: Text): number {
  const start = bytesOf(typeof text === "string" ? text.slice(0, CAPACITY) : text);
  bytes.set(start.subarray(0, CAPACITY), TEXT);
  return Math.min(start.length, CAPACITY);
}

/** What the library wrote at ERROR. */
export function faultAt(): [line: number, column: number, reason: string] {
  return [wordAt(ERROR + text_error.line), wordAt(ERROR + text_error.column), textAt(ERROR + text_error.message)];
}

/** As `check`, for a function that read text and was given ERROR. */
export function checkRead(status: number): void {
  if (status !== 0) throw new TextError(status, ...faultAt());
}

/** The text of a function that was given OUTPUT. */
export function written(status: number): string {
  check(status);
  return textAt(TEXT, wordAt(OUT));
}
