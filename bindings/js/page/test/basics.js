// Playing, explaining, editing and the address, as a user first meets them.

import assert from "node:assert/strict";
import { START, TO_A_PASS, WIPE_OUT, cell, choose, facts, focused, hashOf, isInSight, keys, labels } from "./steps.js";
import { navigate, paste, pick, press, says, scene, site, squares } from "./steps.js";

scene("legal moves are shown, played and undone", "", async (page) => {
  assert.equal(await squares(page, "legal move"), "d3 c4 f5 e6");
  await choose(page, "f5");
  assert.equal(await squares(page, "black disc"), "e4 d5 e5 f5");
  assert.equal(await squares(page, "legal move"), "f4 d6 f6");
  await says(page, "status", "White to move.");
  await press(page, "Undo");
  assert.equal(await squares(page, "black disc"), "e4 d5");
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
});

scene("an illegal move is explained and not played", "", async (page) => {
  await choose(page, "c3");
  await says(page, "answer", "Black on c3 is not legal");
  assert.match((await facts(page))[3], /reaches a free cell/);
  assert.equal(await squares(page, "disc"), "d4 e4 d5 e5");
  assert.ok(await page.getByRole("button", { name: "Play it" }).isDisabled());
});

scene("a legal move can be explained for either side before it is played", "", async (page) => {
  await pick(page, "Explain");
  await choose(page, "d3");
  await pick(page, "For White");
  await says(page, "answer", "White on d3 is not legal");
  await pick(page, "For Black");
  assert.equal(await squares(page, "would flip"), "d4");
  await press(page, "Play it");
  assert.equal(await focused(page), "d3, black disc, last move");
});

scene("a pass is announced, and undo goes back over it", "", async (page) => {
  await choose(page, TO_A_PASS);
  await says(page, "status", "Black has no move and passes. White to move.");
  await choose(page, "e3");
  await says(page, "moves", /c1passe3$/);
  await press(page, "Undo");
  await press(page, "Undo");
  await says(page, "status", "White to move.");
  assert.equal(await squares(page, "last move"), "a1");
});

scene("a pasted game ends with its score, and can be stepped through", "", async (page) => {
  await paste(page, `[Event "Club night"]\n\n${WIPE_OUT}`);
  await says(page, "status", "Game over: Black wins 64–0.");
  await press(page, "First position");
  assert.equal(await squares(page, "disc"), "d4 e4 d5 e5");
  await press(page, "Next move");
  await page.getByRole("slider").press("ArrowRight");
  assert.equal(await squares(page, "white disc"), "c3 d4 e5");
  await press(page, "e1");
  await press(page, "Previous move");
  await says(page, "progress", "Move 4 of 9");
  await press(page, "Last position");
  assert.equal(await squares(page, "white disc"), "");
});

scene("an edited board can be played on", "", async (page) => {
  await pick(page, "Edit");
  await press(page, "Clear the board");
  await choose(page, "b1 h8");
  await pick(page, "white disc");
  await choose(page, "a1");
  await pick(page, "eraser");
  await choose(page, "h8");
  await says(page, "status", "Editing: 1 black, 1 white. Black has no move and passes. White to move.");
  await pick(page, "White moves");
  await says(page, "status", "Editing: 1 black, 1 white. White to move.");
  await pick(page, "Play");
  await choose(page, "c1");
  await says(page, "status", "Game over: White wins 64–0.");
});

scene("the five examples get LeetCode's answers", "", async (page) => {
  await press(page, "LeetCode 1958, example 1");
  await says(page, "answer", "Black on d5 is legal");
  assert.equal(await squares(page, "would flip"), "d2 d3 d4 e5 f5 g5");
  await press(page, "LeetCode 1958, example 2");
  await says(page, "answer", "White on e5 is not legal");
  for (const [number, count] of [[1, 3], [2, 0], [3, 3]]) {
    await press(page, `LeetCode 999, example ${number}`);
    await says(page, "status", `The rook can capture ${count} pawns.`);
  }
  assert.equal(await squares(page, "can be captured"), "d6 b5 f5");
});

