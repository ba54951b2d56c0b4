// Positions and squares in every form, symmetries, and the solver.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkMove, chess, numRookCaptures, othello } from "boardray";
import * as plain from "./plain.js";

const { Position } = othello;
const random = plain.seeded(13);
const turns = plain.randomGame(random);
const numbers = (squares) => squares.map(([row, col]) => 8 * row + col);

test("a position is made from its own string, and knows its flips", () => {
  for (const { board, color, move, after } of turns) {
    const position = new Position(board, color);
    for (const copy of [String(position), position]) assert.deepEqual(new Position(copy), position);
    const changed = numbers(plain.squares(board).filter(([row, col]) => board[row][col] !== after[row][col]));
    assert.deepEqual(position.flips(move), changed.filter((square) => square !== move));
  }
  assert.equal(new Position(String(new Position(turns.at(-1).after, null))).turn, null);
  assert.deepEqual(new Position().flips("a1"), []);
  assert.throws(() => new Position("XO- X"), { name: "TextError" });
});

test("a position or 64 cells go wherever a board does, and a number or a name wherever a square does", () => {
  const { board, color, move, after } = turns[21];
  const [row, col] = [move >> 3, move & 7];
  for (const form of [new Position(board, color), board.flat(), board.flat().join(""), plain.codes(board)]) {
    for (const call of [othello.draw, othello.drawSvg, othello.score]) assert.deepEqual(call(form), call(board));
    for (const call of [othello.legalMoves, othello.nextTurn, othello.format]) assert.deepEqual(call(form, color), call(board, color));
    for (const call of [checkMove, othello.flips, othello.explainMove, othello.explainSvg]) {
      for (const square of [move, plain.nameOf(move), [row, col]]) assert.deepEqual(call(form, square, color), call(board, row, col, color));
    }
    assert.deepEqual(new Position(form, color), new Position(board, color));
  }
  for (const [cells, expected] of [[board.flat(), after.flat()], [plain.codes(board), plain.codes(after)]]) {
    othello.play(cells, move, color);
    assert.deepEqual(cells, expected);
  }
  assert.deepEqual([[37, 43].map(othello.formatSquare), [[4, 5]].map(othello.formatSquare)], [["f5", "d6"], ["f5"]]);
  assert.deepEqual([othello.formatSquare(37), chess.formatSquare(0), othello.flips(plain.start(6), 8, "B")], ["f5", "a8", [[2, 2]]]);
  const rook = "R..p".padEnd(64, ".");
  assert.deepEqual([numRookCaptures(rook), chess.captures(rook, "a8"), chess.attackers(rook, 3, "w")], [1, [[0, 3]], [[0, 0]]]);
  assert.throws(() => checkMove(board, 64, color), { cause: "OFF_BOARD" });
});

test("a position keeps its side to move in replay and format", () => {
  const position = new Position().play("f5");
  assert.deepEqual(othello.replay("d6", position), [position.play("d6").board(), "B"]);
  assert.match(othello.format(position), / O$/);
});

test("a 6x6 game is replayed", () => {
  const small = plain.randomGame(random, 6);
  const text = othello.formatMoves(small.map(({ move }) => move), 6);
  assert.deepEqual(othello.replay(text, othello.start(6)), [small.at(-1).after, null]);
});

test("each line has its direction's name", () => {
  const names = othello.explainMove(plain.start(), 19, "B").lines.map(({ direction }) => direction);
  assert.equal(names.join(), "up,up-right,right,down-right,down,down-left,left,up-left");
});

test("a symmetry mirrors, then flips, then swaps, and equal positions share a canonical form", () => {
  const game = new othello.Game(turns.slice(0, 9).map(({ move }) => move));
  for (let symmetry = 0; symmetry < 8; symmetry++) {
    const image = (square) => {
      const [row, col] = [symmetry & 2 ? 7 - (square >> 3) : square >> 3, symmetry & 1 ? 7 - (square & 7) : square & 7];
      return symmetry & 4 ? 8 * col + row : 8 * row + col;
    };
    const moved = game.end.transform(symmetry);
    game.end.board().flat().forEach((cell, square) => assert.equal(moved.board().flat()[image(square)], cell));
    assert.deepEqual([game.transform(symmetry).moves, game.transform(symmetry).end], [game.moves.map(image), moved]);
    assert.equal(othello.transformSquares(image(1), othello.inverseSymmetry(symmetry)), 1);
    assert.deepEqual(moved.canonical(), game.end.canonical());
  }
  assert.throws(() => game.transform(8), { cause: "SYMMETRY" });
});

test("the four first moves are one opening", () => {
  for (const moves of ["f5d6", "d3c5", "c4e3", "e6f4"]) assert.deepEqual(othello.parseGame(moves).normalize(), othello.parseGame("f5d6"));
});

test("the four first moves have one canonical label", () => {
  const start = new Position();
  const forms = start.legalMoves().map((move) => {
    const [position, label, symmetry] = start.canonicalMove(move);
    assert.deepEqual([position, label], [start.canonical(), othello.transformSquares(move, symmetry)]);
    return label;
  });
  assert.equal(new Set(forms).size, 1);
});

test("the solver agrees with a plain minimax", () => {
  for (let round = 0; round < 12; round++) {
    const { board, color } = plain.randomGame(random).at(-1 - (round % 7));
    const [position, scores] = [new Position(board, color), plain.moveScores(board, color)];
    const best = Math.max(...scores.values());
    const [exact, outcome] = [position.solve(), position.solveOutcome()];
    assert.deepEqual([position.solveMoves(), exact.score, scores.get(exact.move)], [scores, best, best]);
    assert.deepEqual([outcome.score, Math.sign(scores.get(outcome.move))], [Math.sign(best), Math.sign(best)]);
  }
  const over = othello.parseGame("d3 c3 b3 d2 e1 d6 d7 e3 f4").end;
  assert.deepEqual([over.solve().score, over.solve().move, over.solveMoves().size], [64, null, 0]);
});

test("a position that is too deep is refused at once, and maxEmpties sets the limit", () => {
  const sparse = new Position("OX".padEnd(64, "-"));
  for (const method of ["solve", "solveOutcome", "solveMoves"]) {
    assert.throws(() => new Position()[method](), { cause: "LIMIT", message: /60 free squares.*maxEmpties: 60/ });
  }
  assert.throws(() => sparse.solve({ maxEmpties: 61 }), { cause: "LIMIT" });
  assert.equal(sparse.solve({ maxEmpties: 62 }).score, 64);
  assert.throws(() => sparse.solve(62), TypeError);
});
