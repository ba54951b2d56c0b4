// The WebAssembly instance, and the places in its memory through which values pass.

import type { Library } from "./generated/header.js";
import code from "./generated/rules.js";
import { text_error } from "./layout.js";

/**
 * The code is a string in a script, since no bundler then needs a setting and no call need wait.
 * Each byte is a digit in base 86 from "(" on, after a "#" or "%" for its one or two 86s. Unlike
 * base64, that keeps the bytes apart, so it gzips nearly as well as they do.
 */
export function instantiate(text: string, imports?: WebAssembly.Imports): Library {
  const binary = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < 40) binary[length] = code === 35 ? 86 : 172;
    else binary[length++] += code - 40;
  }
  return new WebAssembly.Instance(new WebAssembly.Module(binary.subarray(0, length)), imports).exports as unknown as Library;
}

export const wasm = instantiate(code) as Library & { memory: WebAssembly.Memory; __heap_base: WebAssembly.Global };

// The library never allocates, so all that lies past its own data is the package's.

/** A few numbers or one struct: 256 bytes. */
export const OUT = Math.ceil((wasm.__heap_base.value as number) / 64) * 64;
/** A boardray_shape. */
export const SHAPE = OUT + 256;
/** A boardray_text_error. */
export const ERROR = SHAPE + 64;
/** An 8x8 board, or the start of whatever else has been reserved. */
export const CELLS = ERROR + Math.ceil(text_error.sizeof / 64) * 64;

const PAGE = 65536;

export let bytes = new Uint8Array();
export let words = new Int32Array();
export let masks = new BigUint64Array();

/** Makes room up to an address. Every call uses the same room, so only the largest one counts. */
export function reserve(end: number): void {
  if (end <= bytes.length) return;
  wasm.memory.grow(Math.max(0, Math.ceil((end - wasm.memory.buffer.byteLength) / PAGE)));
  bytes = new Uint8Array(wasm.memory.buffer);
  words = new Int32Array(wasm.memory.buffer);
  masks = new BigUint64Array(wasm.memory.buffer);
}

/** The room past CELLS that is always there. A large grid, a file or a search needs more. */
export const ROOM = 2 * PAGE;
reserve(CELLS + ROOM);

export function wordAt(address: number): number {
  return words[address >> 2];
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The text at an address. Without a length, it ends at a NUL. */
export function textAt(address: number, length = bytes.indexOf(0, address) - address): string {
  return decoder.decode(bytes.subarray(address, address + length));
}
