// Games as values, and files of them.

import { OTHELLO, boardAt, putEight } from "../boards.js";
import { type TextError, check, refusal, shown, statusOf, wrongType } from "../errors.js";
import { FORMAT_GGF, FORMAT_LINE, FORMAT_PGN, othello_game, reader } from "../header.js";
import { CAPACITY, OUTPUT, TEXT, bytesOf, checkRead, putText, textError, written } from "../texts.js";
import type { Board, Move, Score, Text, Turn } from "../values.js";
import { codeOf, colorCode, integer, listOf, numberOf, turnOf } from "../values.js";
import { CELLS, ERROR, OUT, bytes, wasm } from "../wasm.js";
import { Position } from "./position.js";
import { parseSquare } from "./text.js";

/** A boardray_othello_game, clear of the board at CELLS. */
const GAME = CELLS + 64;
/** A piece of a file, or the tags of a game that is written. */
const PIECE = TEXT + CAPACITY;
const READER = PIECE + CAPACITY;

const FORMATS = { pgn: FORMAT_PGN, ggf: FORMAT_GGF, lines: FORMAT_LINE };
/** The results that name a winner and no score, by the library's letter. */
const WINS: [string, Score][] = [["B", [1, 0]], ["W", [0, 1]], ["=", [0.5, 0.5]]];

export type Tags = Readonly<Record<string, string>>;

/** An 8x8 game, which may stop before its end. It never changes. */
export class Game {
  /** The numbers of the squares played. Passes are no moves. */
  readonly moves: readonly number[];
  readonly start: Position;
  readonly end: Position;
  readonly tags: Tags;
  /** The recorded points, or null. With no score it is [1, 0], [0, 1] or [0.5, 0.5]. */
  readonly result: Readonly<Score> | null;

  /** Every move is checked. */
  constructor(
    moves: readonly Move[] = [],
    start = new Position(),
    tags: Tags = {},
    result: Readonly<Score> | null = null,
  ) {
    if (!(start instanceof Position)) throw wrongType("the start must be a Position", start);
    this.moves = Object.freeze(listOf(moves, "the moves").map((at) => numberOf(at, parseSquare)));
    this.start = start;
    this.end = this.moves.reduce((position, move) => position.play(move), start);
    this.tags = checkedTags(tags);
    this.result = result === null ? null : checkedResult(result);
    Object.freeze(this);
  }

  /** The position before each move, and then the end. */
  positions(): Position[] {
    const positions = [this.start];
    this.moves.forEach((move, index) => positions.push(positions[index].play(move)));
    return positions;
  }

  /** The game as text that ends with a line break. "lines" is one line, and has no tags. */
  format(format: keyof typeof FORMATS = "pgn"): string {
    if (typeof format !== "string" || !Object.hasOwn(FORMATS, format)) {
      throw wrongType('the format must be "pgn", "ggf" or "lines"', format);
    }
    putGame(this);
    const tags = Object.entries(this.tags).flat().map((text) => `${text}\0`);
    const length = putText(tags.join(""), PIECE);
    return written(wasm.boardray_othello_write_game(GAME, FORMATS[format], PIECE, length, ...OUTPUT));
  }
}

function checkedTags(tags: Tags): Tags {
  if (Object.prototype.toString.call(tags) !== "[object Object]") {
    throw wrongType("the tags must be a plain object", tags);
  }
  for (const [name, value] of Object.entries(tags)) {
    if (typeof value !== "string") throw wrongType(`the tag ${shown(name)} must be a string`, value);
    if ((name + value).includes("\0")) throw refusal(statusOf("TAG"), "it may hold no NUL");
  }
  return Object.freeze({ ...tags });
}

function winnerOf([black, white]: Readonly<Score>): string | undefined {
  return WINS.find(([, win]) => win[0] === black && win[1] === white)?.[0];
}

