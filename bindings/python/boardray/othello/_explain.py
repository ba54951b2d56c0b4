"""Why a move is legal, or is not."""

from dataclasses import dataclass
from enum import Enum
from typing import SupportsIndex

from .. import _native
from .._othello import draw, format_square
from .._values import BoardLike, Letter, Square

_DIRECTIONS = "up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"


class Verdict(Enum):
    """What a move finds in one direction."""

    GOOD = 0
    EDGE_FIRST = 1
    FREE_FIRST = 2
    OWN_FIRST = 3
    RUN_TO_EDGE = 4
    RUN_TO_FREE = 5
    OCCUPIED = 6

    @property
    def message(self) -> str:
        """What the verdict means, for a person to read."""
        return _native.verdict_message(self.value)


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
    """The reason for the answer of `check_move`. It prints as a diagram, and shows as a picture."""

    legal: bool
    flips: list[Square]
    lines: list[Line]
    """The eight directions, clockwise from up."""

    def __hash__(self) -> int:
        return hash((self.legal, *self.flips, *self.lines))

    def __str__(self) -> str:
        if (question := self._question()) is None:
            return repr(self)
        cells, row, col, color = question
        move = f"{format_square(row, col)} is {'legal' if self.legal else 'not legal'}"
        reasons = (
            f"{name:>10}: {line.verdict.message}"
            for name, line in zip(_DIRECTIONS, self.lines, strict=False)
        )
        heading = f"{move} for {'Black' if color == ord('B') else 'White'}"
        return draw(cells, [(row, col), *self.flips]) + "\n".join([heading, *reasons])

    def _repr_svg_(self) -> str | None:
        question = self._question()
        return None if question is None else _native.explain_svg(*question)

    def _question(self) -> tuple[bytes, int, int, int] | None:
        """The cells, row, column and color that `explain_move` was asked about. It is no field."""
        return vars(self).get("_asked")


def explain_move(
    board: BoardLike, row: SupportsIndex, col: SupportsIndex, color: Letter
) -> Explanation:
    """The verdict on each direction from a move on an 8x8 board."""
    move = _native.small_number(row), _native.small_number(col), _native.letter_code(color)
    cells, flips, found = _native.explain(board, *move)
    lines = [Line(step, Verdict(verdict), length, end) for step, verdict, length, end in found]
    explanation = Explanation(bool(flips), flips, lines)
    vars(explanation)["_asked"] = cells, *move
    return explanation
