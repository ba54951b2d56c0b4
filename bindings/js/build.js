// Builds dist/: the C interface as WebAssembly, and the TypeScript over it.

import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a program and returns its output, which it shows only if the program fails. */
function run(program, args, options = {}) {
  const stdio = ["ignore", "pipe", "inherit"];
  const { error, status, stdout } = spawnSync(program, args, { stdio, encoding: "utf8", ...options });
  if (error) fail(`Cannot run ${program}: ${error.message}. The build needs Rust and Node.js.`);
  if (status !== 0) fail(`${stdout}${program} failed.`);
  return stdout.trim();
}

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

if (!existsSync(run("rustc", ["--print", "target-libdir", "--target", TARGET]))) {
  fail(`Rust has no library for WebAssembly here. Add it with: rustup target add ${TARGET}`);
}
const compiler = "node_modules/typescript/bin/tsc";
if (!existsSync(compiler)) {
  // Within `npm pack --dry-run` or `npm install -g`, this npm would inherit those settings.
  run("npm ci --include=dev --no-dry-run --no-global --no-audit --no-fund", [], { shell: true });
}

run("cargo", [
  ...["rustc", "--locked", "--package", "boardray", "--lib", "--crate-type", "staticlib"],
  ...["--profile", "wasm", "--target", TARGET, "--no-default-features", "--features", "standalone"],
]);
const { target_directory } = JSON.parse(run("cargo", ["metadata", "--no-deps", "--format-version=1"]));

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");

// Cargo's own link would export every function, and so keep the code of them all.
const functions = readFileSync("src/header.ts", "utf8").split("interface Functions")[1];
const names = [...functions.match(/(?<=^ {2})\w+(?=:)/gm), "__heap_base"];
run(join(run("rustc", ["--print", "target-libdir"]), "../bin/rust-lld"), [
  ...["-flavor", "wasm", "--no-entry", "-O2", "--compress-relocations", "--strip-all"],
  ...["--stack-first", "-z", "stack-size=262144", ...names.map((name) => `--export=${name}`)],
  ...[join(target_directory, TARGET, "wasm/libboardray.a"), "-o", "dist/boardray.wasm"],
]);

run(process.execPath, [compiler]);
copyFileSync("../../LICENSE", "dist/LICENSE");
