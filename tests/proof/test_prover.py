"""The prover refuses each kind of wrong or doubtful code."""

import ctypes
import dataclasses
import pathlib
import random
import subprocess
from itertools import product

import angr
import pytest
import z3

from . import machine, rules, solver
from .backends import require_backend
from .claims import little_endian, prove
from .library import Library
from .solver import UnprovedError

FIRST = rules.CELL[0, 0]
IS_BLACK = rules.count([rules.one_of(FIRST, "B")], 8)
RULE = rules.Rule("right", ["board", "output"], 1, rules.NULL, lambda: [rules.Case([], IS_BLACK)])


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    path = tmp_path_factory.mktemp("proof") / "specimens.so"
    source = pathlib.Path(__file__).with_name("specimens.c")
    flags = ["-O1", "-Wall", "-Wextra", "-Werror", "-fno-delete-null-pointer-checks"]
    subprocess.run(["cc", *flags, "-shared", "-fPIC", source, "-o", path], check=True)
    return Library(path)


def paths_of(library, export):
    return machine.run(library, 0, export, RULE.arguments)


def test_right_code_is_proved(library):
    prove(RULE, paths_of(library, "right"))


@pytest.mark.parametrize(
    ("export", "complaint"),
    [
        ("wrong_answer", "the answer is right"),
        ("wrong_status", "the status is right"),
        ("writes_on_refusal", "a refusal writes nothing"),
        ("writes_nothing", "a success writes its output"),
        ("writes_past_output", "a success writes its output, and no more"),
        ("writes_board", "a write to neither"),
        ("writes_variable", "a write to neither"),
        ("writes_callers_stack", "a write to neither"),
        ("reads_null", "a NULL board is not read"),
        ("reads_past_board", "a read outside the board"),
        ("reads_board_after_write", "after a write"),
        ("reads_variable", "no constant of the library"),
        ("reads_anywhere", "more than 256 values"),
        ("reads_unset_register", "the answer is right"),
        ("needs_alignment", "Ijk_SigSEGV"),
        ("spoils_register", "registers are kept"),
        ("divides_by_zero", "Ijk_SigFPE"),
        ("traps", "Ijk_SigTRAP"),
        ("uses_avx512", "Ijk_NoDecode|cannot run"),
        ("reads_clock", "only imitates"),
        ("jumps_anywhere", "a computed jump"),
        ("never_ends", "no end"),
    ],
)
def test_wrong_code_is_refused(library, export, complaint):
    with pytest.raises(UnprovedError, match=complaint):
        prove(RULE, paths_of(library, export))


def test_a_lost_path_is_noticed(library):
    with pytest.raises(UnprovedError, match="every input takes a path"):
        prove(RULE, paths_of(library, "right")[1:])


def test_a_missing_case_is_noticed(library):
    rule = dataclasses.replace(RULE, cases=lambda: [rules.Case([(FIRST, 0)], IS_BLACK)])
    with pytest.raises(UnprovedError, match="the cases cover"):
        prove(rule, paths_of(library, "right"))


@pytest.mark.parametrize("entered", [set(), {"Sse2"}, {"Avx2", "Sse2"}])
def test_another_backend_is_noticed(library, entered):
    path = dataclasses.replace(paths_of(library, "right")[0], functions=entered)
    with pytest.raises(UnprovedError, match="avx2 was to run"):
        require_backend([path], "avx2")


def test_angr_cannot_pick_a_value_for_a_symbol(library):
    state = machine.blank_state(library, 0)
    with pytest.raises(angr.errors.SimSolverError):
        state.solver.eval(machine.ROW)


def test_a_query_that_runs_out_of_time_proves_nothing(monkeypatch):
    monkeypatch.setattr(solver, "SECONDS_FOR_A_QUERY", 0.01)
    a, b = z3.BitVecs("a b", 64)
    with pytest.raises(UnprovedError, match="gave up"):
        solver.example(z3.UDiv(a, b) * b + z3.URem(a, b) != a)


def test_the_model_of_pavgb_agrees_with_this_cpu_on_every_pair_of_bytes(library):
    [path] = paths_of(library, "average")
    answer, cells = little_endian(path.written), list(rules.CELL.values())[:32]
    pairs = list(product(range(256), repeat=2))
    random.Random(1).shuffle(pairs)
    numbers = [z3.BitVecVal(byte, 8) for byte in range(256)]
    native, out = ctypes.CDLL(str(library.path)).average, ctypes.create_string_buffer(16)
    for start in range(0, len(pairs), 16):
        left, right = zip(*pairs[start : start + 16], strict=True)
        native(bytes(left + right), out)
        model = z3.Model()
        for cell, byte in zip(cells, left + right, strict=True):
            model.update_value(cell, numbers[byte])
        assert solver.number(model, answer) == int.from_bytes(out.raw, "little")
