// The box: what goes into it, and what comes out.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { PHONE, START, TO_A_PASS, choose, hashOf, isInSight, labels, paste, pick, press, says, scene, site } from "./steps.js";

const box = (page) => page.getByRole("textbox");
const listOf = (rows) => JSON.stringify(rows.map((row) => [...row]));
const EMPTY = Array(8).fill("........");

scene("the box reads the page's own addresses", "#othello&moves=f5d6c3&played=2&square=c4&for=W", async (page) => {
  await site.visit("#chess", async (other) => {
    await paste(other, ` ${page.url()}\n`);
    assert.deepEqual([await labels(other), hashOf(other)], [await labels(page), hashOf(page)]);
  });
});

for (const tab of ["#othello", "#chess"]) {
  scene(`on ${tab}, a text is judged as the game that it is for`, tab, async (page) => {
    for (const [text, words] of [
      ["rnbqkbnr/ppppxppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", /^Not read as chess\. Line 1, column 14: .*'x'/],
      ["4k3/8/8/8/8/8/8/4K4", /^Not read as chess\..*9 cells/],
      ["f5 d6 i9", /^Not read as Othello\. Line 1, column 7: /],
      ["f5 a1", /^Not read as Othello\. Line 1, column 4: .*flips nothing/],
      [START.with(4, "...BW?..").join("\n"), /^Not read as Othello\. Line 5, column 6: /],
      ["1. e4 e5 2. Nf3 Nc6", /chess game/],
      ['[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]\n\n1. e3 Kd7 2. Kd2 *', /chess game/],
      ["position fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 moves e2e4", /chess game/],
    ]) {
      await paste(page, text);
      await says(page, "refusal", words);
      assert.equal(hashOf(page), tab);
    }
    await paste(page, `board = ${listOf(EMPTY.with(0, "BB......"))}, rMove = 0, cMove = 2, color = "B"`);
    await says(page, "answer", "Black on c1 is not legal");
  });
}

scene("a LeetCode 999 input with a short row is answered, and the row is named", "", async (page) => {
  await paste(page, `board = ${listOf(EMPTY.with(0, "...p...").with(3, ".p.R.B.p"))}`);
  await says(page, "status", "The rook can capture 2 pawns.");
  await says(page, "notice", /^Row 1 .*short/);
  assert.ok(await isInSight(page, "notice"));
}, PHONE);

scene("the box shows a whole diagram, suggests a FEN for chess, and drops an old refusal", "", async (page) => {
  await paste(page, ["   a  b  c  d  e  f  g  h", ...START.map((row, at) => `${at + 1}  ${[...row].join("  ")}`), "?"].join("\n").replace("B", "?"));
  assert.ok(await box(page).evaluate((one) => one.scrollHeight <= one.clientHeight && one.scrollWidth <= one.clientWidth));
  await says(page, "refusal", /Line 5/);
  assert.ok(await isInSight(page, "refusal"));
  await box(page).press("Backspace");
  await says(page, "refusal", "");
  await pick(page, "Chess");
  await paste(page, await box(page).getAttribute("placeholder"));
  await says(page, "receipt", "Read a chess board.");
}, PHONE);

scene("a game or a position is copied out, and pasted back the same", "", async (page) => {
  for (const [button, prepare] of [
    ["Copy game", () => choose(page, TO_A_PASS)],
    ["Copy game", () => paste(page, `${START.join("")} W e3 f3`)],
    ["Copy position", () => paste(page, `${START.with(0, "BW......").join("")} W`)],
    ["Copy position", () => paste(page, "4k3/8/3p4/8/3Q2n1/8/8/4K3")],
  ]) {
    await prepare();
    await press(page, button);
    await page.getByText("Copied.").waitFor();
    const text = await page.evaluate(() => navigator.clipboard.readText());
    await site.visit("", async (other) => {
      await paste(other, text);
      assert.equal(hashOf(other), hashOf(page).split("&othello")[0]);
    });
  }
}, { permissions: ["clipboard-read", "clipboard-write"] });

scene("copying leaves the box alone, and gives what the address holds, even with no clipboard", "", async (page) => {
  const pgn = '[Black "Ann"]\n\n1. f5 {as ever} d6 40-24';
  await paste(page, pgn);
  await says(page, "receipt", /keeps only its start and moves/);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await press(page, "Copy game");
  await says(page, "receipt", "Copy it from here: f5d6");
  assert.equal(await box(page).inputValue(), pgn);
  await press(page, "Copy position");
  assert.ok(await page.locator("#receipt").evaluate((one) => one.scrollWidth <= one.clientWidth));
}, PHONE);

scene("until the box is read, the page loads under 100 KB gzipped", "#othello&moves=f5", async (page) => {
  await choose(page, "d6 a1");
  const urls = await page.evaluate(() => [location.href, ...performance.getEntriesByType("resource").map(({ name }) => name)]);
  const sizes = await Promise.all(urls.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length));
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total > 30000 && total < 100000, `it loads ${total} bytes`);
});
