// Games as values.

import { boardAt } from "../boards.js";
import { wrongType } from "../errors.js";
import { othello_game } from "../header.js";
import { TEXT, checkRead, putText } from "../texts.js";
import { type Move, type Score, type Text, listOf, numberOf, turnOf } from "../values.js";
import { CELLS, ERROR, bytes, wasm } from "../wasm.js";
import { Position } from "./position.js";
import { parseSquare } from "./text.js";

/** A boardray_othello_game, clear of the board at CELLS. */
const GAME = CELLS + 64;

/** The results that name a winner and no score, by the library's letter. */
const WINS: Partial<Record<string, Score>> = { B: [1, 0], W: [0, 1], "=": [0.5, 0.5] };

/** An 8x8 game, which may stop before its end. It never changes. */
export class Game {
  /** The numbers of the squares played. Passes are no moves. */
  readonly moves: readonly number[];
  readonly start: Position;
  readonly end: Position;
  /** The points that its text records, or null. With no score it is [1, 0], [0, 1] or [0.5, 0.5]. */
  readonly result: Readonly<Score> | null = null;

  /** Every move is checked. */
  constructor(moves: readonly Move[] = [], start = new Position()) {
    if (!(start instanceof Position)) throw wrongType("the start must be a Position", start);
    this.moves = Object.freeze(listOf(moves, "the moves").map((at) => numberOf(at, parseSquare)));
    this.start = start;
    this.end = this.moves.reduce((position, move) => position.play(move), start);
    Object.freeze(this);
  }

  /** The position before each move, and then the end. */
  positions(): Position[] {
    const positions = [this.start];
    this.moves.forEach((move, index) => positions.push(positions[index].play(move)));
    return positions;
  }
}

function field(name: keyof typeof othello_game): number {
  return bytes[GAME + othello_game[name]];
}

/** Reads one game: a transcript, PGN or GGF. */
export function parseGame(text: Text): Game {
  checkRead(wasm.boardray_othello_parse_game(TEXT, putText(text), GAME, ERROR));
  const first = GAME + othello_game.moves;
  const moves = Array.from(bytes.subarray(first, first + field("count")));
  const points: Score = [field("black"), field("white")];
  const result = points.some(Boolean) ? points : WINS[String.fromCharCode(field("winner"))];
  const game = new Game(moves, new Position(boardAt(GAME + othello_game.start), turnOf(field("color"))));
  if (!result) return game;
  const recorded = Object.create(Game.prototype) as Game;
  return Object.freeze(Object.assign(recorded, game, { result: Object.freeze(result) }));
}
