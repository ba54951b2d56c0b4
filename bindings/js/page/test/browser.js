// Builds the page, serves it from a subfolder, and opens it in Chromium: the one that CHROMIUM
// names, or else the one on the PATH.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { build, preview } from "vite";

const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

/** In milliseconds: enough for a machine that is busy with other work. */
export const PATIENCE = 300000;

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("put chromium on the PATH, or set CHROMIUM");
}

/** Playwright would lift the limit on changes of address that users' browsers have. */
export const launch = () =>
  chromium.launch({ executablePath: findChromium(), args: QUIET, ignoreDefaultArgs: ["--disable-ipc-flooding-protection"], timeout: PATIENCE });

export async function start() {
  const browser = await launch();
  const outDir = mkdtempSync(join(tmpdir(), "boardray-page-"));
  const config = { root: fileURLToPath(new URL("..", import.meta.url)), logLevel: "warn", build: { outDir, emptyOutDir: true } };
  await build(config);
  const server = await preview({ ...config, base: "/shared/", preview: { host: "127.0.0.1", port: 0 } });
  const [home] = server.resolvedUrls.local;

  /** Hands a new tab to `use`. Any error in it fails, and so does a request for anything but the page's files. */
  async function visit(hash, use, options = {}) {
    const page = await browser.newPage(options);
    page.setDefaultTimeout(PATIENCE);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(home) || !existsSync(join(outDir, url.slice(home.length)))) faults.push(url);
    });
    try {
      await page.goto(home + hash);
      await page.locator("body[data-game]").waitFor();
      await use(page);
      assert.deepEqual(faults, []);
    } finally {
      await page.close();
    }
  }

  async function stop() {
    await Promise.all([browser.close(), server.close()]);
    rmSync(outDir, { recursive: true });
  }

  return { visit, stop };
}
