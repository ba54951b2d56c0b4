// What there is to show about a chess position.

import { type Board, BoardrayError, type Square, chess } from "boardray/rules";
import { svg } from "./dom.js";
import { FREE, chessSide, pieceName } from "./pieces.js";
import { type ChessTab, numberOf } from "./state.js";
import { type Fact, type Mark, type View, listSquares } from "./view.js";

const IGNORED = "Checks, castling and en passant are ignored: a king may capture a defended piece, and a pinned piece may move.";

const dot = (): SVGElement => svg("circle", { r: 12, class: "attack" });
const ring = (): SVGElement => svg("circle", { r: 46, class: "capture" });
const corners = (): SVGElement => svg("path", { d: "M-50-50h24l-24 24zM50-50v24L26-50z", class: "attack" });
const icon = (shape: SVGElement): SVGElement => svg("svg", { viewBox: "-52 -52 104 104", "aria-hidden": "true" }, shape);
const list = (squares: Square[]): string => listSquares("chess", squares);

/** The answer to LeetCode 999, or why the board has none. */
export function rookCount(board: Board): number | string {
  try {
    return chess.rookCaptures(board);
  } catch (error) {
    if (!(error instanceof BoardrayError)) throw error;
    const cells = board.flat();
    const stranger = cells.findIndex((cell) => !".pBR".includes(cell));
    if (stranger < 0) return "it needs exactly one white rook";
    return `LeetCode 999 has no ${pieceName("chess", cells[stranger])}, as on ${chess.formatSquare(stranger)}`;
  }
}

function status(cells: string[], count: number | string): string {
  if (typeof count === "number") return `The rook can capture ${count} ${count === 1 ? "pawn" : "pawns"}.`;
  return cells.includes("K") && cells.includes("k") ? "Attacks and captures. Checks are ignored." : `No rook count: ${count}.`;
}

function attackers(board: Board, square: number): Fact[] {
  const piece = board.flat()[square];
  return (["White", "Black"] as const).map((side) => {
    const role = piece !== FREE && chessSide(piece) === side.toLowerCase() ? "defenders" : "attackers";
    return { term: `${side}'s ${role}`, words: list(chess.attackers(board, square, side === "White" ? "w" : "b")) };
  });
}

export function chessView({ board, square: chosen, tool }: ChessTab): View {
  const cells = board.flat();
  const count = rookCount(board);
  const view = { status: status(cells, count), detail: IGNORED, facts: [], marks: [] };
  // While a rook's board is edited, the picture stays with the count.
  const square = typeof count === "number" && (tool === "edit" || chosen === null) ? cells.indexOf("R") : chosen;
  if (square === null) return { ...view, answer: "Choose a piece" };
  const name = chess.formatSquare(square);
  if (cells[square] === FREE) return { ...view, answer: `${name} is free`, facts: attackers(board, square) };

  const attacks = chess.attacks(board, square);
  const captures = chess.captures(board, square);
  const isCapture = (target: Square): boolean => captures.map(numberOf).includes(numberOf(target));
  const isFree = (target: Square): boolean => cells[numberOf(target)] === FREE;
  const kinds = [
    { term: "Captures", note: "can be captured", shape: ring, squares: captures },
    { term: "Attacks", note: "attacked", shape: dot, squares: attacks.filter(isFree) },
    { term: "Defends", note: "defended", shape: corners, squares: attacks.filter((to) => !isFree(to) && !isCapture(to)) },
  ];
  return {
    ...view,
    answer: `The ${pieceName("chess", cells[square])} on ${name} can capture ${["nothing", "1 piece"][captures.length] ?? `${captures.length} pieces`}`,
    facts: [...kinds.map(({ term, shape, squares }) => ({ icon: icon(shape()), term, words: list(squares) })), ...attackers(board, square)],
    marks: kinds.flatMap(({ note, shape, squares }) =>
      squares.map((target): Mark => ({ square: numberOf(target), shape: shape(), words: note })),
    ),
  };
}
