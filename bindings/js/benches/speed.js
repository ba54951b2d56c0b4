// Races the package against a plain JavaScript scan: `npm run bench [-- ROUNDS]`.
// The answers must agree. The times decide nothing.

import assert from "node:assert/strict";
import { backend, checkMove, numRookCaptures, othello } from "boardray";
import * as plain from "../test/plain.js";

const rounds = Number(process.argv[2] ?? 100);
const random = plain.seeded(1);

const cases = Array.from({ length: 34 }, () => plain.randomGame(random))
  .flat()
  .map((turn) => [random(2 ** 30), turn])
  .sort(([a], [b]) => a - b)
  .map(([, { board, color, move }]) => {
    const free = board.flat().flatMap((cell, square) => (cell === "." ? [square] : []));
    const asked = free[random(free.length)];
    const pieces = board.map((cells) => cells.map(() => "......pB"[random(8)]));
    pieces[random(8)][random(8)] = "R";
    const rows = board.map((cells) => cells.join(""));
    const position = new othello.Position(board, color);
    return { board, rows, color, move, row: asked >> 3, col: asked & 7, pieces, position };
  });

// Each part is timed alone, so that on a busy machine some round of it runs undisturbed.
const PART = 250;
const parts = Array.from({ length: Math.floor(cases.length / PART) }, (_, index) => {
  const items = cases.slice(index * PART, (index + 1) * PART);
  const boards = plain.codes(items.map(({ board }) => board));
  return { items, boards, colors: plain.codes(items.map(({ color }) => color)) };
});

function plainPlayAndMoves({ board, color, move }) {
  const after = plain.play(board, move >> 3, move & 7, color);
  const moves = plain.legalMoves(after, plain.other(color));
  return moves.length > 0 ? moves : plain.legalMoves(after, color);
}

function plainIsLegal(boards, first, row, col, color) {
  for (let line = 0; line < 8; line++) {
    const down = plain.STEPS[line][0];
    const right = plain.STEPS[line][1];
    let length = 0;
    for (let r = row + down, c = col + right; ((r | c) & ~7) === 0; r += down, c += right) {
      const cell = boards[first + 8 * r + c];
      if (cell === color && length > 0) return true;
      if (cell === color || cell === 46) break;
      length++;
    }
  }
  return false;
}

/** The scan straight on the typed arrays, with no bigint. */
function plainBatch({ boards, colors }) {
  const halves = new Int32Array(2 * colors.length);
  for (let cell = 0; cell < boards.length; cell++) {
    if (boards[cell] !== 46) continue;
    if (plainIsLegal(boards, cell & ~63, (cell >> 3) & 7, cell & 7, colors[cell >> 6])) {
      halves[cell >> 5] |= 1 << (cell & 31);
    }
  }
  return new BigUint64Array(halves.buffer);
}

/** The plain scan, after it has checked all 64 cells as the package does. */
function checkedScan(board, row, col, color) {
  for (const cells of board) {
    for (let at = 0; at < 8; at++) {
      if (cells[at] !== "." && cells[at] !== "B" && cells[at] !== "W") throw new TypeError("a bad cell");
    }
  }
  return plain.checkMove(board, row, col, color);
}

const each = (answer) => ({ items }) => items.map(answer);

const races = [
  {
    work: "position.legalMoves()",
    ours: each((c) => c.position.legalMoves()),
    theirs: each((c) => plain.legalMoves(c.board, c.color)),
    goal: 10,
  },
  {
    work: "position.play(move).legalMoves()",
    ours: each((c) => c.position.play(c.move).legalMoves()),
    theirs: each(plainPlayAndMoves),
    goal: 10,
  },
  {
    work: "legalMoves on nested arrays",
    ours: each((c) => othello.legalMoves(c.board, c.color).length),
    theirs: each((c) => plain.legalMoves(c.board, c.color).length),
  },
  {
    work: "legalMovesBatch",
    ours: ({ boards, colors }) => othello.legalMovesBatch(boards, colors),
    theirs: plainBatch,
    goal: 30,
  },
  {
    work: "checkMove on nested arrays",
    ours: each((c) => checkMove(c.board, c.row, c.col, c.color)),
    theirs: each((c) => plain.checkMove(c.board, c.row, c.col, c.color)),
  },
  {
    work: "  against a scan that checks",
    ours: each((c) => checkMove(c.board, c.row, c.col, c.color)),
    theirs: each((c) => checkedScan(c.board, c.row, c.col, c.color)),
  },
  {
    work: "numRookCaptures on nested arrays",
    ours: each((c) => numRookCaptures(c.pieces)),
    theirs: each((c) => plain.rookCaptures(c.pieces)),
  },
  // Last, since code that has met two kinds of row is slower on both.
  {
    work: "checkMove on row strings",
    ours: each((c) => checkMove(c.rows, c.row, c.col, c.color)),
    theirs: each((c) => plain.checkMove(c.rows, c.row, c.col, c.color)),
  },
  {
    work: "  against a scan that checks",
    ours: each((c) => checkMove(c.rows, c.row, c.col, c.color)),
    theirs: each((c) => checkedScan(c.rows, c.row, c.col, c.color)),
  },
];

/** Lowers each part's best time, in nanoseconds a board. */
function time(work, best) {
  parts.forEach((part, index) => {
    const started = performance.now();
    work(part);
    best[index] = Math.min(best[index], ((performance.now() - started) * 1e6) / PART);
  });
}

const mean = (times) => times.reduce((sum, one) => sum + one) / times.length;

console.log(`${PART * parts.length} positions on ${backend()}; the best of ${rounds} rounds, in ns a board`);
for (const { work, ours, theirs, goal } of races) {
  for (const part of parts) assert.deepEqual(ours(part), theirs(part), work);
  const bests = [ours, theirs].map(() => parts.map(() => Infinity));
  for (let round = 0; round < rounds; round++) {
    time(ours, bests[0]);
    time(theirs, bests[1]);
  }
  const [our, their] = bests.map(mean);
  const [a, b, ratio] = [our, their, their / our].map((figure) => figure.toFixed(1).padStart(7));
  console.log(`${work.padEnd(33)}${a}, plain${b}:${ratio} times as fast${goal ? ` (goal ${goal})` : ""}`);
}
