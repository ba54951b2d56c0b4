// Runs the README's command, and fetches the page and its script from the address that it prints.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";

const cwd = new URL("../../../..", import.meta.url);
// As the leader of a group, it can be stopped together with the server that it starts.
const npm = spawn("npm", ["start", "--prefix", "bindings/js"], { cwd, detached: true, stdio: ["ignore", "pipe", "inherit"] });

async function address() {
  for await (const line of createInterface(npm.stdout)) {
    const [url] = stripVTControlCharacters(line).match(/http:\/\/127\.0\.0\.1:\S+/) ?? [];
    if (url) return url;
    if (line) console.log(line);
  }
  assert.fail("npm start ended, and gave no address");
}

const home = await address();
try {
  const [name] = (await (await fetch(home)).text()).match(/assets\/[\w-]+\.js/);
  assert.match(await (await fetch(new URL(name, home))).text(), /WebAssembly/);
  console.log("ok: npm start builds and serves the page");
} finally {
  process.kill(-npm.pid);
}
