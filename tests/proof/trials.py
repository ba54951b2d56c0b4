"""Tests the models of instructions against a CPU, or an emulator of one.

Each form of instruction runs on the same random states, and all registers, the flags, the memory
and the jump must come out as its model says. trials.c is the program that compares them.
"""

import dataclasses
import pathlib
import random
import re
import subprocess
from collections.abc import Iterable

import z3

from . import bits
from .bits import Bits, constant
from .cpu import Cpu, Instruction
from .library import Library
from .solver import UnprovedError, number
from .x86 import PARTS, X86

SAMPLES = 48
# The program's fixed addresses. Code starts with the one target of all jumps, then has a slot
# for each instruction. The state starts with the memory, and the stack pointer is in its middle.
CODE, SLOT, STATE, MEMORY = 0x1000_0000, 32, 0x1004_0000, 512
INDEX = "x28"
FLAGS = "nzcv"


class Window:
    """The memory of a trial."""

    def __init__(self) -> None:
        self.content = z3.BitVec("memory", 8 * MEMORY)

    def load(self, address: Bits, size: int, aligned: bool = False) -> Bits:
        return bits.field(self.content, 8 * (z3.simplify(address).as_long() - STATE), 8 * size)

    def store(self, address: Bits, value: Bits, aligned: bool = False) -> None:
        start = 8 * (z3.simplify(address).as_long() - STATE)
        self.content = bits.insert(self.content, start, value)


def movable(cpu: type[Cpu], instruction: Instruction) -> Instruction:
    """The same instruction, with the trial's memory and target in place of the library's."""
    name, operands = instruction.name, list(instruction.operands)
    if re.fullmatch(r"j.*|call|bl?|b\...|[ct]bn?z|adrp?", name):
        operands[-1] = hex(CODE)
    for n, operand in enumerate(operands):
        if name == "lea":  # What was relative to rip is too far to assemble.
            operands[n] = re.sub(r"\[0x\w+\]", f"[{CODE:#x}]", operand)
        elif cpu is X86:
            place = "[rsp+0x40]" if X86.needs_alignment(name) else "[rsp+0x41]"
            operands[n] = re.sub(r"\[.*\]", place, operand)
        elif operand.startswith("["):
            operand = re.sub(
                r"^\[\w+", "[sp", re.sub(r"(, [xw])\d+", rf"\g<1>{INDEX[1:]}", operand)
            )
            operands[n] = re.sub(r"#(-?)\d{3,}", r"#\g<1>32", operand)
    return dataclasses.replace(instruction, operands=tuple(operands))


def form(instruction: Instruction) -> str:
    """Leaves out only which registers of a kind it names."""
    seen: dict[str, int] = {}

    def kind(found: re.Match[str]) -> str:
        word = found[0]
        if word in PARTS:
            whole, start, width = PARTS[word]
            return f"{whole[0]}{start}:{width}:{seen.setdefault(whole, len(seen))}"
        if re.fullmatch(r"[xwvqdshb]\d+", word):
            return f"{word[0]}{seen.setdefault(word[1:], len(seen))}"
        return word

    return instruction.name + " " + re.sub(r"\w+", kind, ",".join(instruction.operands))


