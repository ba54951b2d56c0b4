"""Many positions as bitboards. players holds the discs of the sides to move.

A 4x4 or 6x6 game is the middle of the 8x8 board, and its squares keep their 8x8 numbers.
"""

from __future__ import annotations

from enum import IntEnum
from operator import index
from typing import SupportsIndex

from .. import _native
from .._arrays import arrays, seed_of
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
    return _native.bits_legal_moves_batch(*arrays(players=players, opponents=opponents))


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
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The players' points and the opponents', as `score` gives them."""
    size = index(size)
    own, other = arrays(players=players, opponents=opponents)
    return _native.bits_score_batch(own, other, size)


def action_masks(moves: Numbers) -> NDArray[np.bool_]:
    """Masks of moves as flags of shape (n, 64): [i, row * 8 + col] is true for a legal move."""
    return _native.planes(arrays(moves=moves), 8).view(np.bool_).reshape(-1, 64)


def planes(players: Numbers, opponents: Numbers, size: SupportsIndex = 8) -> NDArray[np.uint8]:
    """Shape (n, 2, size, size): 1 for each disc of the player, then for each of the opponent."""
    size = index(size)
    return _native.planes(arrays(players=players, opponents=opponents), size)


def random_square_batch(masks: Numbers, seed: SupportsIndex) -> tuple[NDArray[np.uint8], int]:
    """A uniformly random square of each mask, or 255 if it is empty, and the seed to use next.

    A seed gives the same squares on every CPU, and the same as the C library.
    """
    number = seed_of(seed)
    return _native.random_square_batch(arrays(masks=masks)[0], number)
