// Bad arguments, immutability and memory.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { BoardrayError, checkMove, chess, numRookCaptures, othello } from "boardray";
import { textAt, wasm } from "../dist/wasm.js";
import * as plain from "./plain.js";

const start = plain.start();
const rows = start.map((cells) => cells.join(""));
const rook = ["R..p....", ...Array(7).fill("........")];
const position = new othello.Position();
const batch = () => plain.codes([start]);

/** A good call of each function. Any of its arguments is then replaced with a bad one. */
const CALLS = [
  [checkMove, () => [start, 2, 3, "B"]],
  [checkMove, () => [["BW."], 0, 2, "B"]],
  [numRookCaptures, () => [rook]],
  ...[othello.flips, othello.play, othello.explainMove, othello.explainSvg].map((call) => [call, () => [plain.start(), 2, 3, "B"]]),
  ...[othello.legalMoves, othello.nextTurn, othello.format].map((call) => [call, () => [rows, "B"]]),
  [othello.score, () => [rows]],
  [othello.start, () => [4, 6]],
  ...[othello.draw, othello.drawSvg].map((call) => [call, () => [rows, [1]]]),
  ...[othello.parse, othello.parseMove].map((call) => [call, () => [rows.join("\n")]]),
  [othello.parseGame, () => ["f5"]],
  [othello.replay, () => ["f5", rows, "B"]],
  [othello.parseSquare, () => ["a1", 8, 8]],
  [othello.formatSquare, () => [0, 0, 8, 8]],
  [othello.formatMoves, () => [[0], 8, 8]],
  [(...values) => new othello.Position(...values), () => [rows, "B"]],
  [(...values) => new othello.Game(...values), () => [[19], position]],
  [(move) => position.play(move), () => [19]],
  [(move) => position.play([2, move]), () => [3]],
  [(other) => position.equals(other), () => [position]],
  [othello.startBatch, () => [1]],
  [othello.legalMovesBatch, () => [batch(), "B"]],
  [othello.scoreBatch, () => [batch()]],
  ...[othello.checkMoveBatch, othello.playBatch].map((call) => [call, () => [batch(), Uint8Array.of(19), Uint8Array.of(66)]]),
  ...[chess.attacks, chess.captures].map((call) => [call, () => [rook, 0, 0]]),
  ...[chess.attackers, chess.xrayAttackers].map((call) => [call, () => [rook, 0, 1, "w"]]),
  [chess.pinned, () => [rook, "w"]],
  [chess.parse, () => ["8/8/8/8/8/8/8/8"]],
  [chess.format, () => [rook]],
  ...[chess.draw, chess.drawSvg].map((call) => [call, () => [rook, ["a1"]]]),
  [chess.parseSquare, () => ["a1"]],
  [chess.formatSquare, () => [0, 0]],
  ...[chess.attacksBatch, chess.rookCapturesBatch].map((call) => [call, () => [plain.codes(rook)]]),
];

test("any argument of a wrong type throws a TypeError that says what it wants", () => {
  for (const [call, good] of CALLS) {
    call(...good());
    good().forEach((value, index) => {
      const wrong = [true, {}, 3n, Symbol(), () => 3, new Float32Array(64), typeof value === "number" ? [3] : 3];
      for (const bad of wrong) {
        assert.throws(() => call(...good().with(index, bad)), { name: "TypeError", message: /must be .*, not / }, `${call}, ${index}`);
      }
    });
  }
  for (const bad of ["2", null, undefined]) assert.throws(() => checkMove(start, bad, 3, "B"), TypeError);
});

test("any number that is not a small integer throws a RangeError", () => {
  for (const [call, good] of CALLS) {
    good().forEach((value, index) => {
      if (typeof value !== "number") return;
      for (const bad of [value + 0.7, value + 2 ** 32, NaN, Infinity]) {
        assert.throws(() => call(...good().with(index, bad)), { name: "RangeError", message: /small integer/ }, `${call}, ${index}`);
      }
    });
  }
});

