"""Why a move is legal, or is not."""

from dataclasses import dataclass
from enum import Enum
from typing import SupportsIndex

from .._boards import BoardLike, c_board
from .._errors import check
from .._native import ffi, lib
from .._values import Letter, Square, c_char, c_int, squares_of, string


class Verdict(Enum):
    """What a move finds in one direction."""

    GOOD = lib.BOARDRAY_VERDICT_GOOD
    EDGE_FIRST = lib.BOARDRAY_VERDICT_EDGE_FIRST
    FREE_FIRST = lib.BOARDRAY_VERDICT_FREE_FIRST
    OWN_FIRST = lib.BOARDRAY_VERDICT_OWN_FIRST
    RUN_TO_EDGE = lib.BOARDRAY_VERDICT_RUN_TO_EDGE
    RUN_TO_FREE = lib.BOARDRAY_VERDICT_RUN_TO_FREE
    OCCUPIED = lib.BOARDRAY_VERDICT_OCCUPIED

    @property
    def message(self) -> str:
        """What the verdict means, for a person to read."""
        return string(lib.boardray_othello_verdict_message(self.value))


@dataclass(frozen=True)
class Line:
    """What lies in one direction from a move."""

    step: tuple[int, int]
    """What one step in this direction adds to the row and to the column."""
    verdict: Verdict
    length: int
    """The number of opposing discs that follow the move without a gap."""
    end: Square
    """The last cell that was looked at: for a good line, the mover's disc at its far end."""


@dataclass(frozen=True)
class Explanation:
    """The reason for the answer of `check_move`."""

    legal: bool
    flips: list[Square]
    lines: list[Line]
    """The eight directions, clockwise from up."""


def explain_move(
    board: BoardLike, row: SupportsIndex, col: SupportsIndex, color: Letter
) -> Explanation:
    """The verdict on each direction from a move on an 8x8 board."""
    found = ffi.new("boardray_othello_explanation *")
    move = c_int(row), c_int(col), c_char(color)
    check(lib.boardray_othello_explain_move(c_board(board), *move, found))
    lines = [
        Line(
            step=(line.row_step, line.col_step),
            verdict=Verdict(line.verdict),
            length=line.length,
            end=(line.end_row, line.end_col),
        )
        for line in found.lines
    ]
    return Explanation(found.flips != 0, squares_of(found.flips), lines)
