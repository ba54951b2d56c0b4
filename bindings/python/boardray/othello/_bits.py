"""Many positions as bitboards. players holds the discs of the sides to move.

A 4x4 or 6x6 game is the middle of the 8x8 board, and its squares keep their 8x8 numbers.
"""

from __future__ import annotations

from enum import IntEnum
from operator import index
from typing import SupportsIndex

from .. import _native
from .._arrays import arrays, shaped
from .._numpy import NDArray, np
from .._values import Numbers


class Step(IntEnum):
    """What `bits_play_batch` did to one game."""

    NEXT = 0
    """The move was played, and the other side is now the player."""
    AGAIN = 1
    """The move was played, and the other side must pass, so the player moves again."""
    OVER = 2
    """The move was played, and ended the game. The player is the side that made it."""
    SAT_OUT = 3
    """The square was -1 or 255, and the game is unchanged."""
    ILLEGAL = 4
    """The move is not legal, and the game is unchanged."""


def bits_legal_moves_batch(players: Numbers, opponents: Numbers) -> NDArray[np.uint64]:
    """The masks of the legal moves of many positions."""
    shape, masks = shaped(players=players, opponents=opponents)
    return _native.bits_legal_moves_batch(*masks).reshape(shape)


def bits_play_batch(
    players: Numbers, opponents: Numbers, squares: Numbers, size: SupportsIndex = 8
) -> tuple[NDArray[np.uint64], NDArray[np.uint64], NDArray[np.uint64], NDArray[np.uint8]]:
    """Plays a square in each game, and returns new players, opponents, legal moves and steps.

    Each step is a `Step`. A game with the square -1 or 255 sits out. An illegal move raises
    nothing: that game stays as it was, and the others play.
    """
    size = index(size)
    own, other, moves = arrays(players=players, opponents=opponents, squares=squares)
    return _native.bits_play_batch(own, other, moves, size)


def bits_score_batch(
    players: Numbers, opponents: Numbers, size: SupportsIndex = 8
) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
    """The players' points and the opponents', as `score` gives them."""
    size = index(size)
    shape, (own, other) = shaped(players=players, opponents=opponents)
    points, others = _native.bits_score_batch(own, other, size)
    return points.astype(np.int16).reshape(shape), others.astype(np.int16).reshape(shape)


def action_masks(moves: Numbers | SupportsIndex) -> NDArray[np.bool_]:
    """Masks of moves as flags of shape (..., 64), in which row * 8 + col is true if it is legal."""
    shape, masks = shaped(moves=moves)
    return _native.planes(masks, 8).view(np.bool_).reshape(*shape, 64)


def planes(
    players: Numbers | SupportsIndex, opponents: Numbers | SupportsIndex, size: SupportsIndex = 8
) -> NDArray[np.uint8]:
    """Shape (..., 2, size, size): 1 for each disc of the player, then for each of the opponent."""
    size = index(size)
    shape, masks = shaped(players=players, opponents=opponents)
    return _native.planes(masks, size).reshape(*shape, 2, size, size)


def random_square_batch(masks: Numbers, seed: SupportsIndex) -> tuple[NDArray[np.uint8], int]:
    """A uniformly random square of each mask, or 255 if it is empty, and the seed to use next.

    A seed gives the same squares on every CPU, and the same as the C library.
    """
    number = _native.seed(seed)
    return _native.random_square_batch(arrays(masks=masks)[0], number)
