"""Every name that a release's manual showed is still there, with the arguments that it took."""

import inspect
import re
from functools import reduce
from pathlib import Path

import pytest

import boardray
from boardray import chess, othello

ROOT = Path(__file__).parents[3]
RELEASED = (ROOT / ".ci" / "released" / "python.txt").read_text().splitlines()


def parameters(function):
    return list(inspect.signature(function).parameters.values())


def member(owner, name):
    return getattr(owner, "__dataclass_fields__", {}).get(name) or getattr(owner, name, None)


def is_kept(line):
    name, _, arguments = line.removesuffix(")").partition("(")
    found = reduce(member, name.split("."), boardray)
    if found is None or not line.endswith(")"):
        return found is not None
    then, now = parameters(eval(f"lambda {arguments}: None")), parameters(found)
    kept = all(
        (old.name, old.kind) == (new.name, new.kind) and old.default in (old.empty, new.default)
        for old, new in zip(then, now, strict=False)
    )
    added = now[len(then) :]
    return kept and len(now) >= len(then) and all(new.default is not new.empty for new in added)


@pytest.mark.parametrize("line", RELEASED)
def test_a_released_name_is_kept(line):
    assert is_kept(line)


def test_the_list_has_every_export_and_only_what_the_manual_shows():
    names = {line.partition("(")[0] for line in RELEASED}
    for prefix, module in ("", boardray), ("othello.", othello), ("chess.", chess):
        assert {prefix + name for name in module.__all__} - names == set()
    code = re.findall(r"```.*?```|`.*?`", (ROOT / "docs" / "python.md").read_text(), re.DOTALL)
    shown = set(re.findall(r"\w+", " ".join(code)))
    assert {name for name in names if name.rpartition(".")[2] not in shown} == set()


@pytest.mark.parametrize(
    "line",
    [
        "othello.gone",
        "check_move(board, row, col, color)",
        "check_move(board, r, c)",
        "othello.start(rows=6, cols=None)",
    ],
)
def test_a_break_would_be_noticed(line):
    assert not is_kept(line)


def test_errors_keep_their_fields():
    with pytest.raises(boardray.TextError) as text:
        othello.replay("f5\n a1")
    assert (text.value.status, text.value.line, text.value.column) == (12, 2, 2)
    with pytest.raises(boardray.BatchError) as batch:
        othello.legal_moves_batch(othello.start_batch(2)[0], ["B", "?"])
    assert (batch.value.cause, batch.value.index, len(batch.value.answers)) == ("COLOR", 1, 1)
    assert isinstance(text.value, boardray.Error)
    assert isinstance(batch.value, ValueError)
