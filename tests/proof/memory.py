"""All the memory that a call may touch.

It replaces angr's, which picks one value for a symbolic address and invents what is not mapped.
"""

from typing import Any, Self

import claripy
import z3
from angr.storage.memory_mixins.memory_mixin import MemoryMixin
from claripy.ast import BV

from .library import Library
from .solver import UnprovedError, all_values, term

BOARD = claripy.BVS("board", 64, explicit_name=True)
OUTPUT = claripy.BVS("output", 64, explicit_name=True)
CELLS = [claripy.BVS(f"cell_{square}", 8, explicit_name=True) for square in range(64)]

# The stack pointer on entry, where the address to return to lies.
STACK = 0x7FFF_0000_0008
STACK_SIZE = 4096
CALLER = 0x7000_0000_0000


def offset_from(pointer: BV, address: BV) -> int | None:
    """How far the address is past the pointer, if that is the same for all inputs."""
    if not pointer.variables <= address.variables:
        return None
    offset = z3.simplify(term(address) - term(pointer))
    return int(offset.as_long()) if z3.is_bv_value(offset) else None


class Memory(MemoryMixin):  # type: ignore[misc]
    """A call may read the board and the library's constants, write its output, and use a stack."""

    def __init__(self, library: Library, chosen: int) -> None:
        super().__init__(memory_id="mem", endness="Iend_LE")
        self.library = library
        self.chosen = chosen
        self.stack = dict(enumerate(reversed(claripy.BVV(CALLER, 64).chop(8)), STACK))
        self.output: dict[int, BV] = {}
        self.reads_board = False
        self.table_reads: set[int] = set()

    def copy(self, memo: object = None) -> Self:
        twin = type(self)(self.library, self.chosen)
        twin.stack, twin.output = dict(self.stack), dict(self.output)
        twin.reads_board, twin.table_reads = self.reads_board, set(self.table_reads)
        return twin

    def load(self, addr: Any, size: Any = None, **options: Any) -> BV:
        address = plain_access(addr, options)
        if (offset := offset_from(BOARD, address)) is not None:
            if offset + size > len(CELLS):
                raise UnprovedError("a read outside the board")
            if self.output:
                raise UnprovedError("a read of the board after a write, which may overlap it")
            self.reads_board = True
            return claripy.Concat(*reversed(CELLS[offset : offset + size]))
        if address.concrete:
            return self.read(address.concrete_value, size)
        return self.look_up(address, size)

    def look_up(self, address: BV, size: int) -> BV:
        """Reads at every address that the inputs can lead to."""
        places = all_values(term(address), *map(term, self.state.solver.constraints))
        self.table_reads.update(at + i for at in places for i in range(size))
        value = self.read(places[0], size) if places else claripy.BVS("junk", 8 * size)
        for at in places[1:]:
            value = claripy.If(address == at, self.read(at, size), value)
        return value

    def read(self, at: int, size: int) -> BV:
        if (at, size) == (self.library.chosen_at, 1):
            return claripy.BVV(self.chosen, 8)
        if (constant := self.library.constant(at, size)) is not None:
            return claripy.BVV(int.from_bytes(constant, "little"), 8 * size)
        if STACK - STACK_SIZE <= at <= STACK + 8 - size:
            held = [self.stack.setdefault(at + i, claripy.BVS("junk", 8)) for i in range(size)]
            return claripy.Concat(*reversed(held))
        raise UnprovedError(f"a read at {at:#x}, which is no constant of the library")

    def store(self, addr: Any, data: Any, size: Any = None, **options: Any) -> None:
        address, values = plain_access(addr, options), data.chop(8)[::-1]
        if (offset := offset_from(OUTPUT, address)) is not None:
            self.output.update(enumerate(values, offset))
        elif address.concrete and len(values) <= STACK - address.concrete_value <= STACK_SIZE:
            self.stack.update(enumerate(values, address.concrete_value))
        else:
            raise UnprovedError("a write to neither the output nor the stack")


def plain_access(address: BV, options: dict[str, Any]) -> BV:
    if options.get("condition") is not None or options.get("endness") != "Iend_LE":
        raise UnprovedError("a masked or big-endian access to memory")
    return address
