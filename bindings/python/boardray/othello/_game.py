"""A whole game."""

from collections.abc import Iterable
from contextlib import suppress
from typing import SupportsIndex

from .._boards import Board, BoardLike, c_board, read, to_lists, write
from .._errors import Error, check, refusal
from .._native import ffi, lib
from .._values import Letter, Square, c_char, c_int, color_or_none, square_number
from ._grid import Grid, c_shape


def start(rows: SupportsIndex = 8, cols: SupportsIndex | None = None) -> Board:
    """A new game, in which Black moves first. The sides must be even; cols defaults to rows."""
    height, width = c_int(rows), c_int(rows if cols is None else cols)
    if not all(0 < side <= lib.BOARDRAY_MAX_GRID_SIZE for side in (height, width)):
        raise refusal(lib.BOARDRAY_ERROR_GRID_SIZE)
    cells = bytearray(height * width)
    check(lib.boardray_othello_grid_start(ffi.from_buffer(cells), c_shape(height, width)))
    return to_lists(cells, width)


def play(board: BoardLike, row: SupportsIndex, col: SupportsIndex, color: Letter) -> list[Square]:
    """Plays a move in place, and returns the flipped discs in reading order.

    The board must be mutable. An illegal move raises `Error` and changes nothing.
    """
    grid = Grid(*read(board)).checked()
    changes = grid.changes(row, col, color)
    write(board, grid.cols, changes)
    return grid.flipped(changes)


def undo(board: BoardLike, row: SupportsIndex, col: SupportsIndex, flips: Iterable[Square]) -> None:
    """Takes back, in place, the move at (row, col) for which `play` returned flips.

    Raises `Error` and changes nothing, unless playing the move again would lead to this board.
    """
    cells, widths = read(board)
    grid = Grid(cells, widths)
    grid.score()  # checks every cell
    move = square_number((c_int(row), c_int(col)), grid.rows, grid.cols)
    opponent = ord("W" if cells[move] == ord("B") else "B")
    changes = {square_number(square, grid.rows, grid.cols): opponent for square in flips}
    if move in changes:
        raise refusal(lib.BOARDRAY_ERROR_UNDO)
    changes[move] = ord(".")
    before = bytearray(cells)
    for number, code in changes.items():
        before[number] = code
    redone = None
    with suppress(Error):
        redone = Grid(bytes(before), widths).changes(row, col, cells[move])
    if redone != {number: cells[number] for number in changes}:
        raise refusal(lib.BOARDRAY_ERROR_UNDO)
    write(board, grid.cols, changes)


def next_turn(board: BoardLike, last_mover: Letter) -> str | None:
    """Who moves next: the opponent, last_mover again after a forced pass, or None at the end."""
    grid = Grid(*read(board))
    color = ffi.new("char *")
    check(lib.boardray_othello_grid_next_turn(grid.cells, grid.shape, c_char(last_mover), color))
    return color_or_none(color[0])


def score(board: BoardLike) -> tuple[int, int]:
    """(black, white): the disc counts, and once the game is over the official score.

    There the free cells go to the winner, and are split in a draw.
    """
    return Grid(*read(board)).score()


def perft(board: BoardLike, color: Letter, depth: SupportsIndex) -> int:
    """The leaves of the game tree of an 8x8 board, depth plies deep.

    A pass is one ply, and a game that ends early is one leaf. Ctrl-C waits for the count to end.
    """
    leaves = ffi.new("uint64_t *")
    check(lib.boardray_othello_perft(c_board(board), c_char(color), c_int(depth), leaves))
    return int(leaves[0])
