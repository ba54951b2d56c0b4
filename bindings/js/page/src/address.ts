// A state as the part of the address from its "#", such as
//
//   #othello&moves=f5d6c3&played=2&square=c4&for=B
//   #chess=8/3p4/3R3p/8/8/3p4/8/8&square=d6
//
// The game's value is its board, in any form that the library reads, or nothing for the usual start.

import { chess, othello } from "boardray";
import { type OthelloState, type State, numberOf, ofChess, ofOthello, squareName, withMoves } from "./state.js";

const FIELDS = { othello: ["othello", "moves", "played", "square", "for"], chess: ["chess", "square"] };

function startOf(state: State): string {
  if (state.game === "chess") return chess.format(state.board);
  return othello.format(state.record.start.board(), state.first).replace(" ", "");
}

export function toAddress(state: State): string {
  const { game, square } = state;
  const start = startOf(state);
  const fields = [start === startOf(game === "chess" ? ofChess() : ofOthello()) ? game : `${game}=${start}`];
  if (game === "othello") {
    const { moves } = state.record;
    if (moves.length > 0) fields.push(`moves=${moves.map((move) => squareName(game, move)).join("")}`);
    if (state.played < moves.length) fields.push(`played=${state.played}`);
  }
  if (square !== null) fields.push(`square=${squareName(game, square)}`);
  if (game === "othello" && state.asker) fields.push(`for=${state.asker}`);
  return `#${fields.join("&")}`;
}

function readOthello(fields: URLSearchParams): OthelloState {
  const start = fields.get("othello");
  const [board, first] = start ? othello.parse(start) : [];
  const state = withMoves(ofOthello(board, first ?? "B"), fields.get("moves")?.match(/..?/gs) ?? []);
  const played = fields.get("played") ?? String(state.played);
  if (!/^\d+$/.test(played) || Number(played) > state.played) {
    throw new Error(`"played" must be from 0 to ${state.played}`);
  }
  const asker = fields.get("for");
  if (asker !== null && asker !== "B" && asker !== "W") throw new Error('"for" must be B or W');
  return { ...state, played: Number(played), asker };
}

/** Throws an Error that says what is wrong with a bad address. */
export function fromAddress(hash: string): State {
  const fields = new URLSearchParams(hash.slice(1) || "othello");
  const names = [...fields.keys()];
  const [game] = names;
  if (game !== "othello" && game !== "chess") throw new Error("it must start with #othello or #chess");
  if (names.some((name, at) => !FIELDS[game].includes(name) || names.indexOf(name) < at)) {
    throw new Error(`it may have only these, each once: ${FIELDS[game].join(", ")}`);
  }
  const [board, square] = [fields.get(game), fields.get("square")];
  const state = game === "othello" ? readOthello(fields) : ofChess(board ? chess.parse(board) : undefined);
  return { ...state, square: square === null ? null : numberOf({ othello, chess }[game].parseSquare(square)) };
}
