"""8x8 boards, squares and transcripts, to and from text."""

from collections.abc import Iterable
from typing import SupportsIndex

from .. import _text
from .._boards import Board, BoardLike, c_board, c_rows, read_8x8, to_lists
from .._errors import refusal
from .._native import ffi, lib
from .._values import Letter, Square, c_char, c_int, color_or_none, mask_of
from ._game import start


def parse(text: _text.Text) -> tuple[Board, str | None]:
    """Reads a nested list, a list of row strings, a diagram, or 64 cells on one line.

    Returns the board and the side to move, which is None unless the text names one.
    """
    cells, color = bytearray(64), ffi.new("char *")
    _text.read(lib.boardray_othello_parse, text, c_rows(cells), color)
    return to_lists(cells), color_or_none(color[0])


def replay(
    text: _text.Text, board: BoardLike | None = None, color: Letter | None = "B"
) -> tuple[Board, str | None]:
    """Plays a transcript such as "f5 d6 c3" from the start, or from a copy of board.

    Returns the board that results and the side to move, which is None if the game is over.
    A color of None, as from `parse` of a text that names no side, raises `Error`.
    """
    if color is None or c_char(color) == b".":
        detail = "the board names no side to move, so a color must be given"
        raise refusal(lib.BOARDRAY_ERROR_COLOR, detail)
    cells = bytearray(read_8x8(start() if board is None else board))
    turn = ffi.new("char *", c_char(color))
    _text.read(lib.boardray_othello_replay, text, c_rows(cells), turn)
    return to_lists(cells), color_or_none(turn[0])


def format(board: BoardLike, color: Letter | None = None) -> str:
    """The one-line form: 64 cells of X, O and -, then the side to move if one is given."""
    side = b"." if color is None else c_char(color)
    return _text.write(lib.boardray_othello_format, c_board(board), side)


def draw(board: BoardLike, marks: Iterable[Square] = ()) -> str:
    """A labelled diagram, with the marked squares in brackets."""
    return _text.write(lib.boardray_othello_draw, c_board(board), mask_of(marks))


def parse_square(name: _text.Text) -> Square:
    """The square with this name, in either case: "a1" is (0, 0)."""
    return _text.read_square(lib.boardray_othello_parse_square, name)


def format_square(row: SupportsIndex, col: SupportsIndex) -> str:
    """The name of a square: (0, 0) is "a1"."""
    return _text.write(lib.boardray_othello_format_square, c_int(row), c_int(col))
