// A game in progress, as one small value.

import { OTHELLO, boardAt, checkOn, putEight } from "../boards.js";
import { BoardrayError, refusal, statusOf, wrongType } from "../errors.js";
import type { Board, BoardLike, Color, Move, Score, Turn } from "../values.js";
import { colorCode, numberOf, numbersIn, pairAt, squareOf, turnOf } from "../values.js";
import { CELLS, OUT, bytes, masks, wasm, words } from "../wasm.js";
import { illegal, start } from "./grid.js";
import { draw, format, formatSquare, parseSquare } from "./text.js";

// Where a position passes to and from the library.
const PLAYER = OUT;
const OPPONENT = OUT + 8;
const LEGAL = OUT + 16;
const BYTE = OUT + 24;

/** In place of a board: the masks are in their places already. */
const PLACED: BoardLike = [];

/** Puts the masks of a board in their places, and returns the side that has the first. */
function place(board: BoardLike, color: Turn): Color {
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

/** An 8x8 game in progress, which never changes. A square here is the number `row * 8 + col`. */
export class Position {
  // Halves of masks, since a bigint is an object of its own.
  readonly #playerLow: number;
  readonly #playerHigh: number;
  readonly #opponentLow: number;
  readonly #opponentHigh: number;
  readonly #legalLow: number;
  readonly #legalHigh: number;
  /** The owner of the player's discs: Black once the game is over. */
  readonly #color: Color;

  /** The start, or any position. If `color` has no move it passes; null suits a finished game. */
  constructor(board: BoardLike = start(), color: Turn = "B") {
    this.#color = board === PLACED ? (color ?? "B") : place(board, color);
    const memory = words;
    const at = PLAYER >> 2;
    this.#playerLow = memory[at];
    this.#playerHigh = memory[at + 1];
    this.#opponentLow = memory[at + 2];
    this.#opponentHigh = memory[at + 3];
    this.#legalLow = memory[at + 4];
    this.#legalHigh = memory[at + 5];
  }

  #putMasks(): void {
    const memory = words;
    const at = PLAYER >> 2;
    memory[at] = this.#playerLow;
    memory[at + 1] = this.#playerHigh;
    memory[at + 2] = this.#opponentLow;
    memory[at + 3] = this.#opponentHigh;
    memory[at + 4] = this.#legalLow;
    memory[at + 5] = this.#legalHigh;
  }

  #mask(address: number): bigint {
    this.#putMasks();
    return masks[address >> 3];
  }

  #putCells(): void {
    if (this.#color === "B") wasm.boardray_othello_from_bits(this.player, this.opponent, CELLS);
    else wasm.boardray_othello_from_bits(this.opponent, this.player, CELLS);
  }

  /** The side to move, which always has a move; null once the game is over. */
  get turn(): Turn {
    return (this.#legalLow | this.#legalHigh) === 0 ? null : this.#color;
  }

  /** The mask of the discs of the side to move; Black's once the game is over. */
  get player(): bigint {
    return this.#mask(PLAYER);
  }

  /** The mask of the other side's discs. */
  get opponent(): bigint {
    return this.#mask(OPPONENT);
  }

  /** The mask of the legal moves. */
  get legal(): bigint {
    return this.#mask(LEGAL);
  }

  /** The squares on which the side to move may play, in order. */
  legalMoves(): number[] {
    return numbersIn(this.#legalLow, this.#legalHigh);
  }

  /** The position after a move, and after the pass that it may force. An illegal move throws. */
  play(move: Move): Position {
    const square =
      typeof move === "number" && (move & 63) === move ? move : numberOf(move, parseSquare);
    const legal = square < 32 ? this.#legalLow : this.#legalHigh;
    if ((legal & (1 << (square & 31))) === 0) throw this.#illegal(square);
    this.#putMasks();
    // A bigint that goes straight between the library and a typed array is never made an object.
    const wide = masks;
    const at = PLAYER >> 3;
    wide[at + 2] = wasm.boardray_othello_bits_flips(wide[at], wide[at + 1], square);
    const memory = words;
    const flips = LEGAL >> 2;
    memory[flips + (square >> 5)] |= 1 << (square & 31);
    memory[2 * at] = this.#opponentLow & ~memory[flips];
    memory[2 * at + 1] = this.#opponentHigh & ~memory[flips + 1];
    memory[2 * at + 2] = this.#playerLow | memory[flips];
    memory[2 * at + 3] = this.#playerHigh | memory[flips + 1];
    wide[at + 2] = wasm.boardray_othello_bits_legal_moves(wide[at], wide[at + 1]);
    const next = new Position(PLACED, this.#color === "B" ? "W" : "B");
    // From the cells, the library says whether that is a pass or the end.
    return next.turn === null ? new Position(next.board(), next.#color) : next;
  }

  #illegal(square: number): BoardrayError {
    const [row, col] = squareOf(square);
    const detail = `the move is ${formatSquare(row, col)}, square ${square}`;
    if (this.turn === null) {
      // The library's message speaks of a transcript.
      return new BoardrayError(statusOf("GAME_OVER"), `the game is over; ${detail}`);
    }
    return illegal(this.board()[row][col], detail);
  }

  /** The disc counts, and once the game is over the official score. */
  score(): Score {
    this.#putCells();
    wasm.boardray_othello_score(CELLS, OUT, OUT + 4);
    return pairAt(OUT);
  }

  /** The cells, as a new array of arrays. */
  board(): Board {
    this.#putCells();
    return boardAt(CELLS);
  }

  /** Whether the discs and the side to move are the same. */
  equals(other: Position): boolean {
    if (!(other instanceof Position)) throw wrongType("the other must be a Position", other);
    const { turn, player, opponent } = other;
    return this.turn === turn && this.player === player && this.opponent === opponent;
  }

  /** The one-line form, which `parse` reads. It also serves as the key of a Map. */
  toString(): string {
    return format(this.board(), this.turn);
  }

  toJSON(): string {
    return this.toString();
  }

  /** @internal What Node's console shows. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    const state = { B: "Black to move", W: "White to move", over: "The game is over" };
    return draw(this.board(), this.legalMoves()) + state[this.turn ?? "over"];
  }
}
