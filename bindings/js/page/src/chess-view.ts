// What there is to show about a chess position.

import { type Square, chess } from "boardray";
import { svg } from "./dom.js";
import { FREE, pieceName } from "./pieces.js";
import { rookAnswer } from "./reading.js";
import { type ChessState, numberOf, rowCol, squareName } from "./state.js";
import { type Mark, type View, listSquares } from "./view.js";

const dot = (): SVGElement => svg("circle", { r: 12, class: "attack" });
const ring = (): SVGElement => svg("circle", { r: 46, class: "capture" });
const corners = (): SVGElement => svg("path", { d: "M-50-50h24l-24 24zM50-50v24L26-50z", class: "attack" });
const icon = (shape: SVGElement): SVGElement => svg("svg", { viewBox: "-52 -52 104 104", "aria-hidden": "true" }, shape);
const list = (squares: Square[]): string => listSquares("chess", squares);

export function chessView({ board, square }: ChessState): View {
  const count = rookAnswer(board);
  const status = count === null ? "Attacks and captures" : `The rook can capture ${count} ${count === 1 ? "pawn" : "pawns"}.`;
  if (square === null) {
    const detail = "Under Explain it shows what it attacks and captures. Under Edit you place pieces. Checks, castling and en passant play no part.";
    return { status, answer: "Choose a piece", detail, facts: [], marks: [] };
  }
  const cells = board.flat();
  const at = rowCol(square);
  const name = squareName("chess", square);
  const attackers = [
    { term: "White's attackers", words: list(chess.attackers(board, ...at, "w")) },
    { term: "Black's attackers", words: list(chess.attackers(board, ...at, "b")) },
  ];
  if (cells[square] === FREE) return { status, answer: `${name} is free`, detail: "", facts: attackers, marks: [] };

  const attacks = chess.attacks(board, ...at);
  const captures = chess.captures(board, ...at);
  const isCapture = (target: Square): boolean => captures.map(numberOf).includes(numberOf(target));
  const isFree = (target: Square): boolean => cells[numberOf(target)] === FREE;
  const kinds = [
    { term: "Captures", note: "can be captured", shape: ring, squares: captures },
    { term: "Attacks", note: "attacked", shape: dot, squares: attacks.filter(isFree) },
    { term: "Defends", note: "defended", shape: corners, squares: attacks.filter((to) => !isFree(to) && !isCapture(to)) },
  ];
  return {
    status,
    answer: `The ${pieceName("chess", cells[square])} on ${name} can capture ${["nothing", "1 piece"][captures.length] ?? `${captures.length} pieces`}`,
    detail: "",
    facts: [...kinds.map(({ term, shape, squares }) => ({ icon: icon(shape()), term, words: list(squares) })), ...attackers],
    marks: kinds.flatMap(({ note, shape, squares }) =>
      squares.map((target): Mark => ({ square: numberOf(target), shape: shape(), words: note })),
    ),
  };
}
