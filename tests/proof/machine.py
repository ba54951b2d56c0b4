"""Runs one export of the library on symbolic arguments, down every path that an input can take."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import angr
import claripy
import z3
from angr import sim_options
from angr.engines.vex import HeavyVEXMixin
from claripy.ast import BV

from .library import Library
from .memory import BOARD, CALLER, OUTPUT, STACK, Memory
from .solver import UnprovedError, example, term

MOST_BLOCKS = 200
ARGUMENT_REGISTERS = ["rdi", "rsi", "rdx", "rcx", "r8", "r9"]
SAVED_REGISTERS = ["rbx", "rbp", "r12", "r13", "r14", "r15"]

# None of angr's defaults. It is to solve nothing, and to hand over every successor: without
# COPY_STATES and PRODUCE_ZERODIV_SUCCESSORS it drops those that fault.
OPTIONS = {
    sim_options.COPY_STATES,
    sim_options.DO_CCALLS,
    sim_options.EXTENDED_IROP_SUPPORT,
    sim_options.LAZY_SOLVES,
    sim_options.NO_SYMBOLIC_JUMP_RESOLUTION,
    sim_options.PRODUCE_ZERODIV_SUCCESSORS,
    sim_options.SYMBOL_FILL_UNCONSTRAINED_REGISTERS,
    sim_options.SYMBOLIC,
    sim_options.SYMBOLIC_INITIAL_VALUES,
    sim_options.TRACK_CONSTRAINTS,
}

ROW = claripy.BVS("row", 32, explicit_name=True)
COL = claripy.BVS("col", 32, explicit_name=True)
COLOR = claripy.BVS("color", 8, explicit_name=True)
ARGUMENTS = {"board": BOARD, "row": ROW, "col": COL, "color": COLOR, "output": OUTPUT}


@dataclass(frozen=True)
class Path:
    """What a call does for the inputs that meet the condition."""

    condition: z3.BoolRef
    returned: z3.BitVecRef
    written: dict[int, z3.BitVecRef]
    keeps_registers: z3.BoolRef
    reads_board: bool
    functions: set[str]
    table_reads: set[int]


class Engine(HeavyVEXMixin):  # type: ignore[misc]
    def _perform_vex_expr_Op(self, op: str, args: Sequence[BV]) -> Any:  # noqa: N802
        if op.startswith("Iop_Avg8Ux"):
            return average_bytes(*args)
        return super()._perform_vex_expr_Op(op, args)

    def _perform_vex_stmt_Dirty_call(self, func_name: str, *_: Any, **__: Any) -> Any:  # noqa: N802
        raise UnprovedError(f"an instruction that angr only imitates: {func_name}")


def average_bytes(left: BV, right: BV) -> BV:
    """`pavgb`, which angr lacks."""
    pairs = zip(left.chop(8), right.chop(8), strict=True)
    return claripy.Concat(*((a.zero_extend(1) + b.zero_extend(1) + 1)[8:1] for a, b in pairs))


def in_register(value: BV) -> BV:
    """A caller extends a char to an int, and may leave anything above an int."""
    if value.size() == 64:
        return value
    return claripy.Concat(claripy.BVS("junk", 32), value.sign_extend(32 - value.size()))


def blank_state(library: Library, chosen: int) -> Any:
    # With this solver, angr raises an error wherever it would pick a value for a symbol.
    solver = angr.state_plugins.SimSolver(solver=claripy.SolverConcrete())
    plugins = {"memory": Memory(library, chosen), "solver": solver}
    return angr.SimState(project=library.project, options=set(OPTIONS), plugins=plugins)


def run(library: Library, chosen: int, export: str, arguments: Sequence[str]) -> list[Path]:
    """The paths of a call, with `chosen` as the library's cached choice of backend."""
    start = blank_state(library, chosen)
    start.regs.rip, start.regs.rsp = library.address_of(export), STACK
    for register, argument in zip(ARGUMENT_REGISTERS, arguments, strict=False):
        start.registers.store(register, in_register(ARGUMENTS[argument]))
    saved = {name: start.registers.load(name) for name in SAVED_REGISTERS}
    saved["rsp"] = claripy.BVV(STACK + 8, 64)

    engine, paths = Engine(library.project), []
    pending: list[tuple[Any, set[str]]] = [(start, set())]
    for _ in range(MOST_BLOCKS):
        state, functions = pending.pop()
        functions = functions | {library.function_at(state.addr)}
        for after in step(engine, state):
            if after.addr == CALLER:
                paths.append(finished(after, saved, functions))
            else:
                pending.append((after, functions))
        if not pending:
            return paths
    raise UnprovedError(f"no end after {MOST_BLOCKS} blocks of code")


def condition_of(state: Any) -> z3.BoolRef:
    return z3.And([term(constraint) for constraint in state.solver.constraints])


def step(engine: Engine, state: Any) -> list[Any]:
    """The states that some input reaches by running one block of code."""
    try:
        block = state.project.factory.block(state.addr).vex
        successors = engine.process(state, irsb=block).all_successors
    except angr.SimError as error:
        raise UnprovedError(f"angr cannot run the block at {state.addr:#x}: {error}") from error
    reached = [after for after in successors if example(condition_of(after)) is not None]
    for after in reached:
        if after.history.jumpkind not in ("Ijk_Boring", "Ijk_Call", "Ijk_Ret"):
            raise UnprovedError(f"{after.history.jumpkind} in the block at {state.addr:#x}")
        if after.regs.rip.symbolic:
            raise UnprovedError(f"a computed jump in the block at {state.addr:#x}")
    return reached


def finished(state: Any, saved: dict[str, BV], functions: set[str]) -> Path:
    return Path(
        condition=condition_of(state),
        returned=term(state.regs.rax),
        written={offset: term(byte) for offset, byte in state.memory.output.items()},
        keeps_registers=z3.And(
            [term(state.registers.load(name) == value) for name, value in saved.items()]
        ),
        reads_board=state.memory.reads_board,
        functions=functions,
        table_reads=state.memory.table_reads,
    )
