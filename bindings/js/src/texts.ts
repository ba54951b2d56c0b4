// Texts to and from the library's memory. They lie past a grid as large as text can describe.

import { TextError, check, wrongType } from "./errors.js";
import { MAX_TEXT_LENGTH, text_error } from "./header.js";
import type { Text } from "./values.js";
import { CELLS, ERROR, OUT, bytes, textAt, wordAt } from "./wasm.js";

/** A flag for each cell of that grid. */
export const MARKS = CELLS + 1024;
export const TEXT = MARKS + 1024;
/** Whatever character a longer text is cut at, more than the limit is left, so it is refused. */
export const CAPACITY = MAX_TEXT_LENGTH + 8;
/** The last three arguments of a function that writes text. */
export const OUTPUT = [TEXT, CAPACITY, OUT] as const;

const encoder = new TextEncoder();

export function bytesOf(text: Text): Uint8Array {
  if (typeof text === "string") return encoder.encode(text);
  if (text instanceof Uint8Array) return text;
  throw wrongType("a text must be a string or a Uint8Array", text);
}

/** Copies a text to TEXT, or to another place of that capacity, and returns its length. */
export function putText(text: Text, address = TEXT): number {
  const start = bytesOf(typeof text === "string" ? text.slice(0, CAPACITY) : text);
  bytes.set(start.subarray(0, CAPACITY), address);
  return Math.min(start.length, CAPACITY);
}

/** The error of a function that read text, and was given ERROR. */
export function textError(status: number): TextError {
  const [line, column] = [wordAt(ERROR + text_error.line), wordAt(ERROR + text_error.column)];
  return new TextError(status, line, column, textAt(ERROR + text_error.message));
}

export function checkRead(status: number): void {
  if (status !== 0) throw textError(status);
}

/** The text of a function that was given OUTPUT. */
export function written(status: number): string {
  check(status);
  return textAt(TEXT, wordAt(OUT));
}
