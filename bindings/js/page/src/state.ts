// The page's one state, from which the view and the address follow. It is never changed in place.

import { type Board, type Color, type Square, chess, othello } from "boardray/rules";
import { FREE, type GameName } from "./pieces.js";

export const TOOLS = ["play", "explain", "edit"] as const;
export type Tool = (typeof TOOLS)[number];

/** Work that a change replaced, as its address; and the work that it left, with so many moves on the board. */
export type Replaced = [address: string, left: string, played: number];

interface Common {
  square: number | null;
  tool: Tool;
  /** What Edit places. */
  brush: string;
  /** How many of the game's moves are on the board. */
  played: number;
  /** What Undo can bring back, the latest last. */
  replaced: Replaced[];
}

export interface OthelloTab extends Common {
  game: "othello";
  /** The side to move at the start, even if it must pass. */
  first: Color;
  record: othello.Game;
  /** Whose move on the chosen square is explained. */
  asker: Color;
  /** Whether an endgame's moves show their scores. */
  scored: boolean;
}

export interface ChessTab extends Common {
  game: "chess";
  board: Board;
}

export type Tab = OthelloTab | ChessTab;

export interface State {
  shown: GameName;
  othello: OthelloTab;
  chess: ChessTab;
}

export const rowCol = (square: number): Square => [square >> 3, square & 7];
export const numberOf = ([row, col]: Square): number => row * 8 + col;
export const squareName = (game: GameName, square: number): string =>
  (game === "chess" ? chess.formatSquare : othello.formatSquare)(square);

const UNTOUCHED = { square: null, played: 0, replaced: [] };

export function ofOthello(board = othello.start(), first: Color = "B"): OthelloTab {
  const record = new othello.Game([], new othello.Position(board, first));
  return { ...UNTOUCHED, game: "othello", tool: "play", brush: "B", first, record, asker: first, scored: false };
}

export function ofChess(board = chess.parseFen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR")): ChessTab {
  return { ...UNTOUCHED, game: "chess", tool: "explain", brush: "R", board };
}

export const NEW: State = { shown: "othello", othello: ofOthello(), chess: ofChess() };

export const withTab = (state: State, tab: Tab): State => ({ ...state, shown: tab.game, [tab.game]: tab });

export const positionOf = ({ record, played }: OthelloTab): othello.Position => record.positions()[played];

export const boardOf = (tab: Tab): Board => (tab.game === "chess" ? tab.board : positionOf(tab).board());

/** The side to move; but at the start the one that was named, and at the end the last to move. */
export function sideOf({ first, record, played }: OthelloTab): Color {
  const positions = record.positions();
  return played === 0 ? first : (positions[played].turn ?? positions[played - 1].turn ?? first);
}

/** The position on the board, on one line. */
export function lineOf(tab: Tab): string {
  return tab.game === "chess" ? chess.format(tab.board) : othello.format(boardOf(tab), sideOf(tab));
}

export const stepTo = (tab: OthelloTab, played: number): OthelloTab => ({ ...tab, played, square: null });

/** The record's next move keeps the rest of the record; any other replaces it. */
export function play(tab: OthelloTab, square: number): OthelloTab {
  const { record, played } = tab;
  if (record.moves[played] === square) return stepTo(tab, played + 1);
  return stepTo({ ...tab, record: new othello.Game([...record.moves.slice(0, played), square], record.start) }, played + 1);
}

/** Chooses a square, or lets go of it. Othello explains it for the side whose moves are ringed. */
export function choose(tab: Tab, square: number | null): Tab {
  const next = { ...tab, square: square === tab.square ? null : square };
  return next.game === "chess" ? next : { ...next, asker: positionOf(next).turn ?? sideOf(next) };
}

export function withSide(tab: OthelloTab, color: Color, board = boardOf(tab)): OthelloTab {
  return { ...tab, first: color, asker: color, record: ofOthello(board, color).record, played: 0 };
}

export function withCells(tab: Tab, cell: (old: string, square: number) => string): Tab {
  const board = boardOf(tab).map((cells, row) => cells.map((old, col) => cell(old, numberOf([row, col]))));
  return tab.game === "chess" ? { ...tab, board } : { ...withSide(tab, sideOf(tab), board), asker: tab.asker };
}

export function place(tab: Tab, square: number, letter: string): Tab {
  if (boardOf(tab).flat()[square] === letter) return tab;
  const next = withCells(tab, (old, at) => (at === square ? letter : old));
  return next.game === "chess" ? { ...next, square: letter === FREE ? tab.square : square } : next;
}
