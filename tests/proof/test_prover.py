"""The prover refuses each kind of wrong or doubtful code."""

import dataclasses
import pathlib
import subprocess

import pytest
import z3

from . import aarch64, machine, rules, solver, x86
from .backends import require_backend
from .claims import prove
from .cpu import Instruction
from .library import ARCHITECTURES, Library
from .solver import UnprovedError
from .trials import try_instructions

FIRST = rules.CELL[0, 0]
OUTCOME = [rules.SUCCESS, rules.count([rules.one_of(FIRST, "B")], 8)]
REGIONS = [rules.READ_BOARD, rules.output(1)]
RULE = rules.Rule(
    "right", [rules.BOARD, rules.OUTPUT], REGIONS, rules.NULL, [rules.Case([], OUTCOME)]
)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    path = tmp_path_factory.mktemp("proof") / "specimens.so"
    source = pathlib.Path(__file__).with_name("specimens.c")
    flags = [
        "-O1",
        "-fcf-protection=none",
        "-Wall",
        "-Wextra",
        "-Werror",
        "-fno-delete-null-pointer-checks",
    ]
    subprocess.run(["cc", *flags, "-shared", "-fPIC", source, "-o", path], check=True)
    return Library(path)


def paths_of(library, export):
    return machine.run(library, 0, export, RULE.arguments, RULE.regions)


@pytest.mark.parametrize("export", ["right", "uses_red_zone"])
def test_right_code_is_proved(library, export):
    prove(RULE, paths_of(library, export))


@pytest.mark.parametrize(
    ("export", "complaint"),
    [
        ("hidden", "does not export"),
        ("wrong_answer", "the answer is right"),
        ("wrong_status", "the answer is right"),
        ("wrong_refusal", "a refusal names its cause"),
        ("writes_on_refusal", "a refusal writes nothing"),
        ("writes_nothing", "a success writes its output"),
        ("writes_past_output", "a write to neither"),
        ("writes_board", "a write to neither"),
        ("writes_variable", "a write to neither"),
        ("writes_callers_stack", "a write to neither"),
        ("reads_null", "no NULL pointer is followed"),
        ("reads_address_zero", "no constant of the library"),
        ("reads_past_board", "a read outside the input"),
        ("reads_board_after_write", "after a write"),
        ("reads_variable", "no constant of the library"),
        ("reads_anywhere", "more than 256 values"),
        ("reads_unset_register", "the answer is right"),
        ("needs_alignment", "must be aligned"),
        ("needs_aligned_stack", "must be aligned"),
        ("passes_red_zone", "the answer is right"),
        ("spoils_register", "registers are kept"),
        ("divides_by_zero", "no model of `div"),
        ("traps", "no model of `int3"),
        ("uses_unknown_vector", "no model of `aesenc"),
        ("reads_clock", "no model of `rdtsc"),
        ("jumps_anywhere", "no model of `jmp"),
        ("never_ends", "no end"),
    ],
)
def test_wrong_code_is_refused(library, export, complaint):
    with pytest.raises(UnprovedError, match=complaint):
        prove(RULE, paths_of(library, export))


def test_another_kind_of_file_is_refused():
    with pytest.raises(UnprovedError, match="no shared library"):
        Library(pathlib.Path(__file__))


def test_a_lost_path_is_noticed(library):
    with pytest.raises(UnprovedError, match="every input takes a path"):
        prove(RULE, paths_of(library, "right")[1:])


def test_a_missing_case_is_noticed(library):
    rule = dataclasses.replace(RULE, cases=[rules.Case([(FIRST, 0)], OUTCOME)])
    with pytest.raises(UnprovedError, match="the cases cover"):
        prove(rule, paths_of(library, "right"))


@pytest.mark.parametrize("entered", ["", "Sse2", "Avx2 Sse2"])
def test_another_backend_is_noticed(library, entered):
    [path] = [path for path in paths_of(library, "right") if path.memory.written]
    with pytest.raises(UnprovedError, match="avx2 was to run"):
        require_backend([dataclasses.replace(path, trace=[(entered, None)])], "avx2")


def test_a_query_that_runs_out_of_time_proves_nothing(monkeypatch):
    monkeypatch.setattr(solver, "SECONDS_FOR_A_QUERY", 0.01)
    a, b = z3.BitVecs("a b", 64)
    with pytest.raises(UnprovedError, match="gave up"):
        solver.example(z3.UDiv(a, b) * b + z3.URem(a, b) != a)


@pytest.mark.parametrize(
    ("machine_name", "models", "name", "text"),
    [
        ("EM_X86_64", x86.LANEWISE, "avg", "vpavgb ymm1,ymm2,ymm0"),
        ("EM_AARCH64", aarch64.LANEWISE, "cmtst", "cmtst v0.2d, v1.2d, v2.2d"),
    ],
)
def test_a_wrong_model_is_noticed(library, monkeypatch, tmp_path, machine_name, models, name, text):
    cpu, tools, _ = ARCHITECTURES[machine_name]
    monkeypatch.setattr(library, "cpu", cpu)
    monkeypatch.setattr(library, "tools", tools)
    monkeypatch.setitem(models, name, lambda a, b: a & b)
    with pytest.raises(UnprovedError, match=f"(?s)the model differ.*{name}"):
        try_instructions(library, [Instruction.parse(text, 0)], tmp_path)
