// The eight ways to turn and mirror a board. Bit 0 of a symmetry mirrors left and right, then bit 1
// top and bottom, then bit 2 swaps rows with columns.

import { check } from "../errors.js";
import { integer } from "../values.js";
import { OUT, wasm, wordAt } from "../wasm.js";

/** The symmetry that undoes this one. */
export function inverseSymmetry(symmetry: number): number {
  check(wasm.boardray_inverse_symmetry(integer(symmetry, "the symmetry"), OUT));
  return wordAt(OUT);
}

/** Where a square's number, or each of some, goes under a symmetry. */
export function transformSquares(square: number, symmetry: number): number;
export function transformSquares(squares: readonly number[], symmetry: number): number[];
export function transformSquares(squares: number | readonly number[], symmetry: number): number | number[] {
  const move = (square: number): number => {
    check(wasm.boardray_transform_square(integer(square, "a square"), integer(symmetry, "the symmetry"), OUT));
    return wordAt(OUT);
  };
  return Array.isArray(squares) ? Array.from(squares as number[], move) : move(squares as number);
}
