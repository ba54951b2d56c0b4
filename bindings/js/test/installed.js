// Installs what `npm pack` makes outside the checkout, and uses it from Node, TypeScript and Vite.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, createLogger, createServer, preview } from "vite";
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
const customLogger = createLogger("warn");
await build({ root, logLevel: "warn", customLogger });
const address = { host: "127.0.0.1", port: 0 };
const built = await preview({ root, logLevel: "warn", preview: address });
const live = await (await createServer({ root, customLogger, server: address })).listen();
const browser = await launch();

/** What the program prints in a new tab, or the error that stops it. */
async function outcome(server, prepare = () => {}) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  await prepare(page);
  const printed = page.waitForEvent("console", (message) => message.type() === "log").then((message) => message.text());
  const thrown = page.waitForEvent("pageerror").then((error) => error.message);
  const [first] = await Promise.all([Promise.race([printed, thrown]), page.goto(server.resolvedUrls.local[0])]);
  return first;
}

try {
  assert.deepEqual([await outcome(built), await outcome(live)], [ANSWER, ANSWER]);
  assert.ok(!customLogger.hasWarned, "Vite gave a warning");
  console.log("ok: it works in Vite's build and development server, with no settings or warnings");
  const loseCode = (page) => page.route("**/*.wasm", (route) => route.fulfill({ contentType: "text/html", body: "<p>" }));
  assert.match(await outcome(built, loseCode), /\.wasm: the server sent a page/);
  console.log("ok: it says so if a server has lost its WebAssembly");
} finally {
  await Promise.all([browser.close(), built.close(), live.close()]);
}
