// What each game has to show about its tab, and the showing of it.

import type { Square } from "boardray/rules";
import { type Child, byId, html, say, svg } from "./dom.js";
import { labelGrid } from "./grid.js";
import { FREE, type GameName, pieceName, pieceShape } from "./pieces.js";
import { type Tab, boardOf, numberOf, rowCol, squareName } from "./state.js";

/** Something about a square: as a shape round (0, 0), and in words for a screen reader. */
export interface Mark {
  square: number;
  shape: SVGElement;
  words: string;
}

export interface Fact {
  icon?: SVGElement;
  term: string;
  words: string;
  strong?: boolean;
}

export interface View {
  status: string;
  answer: string;
  detail: string;
  facts: Fact[];
  marks: Mark[];
}

export function listSquares(game: GameName, squares: Square[]): string {
  return squares.map((square) => squareName(game, numberOf(square))).join(", ") || "none";
}

function on(square: number, shape: SVGElement): SVGElement {
  const [row, col] = rowCol(square);
  return svg("g", { transform: `translate(${col * 100 + 50} ${row * 100 + 50})` }, shape);
}

function tile(square: number): SVGElement {
  const [row, col] = rowCol(square);
  const shade = (row + col) % 2 === 1 ? "dark" : "light";
  return svg("rect", { x: col * 100, y: row * 100, width: 100, height: 100, class: `square ${shade}` });
}

function labels(game: GameName): SVGElement[] {
  return Array.from({ length: 8 }, (_, line) => {
    const [letter, digit] = squareName(game, numberOf([line, line]));
    const middle = line * 100 + 50;
    return [
      svg("text", { x: middle, y: game === "chess" ? 818 : -20, class: "label" }, letter),
      svg("text", { x: -19, y: middle, class: "label" }, digit),
    ];
  }).flat();
}

function row({ icon, term, words, strong }: Fact): Child {
  return html("div", strong ? { class: "strong" } : {}, html("dt", {}, icon ?? "", term), html("dd", {}, words));
}

export function showView(tab: Tab, { status, answer, detail, facts, marks }: View): void {
  const { game, square: chosen } = tab;
  const cells = boardOf(tab).flat();
  byId("picture").replaceChildren(
    ...labels(game),
    ...cells.map((_, square) => tile(square)),
    chosen === null ? "" : on(chosen, svg("rect", { x: -48, y: -48, width: 96, height: 96, class: "chosen" })),
    ...cells.flatMap((letter, square) => (letter === FREE ? [] : on(square, pieceShape(game, letter)))),
    ...marks.map(({ square, shape }) => on(square, shape)),
  );
  labelGrid((square) => {
    const notes = marks.filter((mark) => mark.square === square).map((mark) => mark.words);
    return [squareName(game, square), pieceName(game, cells[square]), ...notes].filter(Boolean).join(", ");
  }, chosen);
  say("status", status);
  say("answer", answer);
  say("detail", detail);
  byId("facts").replaceChildren(...facts.map(row));
}
