// Holds src/layout.ts, and what the build takes from the C header, to that header, by having the C compiler check each statement in it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CAUSES, FORMATS, VERDICTS } from "../dist/generated/header.js";
import * as layout from "../dist/layout.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

function compile(claims) {
  const checks = claims.map((claim) => `_Static_assert(${claim}, "");\n`);
  const input = read("../../../include/boardray.h") + checks.join("");
  return spawnSync("clang", ["--target=wasm32", "-ffreestanding", "-fsyntax-only", "-xc", "-"], { input, encoding: "utf8" });
}

test("constants and struct layouts are the header's", () => {
  const claims = [
    ...CAUSES.map((name, index) => `BOARDRAY_ERROR_${name} == ${index + 1}`),
    ...VERDICTS.map((name, index) => `BOARDRAY_VERDICT_${name} == ${index}`),
    ...FORMATS.map((name, index) => `BOARDRAY_FORMAT_${name.toUpperCase()} == ${index}`),
    ...Object.entries(layout).flatMap(([name, value]) => {
      const place = (field) => (field === "sizeof" ? `sizeof(boardray_${name})` : `offsetof(boardray_${name}, ${field})`);
      return Object.entries(value).map(([field, offset]) => `${place(field)} == ${offset}`);
    }),
  ];
  const { error, status, stderr } = compile(claims);
  assert.deepEqual([error, status, stderr], [undefined, 0, ""]);
  assert.equal(compile(["sizeof(size_t) == 8"]).status, 1);
});
