// A game in progress, as one small value.

import { OTHELLO, boardAt, checkOn, isPosition, putEight } from "../boards.js";
import { BoardrayError, check, refusal, statusOf, wrongType } from "../errors.js";
import type { Board, BoardLike, Color, Move, Score, Turn } from "../values.js";
import { colorCode, integer, numbersIn, pairAt, squareOf, turnOf } from "../values.js";
import { CELLS, OUT, bytes, masks, wasm, wordAt, words } from "../wasm.js";
import { illegal, start } from "./grid.js";
import { type Limits, type Solution, moveScores, solved } from "./solve.js";
import { formatSquare, numberOn } from "./squares.js";
import { draw, format, parseLine } from "./text.js";

// Where a position passes to and from the library.
const PLAYER = OUT;
const OPPONENT = OUT + 8;
const LEGAL = OUT + 16;
const BYTE = OUT + 24;

// A position's fields: halves of masks, since a bigint is an object of its own. If they were
// #private, a deep comparison would find any two positions equal, and a Proxy could not read them.
const PLAYER_LOW = Symbol("playerLow");
const PLAYER_HIGH = Symbol("playerHigh");
const OPPONENT_LOW = Symbol("opponentLow");
const OPPONENT_HIGH = Symbol("opponentHigh");
const LEGAL_LOW = Symbol("legalLow");
const LEGAL_HIGH = Symbol("legalHigh");
/** The owner of the player's discs: Black once the game is over. */
const OWNER = Symbol("owner");

/** In place of a board: the masks are in their places already. */
const PLACED: BoardLike = [];

/** Puts the masks of a board in their places, and returns the side that has the first. */
function place(given: BoardLike, chosen: Turn | undefined): Color {
  const [board, named] = typeof given === "string" ? parseLine(given) : [given, isPosition(given) ? given.turn : null];
  const color = chosen === undefined ? (named ?? "B") : chosen;
  let mover = color ?? "B";
  const code = colorCode(mover);
  putEight(board, OTHELLO);
  checkOn(board, OTHELLO, wasm.boardray_othello_legal_moves(CELLS, code, LEGAL));
  if (color === null || (words[LEGAL >> 2] | words[(LEGAL >> 2) + 1]) === 0) {
    wasm.boardray_othello_next_turn(CELLS, code, BYTE);
    const turn = turnOf(bytes[BYTE]);
    if (color === null && turn !== null) {
      throw refusal(statusOf("COLOR"), "only a finished game needs none");
    }
    mover = turn ?? "B";
    wasm.boardray_othello_legal_moves(CELLS, colorCode(mover), LEGAL);
  }
  if (mover === "B") wasm.boardray_othello_to_bits(CELLS, PLAYER, OPPONENT);
  else wasm.boardray_othello_to_bits(CELLS, OPPONENT, PLAYER);
  return mover;
}

function putMasks(position: Position): void {
  const memory = words;
  const at = PLAYER >> 2;
  memory[at] = position[PLAYER_LOW];
  memory[at + 1] = position[PLAYER_HIGH];
  memory[at + 2] = position[OPPONENT_LOW];
  memory[at + 3] = position[OPPONENT_HIGH];
  memory[at + 4] = position[LEGAL_LOW];
  memory[at + 5] = position[LEGAL_HIGH];
}

function maskAt(position: Position, address: number): bigint {
  putMasks(position);
  return masks[address >> 3];
}

/** @internal */
export function putCells(position: Position, address = CELLS): void {
  if (position[OWNER] === "B") wasm.boardray_othello_from_bits(position.player, position.opponent, address);
  else wasm.boardray_othello_from_bits(position.opponent, position.player, address);
}

/** @internal The position that has masks which the library gave. */
export function positionOf(player: bigint, opponent: bigint, legal: bigint, turn: Turn): Position {
  masks.set([player, opponent, legal], PLAYER >> 3);
  return new Position(PLACED, turn);
}

function refusalOf(position: Position, square: number): BoardrayError {
  const [row, col] = squareOf(square);
  const detail = `the move is ${formatSquare(row, col)}, square ${square}`;
  if (position.turn === null) {
    // The library's message speaks of a transcript.
    return new BoardrayError(statusOf("GAME_OVER"), `the game is over; ${detail}`);
  }
  return illegal(position.board()[row][col], detail);
}

/** An 8x8 game in progress, which never changes. A square here is the number `row * 8 + col`. */
export class Position {
  /** @internal */
  readonly [PLAYER_LOW]: number;
  /** @internal */
  readonly [PLAYER_HIGH]: number;
  /** @internal */
  readonly [OPPONENT_LOW]: number;
  /** @internal */
  readonly [OPPONENT_HIGH]: number;
  /** @internal */
  readonly [LEGAL_LOW]: number;
  /** @internal */
  readonly [LEGAL_HIGH]: number;
  /** @internal */
  readonly [OWNER]: Color;

  /**
   * The start, any board, or a position's own string. Unless `color` is given, the side to move is
   * the one that it names, or else Black. If that has no move it passes; null suits a finished game.
   */
  constructor(board: BoardLike = start(), color?: Turn) {
    this[OWNER] = board === PLACED ? (color ?? "B") : place(board, color);
    const memory = words;
    const at = PLAYER >> 2;
    this[PLAYER_LOW] = memory[at];
    this[PLAYER_HIGH] = memory[at + 1];
    this[OPPONENT_LOW] = memory[at + 2];
    this[OPPONENT_HIGH] = memory[at + 3];
    this[LEGAL_LOW] = memory[at + 4];
    this[LEGAL_HIGH] = memory[at + 5];
  }

