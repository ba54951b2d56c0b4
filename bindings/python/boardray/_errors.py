"""The library's statuses as exceptions. The native module raises what the functions here make."""

from typing import TYPE_CHECKING, Any

from . import _native

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Error(ValueError):
    """The library refused a call. `status` is the cause's number in the C header."""

    __module__ = "boardray"

    # The fields are set after construction so that errors survive pickling, as between processes.
    status: int

    @property
    def cause(self) -> str:
        """The name of the status, such as "OCCUPIED" for BOARDRAY_ERROR_OCCUPIED."""
        return _native.status_name(self.status) or str(self.status)


class TextError(Error):
    """A text was refused at `line` and `column`, which count from 1."""

    __module__ = "boardray"

    line: int
    column: int


class RecordError(TextError):
    """Game or position `number`, from 1, of a file was refused. `path` is None for bytes."""

    __module__ = "boardray"

    path: str | None
    number: int


class BatchError(Error):
    """A batch stopped at the item `index`. `answers` holds any that it gave before it."""

    __module__ = "boardray"

    index: int
    answers: "NDArray[Any]"


def refusal(status: int, message: str) -> Error:
    error = Error(message)
    error.status = status
    return error


def text_error(status: int, message: str, line: int, column: int) -> TextError:
    error = TextError(message)
    error.status, error.line, error.column = status, line, column
    return error


def record_error(
    path: str | None, status: int, number: int, line: int, column: int, cause: str
) -> RecordError:
    file = "" if path is None else f"{path!r}, "
    error = RecordError(f"{file}record {number}, line {line}, column {column}: {cause}")
    error.status, error.line, error.column = status, line, column
    error.path, error.number = path, number
    return error


def batch_error(status: int, message: str, index: int, answers: "NDArray[Any]") -> BatchError:
    error = BatchError(message)
    error.status, error.index, error.answers = status, index, answers[:index]
    return error
