"""Why a move is legal, or is not."""

from dataclasses import dataclass, field
from enum import Enum

from .. import _native
from .._othello import draw, format_square
from .._values import BoardLike, Letter, Move, Square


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
    _asked: tuple[bytes, int, int, int] | None = field(default=None, repr=False, compare=False)
    """The cells, the row, the column and the color."""

    def __hash__(self) -> int:
        return hash((self.legal, *self.flips, *self.lines))

    def __str__(self) -> str:
        if self._asked is None:
            return repr(self)
        cells, row, col, color = self._asked
        move = f"{format_square(row, col)} is {'legal' if self.legal else 'not legal'}"
        reasons = (
            f"{name:>10}: {line.verdict.message}"
            for name, line in zip(_native.direction_names(), self.lines, strict=False)
        )
        heading = f"{move} for {'Black' if color == ord('B') else 'White'}"
        return draw(cells, [(row, col), *self.flips]) + "\n".join([heading, *reasons])

    def _repr_svg_(self) -> str | None:
        return None if self._asked is None else _native.explain_svg(*self._asked)


def explain_move(
    board: BoardLike, row: Move, col: Letter | None = None, color: Letter | None = None
) -> Explanation:
    """The verdict on each direction from a move on an 8x8 board."""
    rest = (argument for argument in (col, color) if argument is not None)
    (cells, square, letter), flips, found = _native.explain(board, row, *rest)
    lines = [Line(step, Verdict(verdict), length, end) for step, verdict, length, end in found]
    return Explanation(bool(flips), flips, lines, (cells, *square, letter))
