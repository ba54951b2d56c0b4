// What the package promises: its version, names and manual.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import * as boardray from "boardray";
import ts from "typescript";

const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url));
const read = (path) => readFileSync(pathOf(path), "utf8");
const manual = read("../../../docs/javascript.md");

test("the WebAssembly uses SIMD128", () => assert.equal(boardray.backend(), "simd128"));

test("the package has Cargo's version and no dependency", () => {
  const [, version] = read("../../../Cargo.toml").match(/^version = "(.*)"/m);
  const manifest = JSON.parse(read("../package.json"));
  const lock = JSON.parse(read("../package-lock.json"));
  assert.deepEqual([manifest.version, lock.version, boardray.version()], [version, version, version]);
  assert.deepEqual(Object.keys(manifest).filter((key) => /dependencies/i.test(key)), ["devDependencies"]);
});

const released = read("../../../.ci/released/javascript.txt").trim().split("\n");

/** The lines, each a name and its type, that the package's declarations do not satisfy. */
function broken(lines) {
  const claims = lines.map((line) => {
    const [, kind = "", name, type] = line.match(/^(new |static )?([\w.]+)(.*)/);
    const [, owner, member] = name.match(/^(.*\b[A-Z]\w+)\.(\w+)$/) ?? [];
    const value = owner && !kind ? `(null as unknown as ${owner}).${member}` : name;
    return `${value} satisfies ${type[0] === ":" ? type.slice(1) : `{ ${kind.replace("static", "")}${type} }`};`;
  });
  const types = "Board BoardLike Color Move Score Square Text Turn".split(" ").map((name) => `type ${name}`);
  const source = [`import { ${[...Object.keys(boardray), ...types]} } from "../dist/index.js";`, ...claims].join("\n");
  const options = { strict: true, module: ts.ModuleKind.NodeNext, lib: ["lib.es2022.d.ts"], types: [] };
  const [entry, host] = [pathOf("released.ts"), ts.createCompilerHost(options)];
  const { readFile } = host;
  host.readFile = (path) => (path === entry ? source : readFile(path));
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([entry], options, host));
  return faults.map(({ file, start, messageText }) => lines[file?.getLineAndCharacterOfPosition(start).line - 1] ?? messageText);
}

test("no released name has gone or changed, and one that had would be caught", () => {
  const changed = ["othello.Game.moves: string", "othello.gone(): void", "version(): number"];
  assert.deepEqual(broken([...released, ...changed]), changed);
});

test("all that is exported at run time is released, and in the manual", () => {
  for (const [prefix, module] of [["", boardray], ["othello.", boardray.othello], ["chess.", boardray.chess]]) {
    for (const name of Object.keys(module)) {
      assert.ok(released.some((line) => RegExp(`^(new )?${prefix}${name}[.(]`).test(line)), prefix + name);
      assert.match(manual, RegExp(`[\`. ]${name}[\`(.]`));
    }
  }
});

for (const [name, text] of Object.entries({ manual, README: read("../README.md") })) test(`the ${name}'s snippets, run as one program, print what their comments say`, () => {
  const input = Array.from(text.matchAll(/^```js\n(.*?)^```/gms), ([, code]) => code).join("");
  const expected = Array.from(input.matchAll(/\/\/ (.*)/g), ([, line]) => line);
  assert.ok(expected.length > 3);
  const env = { ...process.env, FORCE_COLOR: "0" };
  const output = execFileSync(process.execPath, ["--input-type=module"], { input, env, cwd: pathOf(".."), encoding: "utf8" });
  assert.deepEqual(output.trimEnd().split("\n"), expected);
});
