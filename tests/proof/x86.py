"""The x86-64 instructions that the proved functions use, in objdump's Intel syntax."""

import operator
import re
from collections.abc import Callable
from functools import reduce
from typing import ClassVar

import z3

from . import bits
from .bits import Bits, Fact, bit, constant, each, field, fill, join, lanes, mask, resize, top
from .cpu import Cpu, Instruction

# Each name of a register, with the whole register, the first bit and the width.
PARTS: dict[str, tuple[str, int, int]] = {}
for _names in (
    *(f"r{x}x e{x}x {x}x {x}l" for x in "abcd"),
    *(f"r{x} e{x} {x} {x}l" for x in ("si", "di", "bp", "sp")),
    *(f"r{n} r{n}d r{n}w r{n}b" for n in range(8, 16)),
):
    PARTS |= {name: (_names.split()[0], 0, 64 >> n) for n, name in enumerate(_names.split())}
PARTS |= {f"{x}h": (f"r{x}x", 8, 8) for x in "abcd"}
PARTS |= {f"k{n}": (f"k{n}", 0, 64) for n in range(8)}
PARTS |= {f"{x}mm{n}": (f"zmm{n}", 0, 128 << i) for i, x in enumerate("xyz") for n in range(32)}

SIZES = {
    name + ("" if n == 0 else "WORD"): 8 << n
    for n, name in enumerate(["BYTE", "", "D", "Q", "XMM", "YMM", "ZMM"])
}
LANE = {"b": 8, "w": 16, "d": 32, "q": 64}
Binary = Callable[[Bits, Bits], Bits]
LOGIC: dict[str, Binary] = {
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "andn": lambda a, b: ~a & b,
}
SHIFTS: dict[str, Binary] = {
    **dict.fromkeys(["shl", "sll"], operator.lshift),
    **dict.fromkeys(["shr", "srl"], z3.LShR),
    **dict.fromkeys(["sar", "sra"], operator.rshift),
}
LANEWISE: dict[str, Binary] = {
    "add": operator.add,
    "sub": operator.sub,
    "avg": lambda a, b: field(z3.ZeroExt(1, a) + z3.ZeroExt(1, b) + 1, 1, a.size()),
}
COMPARISONS: dict[str, Callable[[Bits, Bits], Fact]] = {
    "cmpeq": operator.eq,
    "cmpneq": operator.ne,
    "cmpgt": operator.gt,
    "testm": lambda a, b: a & b != 0,
    "testnm": lambda a, b: a & b == 0,
}


