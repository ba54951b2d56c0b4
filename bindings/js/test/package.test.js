// What the package promises: its size, version, names and manual.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import * as boardray from "boardray";
import ts from "typescript";

const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url));
const read = (path) => readFileSync(pathOf(path), "utf8");
const manual = read("../../../docs/javascript.md");

test("the WebAssembly has no imports, uses SIMD128 and is under 100 KB gzipped", () => {
  const code = readFileSync(pathOf("../dist/boardray.wasm"));
  assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(code)), []);
  assert.equal(boardray.backend(), "simd128");
  const { length } = gzipSync(code);
  assert.ok(length < 100000, `it has ${length} bytes`);
});

test("the package has Cargo's version and no dependency", () => {
  const [, version] = read("../../../Cargo.toml").match(/^version = "(.*)"/m);
  const manifest = JSON.parse(read("../package.json"));
  const lock = JSON.parse(read("../package-lock.json"));
  assert.deepEqual([manifest.version, lock.version, boardray.version()], [version, version, version]);
  assert.deepEqual(Object.keys(manifest).filter((key) => /dependencies/i.test(key)), ["devDependencies"]);
});

/** Each exported name, with its type as TypeScript prints it. */
function declared() {
  const entry = pathOf("../dist/index.d.ts");
  const program = ts.createProgram([entry], { strict: true, module: ts.ModuleKind.NodeNext, lib: ["lib.es2022.d.ts"], types: [] });
  const checker = program.getTypeChecker();
  const show = (type) => checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias);
  const showValue = (symbol) => {
    const type = checker.getTypeOfSymbol(symbol);
    const [signature] = [...type.getCallSignatures(), ...type.getConstructSignatures()];
    return signature ? checker.signatureToString(signature, undefined, ts.TypeFormatFlags.NoTruncation) : `: ${show(type)}`;
  };
  const describe = (name, alias) => {
    const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    if (symbol.flags & ts.SymbolFlags.Module) return within(`${name}.`, symbol);
    if (symbol.flags & ts.SymbolFlags.TypeAlias) {
      return type.isUnion() ? type.types.map((one) => `${name} may be ${show(one)}`) : `${name} is ${show(type)}`;
    }
    const members = [...(symbol.members?.values() ?? [])].filter((member) => /^[a-z]/.test(member.name));
    const own = symbol.flags & ts.SymbolFlags.Value ? [name + showValue(symbol)] : [];
    return [...own, ...members.map((member) => `${name}.${member.name}${showValue(member)}`)];
  };
  const within = (prefix, module) => checker.getExportsOfModule(module).flatMap((symbol) => describe(prefix + symbol.name, symbol));
  const lines = within("", checker.getSymbolAtLocation(program.getSourceFile(entry)));
  // Each cause and verdict has a line of its own already.
  return lines.map((line) => line.replace(/<ArrayBufferLike>| \| undefined|: ("[A-Z_]+" \| )+"[A-Z_]+"/g, ""));
}

const released = read("../../../.ci/released/javascript.txt").trim().split("\n");

test("no released name has gone or changed, and none is unlisted", () => {
  const names = declared();
  const without = (some, others) => some.filter((line) => !others.includes(line));
  assert.deepEqual({ gone: without(released, names), unlisted: without(names, released) }, { gone: [], unlisted: [] });
});

test("all that is exported at run time is released, and in the manual", () => {
  for (const [prefix, module] of [["", boardray], ["othello.", boardray.othello], ["chess.", boardray.chess]]) {
    for (const name of Object.keys(module)) {
      assert.ok(released.some((line) => RegExp(`^${prefix}${name}[.(]`).test(line)), prefix + name);
      assert.match(manual, RegExp(`[\`. ]${name}[\`(.]`));
    }
  }
});

test("the manual's snippets, run as one program, print what their comments say", () => {
  const input = Array.from(manual.matchAll(/^```js\n(.*?)^```/gms), ([, code]) => code).join("");
  const expected = Array.from(input.matchAll(/\/\/ (.*)/g), ([, line]) => line);
  assert.ok(expected.length > 10);
  const env = { ...process.env, FORCE_COLOR: "0" };
  const output = execFileSync(process.execPath, ["--input-type=module"], { input, env, cwd: pathOf(".."), encoding: "utf8" });
  assert.deepEqual(output.trimEnd().split("\n"), expected);
});
