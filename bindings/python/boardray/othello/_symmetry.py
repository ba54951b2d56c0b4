"""The eight ways to turn and mirror a board.

A symmetry is 0 to 7. Bit 0 mirrors left and right, then bit 1 top and bottom, then bit 2 swaps rows
with columns. Edax has the same numbers and the same canonical form.

Arrays may have any shape. A symmetry is one for all items, or has the shape of their first axes.
"""

from __future__ import annotations

from typing import Any, SupportsIndex, overload

from .. import _native
from .._arrays import arrays, cells_and_symmetries, is_one, shaped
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

    The form is the least (player, opponent) of the eight. Two numbers give three numbers. To turn
    a move with its position, see `canonical_move`.
    """
    if is_one(players):
        return _native.canonical_one(players, opponents)
    shape, masks = shaped(players=players, opponents=opponents)
    own, other, symmetries = (array.reshape(shape) for array in _native.canonical(*masks))
    return own, other, symmetries


@overload
def canonical_move(
    players: int | np.integer[Any], opponents: SupportsIndex, squares: SupportsIndex
) -> tuple[int, int, int, int]: ...
@overload
def canonical_move(
    players: Numbers, opponents: Numbers, squares: Numbers
) -> tuple[NDArray[np.uint64], NDArray[np.uint64], NDArray[np.uint8], NDArray[np.uint8]]: ...
def canonical_move(players: Any, opponents: Any, squares: Any) -> tuple[Any, Any, Any, Any]:
    """As `canonical`, with a move in each position: players, opponents, squares and symmetries.

    Moves that are alike because the board is symmetric, such as the four first ones, become one.
    """
    shape, given = shaped(players=players, opponents=opponents, squares=squares)
    found = _native.canonical_move(*given)
    own, other, moves, symmetries = (it.reshape(shape) if shape else it.item() for it in found)
    return own, other, moves, symmetries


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
    shape, given = shaped(masks=masks, symmetry=symmetry)
    return _native.transform(*given).reshape(shape)


@overload
def transform_squares(squares: int | np.integer[Any], symmetry: SupportsIndex) -> int: ...
@overload
def transform_squares(squares: Numbers, symmetry: SupportsIndex | Numbers) -> NDArray[np.uint8]: ...
def transform_squares(squares: Any, symmetry: Any) -> Any:
    """As `transform`, for the numbers of squares. 255, which is no square, stays 255."""
    if is_one(squares):
        return _native.transform_square(squares, symmetry)
    shape, given = shaped(squares=squares, symmetry=symmetry)
    return _native.transform_squares(*given).reshape(shape)


def transform_boards(boards: Boards, symmetry: SupportsIndex | Numbers) -> NDArray[Any]:
    """As `transform`, for anything with a value on each square, such as a policy or planes.

    An array of numbers keeps its type and its shape, (..., 8, 8) or (..., 64). Boards of letters
    give ASCII codes. The cells are moved, and not checked.
    """
    cells, symmetries = cells_and_symmetries(boards, symmetry)
    moved = _native.transform_boards(cells.reshape(-1).view(np.uint8), symmetries, cells.itemsize)
    return moved.view(cells.dtype).reshape(cells.shape)


@overload
def inverse_symmetry(symmetry: int | np.integer[Any]) -> int: ...
@overload
def inverse_symmetry(symmetry: Numbers) -> NDArray[np.uint8]: ...
def inverse_symmetry(symmetry: Any) -> Any:
    """The symmetry that undoes a symmetry, or each of many."""
    if is_one(symmetry):
        return _native.inverse_symmetry(symmetry)
    shape, given = shaped(symmetry=symmetry)
    return _native.inverse_symmetries(*given).reshape(shape)
