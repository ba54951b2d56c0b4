// Runs a batch of any length through a fixed piece of the library's memory.

import { BatchError, wrongType } from "./errors.js";
import { isBytes } from "./values.js";
import { CELLS, OUT, bytes, wordAt } from "./wasm.js";

/** An array of a batch: its bytes, how many of them an item has, and which ways they go. */
interface Column {
  data: Uint8Array;
  width: number;
  use: "read" | "change" | "write";
}

/** A chunk fits the processor's nearest cache, so the library reads what was just copied. */
const CHUNK_BYTES = 24 * 1024;

/** The number of boards in a batch. */
export function countOf(boards: Uint8Array): number {
  if (!isBytes(boards)) throw wrongType("the boards must be a Uint8Array", boards);
  if (boards.length % 64 !== 0) {
    throw new RangeError(`the boards have ${boards.length} cells, which is no multiple of 64`);
  }
  return boards.length / 64;
}

/** An argument that has one byte for each board. */
export function perBoard(data: Uint8Array, count: number, name: string): Uint8Array {
  if (!isBytes(data)) throw wrongType(`the ${name} must be a Uint8Array`, data);
  if (data.length !== count) throw new RangeError(`${count} boards have ${data.length} ${name}`);
  return data;
}

export function column(use: Column["use"], array: Uint8Array | BigUint64Array, width = 1): Column {
  return { data: new Uint8Array(array.buffer, array.byteOffset, array.byteLength), width, use };
}

/** `call` gets the number of items in a chunk, where to put a bad one, and each column's address. */
export function run(
  count: number,
  columns: Column[],
  call: (count: number, failedAt: number, ...addresses: number[]) => number,
): void {
  const itemBytes = columns.reduce((sum, { width }) => sum + width, 0);
  // The library works in blocks of 32.
  const chunk = 32 * Math.floor(CHUNK_BYTES / itemBytes / 32);
  let end = CELLS;
  const addresses = columns.map(({ width }) => (end += chunk * width) - chunk * width);
  for (let first = 0; first < count; first += chunk) {
    const size = Math.min(chunk, count - first);
    columns.forEach(({ data, width, use }, index) => {
      if (use === "write") return;
      bytes.set(data.subarray(first * width, (first + size) * width), addresses[index]);
    });
    const status = call(size, OUT, ...addresses);
    const done = status === 0 ? size : wordAt(OUT);
    columns.forEach(({ data, width, use }, index) => {
      if (use === "read") return;
      data.set(bytes.subarray(addresses[index], addresses[index] + done * width), first * width);
    });
    if (status !== 0) throw new BatchError(status, first + done);
  }
}
