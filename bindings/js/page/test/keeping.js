// No click loses work, and the address names what is shown.

import assert from "node:assert/strict";
import { START, TO_A_PASS, choose, hashOf, isPicked, labels, navigate, paste, pick, press } from "./steps.js";
import { reload, says, scene, squares } from "./steps.js";

const MOVES = TO_A_PASS.replaceAll(" ", "");
const AT_THREE = `#othello&moves=${MOVES}&played=3`;

scene("Undo in the middle of a game steps back, and keeps every move", AT_THREE, async (page) => {
  await press(page, "Undo");
  await says(page, "progress", "Move 2 of 8");
  assert.equal(hashOf(page), `#othello&moves=${MOVES}&played=2`);
});

scene("Undo keeps the moves that were made after a game was replaced", "#othello&moves=f5d6c5&played=2", async (page) => {
  await choose(page, "c3 d3 c4");
  await page.getByRole("slider").fill("3");
  await press(page, "Undo");
  await says(page, "progress", "Move 2 of 5");
  for (const moves of ["f5d6c5&played=2", "f5d6c3d3c4&played=0"]) {
    await press(page, "First position");
    await press(page, "Undo");
    assert.equal(hashOf(page), `#othello&moves=${moves}`);
  }
});

scene("Undo brings back the game after whatever replaced it, even after a reload", AT_THREE, async (page) => {
  const board = await labels(page);
  for (const replace of [
    () => choose(page, "c5"),
    () => press(page, "Reset"),
    () => press(page, "LeetCode 1958, example 1"),
    () => paste(page, "f5 d6"),
    () => navigate(page, "#othello&moves=f5"),
    () => pick(page, "Edit").then(() => choose(page, "h8")),
    () => press(page, "Clear the board"),
    () => pick(page, "White moves").then(() => pick(page, "Black moves")).then(() => choose(page, "a1")),
  ]) {
    await replace();
    assert.notDeepEqual(await labels(page), board, `${replace}`);
    await reload(page);
    while (!hashOf(page).includes(MOVES)) {
      assert.ok(await page.locator("#undo").isEnabled(), `${replace}`);
      await press(page, "Undo");
    }
    assert.deepEqual(await labels(page), board);
    await says(page, "progress", "Move 3 of 8");
  }
});

scene("switching the side and back keeps the game", AT_THREE, async (page) => {
  await pick(page, "Edit");
  await pick(page, "Black moves");
  assert.ok(await page.locator("#undo").isEnabled());
  await pick(page, "White moves");
  assert.equal(hashOf(page), `${AT_THREE}&tool=edit`);
});

scene("a chess board that was cleared comes back", "#chess=8/8/8/8/8/1q6/3P4/2N5&tool=edit", async (page) => {
  await press(page, "Clear the board");
  await press(page, "Undo");
  assert.equal(await squares(page, "queen"), "b3");
});

scene("opening Edit keeps the chosen square", "#othello&moves=f5&square=d6", async (page) => {
  await pick(page, "Edit");
  await says(page, "answer", "White on d6 is legal");
  await choose(page, "d5");
  await says(page, "answer", "White on d6 is not legal");
});

scene("a reload on one tab keeps the other's game", AT_THREE, async (page) => {
  await pick(page, "Chess");
  await choose(page, "g1");
  await reload(page);
  await pick(page, "Othello");
  await says(page, "progress", "Move 3 of 8");
  await reload(page);
  await pick(page, "Chess");
  await says(page, "answer", /knight on g1/);
});

scene("a move after a long drag of the slider is in the address", AT_THREE, async (page) => {
  // Chromium allows 200 changes of address in ten seconds.
  await page.getByRole("slider").evaluate((slider) => {
    for (let step = 0; step <= 300; step++) {
      slider.value = step % 9;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
  await page.waitForURL((url) => url.hash === AT_THREE);
  await choose(page, "c5");
  await reload(page);
  assert.equal(await squares(page, "last move"), "c5");
});

scene("a reload and Back keep the tool", "", async (page) => {
  await choose(page, "f5 a1");
  await reload(page);
  assert.ok(await isPicked(page, "Play"));
  assert.equal(await squares(page, "legal move"), "f4 d6 f6");
  await choose(page, "d6");
  await pick(page, "Edit");
  await pick(page, "white disc");
  await reload(page);
  assert.ok((await isPicked(page, "Edit")) && (await isPicked(page, "white disc")));
  await navigate(page, -1);
  assert.ok(await isPicked(page, "Play"));
});

scene("a bad address names the move at fault, and keeps those before it", "#othello&moves=f5d6c3d3c", async (page) => {
  await says(page, "notice", /move 5, "c"/);
  await says(page, "progress", "Move 4 of 4");
  assert.equal(hashOf(page), "#othello&moves=f5d6c3d3");
  assert.equal(await page.getByRole("textbox").inputValue(), "#othello&moves=f5d6c3d3c");
});

const LINE = START.join("").replaceAll(".", "-").replaceAll("B", "X").replaceAll("W", "O");
const MUST_PASS = `OX${"-".repeat(62)}X`;

for (const [hash, answer, discs] of [
  ["#othello", "Black can play d3, c4, f5, e6", "e4 d5"],
  ["#othello&moves=f5d6&square=c4", "Black on c4 is legal", "e4 e5 f5"],
  ["#othello&moves=f5d6c3&played=2&square=c4&for=W", "White on c4 is not legal", "e4 e5 f5"],
  [`#othello=${LINE}O&moves=e3`, "Black can play d3, f3, f5", "d5"],
  [`#othello=${MUST_PASS}&square=c1`, "Black on c1 is not legal", "b1"],
  ["#chess", "Choose a piece", ""],
  ["#chess=8/3p4/3R3p/8/8/3p4/8/8&square=d6", "The white rook on d6 can capture 3 pieces", ""],
]) {
  scene(`an address of 1.1.0 opens whole: ${hash}`, hash, async (page) => {
    await says(page, "notice", "");
    await says(page, "answer", answer);
    assert.deepEqual([await squares(page, "black disc"), hashOf(page)], [discs, hash]);
    assert.equal(await page.locator("#undo").isEnabled(), hash.includes("moves"));
  });
}