test("a color or a side is one whole letter", () => {
  for (const [call, good] of CALLS) {
    good().forEach((value, index) => {
      if (value !== "B" && value !== "w") return;
      for (const bad of [`${value}anana`, "", String.fromCharCode(256 + value.charCodeAt(0))]) {
        assert.throws(() => call(...good().with(index, bad)), { cause: value === "B" ? "COLOR" : "SIDE" }, `${call}`);
      }
    });
  }
});

test("a bad cell is named, whatever its low byte or first letter", () => {
  for (const board of [start, plain.start(6)]) {
    const withCell = (cell) => board.with(5, board[5].with(1, cell));
    for (const cell of ["?", "Black", "", "\u0142", "\0"]) {
      for (const call of [(bad) => checkMove(bad, 0, 0, "B"), othello.score, othello.draw]) {
        assert.throws(() => call(withCell(cell)), { cause: "CELL", message: /row 5, column 1/ });
      }
    }
    assert.throws(() => checkMove(withCell("\u0142").map((cells) => cells.join("")), 0, 0, "B"), { cause: "CELL" });
    for (const cell of [0, 66, null, undefined, ["B"]]) assert.throws(() => checkMove(withCell(cell), 0, 0, "B"), TypeError);
  }
  assert.throws(() => chess.attacks(rook.map((row) => [...row].with(7, "\u0150")), 0, 0), { cause: "CELL" });
});

test("the library's refusals have its status, cause and message", () => {
  const over = othello.parseGame("d3 c3 b3 d2 e1 d6 d7 e3 f4").end;
  for (const [status, cause, call] of [
    [2, "OFF_BOARD", () => checkMove(start, 8, 0, "B")],
    [2, "OFF_BOARD", () => checkMove(["BW.", "."], 1, 1, "B")],
    [2, "OFF_BOARD", () => position.play(64)],
    [2, "OFF_BOARD", () => position.play(-1)],
    [3, "COLOR", () => new othello.Position(start, null)],
    [5, "NO_ROOK", () => numRookCaptures(["p."])],
    [6, "MANY_ROOKS", () => numRookCaptures(["RR"])],
    [6, "MANY_ROOKS", () => numRookCaptures(rook.with(7, rook[0]))],
    [8, "GRID_SIZE", () => othello.start(4098)],
    [8, "GRID_SIZE", () => checkMove(Array(2 ** 31), 0, 0, "B")],
    [10, "ODD_SIZE", () => othello.start(5)],
    [11, "OCCUPIED", () => position.play("d4")],
    [11, "OCCUPIED", () => othello.play(start, 3, 3, "B")],
    [12, "NO_FLIPS", () => position.play(0)],
    [12, "NO_FLIPS", () => othello.play(start, 0, 0, "B")],
    [19, "ROW_LENGTH", () => new othello.Position(rows.with(1, "."))],
    [20, "ROW_COUNT", () => chess.format(rook.slice(1))],
  ]) {
    const message = textAt(wasm.boardray_status_message(status));
    assert.throws(call, (error) => error instanceof BoardrayError && error.message.startsWith(message), `${call}`);
    assert.throws(call, { status, cause });
  }
  assert.throws(() => over.play(0), { cause: "GAME_OVER" });
  assert.deepEqual(start, plain.start());
});

test("shapes that do not fit are refused, and nothing is played", () => {
  const boards = batch();
  assert.throws(() => othello.legalMoves(["BW.", "."], "B"), RangeError);
  assert.throws(() => othello.legalMovesBatch(boards.subarray(1), "B"), RangeError);
  assert.throws(() => othello.legalMovesBatch(boards, new Uint8Array(2)), RangeError);
  assert.throws(() => othello.playBatch(boards, Uint8Array.of(19), boards.subarray(28, 29)), RangeError);
  assert.throws(() => othello.startBatch(-1), RangeError);
  assert.deepEqual(boards, batch());
  const row = ["B", "W", "."];
  for (const board of [rows, [row, row]]) assert.throws(() => othello.play(board, 0, 2, "B"), TypeError);
  assert.deepEqual(row, ["B", "W", "."]);
});

