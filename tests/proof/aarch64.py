"""The AArch64 instructions that the proved functions use, in objdump's syntax."""

import operator
import re
from collections.abc import Callable
from functools import reduce
from typing import ClassVar

import z3

from . import bits
from .bits import Bits, Fact, bit, constant, each, field, fill, join, lanes, mask, resize, top
from .cpu import Cpu, Instruction

SIZES = {"b": 8, "h": 16, "s": 32, "w": 32, "d": 64, "x": 64, "q": 128}
Binary = Callable[[Bits, Bits], Bits]
SHIFTS: dict[str, Binary] = {"lsl": operator.lshift, "lsr": z3.LShR, "asr": operator.rshift}
PLAIN: dict[str, Binary] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "and": operator.and_,
    "orr": operator.or_,
    "eor": operator.xor,
    "bic": lambda a, b: a & ~b,
    "eon": lambda a, b: a ^ ~b,
    "orn": lambda a, b: a | ~b,
}
UNARY: dict[str, Callable[[Bits], Bits]] = {
    "mov": lambda a: a,
    "mvn": operator.invert,
    "neg": operator.neg,
    "clz": lambda a: bits.zeros(a, leading=True),
    "rbit": lambda a: join(lanes(a, 1)[::-1]),
    "cnt": bits.ones,
}
LANEWISE: dict[str, Binary] = PLAIN | {
    "cmeq": lambda a, b: fill(a == b, a.size()),
    "cmhi": lambda a, b: fill(z3.UGT(a, b), a.size()),
    "cmtst": lambda a, b: fill(a & b != 0, a.size()),
    "shl": operator.lshift,
    "ushr": z3.LShR,
    "ushl": lambda a, b: z3.If(
        bit(b, 7), z3.LShR(a, resize(-resize(b, 8), a.size())), a << (b & 0xFF)
    ),
}
SELECTIONS: dict[str, Callable[[Bits], Bits]] = {
    "csel": lambda a: a,
    "csinc": lambda a: a + 1,
    "csinv": operator.invert,
}


def register(operand: str) -> tuple[str, int, int, int]:
    """The whole register, the first bit, the width, and the width of a lane."""
    if operand in ("sp", "xzr", "wzr"):
        size = 32 if operand == "wzr" else 64
        return "sp" if operand == "sp" else "zero", 0, size, size
    if found := re.fullmatch(r"(v\d+)\.(\d*)(\w)(?:\[(\d+)\])?", operand):
        lane = SIZES[found[3]]
        return found[1], int(found[4] or 0) * lane, int(found[2] or 1) * lane, lane
    size = SIZES[operand[0]]
    return f"{'x' if operand[0] in 'xw' else 'v'}{int(operand[1:])}", 0, size, size


def listed(operand: str) -> list[str]:
    """The registers in braces."""
    if found := re.fullmatch(r"\{v(\d+)(\.\w+)-v(\d+)\.\w+\}", operand):
        return [f"v{n}{found[2]}" for n in range(int(found[1]), int(found[3]) + 1)]
    names, _, index = operand[1:].partition("}")
    return [name + index for name in names.split(", ")]


