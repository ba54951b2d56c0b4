// All that the address holds, and the ways in which it changes. A state is never changed in place.

import { type Board, type Color, type Square, chess, othello } from "boardray";
import { FREE, type GameName } from "./pieces.js";

export interface OthelloState {
  game: "othello";
  /** The side to move at the start, even if it must pass. */
  first: Color;
  record: othello.Game;
  /** How many of the record's moves are on the board. */
  played: number;
  square: number | null;
  /** Whose move on that square is explained, if not that of the side to move. */
  asker: Color | null;
}

export interface ChessState {
  game: "chess";
  board: Board;
  square: number | null;
}

export type State = OthelloState | ChessState;

export const rowCol = (square: number): Square => [square >> 3, square & 7];
export const numberOf = ([row, col]: Square): number => row * 8 + col;

export function squareName(game: GameName, square: number): string {
  return { othello, chess }[game].formatSquare(...rowCol(square));
}

export function ofOthello(board = othello.start(), first: Color = "B"): OthelloState {
  const record = new othello.Game([], new othello.Position(board, first));
  return { game: "othello", first, record, played: 0, square: null, asker: null };
}

export function ofChess(board = chess.parse("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR")): ChessState {
  return { game: "chess", board, square: null };
}

export function positionOf({ record, played }: OthelloState): othello.Position {
  return record.positions()[played];
}

export function boardOf(state: State): Board {
  return state.game === "chess" ? state.board : positionOf(state).board();
}

/** The side to move; but at the start the one that was named, and at the end the last to move. */
export function sideOf({ first, record, played }: OthelloState): Color {
  const positions = record.positions();
  return played === 0 ? first : (positions[played].turn ?? positions[played - 1].turn ?? first);
}

export function stepTo(state: OthelloState, played: number): OthelloState {
  return { ...state, played, square: null, asker: null };
}

export function withMoves(state: OthelloState, moves: readonly (number | string)[]): OthelloState {
  return stepTo({ ...state, record: new othello.Game(moves, state.record.start) }, moves.length);
}

/** The record's next move keeps the rest of the record; any other replaces it. */
export function play(state: OthelloState, square: number): OthelloState {
  const { record, played } = state;
  if (record.moves[played] === square) return stepTo(state, played + 1);
  return withMoves(state, [...record.moves.slice(0, played), square]);
}

export function undo(state: OthelloState): OthelloState {
  return withMoves(state, state.record.moves.slice(0, state.played - 1));
}

function withCells(state: State, cell: (old: string, square: number) => string): State {
  const board = boardOf(state).map((cells, row) => cells.map((old, col) => cell(old, numberOf([row, col]))));
  return state.game === "chess" ? ofChess(board) : ofOthello(board, sideOf(state));
}

/** Puts a piece on a square, or takes it off if it is there already. */
export function place(state: State, square: number, letter: string): State {
  const next = withCells(state, (old, at) => (at !== square ? old : old === letter ? FREE : letter));
  return next.game === "chess" ? { ...next, square } : next;
}

export function clear(state: State): State {
  return withCells(state, () => FREE);
}
