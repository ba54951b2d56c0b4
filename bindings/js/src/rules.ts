// All but the readers of what people paste or save: "boardray/rules".

import { textAt, wasm } from "./wasm.js";

export * as chess from "./chess/rules.js";
export * as othello from "./othello/rules.js";
export { BatchError, BoardrayError, type Cause, RecordError, TextError } from "./errors.js";
export { checkMove, numRookCaptures } from "./leetcode.js";
export type { At, Board, BoardLike, Color, Move, Score, Square, Text, Turn } from "./values.js";

/** The library's version. */
export function version(): string {
  return textAt(wasm.boardray_version());
}

/** The code that runs: "simd128", or "portable" in a build without WebAssembly's vectors. */
export function backend(): string {
  return textAt(wasm.boardray_backend());
}
