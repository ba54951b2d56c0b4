// The library's readers of whatever people paste or save. They are most of its code, so they are a
// module of their own: a bundler leaves it out unless it is used, and it is compiled at its first use.

import type { Library } from "./generated/header.js";
import code from "./generated/readers.js";
import { instantiate, wasm } from "./wasm.js";

let instance: Library | undefined;

export function readers(): Library {
  return (instance ??= instantiate(code, { env: { memory: wasm.memory } }));
}
