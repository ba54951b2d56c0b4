// Installs what `npm pack` makes outside the checkout, and uses it from Node, TypeScript and Vite.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, preview } from "vite";
import { PATIENCE, launch } from "../page/test/browser.js";

const here = fileURLToPath(new URL("..", import.meta.url));
const root = mkdtempSync(join(tmpdir(), "boardray-user-"));
process.on("exit", () => rmSync(root, { recursive: true }));
const run = (program, args, cwd = root) => execFileSync(program, args, { cwd, encoding: "utf8" }).trim();

const PROGRAM = `
  import { checkMove, othello } from "boardray";
  console.log([checkMove(["BW."], 0, 2, "B"), ...new othello.Position().play("f5").legalMoves()].join());
`;
const ANSWER = "true,29,43,45";

run("npm", ["pack", "--silent", "--pack-destination", root], here);
const [archive] = readdirSync(root);
writeFileSync(join(root, "package.json"), '{ "type": "module" }');
run("npm", ["install", "--offline", "--no-audit", "--no-fund", `./${archive}`]);
const size = gzipSync(readFileSync(join(root, "node_modules/boardray/dist/boardray.wasm"))).length;

writeFileSync(join(root, "main.js"), PROGRAM);
assert.equal(run(process.execPath, ["main.js"]), ANSWER);
console.log(`ok: the installed package works in Node; its WebAssembly has ${size} bytes gzipped`);

writeFileSync(join(root, "typed.ts"), `${PROGRAM}// @ts-expect-error\ncheckMove([], 0, 0, "Banana");\n`);
const options = ["--noEmit", "--strict", "--module", "nodenext", "--lib", "es2022,dom", "--skipDefaultLibCheck"];
run(process.execPath, [join(here, "node_modules/typescript/bin/tsc"), ...options, "typed.ts"]);
console.log("ok: its types are found");

writeFileSync(join(root, "index.html"), '<link rel="icon" href="data:,"><script type="module" src="./main.js"></script>');
await build({ root, logLevel: "warn" });
const server = await preview({ root, logLevel: "warn", preview: { host: "127.0.0.1", port: 0 } });
const browser = await launch();
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", assert.ifError);
  const [message] = await Promise.all([page.waitForEvent("console"), page.goto(server.resolvedUrls.local[0])]);
  assert.equal(message.text(), ANSWER);
  console.log("ok: it works in a Vite build that has no settings");
} finally {
  await Promise.all([browser.close(), server.close()]);
}