  /** The side to move, which always has a move; null once the game is over. */
  get turn(): Turn {
    return (this[LEGAL_LOW] | this[LEGAL_HIGH]) === 0 ? null : this[OWNER];
  }

  /** The mask of the discs of the side to move; Black's once the game is over. */
  get player(): bigint {
    return maskAt(this, PLAYER);
  }

  /** The mask of the other side's discs. */
  get opponent(): bigint {
    return maskAt(this, OPPONENT);
  }

  /** The mask of the legal moves. */
  get legal(): bigint {
    return maskAt(this, LEGAL);
  }

  /** The squares on which the side to move may play, in order. */
  legalMoves(): number[] {
    return numbersIn(this[LEGAL_LOW], this[LEGAL_HIGH]);
  }

  /** The position after a move, and after the pass that it may force. An illegal move throws. */
  play(move: Move): Position {
    if (arguments.length > 1) throw new TypeError("a move must be one argument, such as [row, col]");
    const square = typeof move === "number" && (move & 63) === move ? move : numberOn(move);
    const legal = square < 32 ? this[LEGAL_LOW] : this[LEGAL_HIGH];
    if ((legal & (1 << (square & 31))) === 0) throw refusalOf(this, square);
    putMasks(this);
    // A bigint that goes straight between the library and a typed array is never made an object.
    const wide = masks;
    const at = PLAYER >> 3;
    wide[at + 2] = wasm.boardray_othello_bits_flips(wide[at], wide[at + 1], square);
    const memory = words;
    const flips = LEGAL >> 2;
    memory[flips + (square >> 5)] |= 1 << (square & 31);
    memory[2 * at] = this[OPPONENT_LOW] & ~memory[flips];
    memory[2 * at + 1] = this[OPPONENT_HIGH] & ~memory[flips + 1];
    memory[2 * at + 2] = this[PLAYER_LOW] | memory[flips];
    memory[2 * at + 3] = this[PLAYER_HIGH] | memory[flips + 1];
    wide[at + 2] = wasm.boardray_othello_bits_legal_moves(wide[at], wide[at + 1]);
    const next = new Position(PLACED, this[OWNER] === "B" ? "W" : "B");
    // From the cells, the library says whether that is a pass or the end.
    return next.turn === null ? new Position(next.board(), next[OWNER]) : next;
  }

  /** The squares of the discs that a move would flip, in order; none if it is not legal. */
  flips(move: Move): number[] {
    if (arguments.length > 1) throw new TypeError("a move must be one argument, such as [row, col]");
    const square = numberOn(move);
    masks[OUT >> 3] = wasm.boardray_othello_bits_flips(this.player, this.opponent, square);
    return numbersIn(...pairAt(OUT));
  }

  /** The final margin with perfect play, for the side to move or else for Black, and a best move. */
  solve(limits: Limits = {}): Solution {
    putCells(this);
    return solved(wasm.boardray_othello_solve, this[OWNER], limits);
  }

  /** As `solve`, but the score is only 1, 0 or -1 for a win, a draw or a loss, which is faster. */
  solveOutcome(limits: Limits = {}): Solution {
    putCells(this);
    return solved(wasm.boardray_othello_solve_outcome, this[OWNER], limits);
  }

  /** The final margin after each legal move, by its square. */
  solveMoves(limits: Limits = {}): Map<number, number> {
    putCells(this);
    return moveScores(this.legalMoves(), this[OWNER], limits);
  }

  /** The position turned or mirrored by a symmetry, from 0 to 7. */
  transform(symmetry: number): Position {
    putCells(this);
    check(wasm.boardray_transform_board(CELLS, integer(symmetry, "the symmetry"), CELLS));
    return new Position(boardAt(CELLS), this.turn);
  }

  /** The one of its eight images that all of them share. */
  canonical(): Position {
    putMasks(this);
    check(wasm.boardray_othello_bits_canonical(PLAYER, OPPONENT, BYTE));
    return this.transform(wordAt(BYTE));
  }

  /** The canonical position and a move on it, the same for all images of the two, and the symmetry to them. */
  canonicalMove(move: Move): [position: Position, move: number, symmetry: number] {
    words[BYTE >> 2] = numberOn(move);
    putMasks(this);
    check(wasm.boardray_othello_bits_canonical_move(PLAYER, OPPONENT, BYTE, BYTE + 4));
    const [square, symmetry] = pairAt(BYTE);
    return [this.transform(symmetry), square, symmetry];
  }

  /** The disc counts, and once the game is over the official score. */
  score(): Score {
    putCells(this);
    wasm.boardray_othello_score(CELLS, OUT, OUT + 4);
    return pairAt(OUT);
  }

  /** The cells, as a new array of arrays. */
  board(): Board {
    putCells(this);
    return boardAt(CELLS);
  }

  /** Whether the discs and the side to move are the same. */
  equals(other: Position): boolean {
    if (!(other instanceof Position)) throw wrongType("the other must be a Position", other);
    const { turn, player, opponent } = other;
    return this.turn === turn && this.player === player && this.opponent === opponent;
  }

  /** The one-line form, which the constructor reads. It also serves as the key of a Map. */
  toString(): string {
    return format(this);
  }

  toJSON(): string {
    return this.toString();
  }

  /** @internal What a message calls it. */
  get [Symbol.toStringTag](): string {
    return "Position";
  }

  /** @internal What Node's console shows. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    const state = { B: "Black to move", W: "White to move", over: "The game is over" };
    return draw(this, this.legalMoves()) + state[this.turn ?? "over"];
  }
}
