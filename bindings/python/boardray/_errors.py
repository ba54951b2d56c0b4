"""The library's statuses as exceptions."""

from typing import Any

from numpy.typing import NDArray

from ._native import ffi, lib


class Error(ValueError):
    """The library refused a call. `status` is the cause's number in the C header."""

    __module__ = "boardray"

    # The fields are set after construction so that errors survive pickling, as between processes.
    status: int

    @property
    def cause(self) -> str:
        """The name of the status, such as "OCCUPIED" for BOARDRAY_ERROR_OCCUPIED."""
        name: str = ffi.string(ffi.cast("boardray_error", self.status))
        return name.removeprefix("BOARDRAY_ERROR_")


class TextError(Error):
    """A text was refused at `line` and `column`, which count from 1."""

    __module__ = "boardray"

    line: int
    column: int


class BatchError(Error):
    """A batch stopped at the item `index`. `answers` holds those of the items before it."""

    __module__ = "boardray"

    index: int
    answers: NDArray[Any]


def _message(status: int) -> str:
    return str(ffi.string(lib.boardray_status_message(status)).decode())


def refusal(status: int, detail: str = "") -> Error:
    error = Error(f"{_message(status)}; {detail}" if detail else _message(status))
    error.status = status
    return error


def check(status: int) -> None:
    if status:
        raise refusal(status)


def check_text(status: int, place: Any) -> None:
    if status:
        message = ffi.string(place.message).decode()
        error = TextError(f"line {place.line}, column {place.column}: {message}")
        error.status, error.line, error.column = status, place.line, place.column
        raise error


def check_batch(status: int, index: int, answers: NDArray[Any]) -> None:
    if status:
        error = BatchError(f"item {index}: {_message(status)}")
        error.status, error.index, error.answers = status, index, answers[:index]
        raise error