function checkedResult(result: Readonly<Score>): Readonly<Score> {
  const points = listOf(result, "the result");
  if (points.length !== 2) throw wrongType("the result must be [black, white]", result);
  const fits = (value: number): boolean => integer(value, "a score") === (value & 255);
  if (winnerOf(result) === undefined && !(points.every(fits) && points.some(Boolean))) {
    throw refusal(statusOf("SCORE"));
  }
  return Object.freeze([points[0], points[1]] as const);
}

function putGame({ start, moves, result }: Game): void {
  putEight(start.board(), OTHELLO);
  bytes.fill(0, GAME, GAME + othello_game.sizeof);
  bytes.copyWithin(GAME + othello_game.start, CELLS, CELLS + 64);
  bytes[GAME + othello_game.color] = colorCode(start.turn ?? "B");
  bytes[GAME + othello_game.count] = moves.length;
  bytes.set(moves, GAME + othello_game.moves);
  if (result === null) return;
  const winner = winnerOf(result);
  if (winner !== undefined) bytes[GAME + othello_game.winner] = codeOf(winner);
  else [bytes[GAME + othello_game.black], bytes[GAME + othello_game.white]] = result;
}

function field(name: keyof typeof othello_game): number {
  return bytes[GAME + othello_game[name]];
}

function takeBoard(): [Board, Turn] {
  return [boardAt(GAME + othello_game.start), turnOf(field("color"))];
}

function takeGame(tags: Tags): Game {
  const first = GAME + othello_game.moves;
  const moves = Array.from(bytes.subarray(first, first + field("count")));
  const points: Score = [field("black"), field("white")];
  const win = WINS.find(([letter]) => codeOf(letter) === field("winner"))?.[1] ?? null;
  return new Game(moves, new Position(...takeBoard()), tags, points.some(Boolean) ? points : win);
}

function takeTags(): Tags {
  const texts = written(wasm.boardray_reader_tags(READER, 0, ...OUTPUT)).split("\0");
  const pairs = Array.from({ length: texts.length >> 1 }, (_, at) => texts.slice(2 * at, 2 * at + 2));
  return Object.fromEntries(pairs) as Tags;
}

/** Reads one game, without its tags: a transcript, PGN or GGF. */
export function parseGame(text: Text): Game {
  checkRead(wasm.boardray_othello_parse_game(TEXT, putText(text), GAME, ERROR));
  return takeGame({});
}

/** Feeds a file to a new reader, and gives the status of each record. */
function* statuses(source: Text, read: (length: number, last: number) => number): Generator<number> {
  const file = bytesOf(source);
  const usedUp = statusOf("NO_RECORD");
  bytes.fill(0, READER, READER + reader.sizeof);
  for (let at = 0, last = false; !last; at += CAPACITY) {
    const length = putText(file.subarray(at), PIECE);
    last = at + length === file.length;
    for (let status; (status = read(length, Number(last))) !== usedUp; ) {
      if (status === statusOf("READER")) check(status);
      yield status;
    }
  }
}

/**
 * Reads a file of any length: PGN, GGF, WTHOR, CSV or one game a line. A bad game throws; with
 * `onError`, it is skipped, and its error is handed over once the file is read.
 */
export function readGames(source: Text, onError?: (error: TextError) => void): Game[] {
  if (onError !== undefined && typeof onError !== "function") {
    throw wrongType("onError must be a function", onError);
  }
  const games = [];
  const errors = [];
  const read = (length: number, last: number): number =>
    wasm.boardray_othello_read_game(READER, PIECE, length, last, GAME, ERROR);
  for (const status of statuses(source, read)) {
    if (status === 0) games.push(takeGame(takeTags()));
    else if (onError === undefined) throw textError(status);
    else errors.push(textError(status));
  }
  for (const error of errors) onError?.(error);
  return games;
}

/** Reads whatever a person may paste. Each record is a game, or a board as `parse` gives it. */
export function readAny(source: Text): (Game | [Board, Turn])[] {
  const read = (length: number, last: number): number =>
    wasm.boardray_othello_read_any(READER, PIECE, length, last, GAME, OUT, ERROR);
  return Array.from(statuses(source, read), (status) => {
    checkRead(status);
    return bytes[OUT] === 0 ? takeBoard() : takeGame(takeTags());
  });
}
