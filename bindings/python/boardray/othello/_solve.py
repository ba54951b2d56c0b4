"""Exact scores of many endgames."""

from __future__ import annotations

from operator import index
from typing import SupportsIndex

from .. import _native
from .._arrays import shaped
from .._numpy import NDArray, np
from .._values import Numbers


def solve_batch(
    players: Numbers,
    opponents: Numbers,
    *,
    threads: SupportsIndex | None = None,
    max_empties: SupportsIndex | None = None,
) -> NDArray[np.int16]:
    """Each player's final margin with perfect play. A player who has no move passes.

    It uses all cores, or at most threads of them, and Ctrl-C stops it. If a position has more free
    squares than max_empties, as in `Position.solve`, `BatchError` is raised before any is solved.
    """
    most = None if threads is None else _native.small_number(threads)
    if most is not None and most < 1:
        raise ValueError(f"threads must be at least 1, or None for all cores, not {most}")
    limit = None if max_empties is None else index(max_empties)
    shape, (own, other) = shaped(players=players, opponents=opponents)
    return _native.solve_batch(own, other, most, limit).astype(np.int16).reshape(shape)
