// Builds dist/: the C interface as WebAssembly, and the TypeScript over it.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { declarations } from "./declarations.js";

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

const sources = readdirSync("src", { recursive: true })
  .filter((name) => name.endsWith(".ts") && !name.startsWith("generated"))
  .map((name) => readFileSync(join("src", name), "utf8"))
  .join("");

/**
 * Links the functions that the sources call as `calls` matches, and no others, into a module of
 * src/generated. Returns the address past its data.
 */
function link(name, calls, options) {
  const names = new Set([...sources.match(calls), "__heap_base"]);
  const linked = built(`${name}.wasm`);
  run(join(run("rustc", ["--print", "target-libdir"]), "../bin/rust-lld"), [
    ...["-flavor", "wasm", "--no-entry", "-O2", "--strip-debug", "--stack-first", "-z", "stack-size=262144", ...options],
    ...[...[...names].sort().map((one) => `--export=${one}`), built("libboardray.a"), "-o", linked],
  ]);

  // In the order of their names, functions that are alike lie together, and gzip does better.
  const passes = ["-Oz", "--low-memory-unused", "--reorder-functions-by-name", "--strip-producers"];
  const hash = createHash("sha256").update(readFileSync(linked)).update(passes.join());
  const small = built(`${hash.update(readFileSync("package-lock.json")).digest("hex")}.wasm`);
  if (!existsSync(small)) {
    console.error(`Shrinking the WebAssembly of the ${name}...`);
    run(process.execPath, [optimiser, linked, ...passes, "-o", small]);
  }
  const code = readFileSync(small);
  // src/wasm.ts reads this back.
  const text = Array.from(code, (byte) => ["", "#", "%"][Math.floor(byte / 86)] + String.fromCharCode(40 + (byte % 86)));
  writeFileSync(`src/generated/${name}.ts`, `export default ${JSON.stringify(text.join(""))} as string;\n`);
  const env = { memory: new WebAssembly.Memory({ initial: 256 }) };
  return new WebAssembly.Instance(new WebAssembly.Module(code), { env }).exports.__heap_base.value;
}

for (const folder of ["dist", "src/generated"]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}
const headers = ["boardray.h", "boardray_leetcode.h"].map((name) => readFileSync(`../../include/${name}`, "utf8"));
writeFileSync("src/generated/header.ts", declarations(headers.join("")));

// The two share one memory: a stack, the data of the readers, that of the rules, and then the package's.
const end = link("readers", /(?<=\breaders\(\)\.)\w+/g, ["--import-memory"]);
link("rules", /(?<=\bwasm\.)(boardray_\w+|checkMove|numRookCaptures)/g, [`--global-base=${end}`]);

copyFileSync("../../LICENSE", "dist/LICENSE");
run(process.execPath, [compiler]);
