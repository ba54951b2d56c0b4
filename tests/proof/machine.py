"""Runs an export on symbolic arguments, down every path."""

import copy
from dataclasses import dataclass

import z3

from .bits import Bits, Fact, constant, resize
from .cpu import Instruction
from .library import Library
from .memory import STACK, CallMemory, Region
from .solver import UnprovedError, possible

CALLER = 0x5555_0000_0000
MOST_STEPS = 5000


@dataclass(frozen=True)
class Path:
    condition: Fact
    returned: Bits
    keeps_registers: Fact
    memory: CallMemory
    trace: list[tuple[str, Instruction]]


def run(
    library: Library, chosen: int, export: str, arguments: list[Bits], regions: list[Region]
) -> list[Path]:
    """`chosen` is the library's cached choice of backend."""
    if export not in library.exports:
        raise UnprovedError(f"the library does not export {export}")
    memory = CallMemory(library, chosen, regions)
    cpu = library.cpu(memory)
    cpu.registers[cpu.STACK] = constant(STACK.stop, 64)
    before = dict(cpu.registers)
    cpu.call(arguments, constant(CALLER, 64))
    trace: list[tuple[str, Instruction]] = []
    waiting = [(cpu, memory, library.exports[export], trace)]
    paths, steps = [], 0
    while waiting:
        cpu, memory, at, trace = waiting.pop()
        while at != CALLER:
            if (steps := steps + 1) > MOST_STEPS:
                raise UnprovedError(f"no end after {MOST_STEPS} instructions")
            trace.append(library.instruction(at))
            cpu.step(instruction := trace[-1][1])
            if not z3.is_bv_value(top := z3.simplify(cpu.registers[cpu.STACK])):
                raise UnprovedError("a computed stack pointer")
            memory.forget_stack_below(top.as_long() - cpu.RED_ZONE)
            at = instruction.following
            if cpu.jump is None:
                continue
            taken, target = cpu.jump[0], z3.simplify(cpu.jump[1])
            plainly = z3.simplify(taken)
            if z3.is_false(plainly):
                continue
            if not z3.is_true(plainly):
                if not possible(*memory.conditions, taken):
                    continue
                if possible(*memory.conditions, z3.Not(taken)):
                    other = copy.copy(cpu)
                    other.registers, other.flags = dict(cpu.registers), dict(cpu.flags)
                    other.memory = others = memory.fork(z3.Not(taken))
                    waiting.append((other, others, at, list(trace)))
                    memory.conditions.append(taken)
            if not z3.is_bv_value(target):
                raise UnprovedError("a computed jump")
            at = target.as_long()
        kept = [resize(cpu.registers[r] ^ before[r], width) == 0 for r, width in cpu.KEPT.items()]
        returned = cpu.registers[cpu.RESULT]
        paths.append(Path(z3.And(memory.conditions), returned, z3.And(kept), memory, trace))
    return paths