scene("a LeetCode input selects its square and color, and each verdict has its own shape", "", async (page) => {
  const rows = ["BB.BW...", ".WB.....", ...START.slice(2)].map((row) => [...row]);
  await paste(page, `board = ${JSON.stringify(rows)}, rMove = 0, cMove = 2, color = "W"`);
  await says(page, "answer", "White on c1 is legal");
  const verdicts = await facts(page);
  const expected = [/edge comes/, /edge comes/, /good line: flips 1, ends at e1/, /free cell comes/, /reaches a free/, /no opposing/, /reaches the edge/, /edge comes/];
  expected.forEach((words, index) => assert.match(verdicts[index], words));
  const shapes = await page.locator("#picture .ray").evaluateAll((rays) =>
    rays.map((ray) => getComputedStyle(ray.children[1]).strokeDasharray + ray.lastChild.getAttribute("d")),
  );
  assert.deepEqual(shapes.map((shape) => shapes.indexOf(shape)), [0, 0, 2, 3, 4, 5, 6, 0]);
});

scene("a placed chess piece shows what it attacks and captures", "#chess", async (page) => {
  await pick(page, "Edit");
  await press(page, "Clear the board");
  for (const [piece, square] of [["black queen", "b3"], ["white pawn", "d2"], ["white knight", "c1"]]) {
    await pick(page, piece);
    await choose(page, square);
  }
  assert.equal(await squares(page, "can be captured"), "b3");
  assert.equal(await squares(page, "attacked"), "d3 a2 e2");
  await pick(page, "Explain");
  await choose(page, "d2");
  await says(page, "answer", "The white pawn on d2 can capture nothing");
  assert.equal(hashOf(page), "#chess=8/8/8/8/8/1q6/3P4/2N5&square=d2");
});

scene("a pasted board of the other game changes the game", "", async (page) => {
  await paste(page, "4k3/8/3p4/8/3Q2n1/8/8/4K3 w - - 0 1");
  await choose(page, "d4");
  assert.equal(await squares(page, "can be captured"), "d6 g4");
  await paste(page, `${START.join("\n")}\nWhite to move`);
  assert.equal(await squares(page, "legal move"), "e3 f4 c5 d6");
});

scene("a refusal shows its line, column and cause, and changes nothing", "#othello&moves=f5", async (page) => {
  const board = await labels(page);
  await paste(page, START.with(4, "..?BW...").join("\n"));
  await says(page, "refusal", /Line 5, column 3: .*'\?'/);
  assert.equal(await page.locator("mark").textContent(), "?");
  await paste(page, "f5 d6\nc3 a1");
  await says(page, "refusal", /Line 2, column 4: .*a1.*flips nothing/);
  await paste(page, `${START.join("")} B\nf5 d9`);
  await says(page, "refusal", /Line 2, column 4: /);
  await paste(page, "");
  await says(page, "refusal", /Line 1, column 1: .*board/);
  assert.deepEqual(await labels(page), board);
  assert.equal(hashOf(page), "#othello&moves=f5");
});

scene("an Othello game that starts from a FEN is no chess board", "#chess", async (page) => {
  await paste(page, '[FEN "8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1"]\n\n1. f5 d6');
  await says(page, "progress", "Move 2 of 2");
});

scene("pasted text and the address are never markup", "", async (page) => {
  await paste(page, "f5 <i>d6</i>");
  await says(page, "refusal", /f5 <i>d6<\/i>/);
  assert.equal(await page.locator("i").count(), 0);
  await navigate(page, "#othello&square=<i>d6</i>");
  await says(page, "notice", /fault/);
  assert.equal(await page.locator("i").count(), 0);
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  assert.match(policy, /^default-src 'none';.*require-trusted-types-for 'script'$/);
});

