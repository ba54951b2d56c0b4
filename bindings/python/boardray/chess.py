"""Chess attack geometry. Cells are "." and FEN's letters, and (0, 0) is a8.

These are not legal moves: checks, castling, en passant, pawn pushes and the side to move play no
part, a pinned piece attacks as any other does, and a board needs no kings.

Bit 0 of a mask is a8. In python-chess it is a1, so masks are mirrored top to bottom against its.
"""

from __future__ import annotations

from . import _files, _native
from ._arrays import arrays
from ._chess import (
    attackers,
    attacks,
    captures,
    draw,
    draw_svg,
    format,
    format_square,
    from_bits,
    parse,
    parse_fen,
    parse_square,
    pinned,
    rook_captures,
    to_bits,
    xray_attackers,
)
from ._files import OnError, Source
from ._numpy import NDArray, np
from ._values import Boards

__all__ = [
    "attackers",
    "attacks",
    "attacks_batch",
    "captures",
    "draw",
    "draw_svg",
    "format",
    "format_square",
    "from_bits",
    "parse",
    "parse_fen",
    "parse_square",
    "pinned",
    "read_positions",
    "rook_captures",
    "rook_captures_batch",
    "to_bits",
    "xray_attackers",
]


def rook_captures_batch(boards: Boards) -> NDArray[np.int16]:
    """The answer of `rook_captures` for each 8x8 board."""
    return _native.rook_captures_batch(boards, *arrays(boards=boards)).astype(np.int16)


def attacks_batch(boards: Boards) -> NDArray[np.uint64]:
    """Shape (n, 64): the mask of the attacks of the piece on each square, or 0 for a free one."""
    return _native.attacks_batch(boards, *arrays(boards=boards))


def read_positions(
    source: Source, *, on_error: OnError = None, encoding: str | None = None
) -> NDArray[np.uint8]:
    """The boards, of shape (n, 8, 8), of files with a FEN or EPD on each line.

    The arguments are as in `othello.read_games`.
    """
    return _files.read_positions(source, on_error, encoding, is_chess=True)[0]
