// Builds dist/: the C interface as WebAssembly, and the TypeScript over it.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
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
const optimiser = "node_modules/binaryen/bin/wasm-opt";
if (!existsSync(compiler) || !existsSync(optimiser)) {
  console.error("Installing the build tools...");
  // Within `npm pack --dry-run` or `npm install -g`, this npm would inherit those settings.
  run("npm ci --include=dev --no-dry-run --no-global --no-audit --no-fund --loglevel=error", [], { shell: true });
}

run("cargo", [
  ...["rustc", "--locked", "--package", "boardray", "--lib", "--crate-type", "staticlib"],
  ...["--profile", "wasm", "--target", TARGET, "--no-default-features", "--features", "standalone"],
  // By itself opt-level "z" calls even the smallest functions, which is both larger and slower.
  ...["--config", `target.${TARGET}.rustflags = ["-Cllvm-args=--inline-threshold=25"]`],
]);
const { target_directory } = JSON.parse(run("cargo", ["metadata", "--no-deps", "--format-version=1"]));
const built = (name) => join(target_directory, TARGET, "wasm", name);

// Cargo's own link would export every function, and so keep the code of them all.
const functions = readFileSync("src/header.ts", "utf8").split("interface Functions")[1];
const names = [...functions.match(/(?<=^ {2})\w+(?=:)/gm), "__heap_base"];
run(join(run("rustc", ["--print", "target-libdir"]), "../bin/rust-lld"), [
  ...["-flavor", "wasm", "--no-entry", "-O2", "--strip-debug", "--stack-first", "-z", "stack-size=262144"],
  ...[...names.map((name) => `--export=${name}`), built("libboardray.a"), "-o", built("linked.wasm")],
]);

// In the order of their names, functions that are alike lie together, and gzip does better.
const passes = ["-Oz", "--low-memory-unused", "--reorder-functions-by-name", "--strip-producers"];
const hash = createHash("sha256").update(readFileSync(built("linked.wasm"))).update(passes.join());
const small = built(`${hash.update(readFileSync("package-lock.json")).digest("hex")}.wasm`);
if (!existsSync(small)) {
  console.error("Shrinking the WebAssembly...");
  run(process.execPath, [optimiser, built("linked.wasm"), ...passes, "-o", small]);
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
copyFileSync(small, "dist/boardray.wasm");
copyFileSync("../../LICENSE", "dist/LICENSE");
run(process.execPath, [compiler]);
