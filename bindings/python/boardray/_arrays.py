"""The arguments of a batch, as contiguous arrays that C can read."""

from collections.abc import Callable, Sequence
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._boards import BYTE_TYPES, BoardLike, read_8x8, unviewed
from ._errors import check_batch
from ._native import ffi
from ._values import Letter, c_char, c_int, c_mask, type_name

Boards: TypeAlias = NDArray[Any] | Sequence[BoardLike]
Colors: TypeAlias = NDArray[Any] | Sequence[Letter] | Letter
Numbers: TypeAlias = NDArray[np.integer[Any]] | Sequence[SupportsIndex]
Bytes: TypeAlias = NDArray[np.uint8]

_INVALID = 255  # as a cell, a color and a square


def boards_of(boards: Boards) -> Bytes:
    """Shape (n, 8, 8). A contiguous array of bytes is not copied."""
    boards = unviewed(boards)
    if not isinstance(boards, np.ndarray) or boards.dtype == object:
        cells = b"".join(_each(read_8x8, boards, "boards"))
        return np.frombuffer(cells, np.uint8).reshape(-1, 8, 8)
    codes = _letter_codes(boards, "boards")
    if codes.shape[1:] not in ((8, 8), (64,)):
        raise ValueError(
            f"boards must have the shape (n, 8, 8) or (n, 64), a letter to a cell, "
            f"not {boards.shape} of {boards.dtype}"
        )
    return codes.reshape(-1, 8, 8)


def colors_of(colors: Colors, count: int) -> Bytes:
    """One color for each board. A single letter stands for them all."""
    colors = unviewed(colors)
    if isinstance(colors, np.ndarray) and colors.dtype != object:
        if colors.ndim:
            return one_each(_letter_codes(colors, "colors"), count, "colors")
        colors = colors.item()
    if isinstance(colors, (str, bytes)) and len(colors) != 1:
        letters = colors.encode("ascii", "replace") if isinstance(colors, str) else colors
    elif isinstance(colors, (str, bytes)) or not isinstance(colors, (Sequence, np.ndarray)):
        letters = c_char(colors) * count
    else:
        letters = b"".join(_each(c_char, colors, "colors"))
    return one_each(np.frombuffer(letters, np.uint8), count, "colors")


def square_numbers_of(squares: Numbers, count: int) -> Bytes:
    squares = unviewed(squares)
    if not isinstance(squares, np.ndarray) or squares.dtype == object:
        squares = np.array(_each(c_int, squares, "squares"), np.int64)
    _require_integers(squares, "squares")
    return one_each(_narrowed(squares), count, "squares")


def masks_of(masks: Numbers, name: str) -> NDArray[np.uint64]:
    masks = unviewed(masks)
    if not isinstance(masks, np.ndarray) or masks.dtype == object:
        return np.array(_each(c_mask, masks, name), np.uint64)
    _require_integers(masks, name)
    if masks.ndim != 1:
        raise ValueError(f"{name} must have the shape (n,), not {masks.shape}")
    if masks.dtype.kind == "i" and (masks < 0).any():
        raise ValueError(f"{name}[{(masks < 0).argmax()}] is negative; give bitboards as uint64")
    return np.ascontiguousarray(masks, np.uint64)


def one_each(items: NDArray[Any], count: int, name: str) -> NDArray[Any]:
    if items.shape != (count,):
        raise ValueError(f"{name} must have the shape ({count},), not {items.shape}")
    return items


def require_in_place(array: object, name: str) -> None:
    """Refuses whatever the functions above would copy, and so change in vain."""
    if not isinstance(array, np.ndarray) or array.dtype not in BYTE_TYPES:
        kind = f"an array of {array.dtype}" if isinstance(array, np.ndarray) else type_name(array)
        raise TypeError(
            f"{name} is changed in place, so it must be an array of uint8, int8 or S1, not {kind}"
        )
    if not array.ndim or not array.flags.c_contiguous:
        raise ValueError(f"{name} is changed in place, so it must be C-contiguous, an item a game")
    if not array.flags.writeable:
        raise ValueError(f"{name} is changed in place, but the array is read-only")


def run(function: Any, inputs: Sequence[Bytes], answers: NDArray[Any]) -> NDArray[Any]:
    """Calls `function(*inputs, count, answers, failed_at)`. cffi releases the GIL meanwhile."""
    *input_types, _, answer_type, _ = ffi.typeof(function).args
    pointers = map(ffi.from_buffer, input_types, inputs)
    failed_at = ffi.new("size_t *")
    status = function(*pointers, len(answers), ffi.from_buffer(answer_type, answers), failed_at)
    check_batch(status, failed_at[0], answers)
    return answers


def _each(convert: Callable[[Any], Any], items: object, name: str) -> list[Any]:
    if not isinstance(items, (Sequence, np.ndarray)):
        raise TypeError(f"{name} must be an array or a list, not {type_name(items)}")
    converted = []
    try:
        for item in items:
            converted.append(convert(item))
    except (TypeError, ValueError) as error:
        error.args = (f"{name}[{len(converted)}]: {error}",)
        raise
    return converted


def _letter_codes(array: NDArray[Any], name: str) -> Bytes:
    """The ASCII codes of an array. Strings longer than one letter add a last axis."""
    if array.dtype.kind in "SU":
        code = np.dtype(np.uint8 if array.dtype.kind == "S" else np.uint32)
        length = array.itemsize // code.itemsize
        shape = array.shape if length == 1 else (*array.shape, length)
        array = np.ascontiguousarray(array, array.dtype.newbyteorder("=")).view(code).reshape(shape)
    elif array.dtype.kind not in "iu":
        raise TypeError(f"{name} must hold letters or their ASCII codes, not {array.dtype}")
    return _narrowed(array)


def _narrowed(numbers: NDArray[Any]) -> Bytes:
    if numbers.itemsize == 1:
        return np.ascontiguousarray(numbers).view(np.uint8)
    narrow = np.array(numbers, np.uint8, order="C")
    narrow[narrow != numbers] = _INVALID
    return narrow


def _require_integers(array: NDArray[Any], name: str) -> None:
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must hold integers, not {array.dtype}")
