// Pasted text as a state, or as a refusal that points at its cause.

import { type Board, BoardrayError, TextError, chess, othello } from "boardray";
import { type Child, html } from "./dom.js";
import type { GameName } from "./pieces.js";
import { type State, numberOf, ofChess, ofOthello, withMoves } from "./state.js";

export interface Reading {
  state: State;
  /** What was read, in words. */
  receipt: string;
}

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

function readOthello(text: string): Reading {
  const records = othello.readAny(text);
  // Where there is no record, parse says why.
  const record = records.at(0) ?? othello.parse(text);
  const rest = records.length > 1 ? `, the first of ${records.length}` : "";
  if (record instanceof othello.Game) {
    const { start, moves } = record;
    const state = withMoves(ofOthello(start.board(), start.turn ?? "B"), moves);
    return { state, receipt: `Read an Othello game${rest}.` };
  }
  const [board, color] = record;
  const move = records.length === 1 ? othello.parseMove(text) : null;
  const state = { ...ofOthello(board, color ?? "B"), square: move && numberOf(move) };
  return { state, receipt: `Read an Othello board${rest}.${color ? "" : " It names no side, so Black moves first."}` };
}

/** Reads a text as `game`, or failing that as the other. If it is neither, gives `game`'s refusal. */
export function read(text: string, game: GameName): Reading | TextError {
  const refusals = [];
  for (const reader of game === "chess" ? [readChess, readOthello] : [readOthello, readChess]) {
    try {
      return reader(text);
    } catch (error) {
      if (!(error instanceof TextError)) throw error;
      refusals.push(error);
    }
  }
  return refusals[0];
}

/** The place and the cause, over that part of the text with the character marked. */
export function refusal(text: string, game: GameName, { line, column, reason }: TextError): Child[] {
  const characters = Array.from(text.replace(/^\uFEFF/, "").split("\n")[line - 1] ?? "");
  const part = (from: number, to: number): string => characters.slice(Math.max(from, 0), to).join("");
  const at = column - 1;
  const place = `Not read as ${game === "chess" ? "chess" : "Othello"}. Line ${line}, column ${column}: `;
  const mark = html("mark", {}, part(at, column) || " ");
  const excerpt = html("pre", { "aria-hidden": "true" }, part(at - 16, at), mark, part(column, column + 16));
  return [html("p", {}, html("strong", {}, place), reason), characters.length > 0 ? excerpt : ""];
}
