// Perfect play to the end of the game.

import { BoardrayError, check, statusOf } from "../errors.js";
import { FREE_IN_A_MINUTE, type Library } from "../generated/header.js";
import { solution } from "../layout.js";
import { FREE, colorCode, integer, objectOf } from "../values.js";
import { CELLS, OUT, ROOM, bytes, masks, reserve, wasm, wordAt } from "../wasm.js";

/** How a game ends with perfect play. */
export interface Solution {
  /** The final margin, with the free squares to the winner. */
  score: number;
  /** A best move, or null if the game is over. */
  move: number | null;
  /** The number of positions that were looked at. */
  nodes: number;
}

export interface Limits {
  /** A position with more free squares is refused at once. By default, as many as take about a minute. */
  maxEmpties?: number;
}

/** WebAssembly takes about as long as the processor's own code does with this many more free squares. */
const HANDICAP = 2;
const TABLE = CELLS + ROOM;

/** The first arguments of a search of the board at CELLS. */
function search(color: string, limits: Limits): [board: number, color: number, table: number, size: number, maxNodes: bigint] {
  const { maxEmpties = FREE_IN_A_MINUTE - HANDICAP } = objectOf(limits, "the limits");
  const free = bytes.subarray(CELLS, CELLS + 64).filter((cell) => cell === FREE).length;
  const code = colorCode(color);
  check(wasm.boardray_othello_next_turn(CELLS, code, OUT));
  if (free > integer(maxEmpties, "maxEmpties") && bytes[OUT] !== FREE) {
    const advice = `pass { maxEmpties: ${free} } to solve it, however long that takes`;
    throw new BoardrayError(statusOf("LIMIT"), `the position has ${free} free squares, and the limit is ${maxEmpties}; ${advice}`);
  }
  const size = bytes[OUT] === FREE ? 0 : wasm.boardray_othello_table_size(free);
  reserve(TABLE + size);
  return [CELLS, code, TABLE, size, 0n];
}

/** @internal Solves the board at CELLS. */
export function solved(solve: Library["boardray_othello_solve"], color: string, limits: Limits): Solution {
  check(solve(...search(color, limits), OUT));
  const move = wordAt(OUT + solution.move);
  return { score: wordAt(OUT + solution.score), move: move < 0 ? null : move, nodes: Number(masks[(OUT + solution.nodes) >> 3]) };
}

/** @internal The score of each of the moves on the board at CELLS. */
export function moveScores(moves: number[], color: string, limits: Limits): Map<number, number> {
  check(wasm.boardray_othello_solve_moves(...search(color, limits), OUT, 0));
  const scores = new Int8Array(bytes.buffer, OUT, 64);
  return new Map(moves.map((square) => [square, scores[square]]));
}
