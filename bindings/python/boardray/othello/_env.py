"""Many games at once, for reinforcement learning."""

from __future__ import annotations

import os
from operator import index
from typing import Any, SupportsIndex

from .. import _native
from .._arrays import arrays, seed_of
from .._numpy import NDArray, np
from .._othello import Position
from .._values import Numbers


class VectorEnv:
    """count games of Othello on a board of size 4, 6 or 8, which all move at each step.

    An action is a cell, row * size + col. There is no action for a pass: a forced one is made for
    you, so the same side may move twice running; `colors` says whose turn it is. A game that ends
    starts again within the same step. The seed is that of `random_actions`.

    An array that it has given is never changed by a later step. It can be copied and pickled.
    """

    def __init__(
        self, count: SupportsIndex, size: SupportsIndex = 8, seed: SupportsIndex | None = None
    ) -> None:
        self._count, self._size = index(count), index(size)
        if self._count < 0:
            raise ValueError(f"the count of games must not be negative, but is {self._count}")
        _native.planes([], self._size)  # refuses any other size
        self.reset(int.from_bytes(os.urandom(8), "little") if seed is None else seed)

    def reset(self, seed: SupportsIndex | None = None) -> None:
        """Starts every game again. Without a seed, the random numbers go on where they were."""
        if seed is not None:
            self._seed = seed_of(seed)
        start = Position()
        self._players, self._opponents, self._legal = (
            np.full(self._count, mask, np.uint64)
            for mask in (start.player, start.opponent, start.legal)
        )
        self._colors = np.full(self._count, ord("B"), np.uint8)
        self._final_scores = np.zeros((self._count, 2), np.uint8)
        self._shown: dict[str, NDArray[Any]] = {}

    def step(self, actions: Numbers) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Plays an action in each game, and returns the rewards and whether each game ended.

        A reward belongs to the side that has just moved: 1 if the game ended and it won, -1 if it
        lost, and otherwise 0. An illegal action raises `BatchError`, whose index is the game, and
        no game moves.
        """
        players, moves = arrays(players=self._players, actions=actions)
        state, rewards, ended, self._final_scores = _native.env_step(
            players, self._opponents, self._colors, moves, self._size
        )
        self._players, self._opponents, self._legal, self._colors = state
        self._shown = {}
        return rewards, ended

    def random_actions(self) -> NDArray[np.int64]:
        """A uniformly random legal action for each game."""
        actions, self._seed = _native.env_random_actions(self._legal, self._seed, self._size)
        return actions

    @property
    def count(self) -> int:
        """The number of games."""
        return self._count

    @property
    def size(self) -> int:
        """The number of rows, and of columns."""
        return self._size

    @property
    def observations(self) -> NDArray[np.uint8]:
        """Shape (count, 2, size, size): 1 for each disc of the mover, then of its opponent."""
        if "discs" not in self._shown:
            self._shown["discs"] = _native.planes([self._players, self._opponents], self._size)
        return self._shown["discs"]

    @property
    def action_masks(self) -> NDArray[np.bool_]:
        """Shape (count, size * size): whether each action is legal. Every game has one."""
        if "legal" not in self._shown:
            flags = _native.planes([self._legal], self._size)
            self._shown["legal"] = flags.view(np.bool_).reshape(-1, self._size**2)
        return self._shown["legal"]

    @property
    def colors(self) -> NDArray[np.uint8]:
        """The side to move in each game, as the ASCII code of "B" or "W"."""
        return self._colors.copy()

    @property
    def final_scores(self) -> NDArray[np.uint8]:
        """Shape (count, 2): (black, white) of each game that the last step ended, else (0, 0)."""
        return self._final_scores

    def __repr__(self) -> str:
        return f"<VectorEnv: {self._count} games of {self._size}x{self._size}>"
