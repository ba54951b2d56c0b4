// The WebAssembly instance, and the places in its memory through which values pass.

import { type Functions, text_error } from "./header.js";

interface Exports extends Functions {
  memory: WebAssembly.Memory;
  __heap_base: WebAssembly.Global;
}

async function load(url: URL): Promise<BufferSource> {
  if (url.protocol === "file:") {
    // With the name worked out at run time, a bundler for browsers leaves this import alone.
    const name = ["node:fs", "promises"].join("/");
    const files = (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as {
      readFile(url: string | URL): Promise<BufferSource>;
    };
    return files.readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url.href}: status ${response.status}`);
  if (response.headers.get("content-type")?.startsWith("text/html")) {
    const advice = 'before Vite 8, set optimizeDeps.exclude to ["boardray"]';
    throw new Error(`cannot load ${url.href}: the server sent a page in its place; ${advice}`);
  }
  return response.arrayBuffer();
}

const code = await load(new URL("./boardray.wasm", import.meta.url));
export const wasm = (await WebAssembly.instantiate(code)).instance.exports as unknown as Exports;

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

/** The room past CELLS that is always there. Only a large grid needs more. */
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
