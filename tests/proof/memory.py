"""The memory that a call may use. Any other access fails the proof."""

import copy
from dataclasses import dataclass
from typing import Self

import z3

from .bits import Bits, Fact, constant, join, lanes
from .library import Library
from .solver import UnprovedError, all_values

STACK = range(0x7FFF_0000_0000, 0x7FFF_0000_1000)


@dataclass(frozen=True, eq=False)
class Region:
    """The caller's bytes at a pointer, which may have any value. Without content, none is read."""

    name: str
    pointer: Bits
    size: int
    content: list[Bits] | None = None
    writable: bool = False


def mentions(value: Bits, symbol: Bits) -> bool:
    return not z3.substitute(value, (symbol, constant(0, 64))).eq(value)


class CallMemory:
    """As one path has left it. The conditions are those of the path."""

    def __init__(self, library: Library, chosen: int, regions: list[Region]) -> None:
        self.library, self.chosen, self.regions = library, chosen, regions
        self.conditions: list[Fact] = []
        self.stack: dict[int, Bits] = {}
        self.written: dict[Region, dict[int, Bits]] = {}
        self.touched: set[Region] = set()
        self.look_ups: list[tuple[Bits, list[int]]] = []
        self.table_reads: set[int] = set()

    def fork(self, condition: Fact) -> Self:
        other = copy.copy(self)
        other.conditions = [*self.conditions, condition]
        other.stack, other.look_ups = dict(self.stack), list(self.look_ups)
        other.touched, other.table_reads = set(self.touched), set(self.table_reads)
        other.written = {region: dict(cells) for region, cells in self.written.items()}
        return other

    def forget_stack_below(self, address: int) -> None:
        """A signal's handler may write there at any time."""
        self.stack = {at: byte for at, byte in self.stack.items() if at >= address}

    def locate(self, address: Bits) -> tuple[Region | None, Bits]:
        address = z3.simplify(address)
        for region in [] if z3.is_bv_value(address) else self.regions:
            if mentions(address, region.pointer):
                self.touched.add(region)
                return region, z3.simplify(address - region.pointer)
        return None, address

    def places(self, address: Bits) -> list[tuple[Fact, int]]:
        """Each number that the address can be, and when it is."""
        if z3.is_bv_value(address):
            return [(z3.BoolVal(True), address.as_long())]
        # A table's row is often read in parts, and one search serves them all.
        for earlier, values in self.look_ups:
            if z3.is_bv_value(distance := z3.simplify(address - earlier)):
                return [(earlier == at, (at + distance.as_long()) % 2**64) for at in values]
        self.look_ups.append((address, all_values(address, *self.conditions)))
        return [(address == at, at) for at in self.look_ups[-1][1]]

    def load(self, address: Bits, size: int, aligned: bool = False) -> Bits:
        region, offset = self.locate(address)
        places, value = self.places(offset), None
        for holds, at in places:
            check_alignment(region, at, size, aligned)
            here = self.read(region, at, size) if region else self.read_own(at, size)
            value = here if value is None else z3.If(holds, here, value)
            if len(places) > 1 and not region and at not in STACK:
                self.table_reads.update(range(at, at + size))
        return value

    def read(self, region: Region, at: int, size: int) -> Bits:
        if region.content is None or at + size > region.size:
            raise UnprovedError(f"a read outside the input, at {region.name} + {at}")
        if set(self.written) - {region}:
            raise UnprovedError(f"a read of {region.name} after a write that may overlap it")
        written = self.written.get(region, {})
        return join([written.get(n, region.content[n]) for n in range(at, at + size)])

    def read_own(self, at: int, size: int) -> Bits:
        if at in STACK and at + size - 1 in STACK:
            unset = [n for n in range(at, at + size) if n not in self.stack]
            self.stack |= {n: z3.FreshConst(z3.BitVecSort(8), "unset") for n in unset}
            return join([self.stack[n] for n in range(at, at + size)])
        if (at, size) == (self.library.chosen_at, 1):
            return constant(self.chosen, 8)
        return constant(int.from_bytes(self.library.constant(at, size), "little"), 8 * size)

    def store(self, address: Bits, value: Bits, aligned: bool = False) -> None:
        region, offset = self.locate(address)
        if not z3.is_bv_value(offset):
            raise UnprovedError("a write to a computed address")
        at, size = offset.as_long(), value.size() // 8
        check_alignment(region, at, size, aligned)
        if region and region.writable and at + size <= region.size:
            cells = self.written.setdefault(region, {})
        elif not region and at in STACK and at + size - 1 in STACK:
            cells = self.stack
        else:
            raise UnprovedError("a write to neither the output nor the call's own stack")
        cells.update(enumerate(lanes(value, 8), at))


def check_alignment(region: Region | None, at: int, size: int, aligned: bool) -> None:
    """A caller aligns the stack to 16 bytes, so more than that is an accident of STACK."""
    if aligned and (region or at % size or (at in STACK and size > 16)):
        raise UnprovedError("an access that must be aligned, and may not be")
