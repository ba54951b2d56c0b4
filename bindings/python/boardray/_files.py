"""Feeding files to the native readers."""

from __future__ import annotations

import codecs
import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any, Protocol, TypeAlias, runtime_checkable

from . import _native
from ._errors import RecordError, record_error
from ._numpy import NDArray, np

_PIECE = 1 << 18


@runtime_checkable
class File(Protocol):
    def read(self, size: int, /) -> bytes | str | None: ...


Path: TypeAlias = str | os.PathLike[str]
OneSource: TypeAlias = Path | bytes | bytearray | memoryview | File
Source: TypeAlias = OneSource | Iterable[OneSource]
OnError: TypeAlias = Callable[[RecordError], object] | None


def each_file(source: Source) -> Iterable[OneSource]:
    if isinstance(source, (str, os.PathLike, bytes, bytearray, memoryview, File)):
        return [source]
    if not isinstance(source, Iterable):
        raise _not_a_source(source)
    return source


def pieces(source: OneSource, encoding: str | None = None) -> Iterator[bytes]:
    """The bytes of a file, in pieces that are not empty. From an encoding they come as UTF-8."""
    read = _read(source)
    return filter(None, map(_native.text_bytes, _decoded(read, encoding) if encoding else read))


def _decoded(read: Iterator[Any], encoding: str) -> Iterator[bytes | str]:
    "".encode(encoding)  # refuses a name that is not that of a text's encoding
    head = next(read, b"")
    while len(head) < 16 and (piece := next(read, None)):
        head += piece
    if isinstance(head, str) or _native.is_binary(bytes(head)):
        return chain([head], read)
    return codecs.iterdecode(chain([head], read), encoding, "surrogateescape")


def _read(source: OneSource) -> Iterator[bytes | str]:
    if isinstance(source, (bytes, bytearray, memoryview)):
        view = memoryview(source)
        view = view.cast("B") if view.c_contiguous and view.nbytes else memoryview(view.tobytes())
        yield from (bytes(view[start : start + _PIECE]) for start in range(0, len(view), _PIECE))
    elif isinstance(source, (str, os.PathLike)):
        with open(source, "rb") as file:
            yield from _read(file)
    elif isinstance(source, File):
        while True:
            with _blocking(source):
                piece = source.read(_PIECE)
            if piece is None:  # no data yet, from a file that has no descriptor to wait on
                time.sleep(0.001)
            elif piece:
                yield piece
            else:
                return
    else:
        raise _not_a_source(source)


@contextmanager
def _blocking(file: Any) -> Iterator[None]:
    """Makes a read wait. A text file or gzip would otherwise take "no data yet" for the end."""
    try:
        descriptor = file.fileno()
        waits = os.get_blocking(descriptor)
    except (AttributeError, OSError):
        waits = True
    if waits:
        yield
        return
    os.set_blocking(descriptor, True)
    try:
        yield
    finally:
        os.set_blocking(descriptor, False)


def feed(
    reader: _native.GameReader | _native.PositionReader,
    source: OneSource,
    on_error: OnError,
    encoding: str | None,
) -> None:
    if on_error is not None and not callable(on_error):
        kind = type(on_error).__name__
        raise TypeError(f"on_error must be a function, such as a list's append, not {kind}")
    name = source if isinstance(source, (str, os.PathLike)) else getattr(source, "name", None)
    path = os.fsdecode(name) if isinstance(name, (str, os.PathLike)) else None

    def give(piece: bytes) -> None:
        for fault in reader.feed(piece):
            if on_error is None:
                raise record_error(path, *fault)
            on_error(record_error(path, *fault))

    for piece in pieces(source, encoding):
        give(piece)
    give(b"")


def read_positions(
    source: Source, on_error: OnError, encoding: str | None, is_chess: bool
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    cells, colors = bytearray(), bytearray()
    for file in each_file(source):
        reader = _native.PositionReader(is_chess)
        feed(reader, file, on_error, encoding)
        more_cells, more_colors = reader.found()
        cells += more_cells
        colors += more_colors
    return np.frombuffer(cells, np.uint8).reshape(-1, 8, 8), np.frombuffer(colors, np.uint8)


def _not_a_source(source: object) -> TypeError:
    return TypeError(f"expected a path, bytes or an open file, not {type(source).__name__}")