def random_bytes(rng: random.Random, size: int, sample: int) -> bytes:
    """Random bytes are never equal, zero or small, so most samples draw on a few values."""
    lane = [1, 4, 8, 64][sample % 4]
    few = [0, -1, 1, 1 << 8 * lane - 1, sample, 8, 0x42, rng.getrandbits(8 * lane)]
    pool = [few[:2], few[:4], few, []][sample // 4 % 4]
    values = [rng.choice(pool) if pool else rng.getrandbits(8 * lane) for _ in range(0, size, lane)]
    return b"".join((value % 256**lane).to_bytes(lane, "little") for value in values)[:size]


class Trials:
    def __init__(self, cpu: type[Cpu]) -> None:
        self.cpu = cpu
        self.fixed = {cpu.STACK: STATE + MEMORY // 2} | ({} if cpu is X86 else {INDEX: 3})
        self.symbols = self.state_of(cpu(window := Window()), window)
        self.offsets, self.size = {}, 0
        for name, symbol in self.symbols.items():
            self.offsets[name] = self.size
            self.size += -(-symbol.size() // 128) * 16
        rng = random.Random(1)
        self.samples = [self.sample(rng, n) for n in range(SAMPLES)]

    @staticmethod
    def state_of(cpu: Cpu, window: Window) -> dict[str, Bits]:
        facts = cpu.flags | {"jumped": cpu.jump[0] if cpu.jump else z3.BoolVal(False)}
        small = {name: bits.resize(bits.mask([fact]), 8) for name, fact in facts.items()}
        return {"memory": window.content} | cpu.registers | small

    def sample(self, rng: random.Random, n: int) -> tuple[bytes, z3.ModelRef]:
        state, model = bytearray(self.size), z3.Model()
        for name, symbol in self.symbols.items():
            size = symbol.size() // 8
            value = int.from_bytes(random_bytes(rng, size, n), "little")
            if name == "memory":  # Where x86's ret finds its target.
                value = value & ~((2**64 - 1) << 4 * MEMORY) | CODE << 4 * MEMORY
            value = (self.fixed | {"x30": CODE, "jumped": 0}).get(name, value)
            if name in list(FLAGS):
                value = rng.getrandbits(1)
                model.update_value(z3.Bool(name), z3.BoolVal(bool(value)))
            elif name != "jumped":
                model.update_value(symbol, z3.BitVecVal(value, symbol.size()))
            state[self.offsets[name] : self.offsets[name] + size] = value.to_bytes(size, "little")
        return bytes(state), model

    def changes(self, instruction: Instruction) -> bytes:
        """For each sample, what the model changes, in the format that trials.c states."""
        cpu = self.cpu(window := Window())
        cpu.registers |= {name: constant(value, 64) for name, value in self.fixed.items()}
        cpu.step(instruction)
        after = self.state_of(cpu, window)
        changed = {name: x for name, x in after.items() if not x.eq(self.symbols[name])}
        data = bytearray()
        for _, model in self.samples:
            if cpu.jump and number(model, cpu.jump[1]) != CODE:
                raise UnprovedError(f"the model of `{instruction}` jumps astray")
            for name, term in changed.items():
                value, size = model.eval(term), term.size() // 8
                known = z3.is_bv_value(value)
                data += self.offsets[name].to_bytes(2, "little") + size.to_bytes(2, "little")
                data += b"\1" + value.as_long().to_bytes(size, "little") if known else b"\0"
            data += bytes(4)
        return bytes(data)

    def x86_frame(self) -> tuple[list[str], list[str]]:
        """The code that loads the state, and the code that stores it."""
        at = {name: f"[{STATE + offset}]" for name, offset in self.offsets.items()}
        moves = {name: {"z": "vmovdqu64", "k": "kmovq"}.get(name[0], "mov") for name in X86.WIDTHS}
        kept = [name for name in X86.KEPT if name != "rsp"]
        load = [*(f"push {name}" for name in kept), "mov [own], rsp", "mov [own+8], rdi", "push 0"]
        for flag, place in zip(FLAGS, (7, 6, 0, 11), strict=True):
            load += [f"movzx eax, byte ptr {at[flag]}", f"shl eax, {place}", "or [rsp], eax"]
        load += ["popfq", *(f"{move} {x}, {at[x]}" for x, move in moves.items()), "jmp [own+8]"]
        store = [f"mov byte ptr {at['jumped']}, 1", "finish:"]
        store += [f"set{code} {at[flag]}" for flag, code in zip(FLAGS, "szco", strict=True)]
        store += [f"{move} {at[name]}, {name}" for name, move in moves.items()]
        return load, [*store, "mov rsp, [own]", *(f"pop {name}" for name in kept[::-1]), "ret"]

    def aarch64_frame(self) -> tuple[list[str], list[str]]:
        """Likewise. The index register holds the state's address, while tpidr_el0 holds its value."""
        at = {name: f"[{INDEX}, #{offset}]" for name, offset in self.offsets.items()}
        plain = {x.replace("v", "q"): at[x] for x in self.cpu.WIDTHS if x not in ("sp", INDEX)}
        kept = list(enumerate([*(f"x{n}" for n in range(19, 31)), "x1", "x2"]))
        kept += list(enumerate((f"d{n}" for n in range(8, 16)), len(kept)))
        point = f"mov {INDEX}, #{STATE}"
        load = ["adr x3, own", "mov x1, sp", "mrs x2, tpidr_el0"]
        load += [*(f"str {x}, [x3, #{8 * n}]" for n, x in kept), point, "mov x2, #0"]
        for place, flag in enumerate(FLAGS):
            load += [f"ldrb w1, {at[flag]}", f"orr x2, x2, x1, lsl #{31 - place}"]
        load += ["msr nzcv, x2", f"ldr x1, {at['sp']}", "mov sp, x1", "msr tpidr_el0, x0"]
        load += [*(f"ldr {x}, {place}" for x, place in plain.items())]
        load += [f"mrs {INDEX}, tpidr_el0", f"br {INDEX}"]
        store = []
        for jumped in (1, 0):
            store += [f"msr tpidr_el0, {INDEX}", point, f"str x0, {at['x0']}", f"mov w0, #{jumped}"]
            store += ["b 1f", "finish:"] if jumped else ["1:"]
        store += [f"strb w0, {at['jumped']}", "mov x0, sp", f"str x0, {at['sp']}"]
        store += ["mrs x0, tpidr_el0", f"str x0, {at[INDEX]}"]
        store += [f"str {x}, {place}" for x, place in plain.items() if x != "x0"]
        for flag, code in zip(FLAGS, ("mi", "eq", "cs", "vs"), strict=True):
            store += [f"cset w0, {code}", f"strb w0, {at[flag]}"]
        store += ["adr x3, own", *(f"ldr {x}, [x3, #{8 * n}]" for n, x in kept)]
        return load, [*store, "mov sp, x1", "msr tpidr_el0, x2", "ret"]

    def assembly(self, instructions: list[Instruction], folder: pathlib.Path) -> str:
        x86 = self.cpu is X86
        load, store = self.x86_frame() if x86 else self.aarch64_frame()
        jump, start = ("jmp", []) if x86 else ("b", [f"mov {INDEX}, #{self.fixed[INDEX]}"])
        lines = [".intel_syntax noprefix"] if x86 else []
        lines += ['.section .trials, "ax"', "target:", f"{jump} taken"]
        changes = bytearray()
        for n, instruction in enumerate(instructions, 1):
            text = re.sub(f"{CODE:#x}$", "target", str(instruction))
            lines += [f".org {SLOT * n}", *start, text, f"{jump} finish"]
            # Only a call uses the address that follows it.
            following = CODE + SLOT * n + (5 if x86 else 8)
            changes += self.changes(dataclasses.replace(instruction, following=following))
        (folder / "changes").write_bytes(changes)
        (folder / "samples").write_bytes(b"".join(state for state, _ in self.samples))
        lines += ["attempt:", *load, "taken:", *store, '.section .state, "aw"']
        lines += ["state:", f".space {self.size}", ".data", "names:"]
        lines += [f'.asciz "{instruction}"' for instruction in instructions]
        lines += [f'{name}: .incbin "{folder / name}"' for name in ("changes", "samples")]
        lines += ['.section .state, "aw"', "own: .space 256"]
        lines += [".globl attempt, state, names, changes, samples", '.section .note.GNU-stack, ""']
        return "\n".join(lines) + "\n"


def try_instructions(library: Library, used: Iterable[Instruction], folder: pathlib.Path) -> int:
    """Returns how many forms there were, if the CPU agrees with the model of each."""
    moved = (movable(library.cpu, instruction) for instruction in used)
    instructions = list({form(instruction): instruction for instruction in moved}.values())
    trials, program = Trials(library.cpu), folder / "trials"
    (folder / "trials.s").write_text(trials.assembly(instructions, folder))
    sizes = {"COUNT": len(instructions), "SAMPLES": SAMPLES, "SIZE": trials.size}
    defines = [f"-D{name}={n}" for name, n in (sizes | {"CODE": CODE, "SLOT": SLOT}).items()]
    places = f"-Wl,--section-start=.trials={CODE:#x},--section-start=.state={STATE:#x}"
    sources = [pathlib.Path(__file__).with_name("trials.c"), folder / "trials.s"]
    flags = ["-O1", "-Wall", "-Wextra", "-Werror", "-static", "-no-pie", places, *defines]
    subprocess.run([library.tools + "gcc", *flags, *sources, "-o", program], check=True)
    runner = pathlib.Path(__file__).with_name("execute")
    result = subprocess.run([runner, library.tools, program], stdout=subprocess.PIPE, check=False)
    if result.returncode or b"all agree" not in result.stdout:
        found = result.stdout.decode() or f"the trials ended with status {result.returncode}"
        raise UnprovedError(f"the CPU and the model differ:\n{found}")
    return len(instructions)
