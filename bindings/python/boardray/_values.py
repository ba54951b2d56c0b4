"""Numbers, letters and squares, to and from C.

A value that does not fit its C type becomes one that fits and is invalid, so that it never wraps
round to a valid one, and the library refuses it in its own words.
"""

from collections.abc import Iterable
from operator import index
from typing import Any, SupportsIndex, TypeAlias

from ._errors import refusal
from ._native import ffi, lib

Square: TypeAlias = tuple[int, int]
Letter: TypeAlias = str | bytes | SupportsIndex
"""One character, or its ASCII code."""

_SQUARES = [divmod(number, 8) for number in range(64)]


def c_int(value: SupportsIndex) -> int:
    number = index(value)
    return number if 0 <= number < 2**31 else -1


def c_char(letter: Letter) -> bytes:
    if isinstance(letter, str):
        letter = letter.encode("ascii", "replace")
    if isinstance(letter, bytes):
        return letter if len(letter) == 1 else b"?"
    try:
        code = index(letter)
    except TypeError:
        raise TypeError(f"expected a letter or its ASCII code, not {type_name(letter)}") from None
    return bytes([code]) if 0 <= code < 128 else b"?"


def c_mask(value: SupportsIndex) -> int:
    mask = index(value)
    if not 0 <= mask < 2**64:
        raise ValueError("a bitboard must be from 0 to 2**64 - 1")
    return mask


def square_number(square: Square, rows: int = 8, cols: int = 8) -> int:
    row, col = map(index, square)
    if not (0 <= row < rows and 0 <= col < cols):
        raise refusal(lib.BOARDRAY_ERROR_OFF_BOARD)
    return row * cols + col


def mask_of(squares: Iterable[Square]) -> int:
    return sum({1 << square_number(square) for square in squares})


def squares_of(mask: int) -> list[Square]:
    squares = []
    while mask:
        lowest = mask & -mask
        squares.append(_SQUARES[lowest.bit_length() - 1])
        mask ^= lowest
    return squares


def color_or_none(letter: bytes) -> str | None:
    return None if letter == b"." else letter.decode()


def string(pointer: Any) -> str:
    return str(ffi.string(pointer).decode())


def type_name(value: object) -> str:
    return type(value).__name__
