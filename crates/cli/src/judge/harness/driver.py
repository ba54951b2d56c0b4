"""Calls a Python solution on each case; ../program.rs describes the files."""

# ruff: noqa: S102

from __future__ import annotations

import contextlib
import linecache
import mmap
import os
import re
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

SOURCE, NAME, HOME, FUNCTION, FOLDER = sys.argv[1:]
TEXT = Path(SOURCE).read_text(encoding="utf-8")

# This is how LeetCode's template for Python 2 begins.
MAY_BE_PYTHON_2 = re.search(r"class\s+Solution\s*\(\s*object\s*\)", TEXT)
PYTHON_2_HINT = (
    "This ran as Python 3, where / gives a float, zip, map and filter give no list, "
    "and print is a function.\n"
)

# A solution has all the names of these modules, the later ones first, and then the modules too.
SUPPLIED = (
    "string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json builtins typing"
)


def load() -> dict[str, Any]:
    """Runs the solution's file, but not as __main__, and returns its names."""
    linecache.cache[NAME] = (len(TEXT), None, TEXT.splitlines(keepends=True), NAME)
    module = sys.modules["solution"] = ModuleType("solution")
    names = vars(module)
    for supplied in SUPPLIED.split():
        exec(f"from {supplied} import *", names)
    exec("import " + ", ".join(SUPPLIED.split()), names)
    with contextlib.suppress(ImportError):
        exec("import sortedcontainers; from sortedcontainers import *", names)
    if MAY_BE_PYTHON_2:
        names["xrange"] = range
    sys.path.append(HOME)
    exec(compile(TEXT, NAME, "exec", dont_inherit=True), names)
    return names


def find(names: dict[str, Any]) -> Callable[..., Any] | None:
    """The function to call. A method gets a new Solution each time."""
    owner: Any = names.get("Solution")
    if hasattr(owner, FUNCTION):
        return lambda *arguments: getattr(owner(), FUNCTION)(*arguments)
    return names.get(FUNCTION)


def describe(error: BaseException) -> str:
    """The traceback, from where it enters the solution."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != NAME:
        frames = frames.tb_next
    lines = traceback.format_exception(type(error), error, frames)
    if MAY_BE_PYTHON_2 and isinstance(error, (TypeError, SyntaxError, AttributeError)):
        lines.append(PYTHON_2_HINT)
    return "".join(lines)


def is_the_solutions_fault(error: BaseException) -> bool:
    """Not so for a missing package, or a function that takes other arguments."""
    frames = traceback.walk_tb(error.__traceback__)
    was_entered = any(frame.f_code.co_filename == NAME for frame, _ in frames)
    return was_entered and not isinstance(error, ModuleNotFoundError)


def judge(call: Callable[..., Any], cases: str, begun: memoryview) -> str:
    for count, at in enumerate(range(0, len(cases), 68), 1):
        c = list(cases[at : at + 68])
        board = [c[:8], c[8:16], c[16:24], c[24:32], c[32:40], c[40:48], c[48:56], c[56:64]]
        is_move = c[66] != "\0"
        begun[0] = count
        answer = call(board, ord(c[64]), ord(c[65]), c[66]) if is_move else call(board)
        if not isinstance(answer, int) and getattr(answer, "shape", None) == ():
            answer = answer.item()  # a NumPy scalar
        if not isinstance(answer, int) or answer != ord(c[67]):
            shown = str(answer).lower() if isinstance(answer, bool) else repr(answer)
            return f"wrong\n{shown:.200}"
    return "accepted\n"


def verdict() -> str:
    cases = Path(FOLDER, "cases").read_bytes().decode("latin-1")
    with open(Path(FOLDER, "begun"), "r+b") as counter:
        begun = memoryview(mmap.mmap(counter.fileno(), 4)).cast("I")
    if len(cases) < 1000:
        # What a short run prints may be shown, and must not be lost in a hang.
        sys.stdout = open(1, "w", buffering=1, closefd=False, errors="replace")  # noqa: SIM115
    try:
        call = find(load())
        if call is None:
            return f"unfit\n{NAME}: class Solution has no method {FUNCTION}\n"
        return judge(call, cases, begun)
    except BaseException as error:  # noqa: BLE001
        word = "raised" if begun[0] and is_the_solutions_fault(error) else "unfit"
        return f"{word}\n{describe(error)}"


def die_with_the_judge() -> None:
    if sys.platform == "linux":
        with contextlib.suppress(ImportError):
            import ctypes

            pr_set_pdeathsig, sigkill = 1, 9
            ctypes.CDLL(None).prctl(pr_set_pdeathsig, sigkill)


die_with_the_judge()
sys.setrecursionlimit(5000)
Path(FOLDER, "verdict").write_text(verdict(), encoding="utf-8", errors="replace")
with contextlib.suppress(Exception):
    sys.stdout.flush()
# The solution's threads and exit handlers are not waited for.
os._exit(0)