class AArch64(Cpu):
    WIDTHS: ClassVar = (
        {f"x{n}": 64 for n in range(31)} | {"sp": 64} | {f"v{n}": 128 for n in range(32)}
    )
    ARGUMENTS: ClassVar = [f"x{n}" for n in range(8)]
    KEPT: ClassVar = dict.fromkeys(
        ["sp", *(f"x{n}" for n in range(19, 30)), *(f"v{n}" for n in range(8, 16))], 64
    )
    RESULT, STACK, RED_ZONE = "x0", "sp", 0

    def call(self, arguments: list[Bits], return_address: Bits) -> None:
        for name, value in zip(self.ARGUMENTS, arguments, strict=False):
            self.registers[name] = bits.insert(self.registers[name], 0, value)
        self.registers["x30"] = return_address

    def get(self, operand: str, width: int = 64) -> Bits:
        """The width is that of a number."""
        if operand.startswith("#"):
            return constant(int(operand[1:], 0), width)
        whole, start, size, _ = register(operand)
        return constant(0, size) if whole == "zero" else field(self.registers[whole], start, size)

    def put(self, operand: str, value: Bits) -> None:
        whole, start, size, _ = register(operand)
        if value.size() != size:
            raise NotImplementedError
        if "[" in operand:
            self.registers[whole] = bits.insert(self.registers[whole], start, value)
        elif whole != "zero":
            self.registers[whole] = resize(value, self.WIDTHS[whole])

    def values(self, operands: tuple[str, ...] | list[str], width: int) -> list[Bits]:
        """A shift or an extension applies to the operand before it."""
        values: list[Bits] = []
        for operand in operands:
            name, _, amount = operand.partition(" #")
            if name in SHIFTS:
                values[-1] = SHIFTS[name](values[-1], constant(int(amount), width))
            elif re.fullmatch("[us]xt[bhwx]", name):
                part = resize(values[-1], SIZES[name[3]])
                values[-1] = resize(part, width, signed=name[0] == "s") << int(amount or 0)
            else:
                values.append(self.get(operand, width))
        return values

    def condition(self, code: str) -> Fact:
        n, z, c, v = (self.flags[name] for name in "nzcv")
        holds = {"eq": z, "cs": c, "mi": n, "ls": z3.Or(~c, z), "lt": n != v, "le": z | (n != v)}
        opposite = {"ne": "eq", "cc": "cs", "pl": "mi", "hi": "ls", "ge": "lt", "gt": "le"}
        return holds[code] if code in holds else z3.Not(holds[opposite[code]])

    def execute(self, instruction: Instruction) -> None:
        name, operands = instruction.name, instruction.operands
        if name == "nop":
            pass
        elif name == "ret" and not operands:
            self.jump = z3.BoolVal(True), self.registers["x30"]
        elif re.fullmatch(r"bl?|b\...|[ct]bn?z", name):
            if name == "bl":
                self.registers["x30"] = constant(instruction.following, 64)
            self.jump = self.is_taken(name, operands), constant(int(operands[-1], 16), 64)
        elif name in ("adr", "adrp"):
            self.put(operands[0], constant(int(operands[1], 16), 64))
        elif re.fullmatch(r"(ld|st)(u?r[bh]?|p)|ld[14]", name):
            self.transfer(name, operands)
        elif any(re.match(r"[vbhsdq]\d", operand) for operand in operands):
            self.on_vectors(name, *operands)
        elif operands:
            self.on_integers(name, *operands)
        else:
            raise NotImplementedError

    def is_taken(self, name: str, operands: tuple[str, ...]) -> Fact:
        if name.startswith("b"):
            return self.condition(name[2:]) if "." in name else z3.BoolVal(True)
        value = self.get(operands[0])
        nonzero = value != 0 if name[0] == "c" else bit(value, int(operands[1][1:]))
        return nonzero if "n" in name else z3.Not(nonzero)

    def transfer(self, name: str, operands: tuple[str, ...]) -> None:
        [place] = [n for n, operand in enumerate(operands) if operand.startswith("[")]
        parts = operands[place].strip("[]!").split(", ")
        address = reduce(operator.add, self.values(parts, 64))
        after = address + sum(self.values(operands[place + 1 :], 64))
        names = listed(operands[0]) if name[2].isdigit() else operands[:place]
        size = SIZES[name[-1]] if name[-1] in "bh" else register(names[0])[2]
        if parts[0] == "sp" and z3.simplify(self.registers["sp"]).as_long() % 16:
            raise NotImplementedError
        if name.startswith("st"):
            self.memory.store(address, join([resize(self.get(x), size) for x in names]))
        else:
            loaded = self.memory.load(address, size * len(names) // 8)
            cells = lanes(loaded, register(names[0])[3] if name == "ld4" else size)
            for n, to in enumerate(names):
                self.put(to, resize(join(cells[n :: len(names)]), register(to)[2]))
        if operands[place].endswith("!") or operands[place + 1 :]:
            self.put(parts[0], after)

    def compare(self, a: Bits, b: Bits, subtract: bool) -> Bits:
        result, carry, overflow = bits.add(a, b, subtract)
        self.set_flags(n=top(result), z=result == 0, c=carry != subtract, v=overflow)
        return result

    def on_integers(self, name: str, to: str, *sources: str) -> None:
        width = register(to)[2]
        if alias := {"cmp": "subs", "cmn": "adds", "tst": "ands"}.get(name):
            return self.on_integers(alias, "wzr" if width == 32 else "xzr", to, *sources)
        if re.fullmatch("ccm[pn]|cs.*|cinc", name):
            holds = self.condition(sources[-1])
            return self.if_so(name, holds, to, self.values(sources[:-1], width))
        values = self.values(sources, width)
        if name in UNARY:
            result = UNARY[name](*values)
        elif name in PLAIN:
            result = PLAIN[name](*values)
        elif name in SHIFTS:
            result = SHIFTS[name](values[0], values[1] & width - 1)
        elif name in ("adds", "subs"):
            result = self.compare(values[0], values[1], subtract=name == "subs")
        elif name in ("ands", "bics"):
            result = PLAIN[name[:3]](*values)
            self.set_flags(n=top(result), z=result == 0, c=False, v=False)
        elif name == "movk":
            start = int(sources[1].removeprefix("lsl #")) if sources[1:] else 0
            result = bits.insert(self.get(to), start, self.get(sources[0], 16))
        elif name in ("ubfx", "ubfiz", "bfi", "bfxil"):
            start, size = values[1].as_long(), values[2].as_long()
            source, target = (start, 0) if "x" in name else (0, start)
            around = constant(0, width) if name[0] == "u" else self.get(to)
            result = bits.insert(around, target, field(values[0], source, size))
        else:
            raise NotImplementedError
        self.put(to, result)

    def if_so(self, name: str, holds: Fact, to: str, values: list[Bits]) -> None:
        if name in ("ccmp", "ccmn"):
            self.compare(self.get(to), values[0], subtract=name == "ccmp")
            for place, flag in enumerate("vczn"):
                self.flags[flag] = z3.If(holds, self.flags[flag], bit(values[1], place))
        elif name == "cset":
            self.put(to, resize(mask([holds]), register(to)[2]))
        elif name == "csetm":
            self.put(to, fill(holds, register(to)[2]))
        elif name == "cinc":
            self.put(to, z3.If(holds, values[0] + 1, values[0]))
        else:
            self.put(to, z3.If(holds, values[0], SELECTIONS[name](values[1])))

    def on_vectors(self, name: str, to: str, *sources: str) -> None:
        _, _, width, lane = register(to)
        if name == "tbl":
            table = [x for v in listed(sources[0]) for x in lanes(self.get(v), 8)]
            if len(table) == 48:
                raise NotImplementedError
            zero, indices = constant(0, 8), lanes(self.get(sources[1]), 8)
            found = [z3.If(z3.ULT(x, len(table)), bits.pick(table, x), zero) for x in indices]
            return self.put(to, join(found))
        values = self.values(sources, lane)
        a, b, old = values[0], values[:2][-1], self.get(to)
        if name in ("dup", "movi", "fmov", "mov", "umov") and (a.size() < width or width == lane):
            result = join([resize(a, lane)] * (width // lane))
        elif name in UNARY:
            result = each(lane, UNARY[name], a)
        elif name in ("and", "orr", "eor", "bic", "orn") and len(values) == 2:
            result = PLAIN[name](a, b)
        elif name in LANEWISE and len(values) == 2:
            result = each(lane, LANEWISE[name], a, join([b] * (width // b.size())))
        elif name in ("bif", "bit", "bsl"):
            choice, one, other = {"bif": (b, old, a), "bit": (b, a, old), "bsl": (old, a, b)}[name]
            result = one & choice | other & ~choice
        elif name == "sri":
            kept = ~z3.LShR(constant(-1, lane), b)
            result = each(lane, lambda x, y: x & kept | z3.LShR(y, b), old, a)
        elif name in ("shrn", "xtn"):
            start = b.as_long() if name == "shrn" else 0
            result = each(2 * lane, lambda x: field(x, start, lane), a)
        elif name == "ext":
            result = field(join([a, b]), 8 * values[2].as_long(), width)
        elif name in ("uzp1", "uzp2"):
            result = join(lanes(join([a, b]), lane)[int(name[3]) - 1 :: 2])
        elif name == "umaxv":
            result = reduce(lambda x, y: z3.If(z3.UGT(x, y), x, y), lanes(a, lane))
        elif name == "addv":
            result = reduce(operator.add, lanes(a, lane))
        else:
            raise NotImplementedError
        self.put(to, result)
