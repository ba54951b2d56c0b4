"""For engines that keep bitboards. Bit row * 8 + col stands for a square.

player is the mask of the side to move. If it overlaps opponent, the answer is meaningless.
"""

from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from .._arrays import Numbers, masks_of, one_each
from .._boards import Board, BoardLike, c_board, c_rows, to_lists
from .._errors import check, refusal
from .._native import ffi, lib
from .._values import c_int, c_mask


def to_bits(board: BoardLike) -> tuple[int, int]:
    """The masks of a board's black discs and white discs."""
    black, white = ffi.new("uint64_t *"), ffi.new("uint64_t *")
    check(lib.boardray_othello_to_bits(c_board(board), black, white))
    return black[0], white[0]


def from_bits(black: SupportsIndex, white: SupportsIndex) -> Board:
    """The board that has these discs."""
    cells = bytearray(64)
    check(lib.boardray_othello_from_bits(c_mask(black), c_mask(white), c_rows(cells)))
    return to_lists(cells)


def bits_legal_moves(player: SupportsIndex, opponent: SupportsIndex) -> int:
    """The mask of every square on which the player may play."""
    return int(lib.boardray_othello_bits_legal_moves(c_mask(player), c_mask(opponent)))


def bits_flips(player: SupportsIndex, opponent: SupportsIndex, square: SupportsIndex) -> int:
    """The mask of the discs that a move on square, 0 to 63, would flip; 0 if it is not legal."""
    number = c_int(square)
    if not 0 <= number < 64:
        raise refusal(lib.BOARDRAY_ERROR_OFF_BOARD)
    return int(lib.boardray_othello_bits_flips(c_mask(player), c_mask(opponent), number))


def bits_legal_moves_batch(players: Numbers, opponents: Numbers) -> NDArray[np.uint64]:
    """The masks of the legal moves of many positions."""
    own = masks_of(players, "players")
    other = one_each(masks_of(opponents, "opponents"), len(own), "opponents")
    moves = np.empty(len(own), np.uint64)
    first, second, out = (ffi.from_buffer("uint64_t[]", array) for array in (own, other, moves))
    check(lib.boardray_othello_bits_legal_moves_batch(first, second, len(own), out))
    return moves
