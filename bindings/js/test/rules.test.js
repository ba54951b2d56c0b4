// Every answer against plain.js, on seeded random boards and games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkMove, chess, numRookCaptures, othello } from "boardray";
import * as plain from "./plain.js";

const random = plain.seeded(7);
const SIZES = [[8, 8], [1, 9], [3, 3], [6, 6], [10, 10], [5, 16], [17, 4], [3, 70]];
const strings = (board) => board.map((cells) => cells.join(""));
const changed = (before, after) => plain.squares(before).filter(([r, c]) => before[r][c] !== after[r][c]);

test("checkMove agrees on arrays and strings, of any size and with uneven rows", () => {
  for (const [rows, cols] of SIZES) {
    for (let round = 0; round < 20; round++) {
      const board = plain.scatter(random, ".BW", rows, cols);
      if (round % 4 === 3) board.forEach((cells) => (cells.length -= random(2)));
      for (const [row, col] of plain.squares(board)) {
        const color = "BW"[random(2)];
        const legal = plain.checkMove(board, row, col, color);
        assert.equal(checkMove(board, row, col, color), legal);
        assert.equal(checkMove(strings(board), row, col, color), legal);
      }
    }
  }
});

test("numRookCaptures agrees on arrays and strings of any size", () => {
  for (const [rows, cols] of SIZES) {
    for (let round = 0; round < 50; round++) {
      const board = plain.scatter(random, "....ppB", rows, cols);
      board[random(rows)][random(cols)] = "R";
      assert.equal(numRookCaptures(board), plain.rookCaptures(board));
      assert.equal(chess.rookCaptures(strings(board)), plain.rookCaptures(board));
    }
  }
});

test("a grid's moves, flips, turn and score agree", () => {
  for (const [rows, cols] of SIZES) {
    for (const letters of [".BW", ".BBBWWW", ".B", "BW", ".BW"]) {
      const board = plain.scatter(random, letters, rows, cols);
      assert.deepEqual(othello.score(board), plain.score(board));
      for (const color of "BW") {
        const moves = othello.legalMoves(board, color);
        assert.deepEqual(moves.map(([row, col]) => row * cols + col), plain.legalMoves(board, color));
        assert.equal(othello.nextTurn(board, color), plain.nextTurn(board, color));
        for (const [row, col] of plain.squares(board)) {
          const after = board[row][col] === "." ? plain.play(board, row, col, color) : board;
          const flips = changed(board, after).filter(([r, c]) => r !== row || c !== col);
          assert.deepEqual(othello.flips(board, row, col, color), flips);
        }
      }
    }
  }
});

test("whole games are played in place on grids", () => {
  for (const [rows, cols] of [[4, 4], [8, 8], [6, 10], [4, 18]]) {
    const board = othello.start(rows, cols);
    for (const { board: before, color, move, after } of plain.randomGame(random, rows, cols)) {
      assert.deepEqual(board, before);
      const flipped = othello.play(board, Math.floor(move / cols), move % cols, color);
      assert.deepEqual(board, after);
      assert.equal(flipped.length, changed(before, after).length - 1);
    }
  }
});

test("a Position follows whole games, through their passes", () => {
  let passes = 0;
  for (let game = 0; game < 30; game++) {
    let position = new othello.Position();
    const turns = plain.randomGame(random);
    turns.forEach(({ board, color, moves, move }, index) => {
      const mask = (disc) => plain.maskOf(board.flat().flatMap((cell, at) => (cell === disc ? at : [])));
      assert.deepEqual([position.turn, position.board(), position.legalMoves()], [color, board, moves]);
      assert.deepEqual(
        [position.player, position.opponent, position.legal],
        [mask(color), mask(plain.other(color)), plain.maskOf(moves)],
      );
      if (turns[index - 1]?.color === color) {
        passes++;
        assert.ok(new othello.Position(board, plain.other(color)).equals(position));
      }
      position = position.play([move, [move >> 3, move & 7], plain.nameOf(move)][index % 3]);
    });
    const { after } = turns.at(-1);
    assert.deepEqual([position.turn, position.legalMoves(), position.score()], [null, [], plain.score(after)]);
    assert.ok(new othello.Position(after, null).equals(position));
    assert.equal(position.player, new othello.Position(after, "W").player);
  }
  assert.ok(passes > 0);
});

test("perft has its published counts", () => {
  const leaves = (position, depth) =>
    depth === 0 ? 1 : position.legalMoves().reduce((sum, move) => sum + leaves(position.play(move), depth - 1), 0);
  assert.deepEqual([1, 2, 3, 4, 5, 6].map((depth) => leaves(new othello.Position(), depth)), [4, 12, 56, 244, 1396, 8200]);
});

test("each line of an explanation is what a walk along it finds", () => {
  for (let round = 0; round < 10; round++) {
    const board = plain.scatter(random, ".BWW");
    for (const [row, col] of plain.squares(board)) {
      const { legal, flips, lines } = othello.explainMove(board, row, col, "B");
      assert.equal(legal, plain.checkMove(board, row, col, "B"));
      assert.deepEqual(flips, othello.flips(board, row, col, "B"));
      assert.deepEqual(lines.map(({ step }) => step), plain.STEPS);
      for (const { step: [down, right], verdict, message, length, end } of lines) {
        assert.match(message, /\w+ \w+/);
        if (board[row][col] !== ".") {
          assert.equal(verdict, "OCCUPIED");
          continue;
        }
        const cell = (steps) => board[row + steps * down]?.[col + steps * right] ?? "edge";
        let run = 0;
        while (cell(run + 1) === "W") run++;
        const verdicts = { B: ["OWN_FIRST", "GOOD"], ".": ["FREE_FIRST", "RUN_TO_FREE"], edge: ["EDGE_FIRST", "RUN_TO_EDGE"] };
        const last = cell(run + 1) === "edge" ? run : run + 1;
        assert.deepEqual(
          [verdict, length, end],
          [verdicts[cell(run + 1)][Math.min(run, 1)], run, [row + last * down, col + last * right]],
        );
      }
    }
  }
});

