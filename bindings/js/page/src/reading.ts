// Pasted text as a state, or as a refusal that points at its cause.

import { type Board, BoardrayError, type Cause, TextError, chess, othello } from "boardray";
import { type Child, html } from "./dom.js";
import type { GameName } from "./pieces.js";
import { type State, numberOf, ofChess, ofOthello, withMoves } from "./state.js";

export interface Reading {
  state: State;
  /** What was read, in words. */
  receipt: string;
}

export type Refusal = [game: GameName, error: TextError];

const GAMES: GameName[] = ["othello", "chess"];
const MOVE_FAULTS: Cause[] = ["OCCUPIED", "NO_FLIPS", "UNFORCED_PASS", "GAME_OVER"];

/** What a reader says of a text that is meant for the other game. */
const STRANGE: Cause[] = ["NO_BOARD", "CELL", "DIGITS", "SYNTAX"];

/** The answer to LeetCode 999, or null for a board that is not one of its kind. */
export function rookAnswer(board: Board): number | null {
  try {
    return chess.rookCaptures(board);
  } catch (error) {
    if (error instanceof BoardrayError) return null;
    throw error;
  }
}

function readChess(text: string): Reading {
  const board = chess.parse(text);
  const square = rookAnswer(board) === null ? null : board.flat().indexOf("R");
  return { state: { ...ofChess(board), square }, receipt: "Read a chess board." };
}

function readGame(text: string): Reading {
  const { start, moves } = othello.parseGame(text);
  const state = withMoves(ofOthello(start.board(), start.turn ?? "B"), moves);
  return { state, receipt: "Read an Othello game." };
}

function readBoard(text: string): Reading {
  const [board, color] = othello.parse(text);
  const move = othello.parseMove(text);
  const state = { ...ofOthello(board, color ?? "B"), square: move && numberOf(move) };
  return { state, receipt: `Read an Othello board.${color ? "" : " It names no side, so Black moves first."}` };
}

function attempt(reader: (text: string) => Reading, text: string): Reading | TextError {
  try {
    return reader(text);
  } catch (error) {
    if (error instanceof TextError) return error;
    throw error;
  }
}

function hasMoves(reading: Reading | TextError): boolean {
  return !(reading instanceof TextError) && reading.state.game === "othello" && reading.state.played > 0;
}

const linesOf = (text: string): string[] => text.replace(/^\uFEFF/, "").split("\n");

/** Whether a game's refusal is of an illegal move, or of a word that comes after a move. */
function isAmongMoves(text: string, { cause, line, column }: TextError): boolean {
  const lines = linesOf(text).slice(0, line);
  lines.push(Array.from(lines.pop() ?? "").slice(0, column - 1).join(""));
  return MOVE_FAULTS.includes(cause) || hasMoves(attempt(readGame, lines.join("\n")));
}

/** A game may start with a board, so a text is a board only if it is no game with moves. */
function readOthello(text: string): Reading | TextError {
  const game = attempt(readGame, text);
  if (hasMoves(game)) return game;
  const board = attempt(readBoard, text);
  if (!(game instanceof TextError)) return board;
  const hasNoBoard = board instanceof TextError && board.cause === "NO_BOARD";
  return hasNoBoard || isAmongMoves(text, game) ? game : board;
}

/**
 * Reads a text as `game`, or failing that as the other. If it is neither, gives `game`'s refusal,
 * and the other's too if only that one made sense of the text.
 */
export function read(text: string, game: GameName): Reading | Refusal[] {
  const readings = { othello: readOthello(text), chess: attempt(readChess, text) };
  // An Othello game may start from a FEN, which is also a chess board.
  const games = game === "othello" || hasMoves(readings.othello) ? GAMES : [...GAMES].reverse();
  const refusals: Refusal[] = [];
  for (const name of games) {
    const reading = readings[name];
    if (!(reading instanceof TextError)) return reading;
    refusals.push([name, reading]);
  }
  const [isStrange, isStrangeToOther] = refusals.map(([, { cause }]) => STRANGE.includes(cause));
  return refusals.slice(0, isStrange && !isStrangeToOther ? 2 : 1);
}

/** The place and the cause, over that part of the text with the character marked. */
export function refusal(text: string, [game, { line, column, reason }]: Refusal): Child[] {
  const characters = Array.from(linesOf(text)[line - 1] ?? "");
  const part = (from: number, to: number): string => characters.slice(Math.max(from, 0), to).join("");
  const at = column - 1;
  const place = `Not read as ${game === "chess" ? "chess" : "Othello"}. Line ${line}, column ${column}: `;
  const mark = html("mark", {}, part(at, column) || " ");
  const excerpt = html("pre", { "aria-hidden": "true" }, part(at - 16, at), mark, part(column, column + 16));
  return [html("p", {}, html("strong", {}, place), reason), characters.length > 0 ? excerpt : ""];
}
