"""Many 8x8 boards in one call. A square is a number here, row * 8 + col: its bit in a mask."""

from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._arrays import (
    Boards,
    Colors,
    Numbers,
    boards_of,
    colors_of,
    masks_of,
    require_in_place,
    run,
    square_numbers_of,
)
from .._native import lib
from ._game import start


def start_batch(count: int) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The boards and the colors to move of count new games, as `play_batch` takes them."""
    colors = np.full(count, ord("B"), np.uint8)
    return boards_of([start()]).repeat(count, axis=0), colors


def check_move_batch(boards: Boards, squares: Numbers, colors: Colors) -> NDArray[np.bool_]:
    """Whether colors[i] may play on squares[i] of boards[i]."""
    cells = boards_of(boards)
    count = len(cells)
    inputs = cells, square_numbers_of(squares, count), colors_of(colors, count)
    return run(lib.boardray_othello_check_move_batch, inputs, np.empty(count, np.bool_))


def legal_moves_batch(boards: Boards, colors: Colors) -> NDArray[np.uint64]:
    """The mask of the legal moves of colors[i] on boards[i]. See also `action_masks`."""
    cells = boards_of(boards)
    inputs = cells, colors_of(colors, len(cells))
    return run(lib.boardray_othello_legal_moves_batch, inputs, np.empty(len(cells), np.uint64))


def play_batch(boards: NDArray[Any], squares: Numbers, colors: NDArray[Any]) -> NDArray[np.uint64]:
    """One step of many games, which changes boards and colors in place.

    Plays squares[i] for colors[i], sets colors[i] to the side that moves next, making a forced
    pass for you, and returns the masks of those sides' legal moves. A game that is over has the
    color "." and the mask 0, and its square is ignored.

    After a `BatchError`, the games before its index have moved and the others have not.
    """
    require_in_place(boards, "boards")
    require_in_place(colors, "colors")
    cells = boards_of(boards)
    count = len(cells)
    inputs = cells, square_numbers_of(squares, count), colors_of(colors, count)
    arrays = boards, squares if isinstance(squares, np.ndarray) else inputs[1], colors
    if any(np.shares_memory(one, other) for one, other in combinations(arrays, 2)):
        raise ValueError("boards, squares and colors must not overlap in memory")
    return run(lib.boardray_othello_play_batch, inputs, np.empty(count, np.uint64))


def action_masks(moves: Numbers) -> NDArray[np.bool_]:
    """Masks of moves as flags of shape (n, 64): [i, row * 8 + col] is true for a legal move."""
    octets = masks_of(moves, "moves").astype("<u8", copy=False).view(np.uint8)
    return np.unpackbits(octets, bitorder="little").view(np.bool_).reshape(-1, 64)
