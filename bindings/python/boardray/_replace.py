"""Writing a file whole, or not at all."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

# These name files that the process has open, as a shell's `>>` left them.
_DESCRIPTORS = "/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/"


@contextmanager
def replacing(path: str) -> Iterator[BinaryIO]:
    """A file that takes the place of path if the block ends well. A link goes on leading to it.

    A pipe or a device cannot be replaced, and is written to.
    """
    old = None
    with suppress(FileNotFoundError):
        old = os.stat(path)
    if (old and not stat.S_ISREG(old.st_mode)) or os.path.abspath(path).startswith(_DESCRIPTORS):
        with open(path, "ab") as file:
            yield file
        return
    if old:
        os.close(os.open(path, os.O_WRONLY))  # a file that may not be written may not be replaced

    target = os.path.realpath(path) if os.path.islink(path) else path
    draft = os.path.join(os.path.dirname(target), f".{os.urandom(8).hex()}.tmp")
    mode = stat.S_IMODE(old.st_mode) if old else 0o666
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if old:
                _keep_access(draft, old)
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except BaseException as error:
        with suppress(OSError):
            os.unlink(draft)
        if isinstance(error, OSError) and error.filename == draft:
            raise OSError(error.errno, error.strerror, path) from None
        raise


def _keep_access(path: str, old: os.stat_result) -> None:
    if hasattr(os, "chown"):
        for owner, group in (-1, old.st_gid), (old.st_uid, -1):
            with suppress(OSError):  # only root may give a file away
                os.chown(path, owner, group)
    os.chmod(path, stat.S_IMODE(old.st_mode))
