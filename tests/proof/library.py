"""The shared library as a file: its symbols, its constants and its instructions."""

import re
import subprocess
from pathlib import Path

from elftools.common.exceptions import ELFError
from elftools.elf.constants import P_FLAGS
from elftools.elf.elffile import ELFFile

from .aarch64 import AArch64
from .cpu import Cpu, Instruction
from .solver import UnprovedError
from .x86 import X86

ARCHITECTURES: dict[str, tuple[type[Cpu], str, list[str]]] = {
    "EM_X86_64": (X86, "x86_64-linux-gnu-", ["-Mintel"]),
    "EM_AARCH64": (AArch64, "aarch64-linux-gnu-", []),
}
# Where the library is taken to be loaded. At 0, a read through NULL would find its header.
BASE = 0x7E00_0000_0000


class Library:
    """Addresses are those of the loaded library."""

    def __init__(self, path: Path) -> None:
        self.path, self.data = path, path.read_bytes()
        with path.open("rb") as file:
            try:
                elf = ELFFile(file)
                self.cpu, self.tools, self.syntax = ARCHITECTURES[elf["e_machine"]]
            except (ELFError, KeyError):
                raise UnprovedError(f"{path} is no shared library for x86-64 or AArch64") from None
            segments = [segment.header for segment in elf.iter_segments("PT_LOAD")]
        self.read_only = [s for s in segments if not s.p_flags & P_FLAGS.PF_W]
        symbols = self.symbols()
        self.functions = {name: span for name, kind, span in symbols if kind in "tTW"}
        self.exports = {name: span.start for name, _, span in self.symbols("--dynamic")}
        chosen = [span.start for name, _, span in symbols if re.search("choice.*CHOSEN", name)]
        if len(chosen) != 1:
            raise UnprovedError(f"{path} has {len(chosen)} symbols for the choice of backend")
        self.chosen_at = chosen[0]
        self.code: dict[int, tuple[str, Instruction]] = {}

    def tool(self, name: str, *options: str) -> str:
        return subprocess.check_output([self.tools + name, *options, self.path], text=True)

    def symbols(self, *options: str) -> list[tuple[str, str, range]]:
        """Each name that is defined, with nm's letter for its kind, and its bytes."""
        lines = re.findall(r"(?m)^(\w+) (\w+) (\w) (.*)", self.tool("nm", "-S", *options))
        return [
            (name, kind, range(start := BASE + int(at, 16), start + int(size, 16)))
            for at, size, kind, name in lines
        ]

    def instruction(self, address: int) -> tuple[str, Instruction]:
        """With the mangled name of the function that holds it."""
        if address not in self.code:
            for name, span in self.functions.items():
                if address in span:
                    self.disassemble(name, span)
                    break
        if address not in self.code:
            raise UnprovedError(f"a jump to {address:#x}, which is no instruction of a function")
        return self.code[address]

    def disassemble(self, name: str, span: range) -> None:
        limits = [f"--adjust-vma={BASE}"]
        limits += [f"--start-address={span.start}", f"--stop-address={span.stop}"]
        listing = self.tool("objdump", "-dz", "--no-show-raw-insn", *self.syntax, *limits)
        lines = re.findall(r"(?m)^ *([0-9a-f]+):\t(.*)", listing)
        starts = [int(at, 16) for at, _ in lines]
        for start, end, (_, text) in zip(starts, [*starts[1:], span.stop], lines, strict=True):
            self.code[start] = name, Instruction.parse(text, end)

    def offset_in_file(self, address: int, size: int = 1) -> int:
        """Of bytes that the library cannot change once it is loaded."""
        for segment in self.read_only:
            if 0 <= (into := address - BASE - segment.p_vaddr) <= segment.p_filesz - size:
                return int(into + segment.p_offset)
        raise UnprovedError(f"a read at {address:#x}, which is no constant of the library")

    def constant(self, address: int, size: int) -> bytes:
        offset = self.offset_in_file(address, size)
        return self.data[offset : offset + size]