test("a position and a game never change", () => {
  const board = plain.start();
  const game = new othello.Game(["f5"], new othello.Position(board));
  board[0][0] = "W";
  game.start.play(19);
  game.start.board()[0][0] = "W";
  game.start.legalMoves().pop();
  assert.throws(() => (game.start.turn = "W"), TypeError);
  assert.throws(() => (game.end = position), TypeError);
  assert.throws(() => game.moves.push(0), TypeError);
  assert.deepEqual([game.start.board(), game.start.legalMoves()], [start, [19, 26, 37, 44]]);
});

test("a deep comparison tells positions and games apart, as a user's tests need", () => {
  assert.deepEqual(position.play("f5"), position.play(37));
  assert.notDeepEqual(position.play("f5"), position.play("d3"));
  assert.notDeepEqual(position, new othello.Position(start, "W"));
  assert.deepEqual(othello.parseGame("f5 d6"), new othello.Game([37, 43]));
  assert.notDeepEqual(othello.parseGame("f5 d6 40-24"), othello.parseGame("f5 d6 24-40"));
});

test("a game's result is in its JSON, and never changes", () => {
  const game = othello.parseGame("f5 d6 40-24");
  assert.deepEqual(JSON.parse(JSON.stringify(game)).result, "40-24");
  assert.throws(() => (game.result = null), TypeError);
  assert.throws(() => (game.result[0] = 0), TypeError);
  assert.equal(game.positions().length, 3);
});

test("a position works through a Proxy, as in a framework's state", () => {
  const watched = new Proxy(position, {});
  assert.deepEqual([watched.turn, watched.score(), watched.play(19).legalMoves()], ["B", [2, 2], [18, 20, 34]]);
  assert.ok(position.equals(watched));
});

test("the bytes of another frame or sandbox are taken", () => {
  const foreign = (codes) => runInNewContext("Uint8Array").from(codes);
  assert.deepEqual(othello.checkMoveBatch(foreign(batch()), foreign([19]), foreign([66])), Uint8Array.of(1));
  assert.deepEqual(othello.parseGame(foreign(Buffer.from("f5"))).moves, [37]);
});

test("easy slips are named, and get no answer", () => {
  assert.throws(() => othello.legalMoves(rows.join("\n"), "B"), { name: "TypeError", message: /64 cells/ });
  assert.equal(checkMove(["B", "W", "."], 2, 0, "B"), true);
  assert.throws(() => new othello.Position(rows.with(0, "BW......")).play(2, 3), { name: "TypeError", message: /one argument/ });
  assert.throws(() => othello.play(position, 19, "B"), { name: "TypeError", message: /type Position/ });
  for (const call of [() => othello.draw(plain.start(28)), () => othello.formatSquare(0, 0, 27, 2), () => othello.formatMoves([0], 2, 27)]) {
    assert.throws(call, { cause: "FORMAT", message: /up to 26 rows/ });
  }
  assert.equal(othello.formatMoves(Array(676).fill(675), 26), "z26".repeat(676));
});

test("memory does not grow with calls, refusals or a long batch", () => {
  for (const [call, good] of CALLS) call(...good());
  const before = wasm.memory.buffer.byteLength;
  for (let round = 0; round < 200; round++) {
    for (const [call, good] of CALLS) call(...good());
    assert.throws(() => othello.parse("?".repeat(70000)));
  }
  othello.legalMovesBatch(...othello.startBatch(100000));
  assert.equal(wasm.memory.buffer.byteLength, before);
});

test("a large grid takes room once, and all still works afterwards", () => {
  const board = Array(600).fill("BW.".repeat(200));
  const corner = () => othello.legalMoves(board, "B")[0];
  assert.deepEqual(corner(), [0, 2]);
  const before = wasm.memory.buffer.byteLength;
  assert.deepEqual(corner(), [0, 2]);
  assert.equal(wasm.memory.buffer.byteLength, before);
  assert.equal(position.play(19).turn, "W");
  assert.deepEqual(othello.parse(rows.join("\n")), [start, null]);
});
