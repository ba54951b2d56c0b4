"""The two main questions, which like LeetCode's C functions take rows of any lengths."""

from typing import SupportsIndex

from ._boards import EIGHT_BY_EIGHT, BoardLike, c_rows, read, split
from ._errors import check, refusal
from ._native import ffi, lib
from ._values import Letter, c_int
from .othello._moves import check_move_on


def check_move(board: BoardLike, r: SupportsIndex, c: SupportsIndex, color: Letter) -> bool:
    """Whether color, "B" or "W", may play at row r, column c of an Othello board.

    The board may have up to 4096 cells a side. A cell that a short row lacks is off the board.
    The keywords are r and c here; `othello.check_move`, like the rest, has row and col.
    """
    cells, widths = read(board)
    if widths != EIGHT_BY_EIGHT and len(set(widths)) > 1:
        if 0 <= c_int(r) < len(widths) and c_int(c) >= widths[r]:
            raise refusal(lib.BOARDRAY_ERROR_OFF_BOARD)
        cols = max(widths)
        if max(cols, len(widths)) > lib.BOARDRAY_MAX_GRID_SIZE:
            raise refusal(lib.BOARDRAY_ERROR_GRID_SIZE)
        # A free cell spoils a line just as the edge does.
        cells = b"".join(row.ljust(cols, b".") for row in split(cells, widths))
        widths = [cols] * len(widths)
    return check_move_on(cells, widths, r, c, color)


def num_rook_captures(board: BoardLike) -> int:
    """The number of pawns "p" that the one rook "R" can capture; bishops "B" block it.

    The board may have any size. A cell that a short row lacks is off the board.
    """
    cells, widths = read(board)
    if widths == EIGHT_BY_EIGHT:
        return _rook_captures(cells)
    rows = [ffi.from_buffer(row) for row in split(cells, widths)]
    count: int = lib.numRookCaptures(rows, len(rows), widths)
    if count < 0:
        # -1 names no cause. An 8x8 board with the same kinds of cell is refused with one.
        kinds = b"R" * min(cells.count(b"R"), 2) + bytes(set(cells) - set(b"R"))
        _rook_captures(kinds[:64].ljust(64, b"."))
        raise refusal(lib.BOARDRAY_ERROR_GRID_SIZE)
    return count


def _rook_captures(cells: bytes) -> int:
    count = ffi.new("int *")
    check(lib.boardray_chess_rook_captures(c_rows(cells), count))
    return int(count[0])
