"""The calls that read and write text, which have the same shape for both games."""

from typing import Any, TypeAlias

from ._errors import check, check_text
from ._native import ffi, lib
from ._values import Square, string, type_name

Text: TypeAlias = str | bytes | bytearray


def read(function: Any, text: Text, *outputs: Any) -> None:
    if isinstance(text, str):
        text = text.encode("utf-8", "replace")
    elif not isinstance(text, (bytes, bytearray)):
        raise TypeError(f"a text must be a string or bytes, not {type_name(text)}")
    place = ffi.new("boardray_text_error *")
    check_text(function(bytes(text), len(text), *outputs, place), place)


def read_square(function: Any, name: Text) -> Square:
    row, col = ffi.new("int *"), ffi.new("int *")
    read(function, name, row, col)
    return row[0], col[0]


def write(function: Any, *inputs: Any) -> str:
    buffer = ffi.new("char[]", lib.BOARDRAY_TEXT_CAPACITY)
    check(function(*inputs, buffer, len(buffer), ffi.NULL))
    return string(buffer)
