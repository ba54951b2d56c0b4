// Holds src/header.ts to the C headers, by having the C compiler check each statement in it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as header from "../dist/header.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const text = read("../../../include/boardray.h") + read("../../../include/boardray_leetcode.h");

function compile(claims) {
  const checks = claims.map((claim) => `_Static_assert(${claim}, "");\n`);
  const input = read("../../../include/boardray.h") + checks.join("");
  return spawnSync("clang", ["--target=wasm32", "-ffreestanding", "-fsyntax-only", "-xc", "-"], { input, encoding: "utf8" });
}

test("constants and struct layouts are the header's", () => {
  const { CAUSES, VERDICTS, ...rest } = header;
  const claims = [
    ...CAUSES.map((name, index) => `BOARDRAY_ERROR_${name} == ${index + 1}`),
    ...VERDICTS.map((name, index) => `BOARDRAY_VERDICT_${name} == ${index}`),
    ...Object.entries(rest).flatMap(([name, value]) => {
      if (typeof value === "number") return `BOARDRAY_${name} == ${value}`;
      const place = (field) => (field === "sizeof" ? `sizeof(boardray_${name})` : `offsetof(boardray_${name}, ${field})`);
      return Object.entries(value).map(([field, offset]) => `${place(field)} == ${offset}`);
    }),
  ];
  const { error, status, stderr } = compile(claims);
  assert.deepEqual([error, status, stderr], [undefined, 0, ""]);
  assert.equal(compile(["sizeof(size_t) == 8"]).status, 1);
  assert.equal(text.match(/^ +BOARDRAY_ERROR_\w+ =/gm).length, CAUSES.length);
  assert.equal(text.match(/^ +BOARDRAY_VERDICT_\w+ =/gm).length, VERDICTS.length);
});

test("each function has as many arguments as the header gives it", () => {
  const calls = [...read("../src/header.ts").matchAll(/^ {2}(\w+): Call<(\d)>/gm)];
  assert.ok(calls.length > 30);
  for (const [, name, count] of calls) {
    const [, parameters] = text.match(RegExp(`^\\w.*[ *]${name}\\(([^;]*)\\);`, "m"));
    assert.equal(parameters === "void" ? 0 : parameters.split(",").length, Number(count), name);
  }
});
