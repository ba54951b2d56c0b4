// Reading and drawing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TextError, chess, othello } from "boardray";
import * as plain from "./plain.js";

const random = plain.seeded(3);
const rows = plain.start().map((cells) => cells.join(""));
const LINE = `${"-".repeat(27)}OX------XO${"-".repeat(27)}`;

test("a board is read as people save it, from a string or bytes", () => {
  for (const text of [JSON.stringify(plain.start()), `\uFEFF${rows.join("\r\n")}\r\n`, LINE]) {
    assert.deepEqual(othello.parse(text), [plain.start(), null]);
    assert.deepEqual(othello.parse(Buffer.from(text)), [plain.start(), null]);
  }
  assert.deepEqual(othello.parse(`${LINE} O`), [plain.start(), "W"]);
  const input = `board = ${JSON.stringify(plain.start())}, rMove = 2, cMove = 3, color = "W"`;
  assert.deepEqual([othello.parseMove(input), othello.parse(input)[1], othello.parseMove(LINE)], [[2, 3], "W", null]);
});

test("boards are written and drawn", () => {
  assert.equal(othello.format(rows), LINE);
  assert.equal(JSON.stringify(new othello.Position()), `"${LINE} X"`);
  assert.equal(othello.draw(["BW.", "..."], ["c1", [1, 0], 4]).replace(/ +/g, " "), " a b c\n1 B W [.]\n2 [.][.] .\n");
  const fen = "4k3/8/3p4/8/3Q2n1/8/8/4K3";
  const board = chess.parse(`${fen} w - - 0 1`);
  assert.deepEqual([board[4].join(""), chess.format(board)], ["...Q..n.", fen]);
  assert.match(chess.draw(board, ["g4"]), /^4 .*Q .*\[n\]/m);
});

test("a picture is a whole SVG file, and shows its marks or its move", () => {
  const empty = Array(8).fill("........");
  const pictures = [
    ...[[], ["h8"], [0]].map((marks) => othello.drawSvg(rows, marks)),
    ...[[], ["h1"], [0]].map((marks) => chess.drawSvg(empty.with(0, "k......."), marks)),
    ...["B", "W"].map((color) => othello.explainSvg(rows, 2, 3, color)),
  ];
  for (const picture of pictures) assert.match(picture, /^<svg [^]*<\/svg>\s*$/);
  assert.equal(new Set(pictures).size, pictures.length);
  assert.equal(othello.drawSvg(rows, [63]), pictures[1]);
  assert.equal(chess.drawSvg(empty.with(0, "k......."), [63]), pictures[4]);
});

test("squares have names", () => {
  assert.deepEqual([othello.parseSquare("C2"), othello.parseSquare("j10", 10), chess.parseSquare("c2")], [[1, 2], [9, 9], [6, 2]]);
  assert.deepEqual([othello.formatSquare(25, 25, 26), chess.formatSquare(0, 0)], ["z26", "a8"]);
  assert.equal(othello.formatMoves([37, "d6", [2, 2]]), "f5d6c3");
  assert.equal(othello.formatMoves([99, 0], 10), "j10a1");
});

test("a game is read with each of its positions", () => {
  for (let round = 0; round < 10; round++) {
    const turns = plain.randomGame(random);
    const moves = turns.map(({ move }) => move);
    const text = moves.map(plain.nameOf).join(round % 2 ? " " : "");
    const game = othello.parseGame(text);
    const { after } = turns.at(-1);
    assert.deepEqual([game.moves, game.result, game.end.board()], [moves, null, after]);
    assert.deepEqual(game.positions().map((position) => position.board()), [...turns.map(({ board }) => board), after]);
    assert.deepEqual(othello.replay(text), [after, null]);
    const { board, color } = turns[20];
    assert.deepEqual(othello.replay(othello.formatMoves(moves.slice(20)), board, color), [after, null]);
    assert.ok(new othello.Game(moves.slice(20), new othello.Position(board, color)).end.equals(game.end));
  }
});

test("PGN and GGF give their start and result", () => {
  const pgn = othello.parseGame('[Event "Caf\u00e9"]\n[Result "40-24"]\n\n1. f5 d6 2. c3 40-24\n');
  assert.deepEqual([pgn.moves, pgn.result], [[37, 43, 18], [40, 24]]);
  assert.deepEqual(othello.parseGame('[Result "0-1"]\n\n1. f5 0-1').result, [0, 1]);
  const ggf = othello.parseGame(`(;GM[Othello]TY[8]BO[8 ${LINE.replaceAll("X", "*")} O]W[e3];)`);
  assert.deepEqual([ggf.start.turn, ggf.moves, ggf.end.turn], ["W", [20], "B"]);
});

test("a refusal has its line, column and cause", () => {
  for (const [read, text, line, column, cause, reason] of [
    [othello.parse, rows.with(4, "..?BW...").join("\n"), 5, 3, "CELL", /'\?'/],
    [othello.parseGame, "f5 d6\nc3 a1", 2, 4, "NO_FLIPS", /a1/],
    [othello.replay, "f5 f5", 1, 4, "OCCUPIED", /f5/],
    [chess.parse, "8/3p3/8/8/8/8/8/8", 1, 3, "ROW_LENGTH", /7/],
  ]) {
    assert.throws(() => read(text), TextError);
    assert.throws(() => read(text), { line, column, cause, reason, message: RegExp(`^line ${line}, column ${column}: `) });
  }
});

test("a text may have 64 KiB, and is never cut to fit", () => {
  assert.deepEqual(othello.parse(LINE.padEnd(65536)), [plain.start(), null]);
  for (const text of [LINE.padEnd(65537), LINE.padEnd(1e7), LINE + "\u2003".repeat(30000), new Uint8Array(1e6).fill(32)]) {
    assert.throws(() => othello.parse(text), { cause: "TEXT_TOO_LONG" });
  }
});
