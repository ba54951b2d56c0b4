// Games as values.

import { boardAt } from "../boards.js";
import { BoardrayError, check, refusal, statusOf, wrongType } from "../errors.js";
import { FORMATS, MAX_TEXT_LENGTH } from "../generated/header.js";
import { othello_game } from "../layout.js";
import { OUTPUT, bytesOf, written } from "../texts.js";
import { type Move, type Score, choiceOf, codeOf, colorCode, listOf, objectOf, turnOf } from "../values.js";
import { CELLS, OUT, ROOM, bytes, masks, reserve, textAt, wasm, wordAt } from "../wasm.js";
import { Position, positionOf, putCells } from "./position.js";
import { numberOn } from "./squares.js";
import { transformSquares } from "./symmetry.js";

/** @internal A boardray_othello_game, clear of the board at CELLS. */
export const GAME = CELLS + 64;
/** @internal Names and values in turn, each ending in a NUL. */
export const TAGS = CELLS + ROOM;
/** @internal Enough for a record's own and a table's header, were each byte to become three. */
export const TAGS_CAPACITY = 4 * MAX_TEXT_LENGTH;

/** @internal A record's notes, listed as its tags are. Their length is at OUT + 8. */
export const NOTES = TAGS + TAGS_CAPACITY;

/** The results that name a winner and no score, by the library's letter. */
const WINS: Partial<Record<string, Score>> = { B: [1, 0], W: [0, 1], "=": [0.5, 0.5] };

/** Such as `{ Event: "Club night", Black: "Ann" }`. */
export type Tags = Readonly<Record<string, string>>;
const KINDS = ["comment", "variation", "glyph", "evaluation", "time"] as const;

/** A remark on a game, after so many of its moves. */
export interface Note {
  readonly played: number;
  readonly kind: (typeof KINDS)[number];
  readonly text: string;
}

export type WrittenFormat = "lines" | "pgn" | "ggf";

/** What `JSON.stringify` makes of a game. */
export interface GameJson {
  moves: readonly number[];
  start: string;
  /** As files have it, such as "40-24". `fromJSON` also takes [black, white]. */
  result?: string | Readonly<Score> | null;
  tags?: Tags;
  notes?: readonly Note[];
}

function tagsOf(tags: Tags): Tags {
  for (const [name, value] of Object.entries(objectOf(tags, "the tags"))) {
    if (typeof value !== "string") throw wrongType(`the tag ${name} must be a string`, value);
    if ((name + value).includes("\0")) throw refusal(statusOf("TAG"), "it has a NUL");
  }
  return Object.freeze({ ...tags });
}

function notesOf(notes: readonly Note[], count: number): readonly Note[] {
  const checked = listOf(notes, "the notes").map((note) => {
    const { played, kind, text } = objectOf(note, "a note");
    choiceOf(kind, KINDS, "a note's kind");
    if (typeof text !== "string" || text.includes("\0")) throw wrongType("a note's text must be a string with no NUL", text);
    if (!Number.isInteger(played) || played < 0 || played > count) throw wrongType("a note must count moves of its game", played);
    return Object.freeze({ played, kind, text });
  });
  return Object.freeze(checked.sort((one, other) => one.played - other.played));
}

/** The names and values of a list of the library's, whose length is at `length`. */
function pairsAt(address: number, length: number): string[][] {
  if (wordAt(length) >= TAGS_CAPACITY) throw new BoardrayError(statusOf("TAG"), "a game's tags or notes are too long");
  const strings = textAt(address, wordAt(length)).split("\0");
  return Array.from({ length: strings.length >> 1 }, (_, index) => strings.slice(2 * index, 2 * index + 2));
}

function resultOf(result: Readonly<Score> | null): Readonly<Score> | null {
  if (result === null) return null;
  if (Array.isArray(result) && result.length === 2 && result.every((points) => typeof points === "number")) {
    return Object.freeze([result[0], result[1]]);
  }
  throw wrongType("the result must be [black, white] or null", result);
}

