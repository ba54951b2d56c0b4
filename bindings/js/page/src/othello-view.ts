// What there is to show about an Othello position.

import { type Color, othello } from "boardray/rules";
import { svg } from "./dom.js";
import { FREE, colorName, pieceShape } from "./pieces.js";
import { rayIcon, rayShape } from "./rays.js";
import { MAX_FREE, type Scores } from "./scores.js";
import { type OthelloTab, boardOf, numberOf, positionOf, rowCol } from "./state.js";
import { type Fact, type Mark, type View, listSquares } from "./view.js";

const count = (tab: OthelloTab, letter: string): number => boardOf(tab).flat().filter((cell) => cell === letter).length;
const signed = (score: number): string => (score > 0 ? `+${score}` : String(score).replace("-", "−"));

export const isEndgame = (tab: OthelloTab): boolean => positionOf(tab).turn !== null && count(tab, FREE) <= MAX_FREE;

/** A board that is being edited is no finished game, so it has only its discs. */
export function pointsOf(tab: OthelloTab): [black: number, white: number] {
  return tab.tool === "edit" ? [count(tab, "B"), count(tab, "W")] : positionOf(tab).score();
}

/** The side that had to pass once `played` moves were made, if one did. */
export function passerAfter(first: Color, positions: othello.Position[], played: number): Color | null {
  const { turn } = positions[played];
  const passed = played === 0 ? turn !== first : turn === positions[played - 1].turn;
  if (turn === null || !passed) return null;
  return turn === "B" ? "W" : "B";
}

/** Why the chosen square cannot be played, or nothing if it can. */
export function obstacle(tab: OthelloTab): string {
  const position = positionOf(tab);
  if (position.turn === null) return "Neither side has a move.";
  if (position.turn !== tab.asker) return `It is ${colorName(position.turn)}'s turn.`;
  return position.legalMoves().includes(tab.square ?? -1) ? "" : "Only a legal move can be played.";
}

function status(tab: OthelloTab): string {
  const { turn } = positionOf(tab);
  const [black, white] = pointsOf(tab);
  const passer = passerAfter(tab.first, tab.record.positions(), tab.played);
  const mover = turn && `${passer ? `${colorName(passer)} has no move and passes. ` : ""}${colorName(turn)} to move.`;
  if (tab.tool === "edit") return `Editing: ${black} black, ${white} white. ${mover ?? ""}`.trim();
  if (mover) return mover;
  if (black === white) return `Game over: a draw, ${black}–${white}.`;
  return `Game over: ${black > white ? `Black wins ${black}–${white}` : `White wins ${white}–${black}`}.`;
}

function rings(tab: OthelloTab, scores: Scores | null): Mark[] {
  const known = scores instanceof Map ? scores : new Map<number, number>();
  return positionOf(tab).legalMoves().map((square) => {
    const score = known.get(square);
    if (score === undefined) return { square, shape: svg("circle", { r: 13, class: "legal" }), words: "legal move" };
    const shape = svg("text", { class: score === Math.max(...known.values()) ? "points best" : "points" }, signed(score));
    return { square, shape, words: `legal move, scores ${signed(score)}` };
  });
}

function overview(tab: OthelloTab, scores: Scores | null): View {
  const position = positionOf(tab);
  const view = { status: status(tab), facts: [], marks: rings(tab, scores) };
  if (tab.played > 0) {
    const shape = svg("path", { d: "M0-11 11 0 0 11-11 0z", class: "latest" });
    view.marks.push({ square: tab.record.moves[tab.played - 1], shape, words: "last move" });
  }
  if (position.turn === null) {
    const detail = tab.tool === "edit" ? "Choose a square to place a disc." : "The score counts any free squares for the winner.";
    return { ...view, answer: "Neither side has a move", detail };
  }
  const mover = colorName(position.turn);
  let detail = "Rings mark the legal moves. Choose any other square, or any at all under Explain, to see its eight rays.";
  if (tab.scored && isEndgame(tab)) {
    detail = scores instanceof Map ? `Each number is ${mover}'s final margin after that move, with perfect play.` : (scores ?? "Solving…");
  }
  return { ...view, answer: `${mover} can play ${listSquares("othello", position.legalMoves().map(rowCol))}`, detail };
}

function explanation(tab: OthelloTab, square: number, scores: Scores | null): View {
  const [row, col] = rowCol(square);
  const position = positionOf(tab);
  const { legal, flips, lines } = othello.explainMove(position, square, tab.asker);
  const name = othello.formatSquare(square);
  const isFree = lines[0].verdict !== "OCCUPIED";
  const answer = isFree ? `${colorName(tab.asker)} on ${name} is ${legal ? "legal" : "not legal"}` : `${name} is occupied`;
  // On a phone the answer is out of sight, so a move that is refused says so above the board.
  const view = {
    status: tab.tool === "play" && !legal ? `${answer}. ${status(tab)}` : status(tab),
    answer,
    marks: tab.asker === position.turn ? rings(tab, scores).filter((mark) => mark.square !== square) : [],
  };
  const place = `Row ${row}, column ${col}, counting from 0.`;
  if (!isFree) return { ...view, detail: place, facts: [] };
  view.marks.push(
    ...flips.map((flip) => ({ square: numberOf(flip), shape: svg("circle", { r: 43, class: "flip" }), words: "would flip" })),
    ...lines.map((line) => ({ square, shape: rayShape([row, col], line), words: "" })),
    legal
      ? { square, shape: svg("g", { transform: "scale(0.6)" }, pieceShape("othello", tab.asker)), words: "" }
      : { square, shape: svg("path", { d: "M-17-17 17 17m0-34-34 34", class: "refused" }), words: "not legal" },
  );
  const facts = lines.map(({ direction, verdict, message, length, end }): Fact => {
    const strong = verdict === "GOOD";
    const words = strong ? `${message}: flips ${length}, ends at ${listSquares("othello", [end])}` : message;
    return { icon: rayIcon(verdict), term: direction[0].toUpperCase() + direction.slice(1), words, strong };
  });
  return { ...view, detail: `${place} ${legal ? `It flips ${listSquares("othello", flips)}.` : "No ray is a good line."}`, facts };
}

export function othelloView(tab: OthelloTab, scores: Scores | null): View {
  return tab.square === null ? overview(tab, scores) : explanation(tab, tab.square, scores);
}