const sideOf = (piece) => (piece === "." ? null : piece === piece.toUpperCase() ? "w" : "b");
const CHESSMEN = `${".".repeat(24)}PNBRQKpnbrqk`;

test("chess attacks, captures and attackers agree", () => {
  for (let round = 0; round < 6; round++) {
    const board = plain.scatter(random, CHESSMEN);
    const all = plain.squares(board);
    for (const at of all) {
      const attacks = all.filter((to) => plain.attacks(board, at, to));
      const enemy = { w: "b", b: "w" }[sideOf(board[at[0]][at[1]])];
      assert.deepEqual(chess.attacks(board, ...at), attacks);
      assert.deepEqual(chess.captures(strings(board), ...at), attacks.filter(([r, c]) => sideOf(board[r][c]) === enemy));
      for (const side of "wb") {
        const attackers = all.filter(([r, c]) => sideOf(board[r][c]) === side && plain.attacks(board, [r, c], at));
        assert.deepEqual(chess.attackers(board, ...at, side), attackers);
      }
    }
  }
});

test("a rook behind a rook joins an exchange, and a knight before its king is pinned", () => {
  const board = ["....k...", "....n...", "........", "........", "........", "........", "....R...", "K...R..."];
  assert.deepEqual(chess.attackers(board, 1, 4, "w"), [[6, 4]]);
  assert.deepEqual(chess.xrayAttackers(board, 1, 4, "w"), [[6, 4], [7, 4]]);
  assert.deepEqual([chess.pinned(board, "b"), chess.pinned(board, "w")], [[[1, 4]], []]);
});

// More boards than pass through the library's memory at once.
const turns = Array.from({ length: 15 }, () => plain.randomGame(random)).flat();
const batchOf = (field) => plain.codes(turns.map((turn) => turn[field]));

test("an Othello batch agrees, also in a view into a larger buffer", () => {
  const boards = new Uint8Array([0, ...batchOf("board")]).subarray(1);
  const masks = (colorOf) => turns.map((turn) => plain.maskOf(plain.legalMoves(turn.board, colorOf(turn))));
  assert.deepEqual([...othello.legalMovesBatch(boards, batchOf("color"))], masks(({ color }) => color));
  assert.deepEqual([...othello.legalMovesBatch(boards, "W")], masks(() => "W"));
  const [black, white] = othello.scoreBatch(batchOf("after"));
  assert.deepEqual(turns.map((_, at) => [black[at], white[at]]), turns.map(({ after }) => plain.score(after)));
  const squares = Uint8Array.from(turns, () => random(64));
  assert.deepEqual(
    [...othello.checkMoveBatch(boards, squares, batchOf("color"))],
    turns.map(({ moves }, at) => Number(moves.includes(squares[at]))),
  );
  assert.equal(othello.legalMovesBatch(new Uint8Array(), "B").length, 0);
  assert.deepEqual(othello.startBatch(2), [plain.codes([plain.start(), plain.start()]), plain.codes(["BB"])]);
});

test("playBatch plays in place, and makes passes", () => {
  const [boards, colors] = [batchOf("board"), batchOf("color")];
  const masks = othello.playBatch(boards, Uint8Array.from(turns, ({ move }) => move), colors);
  const next = turns.map(({ after, color }) => plain.nextTurn(after, color));
  assert.deepEqual(boards, batchOf("after"));
  assert.deepEqual(colors, plain.codes(next.map((color) => color ?? ".")));
  assert.deepEqual([...masks], turns.map(({ after }, at) => plain.maskOf(next[at] ? plain.legalMoves(after, next[at]) : [])));
});

test("a batch stops at its first bad item, with the games before it played", () => {
  const [boards, squares] = [batchOf("board"), Uint8Array.from(turns, ({ move }) => move)];
  squares[700] = squares[800] = 27;
  assert.throws(() => othello.playBatch(boards, squares, batchOf("color")), { name: "BatchError", index: 700, cause: "OCCUPIED" });
  assert.deepEqual(boards, plain.codes(turns.map(({ board, after }, at) => (at < 700 ? after : board))));
});

test("a chess batch agrees", () => {
  const boards = Array.from({ length: 40 }, () => plain.scatter(random, CHESSMEN));
  const all = plain.squares(boards[0]);
  const mask = (board, from) => plain.maskOf(all.flatMap((to, at) => (plain.attacks(board, from, to) ? at : [])));
  assert.deepEqual([...chess.attacksBatch(plain.codes(boards))], boards.flatMap((board) => all.map((from) => mask(board, from))));
  const rooks = Array.from({ length: 500 }, () => plain.scatter(random, "....ppB"));
  for (const board of rooks) board[random(8)][random(8)] = "R";
  assert.deepEqual([...chess.rookCapturesBatch(plain.codes(rooks))], rooks.map(plain.rookCaptures));
});
