// Pasted text as a tab, or as a refusal that points at its cause.

import { type Cause, TextError, chess, othello } from "boardray";
import { rookCount } from "./chess-view.js";
import { type Child, html } from "./dom.js";
import type { GameName } from "./pieces.js";
import { type Tab, numberOf, ofChess, ofOthello } from "./state.js";

interface Reading {
  tab: Tab;
  /** What was read, in words. */
  receipt: string;
  warning: string;
}

/** What a reader says of a text that may be meant for another. */
const STRANGE: Cause[] = ["CELL", "DIGITS", "LABELS", "SYNTAX", "AMBIGUOUS", "FORMAT"];
/** Moves that only chess has: a piece's, castling, a capture, a first one to the centre, or UCI's. */
const CHESS_MOVE = /\d\.+\s*(?:[KQRN][a-h]?x?[a-h][1-8]|O-O|[Ba-h]x[a-h])|(?<!\d)1\.\s*[de]4\b|(?:startpos| [wb] \S+ \S+[ \d]*) moves\b/;

function readChess(text: string): Reading {
  const [board, shortRow] = chess.parseRookInput(text);
  const square = typeof rookCount(board) === "number" ? board.flat().indexOf("R") : null;
  const warning = shortRow === null ? "" : `Row ${shortRow + 1} of this input is short. As in numRookCaptures, the cells that it lacks hold nothing.`;
  return { tab: { ...ofChess(board), square }, receipt: "Read a chess board.", warning };
}

function readGame(text: string): Reading {
  const { moves, start } = othello.parseGame(text);
  const tab = { ...ofOthello(start.board(), start.turn ?? "B"), record: new othello.Game(moves, start), played: moves.length };
  return { tab, receipt: "Read an Othello game. The page keeps only its start and moves.", warning: "" };
}

function readBoard(text: string): Reading {
  const [board, color] = othello.parse(text);
  const move = othello.parseMove(text);
  const tab = ofOthello(board, color ?? "B");
  const receipt = `Read an Othello board.${color ? "" : " It names no side, so Black moves first."}`;
  return { tab: move ? { ...tab, square: numberOf(move), tool: "explain" } : tab, receipt, warning: "" };
}

function attempt(reader: (text: string) => Reading, text: string): Reading | TextError {
  try {
    return reader(text);
  } catch (error) {
    if (error instanceof TextError) return error;
    throw error;
  }
}

/** How much sense a reader made of a text that it refused. */
function senseOf({ cause, line, column }: TextError): number {
  if (cause === "NO_BOARD") return 0;
  return STRANGE.includes(cause) ? line * 1e5 + column : Number.MAX_SAFE_INTEGER;
}

/** The place and the cause, over that part of the text with the character marked. */
function refusal(text: string, game: GameName, { line, column, reason }: TextError): Child[] {
  const characters = Array.from(text.replace(/^\uFEFF/, "").split("\n")[line - 1] ?? "");
  const part = (from: number, to: number): string => characters.slice(Math.max(from, 0), to).join("");
  const at = column - 1;
  const place = `Not read as ${game === "chess" ? "chess" : "Othello"}. Line ${line}, column ${column}: `;
  const mark = html("mark", {}, part(at, column) || " ");
  const excerpt = html("pre", { "aria-hidden": "true" }, part(at - 16, at), mark, part(column, column + 16));
  return [html("p", {}, html("strong", {}, place), reason), characters.length > 0 ? excerpt : ""];
}

/**
 * Reads an Othello game with moves, or else a board: that of the shown game if it could be either.
 * A text that is none gets the refusal of the reader that made most sense of it.
 */
export function read(text: string, shown: GameName): Reading | Child[] {
  const game = attempt(readGame, text);
  if (!(game instanceof TextError) && game.tab.played > 0) return game;
  if (CHESS_MOVE.test(text)) return ["This is a chess game, and the page plays no chess moves. Paste a position, such as a FEN."];
  const results: [GameName, Reading | TextError][] = [["othello", attempt(readBoard, text)]];
  if (game instanceof TextError) results.push(["othello", game]);
  if (!/[rc]Move/.test(text)) results[shown === "chess" ? "unshift" : "push"](["chess", attempt(readChess, text)]);
  const refusals: [GameName, TextError][] = [];
  for (const [name, result] of results) {
    if (!(result instanceof TextError)) return result;
    refusals.push([name, result]);
  }
  return refusal(text, ...refusals.sort(([, a], [, b]) => senseOf(b) - senseOf(a))[0]);
}
