"""Othello and chess rule questions, for one board or a NumPy array of them.

A board is a list of rows, each a list of cells or a string; 64 cells in one string or bytes; a
NumPy array of letters or their ASCII codes; or an `othello.Position`. Row 0 is the top row.
"""

from . import _native, chess, othello  # _native comes first: it makes _chess and _othello
from ._errors import BatchError, Error, RecordError, TextError
from ._native import backend, check_move, num_rook_captures
from ._values import Board, BoardLike, Square

__all__ = [
    "BatchError",
    "Board",
    "BoardLike",
    "Error",
    "RecordError",
    "Square",
    "TextError",
    "backend",
    "check_move",
    "chess",
    "num_rook_captures",
    "othello",
]

__version__: str = _native.version
