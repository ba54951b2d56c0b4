// Why a move is legal, or is not.

import { OTHELLO, checkOn, putEight } from "../boards.js";
import { VERDICTS } from "../generated/header.js";
import { othello_explanation, othello_line } from "../layout.js";
import { OUTPUT, written } from "../texts.js";
import { type At, type BoardLike, type Color, type Square, squaresAt } from "../values.js";
import { CELLS, OUT, textAt, wasm, wordAt } from "../wasm.js";
import { moveOn } from "./squares.js";

/** What a move finds in one direction. */
export type Verdict = (typeof VERDICTS)[number];

/** What lies in one direction from a move. */
export interface Line {
  /** Its name, such as "up-right". */
  direction: string;
  /** What one step in this direction adds to the row and to the column. */
  step: [row: number, col: number];
  verdict: Verdict;
  /** What the verdict means, for a person to read. */
  message: string;
  /** The number of opposing discs that follow the move without a gap. */
  length: number;
  /** The last cell that was looked at: for a good line, the mover's disc at its far end. */
  end: Square;
}

/** The reason for the answer of `checkMove`. */
export interface Explanation {
  legal: boolean;
  flips: Square[];
  /** The eight directions, clockwise from up. */
  lines: Line[];
}

function lineAt(index: number): Line {
  const address = OUT + othello_explanation.lines + index * othello_line.sizeof;
  const field = (name: keyof typeof othello_line): number => wordAt(address + othello_line[name]);
  return {
    direction: textAt(wasm.boardray_direction_name(index)),
    step: [field("row_step"), field("col_step")],
    verdict: VERDICTS[field("verdict")],
    message: textAt(wasm.boardray_othello_verdict_message(field("verdict"))),
    length: field("length"),
    end: [field("end_row"), field("end_col")],
  };
}

/** The verdict on each direction from a move on an 8x8 board. */
export function explainMove(board: BoardLike, ...at: At<[color: Color]>): Explanation {
  const move = moveOn(board, at);
  putEight(board, OTHELLO);
  checkOn(board, OTHELLO, wasm.boardray_othello_explain_move(CELLS, ...move, OUT));
  const flips = squaresAt(OUT + othello_explanation.flips);
  const lines = Array.from({ length: 8 }, (_, index) => lineAt(index));
  return { legal: flips.length > 0, flips, lines };
}

/** What `explainMove` finds, as the text of an SVG file. */
export function explainSvg(board: BoardLike, ...at: At<[color: Color]>): string {
  const move = moveOn(board, at);
  putEight(board, OTHELLO);
  checkOn(board, OTHELLO, wasm.boardray_othello_explain_svg(CELLS, ...move, ...OUTPUT));
  return written(0);
}
