"""Othello and chess rule questions, for one board or a NumPy array of them.

A board is a list of rows, each a list of cells or a string; 64 cells in one string or bytes; or a
NumPy array of letters or their ASCII codes. Row 0 is the top row, and a square is (row, col).
"""

from . import chess, othello
from ._boards import Board, BoardLike
from ._errors import BatchError, Error, TextError
from ._leetcode import check_move, num_rook_captures
from ._native import lib as _lib
from ._values import Square
from ._values import string as _string

__all__ = [
    "BatchError",
    "Board",
    "BoardLike",
    "Error",
    "Square",
    "TextError",
    "backend",
    "check_move",
    "chess",
    "num_rook_captures",
    "othello",
]

__version__: str = _string(_lib.boardray_version())


def backend() -> str:
    """The code that runs on this CPU: "avx512", "avx2", "sse2", "neon" or "portable"."""
    return _string(_lib.boardray_backend())
