"""The eight ways to turn and mirror a board.

A symmetry is 0 to 7. Bit 0 mirrors left and right, then bit 1 top and bottom, then bit 2 swaps rows
with columns. Edax has the same numbers and the same canonical form.
"""

from __future__ import annotations

from typing import Any, SupportsIndex, overload

from .. import _native
from .._arrays import arrays, is_one
from .._numpy import NDArray, np
from .._values import Boards, Colors, Numbers


@overload
def canonical(players: int | np.integer[Any], opponents: SupportsIndex) -> tuple[int, int, int]: ...
@overload
def canonical(
    players: Numbers, opponents: Numbers
) -> tuple[NDArray[np.uint64], NDArray[np.uint64], NDArray[np.uint8]]: ...
def canonical(players: Any, opponents: Any) -> tuple[Any, Any, Any]:
    """The canonical players and opponents, and the symmetries that give them.

    The form is the least (player, opponent) of the eight. Two numbers give three numbers.
    """
    if is_one(players):
        return _native.canonical_one(players, opponents)
    return _native.canonical(*arrays(players=players, opponents=opponents))


def canonical_boards(boards: Boards, colors: Colors) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The canonical form of each board with its color as the player, and the symmetries."""
    return _native.canonical_boards(boards, *arrays(boards=boards, colors=colors))


@overload
def transform(masks: int | np.integer[Any], symmetry: SupportsIndex) -> int: ...
@overload
def transform(masks: Numbers, symmetry: SupportsIndex | Numbers) -> NDArray[np.uint64]: ...
def transform(masks: Any, symmetry: Any) -> Any:
    """Where masks go under one symmetry, or under one for each. A number gives a number."""
    if is_one(masks):
        return _native.transform_one(masks, symmetry)
    return _native.transform(*arrays(masks=masks, symmetry=symmetry))


@overload
def transform_squares(squares: int | np.integer[Any], symmetry: SupportsIndex) -> int: ...
@overload
def transform_squares(squares: Numbers, symmetry: SupportsIndex | Numbers) -> NDArray[np.uint8]: ...
def transform_squares(squares: Any, symmetry: Any) -> Any:
    """As `transform`, for the numbers of squares."""
    if is_one(squares):
        return _native.transform_square(squares, symmetry)
    return _native.transform_squares(*arrays(squares=squares, symmetry=symmetry))


def transform_boards(boards: Boards, symmetry: SupportsIndex | Numbers) -> NDArray[np.uint8]:
    """As `transform`, for 8x8 boards of either game. The cells are moved, and not checked."""
    return _native.transform_boards(*arrays(boards=boards, symmetry=symmetry))


@overload
def inverse_symmetry(symmetry: int | np.integer[Any]) -> int: ...
@overload
def inverse_symmetry(symmetry: Numbers) -> NDArray[np.uint8]: ...
def inverse_symmetry(symmetry: Any) -> Any:
    """The symmetry that undoes a symmetry, or each of many."""
    if is_one(symmetry):
        return _native.inverse_symmetry(symmetry)
    return _native.inverse_symmetries(*arrays(symmetry=symmetry))
