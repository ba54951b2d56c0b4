// The library's statuses as exceptions.

import { CAUSES } from "./generated/header.js";
import { textAt, wasm } from "./wasm.js";

/** The name of a status, such as "OCCUPIED" for BOARDRAY_ERROR_OCCUPIED. */
export type Cause = (typeof CAUSES)[number];

/** The library refused a call. */
export class BoardrayError extends Error {
  override name = "BoardrayError";
  /** The cause's number in the C header. */
  readonly status: number;
  override readonly cause: Cause;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
    this.cause = CAUSES[status - 1];
  }
}

/** A text was refused at `line` and `column`, which count from 1. */
export class TextError extends BoardrayError {
  override name = "TextError";
  readonly line: number;
  readonly column: number;
  /** The message without the place. */
  readonly reason: string;

  constructor(status: number, line: number, column: number, reason: string) {
    super(status, `line ${line}, column ${column}: ${reason}`);
    this.line = line;
    this.column = column;
    this.reason = reason;
  }
}

/** A file's game was refused. */
export class RecordError extends TextError {
  override name = "RecordError";
  /** Which of the file's games it is, from 1. */
  readonly number: number;

  constructor(status: number, line: number, column: number, reason: string, number: number) {
    super(status, line, column, reason);
    this.message = `game ${number}, ${this.message}`;
    this.number = number;
  }
}

/** A batch stopped at the item `index`. */
export class BatchError extends BoardrayError {
  override name = "BatchError";
  readonly index: number;

  constructor(status: number, index: number) {
    super(status, `item ${index}: ${messageOf(status)}`);
    this.index = index;
  }
}

function messageOf(status: number): string {
  return textAt(wasm.boardray_status_message(status));
}

/** @internal */
export function statusOf(cause: Cause): number {
  return CAUSES.indexOf(cause) + 1;
}

/** @internal The error with the library's message, and any detail after it. */
export function refusal(status: number, detail?: string): BoardrayError {
  const message = messageOf(status);
  return new BoardrayError(status, detail === undefined ? message : `${message}; ${detail}`);
}

/** @internal */
export function check(status: number): void {
  if (status !== 0) throw refusal(status);
}

/** @internal A short account of a value, for a message. */
export function shown(value: unknown): string {
  if (typeof value === "string") {
    return value.length > 20 ? `a string of ${value.length} characters` : JSON.stringify(value);
  }
  if (typeof value === "number" || value === null || value === undefined) return String(value);
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return `a value of type ${Object.prototype.toString.call(value).slice("[object ".length, -1)}`;
}

/** @internal */
export function wrongType(wanted: string, found: unknown): TypeError {
  return new TypeError(`${wanted}, not ${shown(found)}`);
}