class X86(Cpu):
    WIDTHS: ClassVar = {whole: size for name, (whole, _, size) in PARTS.items() if name == whole}
    ARGUMENTS: ClassVar = ["rdi", "rsi", "rdx", "rcx", "r8", "r9"]
    KEPT: ClassVar = dict.fromkeys(["rsp", "rbx", "rbp", "r12", "r13", "r14", "r15"], 64)
    RESULT, STACK, RED_ZONE = "rax", "rsp", 128

    def call(self, arguments: list[Bits], return_address: Bits) -> None:
        for name, value in zip(self.ARGUMENTS, arguments, strict=False):
            extended = resize(value, max(32, value.size()), signed=True)
            self.registers[name] = bits.insert(self.registers[name], 0, extended)
        self.push(return_address)

    def address(self, operand: str) -> Bits:
        if not (found := re.fullmatch(r"(?:\w+ (?:PTR|BCST) )?\[(.*)\]", operand)):
            raise NotImplementedError
        total = constant(0, 64)
        for term in re.findall(r"-?[^+-]+", found[1]):
            name, _, scale = term.partition("*")
            if name in PARTS:
                total += self.registers[name] << int(scale or 1).bit_length() - 1
            else:
                total += int(term, 16)
        return total

    def get(self, operand: str, width: int = 0, aligned: bool = False) -> Bits:
        """The width is that of a number, or of a broadcast from memory."""
        if "[" in operand:
            size = SIZES[operand.split()[0]]
            value = self.memory.load(self.address(operand), size // 8, aligned and size >= 128)
            return join([value] * (width // size)) if "BCST" in operand else value
        if operand[0].isdigit():
            return constant(int(operand, 0), width)
        whole, start, size = PARTS[operand]
        return field(self.registers[whole], start, size)

    def put(self, operand: str, value: Bits, vex: bool = False, aligned: bool = False) -> None:
        if value.size() != width_of(operand):
            raise NotImplementedError
        if "[" in operand:
            self.memory.store(self.address(operand), value, aligned and value.size() >= 128)
            return
        whole, start, size = PARTS[operand]
        old = self.registers[whole]
        clears = size == 32 or vex
        self.registers[whole] = (
            resize(value, old.size()) if clears else bits.insert(old, start, value)
        )

    def push(self, value: Bits) -> None:
        self.registers["rsp"] -= 8
        self.memory.store(self.registers["rsp"], value)

    def pop(self) -> Bits:
        value = self.memory.load(self.registers["rsp"], 8)
        self.registers["rsp"] += 8
        return value

    def condition(self, code: str) -> Fact:
        n, z, c, v = (self.flags[name] for name in "nzcv")
        holds = {"e": z, "b": c, "s": n, "be": z3.Or(c, z), "l": n != v, "le": z3.Or(z, n != v)}
        opposite = {"ne": "e", "ae": "b", "ns": "s", "a": "be", "ge": "l", "g": "le"}
        return holds[code] if code in holds else z3.Not(holds[opposite[code]])

    def execute(self, instruction: Instruction) -> None:
        name, operands = instruction.name, instruction.operands
        if name == "nop" or re.fullmatch(r"(data16 |cs )+nop .*|xchg ax, ax", str(instruction)):
            pass
        elif name == "ret" and not operands:
            self.jump = z3.BoolVal(True), self.pop()
        elif name == "call" or name.startswith("j"):
            [target] = operands
            if name == "call":
                self.push(constant(instruction.following, 64))
            taken = z3.BoolVal(True) if name in ("call", "jmp") else self.condition(name[1:])
            self.jump = taken, constant(int(target, 16), 64)
        elif name == "vzeroupper":
            for n in range(16):
                self.put(f"xmm{n}", self.get(f"xmm{n}"), vex=True)
        elif name.startswith("k"):
            self.on_masks(name[1:-1], LANE[name[-1]], *operands)
        elif any(re.match("[xyz]mm", operand) for operand in operands):
            self.on_vectors(name, *operands)
        elif operands:
            self.on_integers(name, *operands)
        else:
            raise NotImplementedError

    def on_integers(self, name: str, to: str, *sources: str) -> None:
        width = width_of(to)
        if name == "lea":
            return self.put(to, resize(self.address(sources[0]), width))
        values = [self.get(source, width) for source in sources]
        if name in ("mov", "movabs", "movzx", "movsx", "movsxd"):
            return self.put(to, resize(values[0], width, signed="sx" in name))
        if name == "pop":
            return self.put(to, self.pop())
        if name.startswith("set"):
            return self.put(to, resize(mask([self.condition(name[3:])]), 8))
        old = self.get(to)
        a, b = [old, old, *values][-2:]
        if name == "push" and width == 64:
            self.push(b)
        elif name.startswith("cmov"):
            self.put(to, z3.If(self.condition(name[4:]), b, a))
        elif name == "not":
            self.put(to, ~b)
        elif name in ("add", "sub", "cmp", "neg", "inc", "dec"):
            if not values:
                a, b = (constant(0, width), b) if name == "neg" else (b, constant(1, width))
            result, carry, overflow = bits.add(a, b, subtract=name not in ("add", "inc"))
            carry = self.flags["c"] if name in ("inc", "dec") else carry
            self.set_flags(n=top(result), z=result == 0, c=carry, v=overflow)
            if name != "cmp":
                self.put(to, result)
        elif name in ("adc", "sbb"):
            carry = resize(mask([self.flags["c"]]), width)
            partial, first, _ = bits.add(a, b, subtract=name == "sbb")
            result, second, _ = bits.add(partial, carry, subtract=name == "sbb")
            self.set_flags(n=top(result), z=result == 0, c=z3.Or(first, second))
            self.put(to, result)
        elif name in LOGIC or name == "test":
            result = LOGIC[name.replace("test", "and")](a, b)
            self.set_flags(n=top(result), z=result == 0, c=False, v=False)
            if name != "test":
                self.put(to, result)
        elif name.removesuffix("x") in SHIFTS:
            count = resize(b, width) & (63 if width == 64 else 31)
            result = SHIFTS[name[:3]](a, count)
            if name in SHIFTS and sources[0] != "cl" and z3.simplify(count).as_long():
                self.set_flags(n=top(result), z=result == 0)
            elif name in SHIFTS:
                self.set_flags()
            self.put(to, result)
        elif name == "bt" and to in PARTS:
            self.set_flags(z=self.flags["z"], c=bit(z3.LShR(a, b & width - 1), 0))
        elif name == "imul" and values:
            self.set_flags()
            self.put(to, a * b)
        elif name == "blsr":
            self.set_flags(n=top(b & b - 1), z=b & b - 1 == 0, c=b == 0, v=False)
            self.put(to, b & b - 1)
        elif name == "popcnt":
            self.set_flags(n=False, z=b == 0, c=False, v=False)
            self.put(to, bits.ones(b))
        elif name == "tzcnt":
            # A CPU without BMI runs it as bsf, which has other flags and no result for zero.
            self.set_flags()
            unknown = z3.FreshConst(b.sort(), "undefined")
            self.put(to, z3.If(b == 0, unknown, bits.zeros(b, leading=False)))
        else:
            raise NotImplementedError

    def on_masks(self, name: str, width: int, to: str, *sources: str) -> None:
        values = [resize(self.get(source), width) for source in sources]
        if name == "ortest":
            either = resize(self.get(to), width) | values[0]
            self.set_flags(n=False, z=either == 0, c=either == -1, v=False)
        else:
            result = values[0] if name == "mov" else LOGIC[name](*values)
            self.put(to, resize(result, width_of(to)))

    @staticmethod
    def needs_alignment(name: str) -> bool:
        """Whether an instruction faults on a whole vector in memory that is not aligned."""
        return bool(re.match("v?mov(dqa|aps)", name) or not re.match("v|mov(dqu|ups)", name))

    def on_vectors(self, name: str, first: str, *sources: str) -> None:
        aligned = self.needs_alignment(name)
        vex, name = name.startswith("v"), name.removeprefix("v")
        to, *masking = re.findall(r"[^{}]+", first)
        width = max(width_of(operand) for operand in (to, *sources))
        values = [self.get(source, width, aligned) for source in sources]
        if name in ("ptest", "testps"):
            a, b = self.get(to), values[0]
            if name == "testps":
                a, b = (mask([top(x) for x in lanes(both, 32)]) for both in (a, b))
            return self.set_flags(n=False, z=a & b == 0, c=~a & b == 0, v=False)
        if (not vex and not name.startswith("mov")) or name.startswith("pternlog"):
            values.insert(0, self.get(to))
        result = vector_result(name, width_of(to), to.startswith("k"), values)
        if masking and to.startswith("k"):
            result &= self.get(masking[0])
        elif masking:
            lane = int(found[0]) if (found := re.search(r"\d+$", name)) else LANE[name[-1]]
            old = constant(0, result.size()) if "z" in masking else self.get(to)
            chosen, pairs = (
                self.get(masking[0]),
                zip(lanes(result, lane), lanes(old, lane), strict=True),
            )
            result = join([z3.If(bit(chosen, n), *pair) for n, pair in enumerate(pairs)])
        self.put(to, result, vex, aligned)


def width_of(operand: str) -> int:
    if operand[0].isdigit():
        return 0
    return SIZES[operand.split()[0]] if "[" in operand else PARTS[operand][2]


def vector_result(name: str, width: int, to_mask: bool, values: list[Bits]) -> Bits:
    """The values are the sources in order, and the width is the destination's."""
    lane, stem, last = LANE.get(name[-1], 0), name[1:-1], values[-1]
    a, b = values[0], values[:2][-1]
    if re.fullmatch(r"mov(dq[au]\d*|[au]ps)", name):
        return a
    if name in ("movd", "movq"):
        return resize(resize(a, lane), width)
    if size := {"pmovmskb": 8, "pmovb2m": 8, "movmskps": 32, "movmskpd": 64}.get(name):
        return resize(mask([top(x) for x in lanes(last, size)]), width)
    if found := re.fullmatch(r"p(andn|and|or|xor)[dq]?|(andn|and|or|xor)ps", name):
        return LOGIC[found[1] or found[2]](a, b)
    if stem in LANEWISE:
        return each(lane, LANEWISE[stem], a, b)
    if stem in COMPARISONS:
        facts = [
            COMPARISONS[stem](x, y) for x, y in zip(lanes(a, lane), lanes(b, lane), strict=True)
        ]
        return resize(mask(facts), 64) if to_mask else join([fill(x, lane) for x in facts])
    if stem in SHIFTS and z3.is_bv_value(b):
        count = constant(min(b.as_long() % 2**64, lane), lane)
        return each(lane, lambda x: SHIFTS[stem](x, count), a)
    if stem in ("sllv", "srlv"):
        return each(lane, SHIFTS[stem[:3]], a, b)
    if stem == "broadcast":
        return join([resize(a, lane)] * (width // lane))
    if stem == "lzcnt":
        return each(lane, lambda x: bits.zeros(x, leading=True), a)
    if name == "permb":
        table = lanes(b, 8)
        return each(8, lambda index: bits.pick(table, index), a)
    if name == "pshufb":
        return each(128, shuffle_bytes, a, b)
    if name in ("packssdw", "packsswb"):
        return each(128, lambda x, y: each(2 * lane, saturate, join([x, y])), a, b)
    if name == "pblendvb":
        return each(8, lambda x, y, choice: z3.If(top(choice), y, x), *values)
    if re.fullmatch("punpck[lh]qdq", name):
        start = 64 * (name[6] == "h")
        return each(128, lambda x, y: join([field(x, start, 64), field(y, start, 64)]), a, b)
    if not z3.is_bv_value(last):
        raise NotImplementedError
    number = last.as_long()
    if name == "pshufd":
        order = [number >> shift & 3 for shift in (0, 2, 4, 6)]
        return each(128, lambda x: join([field(x, 32 * n, 32) for n in order]), values[-2])
    if stem == "insr":
        return bits.insert(a, number * lane, resize(b, lane))
    if re.fullmatch(r"extract[if](128|64x4|32x4)", name):
        return field(a, number * width, width)
    if re.fullmatch(r"insert[if](128|64x4|32x4)", name):
        return bits.insert(a, number * b.size(), b)
    if stem == "ternlog":
        rows = [
            reduce(operator.and_, (x if row & 4 >> n else ~x for n, x in enumerate(values[:3])))
            for row in range(8)
            if number >> row & 1
        ]
        return reduce(operator.or_, rows, constant(0, width))
    raise NotImplementedError


def saturate(value: Bits) -> Bits:
    half = value.size() // 2
    most = constant(2 ** (half - 1) - 1, half)
    fits = resize(resize(value, half), 2 * half, signed=True) == value
    return z3.If(fits, resize(value, half), z3.If(top(value), ~most, most))


def shuffle_bytes(source: Bits, indices: Bits) -> Bits:
    table = lanes(source, 8)
    return each(8, lambda x: z3.If(top(x), constant(0, 8), bits.pick(table, x)), indices)
