"""What the models of both architectures share."""

import re
from dataclasses import dataclass
from typing import ClassVar, Protocol, Self

import z3

from .bits import Bits, Fact
from .solver import UnprovedError


@dataclass(frozen=True)
class Instruction:
    name: str
    operands: tuple[str, ...]
    following: int

    @classmethod
    def parse(cls, text: str, following: int) -> Self:
        """Takes objdump's text, and makes an address that is relative to rip absolute."""
        if found := re.search(r"# ([0-9a-f]+)", text):
            text = re.sub(r"rip[+-]0x[0-9a-f]+", "0x" + found[1], text)
        name, *rest = re.split(r"# |//|<", text)[0].split(None, 1)
        operands = re.findall(r"(?:\[.*?\]|\{.*?\}|[^,])+", "".join(rest))
        return cls(name, tuple(operand.strip() for operand in operands), following)

    def __str__(self) -> str:
        return f"{self.name} {', '.join(self.operands)}"


class Memory(Protocol):
    """Sizes are in bytes. An access that must be aligned is so to its size."""

    def load(self, address: Bits, size: int, aligned: bool = False) -> Bits: ...

    def store(self, address: Bits, value: Bits, aligned: bool = False) -> None: ...


class Cpu:
    """Each register starts as a symbol of its own name. The flags are n, z, c and v."""

    WIDTHS: ClassVar[dict[str, int]]
    ARGUMENTS: ClassVar[list[str]]
    KEPT: ClassVar[dict[str, int]]
    RESULT: ClassVar[str]
    STACK: ClassVar[str]
    RED_ZONE: ClassVar[int]

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.registers = {name: z3.BitVec(name, width) for name, width in self.WIDTHS.items()}
        self.flags: dict[str, Fact] = {name: z3.Bool(name) for name in "nzcv"}
        self.jump: tuple[Fact, Bits] | None = None

    def step(self, instruction: Instruction) -> None:
        """Leaves in `jump` when and where the instruction jumps, if it can."""
        self.jump = None
        try:
            self.execute(instruction)
        except (NotImplementedError, KeyError, ValueError, z3.Z3Exception) as error:
            raise UnprovedError(f"there is no model of `{instruction}`") from error

    def set_flags(self, **flags: Fact | bool) -> None:
        """A flag that is not given may be anything from now on."""
        for name in "nzcv":
            value = flags[name] if name in flags else z3.FreshBool("undefined")
            self.flags[name] = z3.BoolSort().cast(value)

    def execute(self, instruction: Instruction) -> None:
        raise NotImplementedError

    def call(self, arguments: list[Bits], return_address: Bits) -> None:
        """Does what a caller does."""
        raise NotImplementedError
