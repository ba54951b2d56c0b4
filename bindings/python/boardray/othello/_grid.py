"""A board of any size, as the library's grid functions take it."""

from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from .._errors import check
from .._native import ffi, lib
from .._values import Letter, Square, c_char, c_int


class Grid:
    def __init__(self, cells: bytes, widths: list[int]) -> None:
        self.cells = cells
        self.rows, self.cols = len(widths), widths[0] if widths else 0
        if widths.count(self.cols) != self.rows:
            row = next(row for row, width in enumerate(widths) if width != self.cols)
            raise ValueError(f"row {row} has {widths[row]} cells, but row 0 has {self.cols}")
        self.shape = c_shape(self.rows, self.cols)

    def score(self) -> tuple[int, int]:
        black, white = ffi.new("int *"), ffi.new("int *")
        check(lib.boardray_othello_grid_score(self.cells, self.shape, black, white))
        return black[0], white[0]

    def checked(self) -> "Grid":
        """Has every cell checked, which the library's questions about one move do only on 8x8."""
        if (self.rows, self.cols) != (8, 8):
            self.score()
        return self

    def legal(self, color: Letter) -> NDArray[np.bool_]:
        """A flag for each cell, row after row."""
        legal = np.empty(len(self.cells), np.bool_)
        outputs = ffi.from_buffer("bool[]", legal), ffi.new("size_t *")
        check(
            lib.boardray_othello_grid_legal_moves(self.cells, self.shape, c_char(color), *outputs)
        )
        return legal

    def changes(self, row: SupportsIndex, col: SupportsIndex, color: Letter) -> dict[int, int]:
        """Plays on a copy, and gives the number and the new byte of each cell that changed."""
        after = bytearray(self.cells)
        move = c_int(row), c_int(col), c_char(color)
        check(lib.boardray_othello_grid_play(ffi.from_buffer(after), self.shape, *move, ffi.NULL))
        changed = np.frombuffer(after, np.uint8) != np.frombuffer(self.cells, np.uint8)
        return {number: after[number] for number in changed.nonzero()[0].tolist()}

    def flipped(self, changes: dict[int, int]) -> list[Square]:
        """The changed cells that held a disc before."""
        return [divmod(number, self.cols) for number in changes if self.cells[number] != ord(".")]


def c_shape(rows: int, cols: int) -> Any:
    return ffi.new("boardray_shape *", (rows, cols, cols))
