// What stands on a square: its name, and its shape in a box of 100 units round (0, 0).
// The shapes need no font.

import { svg } from "./dom.js";

export type GameName = "othello" | "chess";

export const FREE = ".";
export const LETTERS = { othello: "BW.", chess: "KQRBNP.kqrbnp" };

const BASE = "M-27 38v-5q0-5 6-5h42q6 0 6 5v5z";
const CHESSMEN: Record<string, [name: string, outline: string, engraving: string]> = {
  K: [
    "king",
    "M-19 28C-20 16-34 10-33-4-32-19-13-20-4-10V-23h-8v-8h8v-8h8v8h8v8H4v13C13-20 32-19 33-4 34 10 20 16 19 28z",
    "M0-7v24M-17 19h34",
  ],
  Q: [
    "queen",
    "M-20 28-33-16a5 5 0 1 1 3-1L-17 3-17-27a5 5 0 1 1 3 0L-5-1-2-31a5 5 0 1 1 4 0L5-1 14-27a5 5 0 1 1 3 0V3L30-17a5 5 0 1 1 3 1L20 28z",
    "M-18 19h36",
  ],
  R: ["rook", "M-19 28-15-12-23-18v-16h11v8h7v-8h10v8h7v-8h11v16L15-12 19 28z", "M-12-12h24M-14 19h28"],
  B: [
    "bishop",
    "M-16 28-11 15C-26 4-17-15-3-27a6 6 0 1 1 6 0C17-15 26 4 11 15L16 28z",
    "M0-12V4M-7-4H7M-8 15H8",
  ],
  N: [
    "knight",
    "M-18 28C-17 12-3 8-2-4-9 1-14 1-21 9-26 11-34 5-32-1-27-9-22-20-13-26L-13-37-3-29C20-28 27-2 23 28z",
    "M-13-15l1-1M5-20C15-13 17 2 16 19",
  ],
  P: ["pawn", "M-19 28C-17 18-8 14-6 2h-8q0-7 7-9a12.5 12.5 0 1 1 14 0q7 2 7 9H6C8 14 17 18 19 28z", ""],
};

export function colorName(color: string): string {
  return color === "B" ? "Black" : "White";
}

export const chessSide = (letter: string): string => (letter === letter.toUpperCase() ? "white" : "black");

export function pieceName(game: GameName, letter: string): string {
  if (letter === FREE) return "free";
  if (game === "othello") return `${colorName(letter).toLowerCase()} disc`;
  return `${chessSide(letter)} ${CHESSMEN[letter.toUpperCase()]?.[0] ?? ""}`;
}

export function pieceShape(game: GameName, letter: string): SVGElement {
  if (game === "othello") return svg("circle", { r: 39, class: colorName(letter).toLowerCase() });
  const [, outline = "", engraving = ""] = CHESSMEN[letter.toUpperCase()] ?? [];
  return svg(
    "g",
    { class: chessSide(letter) },
    svg("path", { d: outline + BASE }),
    svg("path", { d: `${engraving}M-18 28h36`, class: "engraving" }),
  );
}

/** A piece on its own, or a cross for a free square. */
export function pieceIcon(game: GameName, letter: string): SVGElement {
  const cross = svg("path", { d: "M-20-20 20 20m0-40-40 40", class: "eraser" });
  const shape = letter === FREE ? cross : pieceShape(game, letter);
  return svg("svg", { viewBox: "-45 -45 90 90", "aria-hidden": "true" }, shape);
}
