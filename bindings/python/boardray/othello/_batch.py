"""Many 8x8 boards in one call. A square is a number here, row * 8 + col: its bit in a mask."""

from __future__ import annotations

from itertools import combinations
from typing import Any

from .. import _native
from .._arrays import arrays, require_in_place, shaped
from .._numpy import NDArray, np
from .._othello import start
from .._values import Boards, Colors, Numbers


def start_batch(count: int) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The boards and the colors to move of count new games, as `play_batch` takes them."""
    colors = np.full(count, ord("B"), np.uint8)
    return arrays(boards=[start()])[0].repeat(count, axis=0), colors


def check_move_batch(boards: Boards, squares: Numbers, colors: Colors) -> NDArray[np.bool_]:
    """Whether colors[i] may play on squares[i] of boards[i]."""
    return _native.check_move_batch(boards, *arrays(boards=boards, squares=squares, colors=colors))


def legal_moves_batch(boards: Boards, colors: Colors) -> NDArray[np.uint64]:
    """The mask of the legal moves of colors[i] on boards[i]. See also `action_masks`."""
    return _native.legal_moves_batch(boards, *arrays(boards=boards, colors=colors))


def play_batch(boards: NDArray[Any], squares: Numbers, colors: NDArray[Any]) -> NDArray[np.uint64]:
    """One step of many games, which changes boards and colors in place.

    Plays squares[i] for colors[i], sets colors[i] to the side that moves next, making a forced
    pass for you, and returns the masks of those sides' legal moves. A game that is over has the
    color "." and the mask 0, and its square is ignored.

    After a `BatchError`, the games before its index have moved and the others have not.
    """
    require_in_place(boards, "boards")
    require_in_place(colors, "colors")
    inputs = arrays(boards=boards, squares=squares, colors=colors)
    given = inputs[0], squares if isinstance(squares, np.ndarray) else inputs[1], inputs[2]
    if any(np.shares_memory(one, other) for one, other in combinations(given, 2)):
        raise ValueError("boards, squares and colors must not overlap in memory")
    return _native.play_batch(boards, *inputs)


def score_batch(boards: Boards) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
    """Black's points and White's on each board, as `score` gives them."""
    black, white = _native.score_batch(boards, *arrays(boards=boards))
    return black.astype(np.int16), white.astype(np.int16)


def to_bits_batch(boards: Boards) -> tuple[NDArray[np.uint64], NDArray[np.uint64]]:
    """The masks of the black discs and of the white discs of each board."""
    return _native.to_bits_batch(boards, *arrays(boards=boards))


def from_bits_batch(black: Numbers, white: Numbers) -> NDArray[np.uint8]:
    """The boards, of shape (..., 8, 8), that have these discs."""
    shape, masks = shaped(black=black, white=white)
    return _native.from_bits_batch(*masks).reshape(*shape, 8, 8)
