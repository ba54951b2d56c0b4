"""The shared library as a file: its symbols and its constants."""

from pathlib import Path

import angr

from .solver import UnprovedError


class Library:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.project = angr.Project(path, auto_load_libs=False, use_sim_procedures=False)
        self.image = self.project.loader.main_object
        chosen = [s for s in self.image.symbols if "choice" in s.name and "CHOSEN" in s.name]
        if len(chosen) != 1:
            raise UnprovedError(f"{path} has {len(chosen)} symbols for the choice of backend")
        self.chosen_at: int = chosen[0].rebased_addr

    def address_of(self, export: str) -> int:
        return int(self.image.get_symbol(export).rebased_addr)

    def function_at(self, address: int) -> str:
        """The mangled name of the function that holds this code."""
        for symbol in self.image.symbols:
            if symbol.is_function and 0 <= address - symbol.rebased_addr < symbol.size:
                return str(symbol.name)
        raise UnprovedError(f"a jump to {address:#x}, which is in no function of the library")

    def offset_in_file(self, address: int) -> int:
        return int(self.image.addr_to_offset(address))

    def constant(self, address: int, size: int) -> bytes | None:
        """These bytes, if the library cannot change them once it is loaded."""
        segment = self.image.find_segment_containing(address)
        if segment is None or segment.is_writable or not segment.contains_addr(address + size - 1):
            return None
        return bytes(self.project.loader.memory.load(address, size))
