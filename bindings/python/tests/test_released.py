"""Every released name is still there, with the arguments that it took, and every name is listed."""

import inspect
from functools import reduce
from pathlib import Path

import pytest

import boardray
from boardray import chess, othello

RELEASED = (Path(__file__).parents[3] / ".ci" / "released" / "python.txt").read_text().splitlines()


def parameters(function):
    return [(p.name, p.kind, p.default) for p in inspect.signature(function).parameters.values()]


def member(owner, name):
    return getattr(owner, "__dataclass_fields__", {}).get(name) or getattr(owner, name, None)


def public_names():
    for prefix, module in ("", boardray), ("othello.", othello), ("chess.", chess):
        for name in module.__all__:
            yield prefix + name
            if inspect.isclass(owner := getattr(module, name)):
                members = {**vars(owner), **getattr(owner, "__dataclass_fields__", {})}
                yield from (f"{prefix}{name}.{part}" for part in members if part[0] != "_")


def is_kept(line):
    name, _, arguments = line.removesuffix(")").partition("(")
    found = reduce(member, name.split("."), boardray)
    if found is None or not line.endswith(")"):
        return found is not None
    then, now = parameters(eval(f"lambda {arguments}: None")), parameters(found)
    added = now[len(then) :]
    return now[: len(then)] == then and all(p[2] is not inspect.Parameter.empty for p in added)


@pytest.mark.parametrize("line", RELEASED)
def test_a_released_name_is_kept(line):
    assert is_kept(line)


def test_no_public_name_is_missing_from_the_list():
    assert set(public_names()) - {line.partition("(")[0] for line in RELEASED} == set()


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


def test_results_and_errors_keep_their_fields():
    why = othello.explain_move(othello.start(), 2, 3, "B")
    down = why.lines[4]
    assert (why.legal, why.flips) == (True, [(3, 3)])
    assert (down.step, down.verdict, down.length, down.end) == (
        (1, 0),
        othello.Verdict.GOOD,
        1,
        (4, 3),
    )

    with pytest.raises(boardray.TextError) as text:
        othello.replay("f5\n a1")
    assert (text.value.status, text.value.line, text.value.column) == (12, 2, 2)
    with pytest.raises(boardray.BatchError) as batch:
        othello.legal_moves_batch(othello.start_batch(2)[0], ["B", "?"])
    assert (batch.value.cause, batch.value.index, len(batch.value.answers)) == ("COLOR", 1, 1)
    assert isinstance(text.value, boardray.Error)
    assert isinstance(batch.value, ValueError)
