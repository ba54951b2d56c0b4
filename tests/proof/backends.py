"""Makes the library run the backend that a proof names, whatever CPU this machine has."""

import re

import z3

from .aarch64 import AArch64
from .library import Library
from .machine import Path, run
from .solver import UnprovedError
from .x86 import X86

BACKENDS = {X86: ["avx512", "avx2", "sse2"], AArch64: ["neon"]}


def choice_of(library: Library, backend: str) -> int:
    """The cached choice of backend under which boardray_backend gives this name."""
    name = backend.encode() + b"\0"
    for chosen in (1, 2, 4):
        [path] = run(library, chosen, "boardray_backend", [], [])
        if library.constant(z3.simplify(path.returned).as_long(), len(name)) == name:
            return chosen
    raise UnprovedError(f"the library has no backend {backend}")


def require_backend(paths: list[Path], backend: str) -> None:
    """Each path that reads or writes must enter this backend, and no other."""
    for path in paths:
        functions = " ".join({function for function, _ in path.trace})
        entered = set(re.findall("Avx512|Avx2|Sse2|Neon|Portable", functions))
        if entered != {backend.capitalize()} and (entered or path.memory.touched):
            raise UnprovedError(f"{backend} was to run, but a path entered {sorted(entered)}")
