// Installs what `npm pack` makes outside the checkout, and uses it from Node, TypeScript and three bundlers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { build, createLogger, createServer } from "vite";
import webpack from "webpack";
import { PATIENCE, launch } from "../page/test/browser.js";

const here = fileURLToPath(new URL("..", import.meta.url));
const root = mkdtempSync(join(tmpdir(), "boardray-user-"));
process.on("exit", () => rmSync(root, { recursive: true }));
const run = (program, args, cwd = root) => execFileSync(program, args, { cwd, encoding: "utf8" }).trim();

/** The rules alone: a game, written out, and its endgame solved. */
const RULES = `
  import { checkMove, othello } from "boardray";
  const game = new othello.Game().play("f5");
  const { score } = new othello.Position("-OX" + "X".repeat(61) + " X").solve();
  const answers = [checkMove(["BW."], 0, 2, "B"), game.end.legalMoves(), game.format("lines").trim(), score];
`;
const PROGRAM = `${RULES} console.log([answers, othello.parseGame("1. d3 c3").moves].join());`;
const ANSWER = "true,29,43,45,f5,64,19,18";

run("npm", ["pack", "--silent", "--pack-destination", root], here);
const [archive] = readdirSync(root);
writeFileSync(join(root, "package.json"), '{ "type": "module" }');
run("npm", ["install", "--offline", "--no-audit", "--no-fund", `./${archive}`]);
assert.match(readFileSync(join(root, "node_modules/boardray/README.md"), "utf8"), /^# boardray/);

writeFileSync(join(root, "main.js"), PROGRAM);
assert.equal(run(process.execPath, ["main.js"]), ANSWER);
console.log("ok: the installed package has a README, and works in Node");

const small = 'import { chess } from "boardray/rules";\n// @ts-expect-error\nchess.parse("");';
writeFileSync(join(root, "typed.ts"), `${small}${PROGRAM}\n// @ts-expect-error\ncheckMove([], 0, 0, "Banana");\n`);
for (const settings of ["--module nodenext", "--module esnext --moduleResolution node --ignoreDeprecations 6.0"]) {
  const options = `--noEmit --strict --lib es2022,dom --skipDefaultLibCheck ${settings}`.split(" ");
  run(process.execPath, [join(here, "node_modules/typescript/bin/tsc"), ...options, "typed.ts"]);
}
console.log('ok: its types are found, with "moduleResolution": "node" too');

const customLogger = createLogger("warn");

/** Each gives the one script that it makes of a file, with no setting that the package needs. */
const BUNDLERS = {
  async Vite(input) {
    const { output } = await build({ root, logLevel: "warn", customLogger, build: { write: false, chunkSizeWarningLimit: 700, rolldownOptions: { input } } });
    assert.equal(output.length, 1);
    return output[0].code;
  },
  async esbuild(input) {
    const { outputFiles, warnings } = await esbuild.build({ entryPoints: [input], bundle: true, minify: true, write: false });
    assert.deepEqual(warnings, []);
    return outputFiles[0].text;
  },
  async webpack(entry) {
    const { errors } = (await promisify(webpack)({ context: root, mode: "production", entry, output: { path: join(root, "dist") } })).toJson();
    assert.deepEqual([errors, readdirSync(join(root, "dist"))], [[], ["main.js"]]);
    return readFileSync(join(root, "dist/main.js"), "utf8");
  },
};

writeFileSync(join(root, "index.html"), '<link rel="icon" href="data:,"><script type="module" src="./main.js"></script>');
const live = await (await createServer({ root, customLogger, server: { host: "127.0.0.1", port: 0 } })).listen();
const browser = await launch();

/** What the program prints in a new tab, or the error that stops it. */
async function outcome(open) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  const printed = page.waitForEvent("console", (message) => message.type() === "log").then((message) => message.text());
  const thrown = page.waitForEvent("pageerror").then((error) => error.message);
  return (await Promise.all([Promise.race([printed, thrown]), open(page)]))[0];
}

try {
  for (const [name, bundle] of Object.entries(BUNDLERS)) {
    const content = await bundle(join(root, "main.js"));
    assert.equal(await outcome((page) => page.addScriptTag({ content, type: "module" })), ANSWER, name);
    // esbuild keeps all of a namespace that is used at all.
    const rules = name === "esbuild" ? RULES.replace('"boardray"', '"boardray/rules"') : RULES;
    writeFileSync(join(root, "rules.js"), `${rules} console.log(answers);`);
    const [all, alone] = [content, await bundle(join(root, "rules.js"))].map((script) => gzipSync(script).length);
    assert.ok(alone < 100000, `with ${name}, the rules alone have ${alone} bytes gzipped`);
    console.log(`ok: it works with ${name}; gzipped, the rules alone have ${alone} bytes, and ${all} with the readers`);
  }
  assert.equal(await outcome((page) => page.goto(live.resolvedUrls.local[0])), ANSWER);
  assert.ok(!customLogger.hasWarned, "Vite gave a warning");
  console.log("ok: it works in Vite's development server");
} finally {
  await Promise.all([browser.close(), live.close()]);
}
