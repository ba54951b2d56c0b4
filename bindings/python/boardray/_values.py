"""The types of arguments and results. None of them needs NumPy."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol, SupportsIndex, TypeAlias

from ._othello import Position


class Array(Protocol):
    """An array of NumPy's, or one that it can read, such as JAX's or torch's on the CPU."""

    def __array__(self) -> Any: ...


Square: TypeAlias = tuple[int, int]
"""(row, col), from the top left."""

Letter: TypeAlias = str | bytes | SupportsIndex
"""One character, or its ASCII code."""

Board: TypeAlias = list[list[str]]
"""The form in which boards are returned."""

BoardLike: TypeAlias = Sequence[Sequence[Letter] | Array | Letter] | Array | Position
"""The forms in which boards are accepted."""

Turn: TypeAlias = str | Any
"""A color or None. As with typeshed's MaybeNone, a checker demands no test for None."""

Move: TypeAlias = SupportsIndex | str | Square
Marks: TypeAlias = SupportsIndex | str | Iterable[Move]
Text: TypeAlias = str | bytes | bytearray
Boards: TypeAlias = Array | Sequence[BoardLike]
Colors: TypeAlias = Array | Sequence[Letter] | Letter
Numbers: TypeAlias = Array | Sequence[SupportsIndex | Sequence[Any]]


class Solution(NamedTuple):
    """How a game ends with perfect play."""

    score: int
    """The final margin of the side to move, or of Black if the game is over."""
    move: int | None
    """A square that gets it; None if the game is over."""


class ReviewedMove(NamedTuple):
    """A move of a game. The scores are its player's final margins with perfect play from then on."""

    ply: int
    """The number of moves before it."""
    color: str
    move: int
    score: int
    best: int
    """A best move: the one that was played, if that lost nothing."""
    best_score: int


class Playouts(NamedTuple):
    """How random games ended for the side to move."""

    wins: int
    draws: int
    losses: int


class Svg(str):
    """The text of an SVG file. A notebook shows the picture."""

    def _repr_svg_(self) -> str:
        return str(self)
