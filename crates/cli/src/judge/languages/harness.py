"""Calls a Python solution on each case; ../program.rs has the protocol."""

# ruff: noqa: S102

from __future__ import annotations

import array
import ast
import contextlib
import itertools
import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar

SOURCE, HOME, FUNCTION, VERSION, FOLDER = sys.argv[1:]
ANSWERS = os.open(Path(FOLDER, "answers"), os.O_WRONLY | os.O_APPEND)

# A solution has all the names of these modules, the later ones first, and then the modules too.
SUPPLIED = (
    "string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json builtins typing"
)


class ArrayModule(ModuleType):
    """Solutions take `array` for the module, or for its class."""

    def __call__(self, *arguments: Any) -> Any:
        return array.array(*arguments)


class Python2(ast.NodeTransformer):
    """Gives / and the methods of a dict their old meanings."""

    METHODS: ClassVar = {
        "iteritems": "items",
        "iterkeys": "keys",
        "itervalues": "values",
        "has_key": "__contains__",
    }

    def __init__(self, tree: ast.Module) -> None:
        imports = [node for node in tree.body if isinstance(node, ast.ImportFrom)]
        self.divides = all(alias.name != "division" for node in imports for alias in node.names)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        node.attr = self.METHODS.get(node.attr, node.attr)
        return self.generic_visit(node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if self.divides and isinstance(node.op, ast.Div):
            node.right = self.divisor(node.right)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if self.divides and isinstance(node.op, ast.Div):
            node.value = self.divisor(node.value)
        return node

    def divisor(self, node: ast.expr) -> ast.expr:
        return ast.copy_location(ast.Call(ast.Name("_divisor", ast.Load()), [node], []), node)


class Divisor(int):
    """A whole number that divides another as in Python 2."""

    def __rtruediv__(self, other: Any) -> Any:
        return other // int(self) if isinstance(other, int) else other / int(self)


def python_2_names() -> dict[str, Any]:
    lazy = {"izip": zip, "imap": map, "ifilter": filter, "izip_longest": itertools.zip_longest}
    vars(itertools).update(lazy)
    vars(sys)["maxint"] = sys.maxsize

    def old_filter(keeps: Any, items: Any) -> Any:
        kept = list(filter(keeps, items))
        if isinstance(items, str):
            return "".join(kept)
        return tuple(kept) if isinstance(items, tuple) else kept

    return {
        **lazy,
        **dict.fromkeys(["unicode", "basestring"], str),
        "long": int,
        "unichr": chr,
        "xrange": range,
        "cmp": lambda a, b: (a > b) - (a < b),
        "range": lambda *arguments: list(range(*arguments)),
        "zip": lambda *arguments: list(zip(*arguments)),
        "map": lambda *arguments: list(map(*arguments)),
        "filter": old_filter,
        "_divisor": lambda number: Divisor(number) if isinstance(number, int) else number,
    }


def load() -> dict[str, Any]:
    """Runs the solution's file, but not as __main__, and returns its names."""
    module = sys.modules["solution"] = ModuleType("solution")
    names = vars(module)
    for supplied in SUPPLIED.split():
        exec(f"from {supplied} import *", names)
    exec("import os, array, " + ", ".join(SUPPLIED.split()), names)
    array.__class__ = ArrayModule
    with contextlib.suppress(ImportError):
        exec("import sortedcontainers; from sortedcontainers import *", names)
    tree = ast.parse(Path(SOURCE).read_text(encoding="utf-8"), SOURCE)
    if VERSION == "2":
        names.update(python_2_names())
        tree = ast.fix_missing_locations(Python2(tree).visit(tree))
    sys.path.append(HOME)
    exec(compile(tree, SOURCE, "exec", dont_inherit=True), names)
    return names


def find(names: dict[str, Any]) -> Callable[..., Any] | None:
    """The function to call. A method gets a new Solution each time."""
    owner: Any = names.get("Solution")
    if hasattr(owner, FUNCTION):
        return lambda *arguments: getattr(owner(), FUNCTION)(*arguments)
    return names.get(FUNCTION)


def say(text: str) -> None:
    os.write(ANSWERS, f"{text}\n".encode(errors="replace"))


def report(error: BaseException) -> None:
    """A missing package, or a function that takes other arguments, is no wrong answer."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != SOURCE:
        frames = frames.tb_next
    lines = traceback.format_exception(type(error), error, frames)
    is_missing = isinstance(error, ModuleNotFoundError)
    if isinstance(error, NameError) and "name 'Sorted" in str(error):
        is_missing = "sortedcontainers" not in sys.modules
        lines += ["LeetCode has that unasked: pip install sortedcontainers"] * is_missing
    say("!raised" if frames and not is_missing else "!unfit")
    say("".join(line for line in lines if __file__ not in line))


def main() -> None:
    cases = Path(FOLDER, "cases").read_text(encoding="ascii").split()
    if len(cases) < 16:
        sys.stdout = open(1, "w", buffering=1, closefd=False, errors="replace")  # noqa: SIM115
    call = find(load())
    if call is None:
        say(f"!unfit\n{SOURCE}: class Solution has no method {FUNCTION}")
        return
    say("ready")
    for c in map(list, cases):
        board = [c[:8], c[8:16], c[16:24], c[24:32], c[32:40], c[40:48], c[48:56], c[56:64]]
        answer = call(board) if c[66] == "-" else call(board, int(c[64]), int(c[65]), c[66])
        if not isinstance(answer, int) and getattr(answer, "shape", None) == ():
            answer = answer.item()  # a NumPy scalar
        say(str(answer).lower() if isinstance(answer, bool) else repr(answer))


sys.setrecursionlimit(5000)
try:
    main()
except BaseException as error:  # noqa: BLE001
    report(error)
with contextlib.suppress(Exception):
    sys.stdout.flush()
# The solution's threads and exit handlers are not waited for.
os._exit(0)