function putResult(result: Readonly<Score>): void {
  const winner = Object.keys(WINS).find((letter) => String(WINS[letter]) === String(result));
  if (winner) bytes[GAME + othello_game.winner] = codeOf(winner);
  else if (result.some(Boolean) && result.every((points) => (points & 255) === points)) bytes.set(result, GAME + othello_game.black);
  else throw refusal(statusOf("SCORE"));
}

function putGame({ moves, start, result }: Pick<Game, "moves" | "start" | "result">): void {
  bytes.fill(0, GAME, GAME + othello_game.sizeof);
  putCells(start, GAME + othello_game.start);
  bytes[GAME + othello_game.color] = colorCode(start.turn ?? "B");
  // No game has 64 moves, so a longer list is refused for one of those.
  bytes[GAME + othello_game.count] = Math.min(moves.length, 64);
  bytes.set(moves.slice(0, 64), GAME + othello_game.moves);
  if (result) putResult(result);
}

/** Where the library writes a game's positions: players, opponents, legal moves and colors. */
const PLIES = [0, 1, 2, 3].map((array) => GAME + 192 + 65 * 8 * array) as [number, number, number, number];

/** Has the library play a game, and gives a way to get the position after any number of moves. */
function replayed(game: Pick<Game, "moves" | "start" | "result">): (played: number) => Position {
  putGame(game);
  const status = wasm.boardray_othello_game_positions(GAME, ...PLIES);
  if (status !== 0) {
    // That names no move, and a position's own refusal does.
    game.moves.reduce((position, move) => position.play(move), game.start);
    throw refusal(status);
  }
  return (played) => {
    const [player, opponent, legal] = PLIES.map((address) => masks[(address >> 3) + played]);
    return positionOf(player, opponent, legal, turnOf(bytes[PLIES[3] + played]));
  };
}

/** @internal The game at GAME, with the tags at TAGS, whose length is at OUT, and the notes at NOTES. */
export function takeGame(): Game {
  const tags = pairsAt(TAGS, OUT);
  const notes = pairsAt(NOTES, OUT + 8).map(([name, text]) => {
    return { played: parseInt(name), kind: KINDS.find((kind) => name.endsWith(kind[0])) ?? "comment", text };
  });
  const field = (name: keyof typeof othello_game): number => bytes[GAME + othello_game[name]];
  const moves = Array.from(bytes.subarray(GAME + othello_game.moves).subarray(0, field("count")));
  const points: Score = [field("black"), field("white")];
  const result = points.some(Boolean) ? points : WINS[String.fromCharCode(field("winner"))];
  const start = new Position(boardAt(GAME + othello_game.start), turnOf(field("color")));
  return new Game(moves, start, Object.fromEntries(tags) as Tags, result, notes);
}

/** An 8x8 game, which may stop before its end. It never changes. */
export class Game {
  /** The numbers of the squares played. Passes are no moves. */
  readonly moves: readonly number[];
  readonly start: Position;
  readonly end: Position;
  /** The recorded points, or null. With no score it is [1, 0], [0, 1] or [0.5, 0.5]. */
  readonly result: Readonly<Score> | null;
  readonly tags: Tags;
  readonly notes: readonly Note[];

  /** Every move is checked. */
  constructor(
    moves: readonly Move[] = [],
    start = new Position(),
    tags: Tags = {},
    result: Readonly<Score> | null = null,
    notes: readonly Note[] = [],
  ) {
    if (!(start instanceof Position)) throw wrongType("the start must be a Position", start);
    this.moves = Object.freeze(listOf(moves, "the moves").map((move) => numberOn(move)));
    this.start = start;
    this.result = resultOf(result);
    this.tags = tagsOf(tags);
    this.notes = notesOf(notes, this.moves.length);
    this.end = replayed(this)(this.moves.length);
    Object.freeze(this);
  }

