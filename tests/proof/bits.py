"""Operations on strings of bits. Lists of lanes and of bits start with the lowest."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeAlias

import z3

Bits: TypeAlias = z3.BitVecRef
Fact: TypeAlias = z3.BoolRef


@cache
def constant(value: int, width: int) -> Bits:
    return z3.BitVecVal(value, width)


def field(value: Bits, start: int, width: int) -> Bits:
    return value if width == value.size() else z3.Extract(start + width - 1, start, value)


def resize(value: Bits, width: int, signed: bool = False) -> Bits:
    more = width - value.size()
    if more <= 0:
        return field(value, 0, width)
    return z3.SignExt(more, value) if signed else z3.ZeroExt(more, value)


def join(parts: Sequence[Bits]) -> Bits:
    if len(parts) == 1:
        return parts[0]
    half = len(parts) // 2
    return z3.Concat(join(parts[half:]), join(parts[:half]))


def lanes(value: Bits, width: int) -> list[Bits]:
    return [field(value, start, width) for start in range(0, value.size(), width)]


def insert(whole: Bits, start: int, part: Bits) -> Bits:
    end = start + part.size()
    below = [field(whole, 0, start)] if start else []
    above = [field(whole, end, whole.size() - end)] if end < whole.size() else []
    return join([*below, part, *above])


def each(width: int, operation: Callable[..., Bits], *vectors: Bits) -> Bits:
    return join(
        [operation(*lane) for lane in zip(*(lanes(v, width) for v in vectors), strict=True)]
    )


def bit(value: Bits, index: int) -> Fact:
    return field(value, index, 1) == constant(1, 1)


def top(value: Bits) -> Fact:
    return bit(value, value.size() - 1)


def fill(fact: Fact, width: int) -> Bits:
    return z3.If(fact, constant(-1, width), constant(0, width))


def mask(facts: Sequence[Fact]) -> Bits:
    return join([fill(fact, 1) for fact in facts])


def pick(table: Sequence[Bits], index: Bits) -> Bits:
    """Uses as many of the index's low bits as the table, a power of two long, needs."""
    index = z3.simplify(field(index, 0, len(table).bit_length() - 1))
    if z3.is_bv_value(index):
        return table[index.as_long()]
    for place in range(index.size()):
        odd = bit(index, place)
        table = [
            a if a.eq(b) else z3.If(odd, b, a) for a, b in zip(table[::2], table[1::2], strict=True)
        ]
    return table[0]


def ones(value: Bits) -> Bits:
    counts = lanes(value, 1)
    while len(counts) > 1:
        counts = [
            z3.ZeroExt(1, a) + z3.ZeroExt(1, b)
            for a, b in zip(counts[::2], counts[1::2], strict=True)
        ]
    return resize(counts[0], value.size())


def zeros(value: Bits, leading: bool) -> Bits:
    width = value.size()
    count = constant(width, 8)
    for n in reversed(range(width)):
        count = z3.If(bit(value, width - 1 - n if leading else n), constant(n, 8), count)
    return resize(count, width)


def add(a: Bits, b: Bits, subtract: bool) -> tuple[Bits, Fact, Fact]:
    """The result, the carry or borrow, and the signed overflow."""
    if subtract:
        return a - b, z3.ULT(a, b), top((a ^ b) & (a ^ (a - b)))
    return a + b, z3.ULT(a + b, a), top(~(a ^ b) & (a ^ (a + b)))
