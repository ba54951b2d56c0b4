"""Chess attack geometry. Cells are "." and FEN's letters, and (0, 0) is a8.

These are not legal moves: pins, checks, castling, en passant, pawn pushes and the side to move
play no part, and a board needs no kings.
"""

from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _arrays, _text
from ._boards import Board, BoardLike, c_board, c_rows, to_lists
from ._errors import check, refusal
from ._leetcode import num_rook_captures
from ._native import ffi, lib
from ._values import Letter, Square, c_char, c_int, c_mask, mask_of, squares_of

__all__ = [
    "attackers",
    "attacks",
    "captures",
    "draw",
    "format",
    "format_square",
    "from_bits",
    "parse",
    "parse_square",
    "rook_captures",
    "rook_captures_batch",
    "to_bits",
]

_PIECES = tuple("PNBRQKpnbrqk")


def rook_captures(board: BoardLike) -> int:
    """As `boardray.num_rook_captures`. For a position with other pieces, use `captures`."""
    return num_rook_captures(board)


def rook_captures_batch(boards: _arrays.Boards) -> NDArray[np.uint8]:
    """The answer of `rook_captures` for each 8x8 board."""
    cells = _arrays.boards_of(boards)
    counts = np.empty(len(cells), np.uint8)
    return _arrays.run(lib.boardray_chess_rook_captures_batch, [cells], counts)


def attacks(board: BoardLike, row: SupportsIndex, col: SupportsIndex) -> list[Square]:
    """The squares that a piece attacks, the first blocker of either side included."""
    return _squares(lib.boardray_chess_attacks, c_board(board), c_int(row), c_int(col))


def captures(board: BoardLike, row: SupportsIndex, col: SupportsIndex) -> list[Square]:
    """The attacked squares that hold an enemy piece."""
    return _squares(lib.boardray_chess_captures, c_board(board), c_int(row), c_int(col))


def attackers(
    board: BoardLike, row: SupportsIndex, col: SupportsIndex, side: Letter
) -> list[Square]:
    """The pieces of side, "w" or "b", that attack a square, whatever stands there."""
    function = lib.boardray_chess_attackers
    return _squares(function, c_board(board), c_int(row), c_int(col), c_char(side))


def _squares(function: Any, *arguments: Any) -> list[Square]:
    mask = ffi.new("uint64_t *")
    check(function(*arguments, mask))
    return squares_of(mask[0])


def to_bits(board: BoardLike) -> dict[str, int]:
    """The mask of each of the twelve kinds of piece, by its letter. Bit 0 is a8."""
    masks = ffi.new("uint64_t[]", len(_PIECES))
    check(lib.boardray_chess_to_bits(c_board(board), masks))
    return dict(zip(_PIECES, masks, strict=True))


def from_bits(pieces: Mapping[str, SupportsIndex]) -> Board:
    """The board that has these pieces. A letter that is left out has none."""
    if not isinstance(pieces, Mapping):
        raise TypeError("pieces must map letters to masks, as the answer of to_bits does")
    for letter in pieces:
        if letter not in _PIECES:
            raise refusal(lib.BOARDRAY_ERROR_CELL, f"{letter!r} is not a piece")
    cells = bytearray(64)
    masks = [c_mask(pieces.get(letter, 0)) for letter in _PIECES]
    check(lib.boardray_chess_from_bits(masks, c_rows(cells)))
    return to_lists(cells)


def parse(text: _text.Text) -> Board:
    """Reads a nested list, a list of row strings, a diagram, FEN or EPD."""
    cells = bytearray(64)
    _text.read(lib.boardray_chess_parse, text, c_rows(cells))
    return to_lists(cells)


def format(board: BoardLike) -> str:
    """The placement of the pieces: the first field of a FEN."""
    return _text.write(lib.boardray_chess_format, c_board(board))


def draw(board: BoardLike, marks: Iterable[Square] = ()) -> str:
    """A labelled diagram, with the marked squares in brackets."""
    return _text.write(lib.boardray_chess_draw, c_board(board), mask_of(marks))


def parse_square(name: _text.Text) -> Square:
    """The square with this name, in either case: "a8" is (0, 0)."""
    return _text.read_square(lib.boardray_chess_parse_square, name)


def format_square(row: SupportsIndex, col: SupportsIndex) -> str:
    """The name of a square: (0, 0) is "a8"."""
    return _text.write(lib.boardray_chess_format_square, c_int(row), c_int(col))
