// Chess boards as people paste them.

import { boardAt } from "../boards.js";
import { readers } from "../readers.js";
import { TEXT, checkRead, putText } from "../texts.js";
import type { Board, Text } from "../values.js";
import { CELLS, ERROR, OUT, wordAt } from "../wasm.js";

/** Reads a FEN, a list or a diagram. */
export function parse(text: Text): Board {
  checkRead(readers().boardray_chess_parse(TEXT, putText(text), CELLS, ERROR));
  return boardAt(CELLS);
}

/** As `parse`, but a LeetCode 999 input may have a short row. Gives that row's number, or null. */
export function parseRookInput(text: Text): [board: Board, shortRow: number | null] {
  checkRead(readers().boardray_chess_parse_rook_input(TEXT, putText(text), CELLS, OUT, ERROR));
  return [boardAt(CELLS), wordAt(OUT) < 0 ? null : wordAt(OUT)];
}
