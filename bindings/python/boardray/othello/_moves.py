"""Which moves are legal on one board of any size, and what they flip."""

from collections.abc import Iterable
from typing import SupportsIndex

from .._boards import EIGHT_BY_EIGHT, BoardLike, c_rows, read
from .._errors import Error, check
from .._native import ffi, lib
from .._values import Letter, Square, c_char, c_int, square_number, squares_of
from ._grid import Grid


def check_move(board: BoardLike, row: SupportsIndex, col: SupportsIndex, color: Letter) -> bool:
    """Whether color may play at (row, col). An occupied cell is not legal, and not an error."""
    return check_move_on(*read(board), row, col, color)


def check_move_on(
    cells: bytes, widths: list[int], row: SupportsIndex, col: SupportsIndex, color: Letter
) -> bool:
    move = c_int(row), c_int(col), c_char(color)
    legal = ffi.new("bool *")
    if widths == EIGHT_BY_EIGHT:
        check(lib.boardray_othello_check_move(c_rows(cells), *move, legal))
    else:
        shape = Grid(cells, widths).checked().shape
        check(lib.boardray_othello_grid_check_move(cells, shape, *move, legal))
    return bool(legal[0])


def check_moves(board: BoardLike, squares: Iterable[Square], color: Letter) -> list[bool]:
    """Whether color may play on each of the squares. The board is read once."""
    grid = Grid(*read(board))
    legal = grid.legal(color)
    return [bool(legal[square_number(square, grid.rows, grid.cols)]) for square in squares]


def legal_moves(board: BoardLike, color: Letter) -> list[Square]:
    """Every square on which color may play, in reading order."""
    cells, widths = read(board)
    if widths == EIGHT_BY_EIGHT:
        moves = ffi.new("uint64_t *")
        check(lib.boardray_othello_legal_moves(c_rows(cells), c_char(color), moves))
        return squares_of(moves[0])
    grid = Grid(cells, widths)
    return [divmod(number, grid.cols) for number in grid.legal(color).nonzero()[0].tolist()]


def flips(board: BoardLike, row: SupportsIndex, col: SupportsIndex, color: Letter) -> list[Square]:
    """The discs that a move would flip, in reading order; none if it is not legal."""
    cells, widths = read(board)
    if widths == EIGHT_BY_EIGHT:
        mask = ffi.new("uint64_t *")
        check(
            lib.boardray_othello_flips(c_rows(cells), c_int(row), c_int(col), c_char(color), mask)
        )
        return squares_of(mask[0])
    grid = Grid(cells, widths).checked()
    try:
        return grid.flipped(grid.changes(row, col, color))
    except Error as error:
        if error.status in (lib.BOARDRAY_ERROR_OCCUPIED, lib.BOARDRAY_ERROR_NO_FLIPS):
            return []
        raise
