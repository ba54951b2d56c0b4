"""The arguments of a batch, as the contiguous arrays that the native module takes."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import Any, SupportsIndex

from . import _native
from ._numpy import NDArray, np

_INVALID = 254  # as a cell, a color, a square and a symmetry
_NO_SQUARE = 255
_MOVES = 60


def arrays(**arguments: Any) -> list[NDArray[Any]]:
    """Converts each argument by its name. All must be as long as the first.

    The caller's own code, such as an `__index__`, may resize an array, which spoils every view of
    it. So all such code has run before the first view is made.
    """
    taken = {name: _KINDS[name][0](items, name) for name, items in arguments.items()}
    results: list[NDArray[Any]] = []
    for name, items in taken.items():
        array = _KINDS[name][1](np.asarray(items), name)
        if not results:
            if array.ndim != 1 and name != "boards":
                raise ValueError(f"{name} must have the shape (n,), not {array.shape}")
        elif array.ndim == 0 and name == "colors":
            array = np.full(len(results[0]), array)
        elif array.shape != (len(results[0]),):
            raise ValueError(f"{name} must have the shape ({len(results[0])},), not {array.shape}")
        results.append(array)
    return results


def shaped(**arguments: Any) -> tuple[tuple[int, ...], list[NDArray[Any]]]:
    """As `arrays`, for arguments that share any shape: that shape, and each of them made flat."""
    taken = {name: _nested(items, name) for name, items in arguments.items()}
    results: list[NDArray[Any]] = []
    for name, items in taken.items():
        array = _KINDS[name][1](np.asarray(items), name)
        if results and name == "symmetry":
            array = _spread(array, results[0].shape)
        elif results and array.shape != results[0].shape:
            raise ValueError(f"{name} must have the shape {results[0].shape}, not {array.shape}")
        results.append(array)
    return results[0].shape, [array.reshape(-1) for array in results]


def cells_and_symmetries(boards: Any, symmetry: Any) -> tuple[NDArray[Any], NDArray[np.uint8]]:
    """Boards with cells of any type, and a symmetry for each. Letters become ASCII codes."""
    cells = np.array(boards) if _is_list_of_numbers(boards) else _take_boards(boards, "boards")
    numbers = _nested(symmetry, "symmetry")
    cells = np.asarray(cells, order="C")
    if cells.dtype.kind in "SUT":
        cells = _letter_codes(cells, "boards")
        cells = cells.reshape(*cells.shape[:-1], 8, 8) if cells.shape[-1:] == (64,) else cells
    if cells.shape[-1:] != (64,) and cells.shape[-2:] != (8, 8):
        raise ValueError(f"boards must have the shape (..., 8, 8) or (..., 64), not {cells.shape}")
    leading = cells.shape[: -1 if cells.shape[-1] == 64 else -2]
    return cells, _spread(_small_numbers(np.asarray(numbers), "symmetry"), leading).reshape(-1)


def _is_list_of_numbers(items: Any) -> bool:
    """Whether it is lists, of any depth, of nothing but numbers or arrays of them."""

    def holds_numbers(item: Any) -> bool:
        if isinstance(item := _unviewed(item), (np.ndarray, np.generic)):
            return item.dtype.kind in "biufc"
        return isinstance(item, (int, float)) or _is_list_of_numbers(item)

    return isinstance(items, (list, tuple)) and bool(items) and all(map(holds_numbers, items))


def rows_of_moves(moves: Any) -> NDArray[np.uint8]:
    """Shape (n, 60). Shorter rows are filled up with 255."""
    if not _is_typed(moves := _unviewed(moves)):
        rows = _each(lambda row: _filled(_take_numbers(row, "moves"), 1), moves, "moves")
        return np.array(rows, np.uint8).reshape(-1, _MOVES)
    return _filled(moves, 2)


def _filled(moves: NDArray[Any], axes: int) -> NDArray[np.uint8]:
    if moves.ndim != axes or moves.shape[-1] > _MOVES:
        raise ValueError(f"moves must have a row of up to 60 for each game, not {moves.shape}")
    squares = _small_numbers(np.asarray(moves), "moves")
    if squares.shape[-1] == _MOVES:
        return squares
    filled = np.full((*squares.shape[:-1], _MOVES), _NO_SQUARE, np.uint8)
    filled[..., : squares.shape[-1]] = squares
    return filled


def _nested(items: Any, name: str) -> Any:
    """Takes one number, an array, or lists of any depth."""
    take = _KINDS[name][0]
    if is_one(items) and not hasattr(items, "__array__"):
        return take([items], name)[0]
    if isinstance(items, np.generic):
        return items
    if isinstance(items, (list, tuple)) and items and not is_one(items[0]):
        return np.stack(_each(lambda item: _nested(item, name), items, name))
    return take(items, name)


def _spread(symmetry: NDArray[np.uint8], shape: tuple[int, ...]) -> NDArray[np.uint8]:
    """A symmetry for each item. Its axes are the items' first ones, so a game's serves its plies."""
    try:
        axes = symmetry.shape + (1,) * (len(shape) - symmetry.ndim)
        return np.asarray(np.broadcast_to(symmetry.reshape(axes), shape), order="C")
    except ValueError:
        wanted = f"the shape {shape}, or that of its first axes"
        raise ValueError(f"symmetry must have {wanted}, not {symmetry.shape}") from None


def is_one(value: object) -> bool:
    """Whether a value is one number, and not many."""
    return isinstance(value, SupportsIndex) and not getattr(value, "ndim", 0)


def count_of(count: SupportsIndex) -> int:
    if (number := operator.index(count)) < 0:
        raise ValueError(f"the count of games must not be negative, but is {number}")
    return number


def require_in_place(array: object, name: str) -> None:
    """Refuses whatever `arrays` would copy, and so change in vain."""
    if not isinstance(array, np.ndarray) or array.dtype not in ("u1", "i1", "S1"):
        is_array = isinstance(array, np.ndarray)
        kind = f"an array of {np.asarray(array).dtype}" if is_array else type(array).__name__
        raise TypeError(
            f"{name} is changed in place, so it must be an array of uint8, int8 or S1, not {kind}"
        )
    if not array.ndim or not array.flags.c_contiguous:
        raise ValueError(f"{name} is changed in place, so it must be C-contiguous, an item a game")
    if not array.flags.writeable:
        raise ValueError(f"{name} is changed in place, but the array is read-only")


def _unviewed(items: Any) -> Any:
    """A memoryview or another library's array as NumPy's. Anything else as it is."""
    if isinstance(items, (np.ndarray, np.generic)):
        return items
    is_foreign = hasattr(items, "__array__") and not isinstance(items, Sequence)
    return np.asarray(items) if is_foreign or isinstance(items, memoryview) else items


def _is_typed(items: object) -> bool:
    return isinstance(items, np.ndarray) and items.dtype != object


def _each(convert: Callable[[Any], Any], items: object, name: str) -> list[Any]:
    if not isinstance(items, (Sequence, np.ndarray)):
        raise TypeError(f"{name} must be an array or a list, not {type(items).__name__}")
    converted = []
    try:
        for item in np.array(items) if isinstance(items, np.ndarray) else items:
            converted.append(convert(item))
    except (TypeError, ValueError) as error:
        error.args = (f"{name}[{len(converted)}]: {error}",)
        raise
    return converted


def _take_boards(boards: Any, name: str) -> Any:
    if _is_typed(boards := _unviewed(boards)):
        return boards
    return np.frombuffer(b"".join(_each(_native.board_bytes, boards, name)), "u1").reshape(-1, 8, 8)


def _take_colors(colors: Any, name: str) -> Any:
    if _is_typed(colors := _unviewed(colors)):
        if colors.ndim:
            return colors
        colors = colors.item()
    if isinstance(colors, (str, bytes)) and len(colors) != 1:
        letters = colors.encode("ascii", "replace") if isinstance(colors, str) else colors
        return np.frombuffer(letters, np.uint8)
    if isinstance(colors, (str, bytes)) or not isinstance(colors, (Sequence, np.ndarray)):
        return np.uint8(_native.letter_code(colors))
    return np.array(_each(_native.letter_code, colors, name), np.uint8)


def _take_numbers(numbers: Any, name: str) -> Any:
    if _is_typed(numbers := _unviewed(numbers)):
        return numbers
    return np.array(_each(_native.small_number, numbers, name), np.int64)


def _take_masks(given: Any, name: str) -> Any:
    masks = _unviewed(given)
    # By default JAX cuts a uint64 array to 32 bits, in silence, which loses half of each board.
    is_foreign = masks is not given and not isinstance(given, memoryview)
    if is_foreign and masks.dtype.kind in "iu" and masks.itemsize < 8:
        raise TypeError(
            f"{name} must have 64 bits, not {masks.dtype}; keep masks in NumPy, "
            "or in JAX set jax_enable_x64"
        )
    return masks if _is_typed(masks) else np.array(_each(_native.mask, masks, name), np.uint64)


def _boards(boards: NDArray[Any], name: str) -> NDArray[np.uint8]:
    """A contiguous array of bytes is not copied."""
    codes = _letter_codes(boards, name)
    if codes.shape[1:] not in ((8, 8), (64,)):
        raise ValueError(
            f"boards must have the shape (n, 8, 8) or (n, 64), a letter to a cell, "
            f"not {boards.shape} of {boards.dtype}"
        )
    return codes.reshape(-1, 8, 8)


def _letter_codes(array: NDArray[Any], name: str) -> NDArray[np.uint8]:
    """The ASCII codes of an array. Strings longer than one letter add a last axis."""
    if array.dtype.kind == "T":  # NumPy 2's StringDType. No board is longer than 64 letters.
        array = array.astype(f"U{min(np.char.str_len(array).max(initial=1), 65)}")
    if array.dtype.kind in "SU":
        code = np.dtype(np.uint8 if array.dtype.kind == "S" else np.uint32)
        length = array.itemsize // code.itemsize
        shape = array.shape if length == 1 else (*array.shape, length)
        array = np.ascontiguousarray(array, array.dtype.newbyteorder("=")).view(code).reshape(shape)
    elif array.dtype.kind not in "iu":
        raise TypeError(f"{name} must hold letters or their ASCII codes, not {array.dtype}")
    return _small_numbers(array, name)


def _small_numbers(numbers: NDArray[Any], name: str) -> NDArray[np.uint8]:
    _require_integers(numbers, name)
    if numbers.itemsize == 1:
        return np.asarray(numbers, order="C").view(np.uint8)
    narrow = np.array(numbers, np.uint8, order="C")
    wrapped = narrow != numbers
    if wrapped.any():
        narrow[wrapped] = np.where(numbers[wrapped] == -1, _NO_SQUARE, _INVALID)
    return narrow


def _masks(masks: NDArray[Any], name: str) -> NDArray[np.uint64]:
    _require_integers(masks, name)
    if masks.dtype.kind == "i" and (masks < 0).any():
        place = np.argwhere(masks < 0)[0].tolist() or ""
        raise ValueError(f"{name}{place} is negative; give bitboards as uint64")
    masks = np.asarray(masks, np.uint64, order="C")
    return masks if masks.flags.aligned else masks.copy()


def _require_integers(array: NDArray[Any], name: str) -> None:
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must hold integers, not {array.dtype}")


# For each name of an argument: what makes it an array, and what gives that its type and layout.
_KINDS: dict[str, tuple[Callable[[Any, str], Any], Callable[[Any, str], Any]]] = {
    "boards": (_take_boards, _boards),
    "colors": (_take_colors, _letter_codes),
    **dict.fromkeys(("squares", "actions", "symmetry"), (_take_numbers, _small_numbers)),
    **dict.fromkeys(
        ("masks", "moves", "players", "opponents", "black", "white"), (_take_masks, _masks)
    ),
}