scene("the address brings back the game, the move and the chosen square", "", async (page) => {
  await paste(page, `${START.join("")} W e3 f3 f4`);
  await press(page, "Previous move");
  await choose(page, "a1");
  await pick(page, "For Black");
  const board = await labels(page);
  await site.visit(hashOf(page), async (copy) => {
    assert.deepEqual(await labels(copy), board);
    await says(copy, "progress", "Move 2 of 3");
    await says(copy, "answer", "Black on a1 is not legal");
  });
});

scene("Back, Forward and an edited address are followed", "", async (page) => {
  await choose(page, "f5");
  await pick(page, "Chess");
  await navigate(page, -1);
  assert.equal(await squares(page, "last move"), "f5");
  await navigate(page, -1);
  assert.equal(await squares(page, "disc"), "d4 e4 d5 e5");
  await navigate(page, 2);
  assert.equal(await squares(page, "king"), "e8 e1");
  await navigate(page, "#othello&moves=d3c3");
  assert.equal(await squares(page, "white disc"), "c3 d4 e5");
});

scene("a bad address gives a message and a page that works", "#chess=8/8", async (page) => {
  await says(page, "notice", /fault/);
  await choose(page, "f5");
  await says(page, "notice", "");
  for (const [hash, cause] of [
    ["#go", /must start with/],
    ["#%E0%A4%A", /must start with/],
    ["#othello&moves=f5&move=d6", /no field "move"/],
    ["#othello&moves=f5&moves=d3", /only once/],
    ["#othello&moves=f5a1", /a1/],
    ["#othello&moves=f5&played=2", /from 0 to 1/],
    ["#othello&moves=f5&square=d3&for=Banana", /one of B W/],
    ["#othello&moves=f5&square=z9", /square/],
  ]) {
    await navigate(page, hash);
    await says(page, "notice", cause);
    assert.equal(await squares(page, "last move"), "f5");
  }
});

scene("the keyboard plays and edits, and the board is one tab stop", "", async (page) => {
  await keys(page, "Tab Tab ArrowUp ArrowLeft");
  assert.equal(await focused(page), "a1, free");
  await keys(page, "ArrowDown ArrowDown End ArrowRight Home ArrowRight ArrowRight ArrowRight");
  assert.equal(await focused(page), "d3, free, legal move");
  assert.equal(await cell(page, "d3").evaluate((one) => getComputedStyle(one).outlineStyle), "solid");
  await keys(page, "Enter Tab ArrowRight ArrowRight Shift+Tab");
  assert.equal(await focused(page), "d3, black disc, last move");
  await keys(page, "Delete Control+End w ArrowLeft Space");
  assert.equal(await squares(page, "white disc"), "e5 h8");
  assert.equal(await squares(page, "black disc"), "d4 e4 d5 g8");
});

for (const colorScheme of ["light", "dark"]) {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, colorScheme };
  scene(`a ${colorScheme} phone has no sideways scroll`, "", async (page) => {
    const fits = async () => assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await paste(page, TO_A_PASS);
    await cell(page, "h8").tap();
    await fits();
    await paste(page, "z".repeat(500));
    await fits();
    await pick(page, "Chess");
    await pick(page, "Edit");
    await fits();
    const red = await page.evaluate(() => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)));
    assert.equal(red < 128, colorScheme === "dark");
  }, phone);
}

scene("a laptop shows the board and the pieces to place at once", "#chess", async (page) => {
  await pick(page, "Edit");
  assert.deepEqual([await isInSight(page, "board"), await isInSight(page, "editor")], [true, true]);
}, { viewport: { width: 1280, height: 720 } });

scene("a phone shows the board and the steps at once, and the steps stay put", "", async (page) => {
  await paste(page, WIPE_OUT);
  assert.deepEqual([await isInSight(page, "board"), await isInSight(page, "history")], [true, true]);
  const place = await page.locator("#previous").boundingBox();
  await press(page, "Previous move");
  assert.deepEqual(await page.locator("#previous").boundingBox(), place);
}, { viewport: { width: 360, height: 640 } });