  /** Brings back a game from what `JSON.stringify` made of it: that text, or its parsed value. */
  static fromJSON(json: string | GameJson): Game {
    const value = (typeof json === "string" ? JSON.parse(json) : json) as GameJson | null;
    if (!Array.isArray(value?.moves) || typeof value.start !== "string") {
      throw wrongType("a game's JSON must be an object with its moves and start", value);
    }
    const { result } = value;
    const points = typeof result === "string" ? result.split("-").map((one) => (one === "1/2" ? 0.5 : Number(one))) : result;
    return new Game(value.moves, new Position(value.start), value.tags, points as Score, value.notes);
  }

  /** A record that `readGames` and the command read too. */
  toJSON(): GameJson {
    const result = this.result && this.result.map((one) => (one === 0.5 ? "1/2" : one)).join("-");
    return { moves: this.moves, start: String(this.start), result, tags: this.tags, ...(this.notes.length > 0 && { notes: this.notes }) };
  }

  /** The game with one more move, and no recorded result. An illegal move throws. */
  play(move: Move): Game {
    if (arguments.length > 1) throw new TypeError("a move must be one argument, such as [row, col]");
    return withMoves(this, [...this.moves, move]);
  }

  /** The game without its last move, and with no recorded result. With no move it throws. */
  undo(): Game {
    if (this.moves.length === 0) throw new BoardrayError(statusOf("UNDO"), "the game has no move to take back");
    return withMoves(this, this.moves.slice(0, -1));
  }

  /** The position before each move, and then the end. */
  positions(): Position[] {
    const after = replayed(this);
    return Array.from({ length: this.moves.length + 1 }, (_, played) => after(played));
  }

  /** The game turned or mirrored by a symmetry, from 0 to 7. It loses its variations, whose squares are text. */
  transform(symmetry: number): Game {
    const notes = this.notes.filter(({ kind }) => symmetry === 0 || kind !== "variation");
    return new Game(transformSquares(this.moves, symmetry), this.start.transform(symmetry), this.tags, this.result, notes);
  }

  /** The image of the game that its mirror images share: from the usual start, it begins with f5. */
  normalize(): Game {
    putGame(this);
    check(wasm.boardray_othello_game_normalize(GAME, OUT));
    return this.transform(wordAt(OUT));
  }

  /** The game as a text that ends in a line break. "lines" has no tags or notes. */
  format(format: WrittenFormat = "pgn"): string {
    const number = choiceOf(format, FORMATS.slice(0, 3), "the format");
    const tags = bytesOf(Object.entries(this.tags).map(([name, value]) => `${name}\0${value}\0`).join(""));
    const notes = bytesOf(this.notes.map(({ played, kind, text }) => `${played}${kind[0]}\0${text}\0`).join(""));
    const notesAt = TAGS + tags.length;
    reserve(notesAt + notes.length);
    bytes.set(tags, TAGS);
    bytes.set(notes, notesAt);
    putGame(this);
    return written(wasm.boardray_othello_write_annotated(GAME, number, TAGS, tags.length, notesAt, notes.length, ...OUTPUT, 0));
  }
}

/** A game with other moves, and so without its result, the tags that say that, and notes on moves that are gone. */
function withMoves({ start, tags, notes }: Game, moves: readonly Move[]): Game {
  const kept = Object.entries(tags).filter(([name]) => name !== "RE" && name !== "ResultText");
  return new Game(moves, start, Object.fromEntries(kept), null, notes.filter(({ played }) => played <= moves.length));
}

/** The text of a file that `readGames` reads back. */
export function writeGames(games: readonly Game[], format: WrittenFormat = "pgn"): string {
  choiceOf(format, FORMATS.slice(0, 3), "the format");
  const texts = listOf(games, "the games").map((game) => {
    if (!(game instanceof Game)) throw wrongType("each game must be a Game", game);
    return game.format(format);
  });
  return texts.join("");
}
