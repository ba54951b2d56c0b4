"""The types of arguments and results. None of them needs NumPy."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, SupportsIndex, TypeAlias


class Array(Protocol):
    """An array of NumPy's, or one that it can read, such as JAX's or torch's on the CPU."""

    def __array__(self) -> Any: ...


Square: TypeAlias = tuple[int, int]
"""(row, col), from the top left."""

Letter: TypeAlias = str | bytes | SupportsIndex
"""One character, or its ASCII code."""

Board: TypeAlias = list[list[str]]
"""The form in which boards are returned."""

BoardLike: TypeAlias = Sequence[Sequence[Letter] | Array | Letter] | Array
"""The forms in which boards are accepted."""

Turn: TypeAlias = str | Any
"""A color or None. As with typeshed's MaybeNone, a checker demands no test for None."""

Move: TypeAlias = SupportsIndex | str | Square
Marks: TypeAlias = SupportsIndex | str | Iterable[Move]
Text: TypeAlias = str | bytes | bytearray
Boards: TypeAlias = Array | Sequence[BoardLike]
Colors: TypeAlias = Array | Sequence[Letter] | Letter
Numbers: TypeAlias = Array | Sequence[SupportsIndex]


class Svg(str):
    """The text of an SVG file. A notebook shows the picture."""

    def _repr_svg_(self) -> str:
        return str(self)
