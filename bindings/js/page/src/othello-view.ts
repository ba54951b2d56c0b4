// What there is to show about an Othello position.

import { type Color, othello } from "boardray";
import { svg } from "./dom.js";
import { colorName, pieceShape } from "./pieces.js";
import { rayIcon, rayShape } from "./rays.js";
import { type OthelloState, numberOf, positionOf, rowCol, sideOf, squareName } from "./state.js";
import { type Fact, type Mark, type View, listSquares } from "./view.js";

const DIRECTIONS = ["Up", "Up-right", "Right", "Down-right", "Down", "Down-left", "Left", "Up-left"];

/** The side that had to pass once `played` moves were made, if one did. */
export function passerAfter({ first, record }: OthelloState, played: number): Color | null {
  const positions = record.positions();
  const { turn } = positions[played];
  const passed = played === 0 ? turn !== first : turn === positions[played - 1].turn;
  if (turn === null || !passed) return null;
  return turn === "B" ? "W" : "B";
}

export function askerOf(state: OthelloState): Color {
  return state.asker ?? sideOf(state);
}

function status(state: OthelloState): string {
  const position = positionOf(state);
  const [black, white] = position.score();
  if (position.turn === null) {
    if (black === white) return `Game over: a draw, ${black}–${white}.`;
    return `Game over: ${black > white ? `Black wins ${black}–${white}` : `White wins ${white}–${black}`}.`;
  }
  const passer = passerAfter(state, state.played);
  return `${passer ? `${colorName(passer)} has no move and passes. ` : ""}${colorName(position.turn)} to move.`;
}

function overview(state: OthelloState): Omit<View, "status"> {
  const position = positionOf(state);
  const moves = position.legalMoves();
  const marks = moves.map((square): Mark => {
    return { square, shape: svg("circle", { r: 13, class: "legal" }), words: "legal move" };
  });
  if (state.played > 0) {
    const shape = svg("path", { d: "M0-11 11 0 0 11-11 0z", class: "latest" });
    marks.push({ square: state.record.moves[state.played - 1], shape, words: "last move" });
  }
  if (position.turn === null) {
    return { answer: "Neither side has a move", detail: "The score counts any free squares for the winner.", facts: [], marks };
  }
  return {
    answer: `${colorName(position.turn)} can play ${listSquares("othello", moves.map(rowCol))}`,
    detail: "Rings mark the legal moves. Choose any other square, or any at all under Explain, to see its eight rays.",
    facts: [],
    marks,
  };
}

function explanation(state: OthelloState, square: number): Omit<View, "status"> {
  const [row, col] = rowCol(square);
  const color = askerOf(state);
  const { legal, flips, lines } = othello.explainMove(positionOf(state).board(), row, col, color);
  const marks = flips.map((flip): Mark => {
    return { square: numberOf(flip), shape: svg("circle", { r: 43, class: "flip" }), words: "would flip" };
  });
  marks.push(...lines.map((line) => ({ square, shape: rayShape([row, col], line), words: "" })));
  if (lines[0].verdict !== "OCCUPIED") {
    marks.push({ square, shape: svg("g", { transform: "scale(0.6)" }, pieceShape("othello", color)), words: "" });
  }
  const facts = lines.map(({ verdict, message, length, end }, index): Fact => {
    const strong = verdict === "GOOD";
    const words = strong ? `${message}: flips ${length}, ends at ${listSquares("othello", [end])}` : message;
    return { icon: rayIcon(verdict), term: DIRECTIONS[index], words, strong };
  });
  return {
    answer: `${colorName(color)} on ${squareName("othello", square)} is ${legal ? "legal" : "not legal"}`,
    detail: `Row ${row}, column ${col}, counting from 0. ${legal ? `It flips ${listSquares("othello", flips)}.` : "No ray is a good line."}`,
    facts,
    marks,
  };
}

export function othelloView(state: OthelloState): View {
  return { status: status(state), ...(state.square === null ? overview(state) : explanation(state, state.square)) };
}
