"""One board, in any of the forms that Python programs hold it in, to and from C's bytes."""

from collections.abc import MutableSequence, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._errors import refusal
from ._native import ffi, lib
from ._values import Letter, c_char, type_name

Board: TypeAlias = list[list[str]]
"""The form in which boards are returned."""

BoardLike: TypeAlias = Sequence[Sequence[Letter] | NDArray[Any] | Letter] | NDArray[Any]
"""The forms in which boards are accepted."""

BYTE_TYPES = (np.dtype("uint8"), np.dtype("int8"), np.dtype("S1"))
EIGHT_BY_EIGHT = [8] * 8

_ROWS = ffi.typeof("char[][8]")
_TEXT = (str, bytes, bytearray)


def read(board: BoardLike) -> tuple[bytes, list[int]]:
    """The cells, row after row, and the length of each row. The library judges the cells."""
    if isinstance(board, (np.ndarray, memoryview)):
        board = np.asarray(board)
        if board.ndim == 2 and board.dtype in BYTE_TYPES:
            return board.tobytes(), [board.shape[1]] * board.shape[0]
        if board.ndim not in (1, 2):
            raise ValueError(f"one board has rows and columns, not the shape {board.shape}")
        board = board.tolist()
    elif not isinstance(board, (list, tuple, bytes, str, Sequence)):
        raise TypeError(f"a board must be a list, string, bytes or array, not {type_name(board)}")
    if _is_flat(board):
        if len(board) != 64:
            raise ValueError(
                f"a board without rows must have 64 cells, not {len(board)}; "
                "give a list of rows, or read text with parse()"
            )
        return _read_row(board), EIGHT_BY_EIGHT
    rows = [_read_row(row) for row in board]
    return b"".join(rows), [len(row) for row in rows]


def unviewed(items: Any) -> Any:
    """A memoryview as an array, since most cannot be iterated. Anything else as it is."""
    return np.asarray(items) if isinstance(items, memoryview) else items


def _is_flat(board: Any) -> bool:
    if isinstance(board, _TEXT):
        return True
    if len(board) > 0 and all(isinstance(cell, _TEXT) and len(cell) == 1 for cell in board):
        return True
    return len(board) > 0 and isinstance(board[0], (int, np.integer))


def _read_row(row: Any) -> bytes:
    if isinstance(row, str):
        return row.encode("ascii", "replace")
    if isinstance(row, (bytes, bytearray)):
        return bytes(row)
    row = unviewed(row)
    if not isinstance(row, (list, tuple, np.ndarray, Sequence)):
        raise TypeError(f"a row must be a list, string, bytes or array, not {type_name(row)}")
    try:
        spaced = " ".join(row)
    except TypeError:
        return b"".join(map(c_char, row))
    # If this length is right and yet a cell is not one character, a space lands on an even place,
    # and a space is no cell.
    if len(spaced) != 2 * len(row) - 1:
        return b"".join(map(c_char, row))
    return spaced[::2].encode("ascii", "replace")


def read_8x8(board: BoardLike) -> bytes:
    cells, widths = read(board)
    if widths != EIGHT_BY_EIGHT:
        status = lib.BOARDRAY_ERROR_ROW_LENGTH if len(widths) == 8 else lib.BOARDRAY_ERROR_ROW_COUNT
        raise refusal(status, "this function takes only 8x8 boards")
    return cells


def c_rows(cells: bytes | bytearray) -> Any:
    """64 cells as a `char[8][8]`, without a copy."""
    return ffi.from_buffer(_ROWS, cells)


def c_board(board: BoardLike) -> Any:
    return c_rows(read_8x8(board))


def split(cells: bytes, widths: list[int]) -> list[bytes]:
    rows, start = [], 0
    for width in widths:
        rows.append(cells[start : start + width])
        start += width
    return rows


def to_lists(cells: bytes | bytearray, cols: int = 8) -> Board:
    text = cells.decode()
    return [list(text[start : start + cols]) for start in range(0, len(text), cols)]


def write(board: Any, cols: int, changes: dict[int, int]) -> None:
    """Sets cells of a board in place, from their numbers and ASCII codes: all of them, or none."""
    if isinstance(board, (np.ndarray, memoryview)):
        board = np.asarray(board)  # a plain view: the rows of an np.matrix have two axes
    if _is_flat(board):
        _require_writable(board)
        for number, code in changes.items():
            board[number] = _like(board[number], code)
        return
    for row in {number // cols for number in changes}:
        cells = board[row]
        if isinstance(cells, (str, bytes)):
            _require_writable(board)
            continue
        _require_writable(cells)
        if not isinstance(board, np.ndarray) and sum(other is cells for other in board) > 1:
            raise ValueError(f"row {row} is the same object as another row, so both would change")
    for number, code in changes.items():
        row, col = divmod(number, cols)
        cells = board[row]
        if isinstance(cells, (str, bytes)):
            board[row] = cells[:col] + _like(cells, code) + cells[col + 1 :]
        else:
            cells[col] = _like(cells[col], code)


def _require_writable(part: object) -> None:
    if isinstance(part, np.ndarray):
        if not part.flags.writeable:
            raise ValueError("the board is changed in place, but the array is read-only")
    elif not isinstance(part, MutableSequence):
        raise TypeError(
            f"the board is changed in place, which a {type_name(part)} cannot be; "
            "give lists, a bytearray or an array"
        )


def _like(cell: object, code: int) -> Any:
    if isinstance(cell, str):
        return chr(code)
    return bytes([code]) if isinstance(cell, bytes) else code
