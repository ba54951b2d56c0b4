// What the page says agrees with what it draws.

import assert from "node:assert/strict";
import * as plain from "../../test/plain.js";
import { PHONE, cell, choose, facts, focused, isInSight, keys, labels, pick, press, reload, says, scene, squares } from "./steps.js";

const terms = (page) => page.locator("#facts dt").allTextContents();

scene("a ringed square is explained for the side whose rings are shown", "#othello&square=a1&for=W", async (page) => {
  await choose(page, "a1");
  assert.equal(await squares(page, "legal move"), "d3 c4 f5 e6");
  await choose(page, "d3");
  await says(page, "answer", "Black on d3 is legal");
});

scene("a side that has to pass is not the one explained", `#othello=OX${"-".repeat(62)}X&tool=explain`, async (page) => {
  assert.equal(await squares(page, "legal move"), "c1");
  await choose(page, "c1");
  await says(page, "answer", "White on c1 is legal");
});

scene("a board being edited shows its discs, and a letter places one", "#othello&tool=edit", async (page) => {
  await press(page, "Clear the board");
  await says(page, "status", "Editing: 0 black, 0 white.");
  await says(page, "score", "00");
  await choose(page, "a1");
  await keys(page, "b ArrowRight b b");
  assert.equal(await squares(page, "black disc"), "a1 b1");
  await says(page, "score", "20");
});

scene("an occupied square says so once, and a disabled Play it says why", "#othello&square=d4", async (page) => {
  assert.equal((await page.locator("main").innerText()).match(/occupied/gi).length, 1);
  await says(page, "obstacle", "Only a legal move can be played.");
  await choose(page, "e3");
  await pick(page, "For White");
  await says(page, "answer", "White on e3 is legal");
  await says(page, "obstacle", "It is Black's turn.");
  assert.ok(await page.locator("#play").isDisabled());
});

scene("Escape closes an explanation, and the move list keeps the focus", "#othello&moves=f5d6c3&square=a1", async (page) => {
  await pick(page, "For Black");
  await keys(page, "Escape");
  assert.deepEqual([await facts(page), await focused(page)], [[], "a1, free"]);
  await press(page, "d6");
  assert.equal(await page.locator("#moves :focus").textContent(), "d6");
});

scene("on a phone, an illegal tap is refused in sight and draws no disc", "", async (page) => {
  await cell(page, "a1").tap();
  await says(page, "status", "Black on a1 is not legal. Black to move.");
  assert.ok(await isInSight(page, "status"));
  assert.deepEqual([await page.locator("#picture circle.black").count(), await page.locator("#picture .refused").count()], [2, 1]);
}, PHONE);

scene("while a rook's board is edited its pawns stay ringed, or the page says why not", "#chess=8/3p4/3R3p/8/8/3p4/8/8&square=d6", async (page) => {
  await pick(page, "Edit");
  await pick(page, "black pawn");
  await choose(page, "a6");
  assert.equal(await squares(page, "can be captured"), "d7 a6 h6 d3");
  await pick(page, "white queen");
  await choose(page, "a1");
  await says(page, "status", "No rook count: LeetCode 999 has no white queen, as on a1.");
  await pick(page, "white rook");
  await choose(page, "a1");
  await says(page, "status", "No rook count: it needs exactly one white rook.");
});

scene("checks are said to be ignored, and a piece's own side defends it", "#chess=4k3/8/8/8/8/5p2/4p3/4K3&square=e1", async (page) => {
  await says(page, "answer", "The white king on e1 can capture 1 piece");
  await says(page, "status", /Checks are ignored/);
  await choose(page, "e2");
  assert.deepEqual((await terms(page)).slice(3), ["White's attackers", "Black's defenders"]);
  assert.deepEqual((await facts(page)).slice(3), ["e1", "f3"]);
});

const turns = plain.randomGame(plain.seeded(5));
const GAME = `#othello&moves=${turns.map(({ move }) => plain.nameOf(move)).join("")}`;

scene("an endgame's moves get their exact scores on request, from a worker", `${GAME}&played=39`, async (page) => {
  assert.ok(await page.locator("#solve").isHidden());
  await press(page, "Next move");
  // The search of 20 free squares ends, or is dropped for the next.
  const closed = new Promise((done) => page.once("worker", (worker) => worker.once("close", done)));
  await Promise.all([page.waitForEvent("worker"), press(page, "Score the moves")]);
  await page.getByRole("slider").fill("53");
  await closed;
  const { board, color } = turns[53];
  const expected = [...plain.moveScores(board, color)].map(([square, score]) => `${plain.nameOf(square)} ${score}`);
  for (const step of [() => {}, reload]) {
    await step(page);
    await page.getByText("with perfect play").waitFor();
    const scored = (await labels(page)).flatMap((label) => label.match(/^(..).*scores \+?(.*)/)?.slice(1).join(" ").replace("−", "-") ?? []);
    assert.deepEqual(scored, expected);
  }
  await press(page, "Hide the scores");
  assert.equal(await squares(page, "scores"), "");
});
