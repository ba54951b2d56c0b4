"""Many games at once, for reinforcement learning."""

from __future__ import annotations

from collections.abc import Iterable
from operator import index
from threading import Lock
from typing import Any, SupportsIndex

from .. import _native
from .._arrays import arrays, count_of
from .._numpy import NDArray, np
from .._othello import Position
from .._values import Numbers
from ._records import Positions


class VectorEnv:
    """count games of Othello on a board of size 4, 6 or 8, which all move at each step.

    An action is a cell, row * size + col. There is no action for a pass: a forced one is made for
    you, so the same side may move twice running; `colors` says whose turn it is. A game that ends
    starts again within the same step, from its own start: starts is one `Position` for all, or one
    for each game. The seed is that of `random_actions`.

    Every array that it gives is a new one. Threads may share it, and it can be copied and pickled.
    """

    def __init__(
        self,
        count: SupportsIndex,
        size: SupportsIndex = 8,
        seed: SupportsIndex | None = None,
        starts: Position | Iterable[Position] | Positions | None = None,
    ) -> None:
        self._count, self._size, self._lock = count_of(count), index(size), Lock()
        self._starts = _starts(Position() if starts is None else starts, self._count, self._size)
        self.reset(_native.seed(seed))

    def reset(self, seed: SupportsIndex | None = None) -> None:
        """Starts every game again. Without a seed, the random numbers go on where they were."""
        number = None if seed is None else _native.seed(seed)
        with self._lock:
            if number is not None:
                self._seed = number
            # A step makes new arrays, and changes none.
            self._players, self._opponents, self._legal, self._colors = self._starts
            self._final_scores = np.zeros((self._count, 2), np.int16)

    def step(self, actions: Numbers) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Plays an action in each game, and returns the rewards and whether each game ended.

        A reward belongs to the side that has just moved: 1 if the game ended and it won, -1 if it
        lost, and otherwise 0. An illegal action raises `BatchError`, whose index is the game, and
        no game moves.
        """
        _, moves = arrays(players=self._players, actions=actions)
        with self._lock:
            state, rewards, ended, self._final_scores = _native.env_step(
                self._players, self._opponents, self._colors, self._starts, moves, self._size
            )
            self._players, self._opponents, self._legal, self._colors = state
        return rewards, ended

    def random_actions(self) -> NDArray[np.int64]:
        """A uniformly random legal action for each game."""
        with self._lock:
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
        with self._lock:
            return _native.planes([self._players, self._opponents], self._size)

    @property
    def action_masks(self) -> NDArray[np.bool_]:
        """Shape (count, size * size): whether each action is legal. Every game has one."""
        return _native.planes([self._legal], self._size).view(np.bool_).reshape(-1, self._size**2)

    @property
    def players(self) -> NDArray[np.uint64]:
        """The mask of the mover's discs in each game. A small board is the middle of an 8x8 one."""
        return self._players.copy()

    @property
    def opponents(self) -> NDArray[np.uint64]:
        """The mask of the other side's discs."""
        return self._opponents.copy()

    @property
    def colors(self) -> NDArray[np.uint8]:
        """The side to move in each game, as the ASCII code of "B" or "W"."""
        return self._colors.copy()

    @property
    def final_scores(self) -> NDArray[np.int16]:
        """Shape (count, 2): (black, white) of each game that the last step ended, else (0, 0)."""
        return self._final_scores.copy()

    def __repr__(self) -> str:
        return f"<VectorEnv: {self._count} games of {self._size}x{self._size}>"

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            return {name: value for name, value in vars(self).items() if name != "_lock"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A pickle of 1.1 has no starts, unsigned scores, and arrays that were shown.
        VectorEnv.__init__(self, state["_count"], state["_size"])
        vars(self).update((name, state[name]) for name in vars(self).keys() & state.keys())
        self._final_scores = self._final_scores.astype(np.int16)


def _starts(
    starts: Position | Iterable[Position] | Positions, count: int, size: int
) -> tuple[NDArray[np.uint64], NDArray[np.uint64], NDArray[np.uint64], NDArray[np.uint8]]:
    if isinstance(starts, Positions):
        given = arrays(players=starts.player, opponents=starts.opponent, colors=starts.color)
    else:
        each = [starts] if isinstance(starts, Position) else list(starts)
        if not all(isinstance(start, Position) for start in each):
            raise TypeError("starts must be a Position, a list of them, or Positions")
        given = arrays(
            players=[start.player for start in each],
            opponents=[start.opponent for start in each],
            colors=[start.turn or "B" for start in each],
        )
    if len(given[0]) not in (1, count):
        raise ValueError(f"starts must have 1 position or {count}, not {len(given[0])}")
    own, other, legal, colors = _native.env_starts(given[0], given[1], given[2], size)
    times = count if len(own) == 1 else 1
    return own.repeat(times), other.repeat(times), legal.repeat(times), colors.repeat(times)
