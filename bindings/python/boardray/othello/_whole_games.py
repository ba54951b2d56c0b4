"""Whole games as arrays: a row of 60 moves for each, without passes, and 255 after its last."""

from __future__ import annotations

from dataclasses import dataclass
from typing import SupportsIndex

from .. import _native
from .._arrays import count_of, rows_of_moves
from .._numpy import NDArray, np
from .._values import Numbers


@dataclass(frozen=True, eq=False)
class Replay:
    """Arrays of shape (n, 61): each game before each move, and then its last position repeated."""

    black: NDArray[np.uint64]
    white: NDArray[np.uint64]
    legal: NDArray[np.uint64]
    """The mask of the legal moves of the side to move."""
    color: NDArray[np.uint8]
    """The side to move, as the ASCII code of "B" or "W", or of "." once the game is over."""
    flips: NDArray[np.uint64]
    """The mask of the discs that the move flips; 0 after the last move."""


def random_games(count: SupportsIndex, seed: SupportsIndex | None = None) -> NDArray[np.uint8]:
    """Shape (count, 60): finished games, in which each move is uniform among the legal ones.

    A seed gives the same games on every CPU, and a larger count only adds to them.
    """
    return _native.random_games(count_of(count), _native.seed(seed))


def replay_batch(moves: Numbers) -> Replay:
    """The positions of games that are rows of up to 60 moves, with 255 or -1 after the last.

    A bad move raises `BatchError`, which names its game and its ply.
    """
    (black, white, legal, flips), color = _native.replay_batch(rows_of_moves(moves))
    return Replay(black, white, legal, color, flips)
