"""Shows that the proof can fail, on a copy of the library with one byte of a table changed."""

import ctypes
import pathlib
import tempfile

from .claims import CounterexampleError, prove
from .library import Library
from .machine import Path, run
from .rules import FLIPS, OK
from .solver import UnprovedError


def damaged_copy(library: Library, paths: list[Path], folder: str) -> Library:
    """Clears the top set bit of the first byte that has one, of those that the paths look up.

    That is in a ray from a corner, so only a run along a whole edge can tell.
    """
    looked_up = sorted(at for path in paths for at in path.table_reads)
    nonzero = [at for at in looked_up if any(library.constant(at, 1) or b"")]
    if not nonzero:
        raise UnprovedError("there is no table to change")
    offset, data = library.offset_in_file(nonzero[0]), bytearray(library.path.read_bytes())
    before = data[offset]
    data[offset] ^= 1 << (before.bit_length() - 1)
    print(f"A copy has {data[offset]:#x} for {before:#x} at offset {offset:#x}.")
    copy = pathlib.Path(folder, "damaged.so")
    copy.write_bytes(data)
    return Library(copy)


def flips_on_this_cpu(library: Library, chosen: int, call: CounterexampleError) -> int | None:
    """None if the CPU lacks the backend."""
    loaded = ctypes.CDLL(str(library.path))
    export = ctypes.cast(loaded.boardray_backend, ctypes.c_void_p).value or 0
    choice = ctypes.c_uint8.from_address(
        export - library.address_of("boardray_backend") + library.chosen_at
    )
    choice.value = 0
    loaded.boardray_backend()
    # The library has now chosen the fastest that the CPU has, and slower ones have higher bits.
    if chosen < choice.value:
        return None
    choice.value = chosen
    flips = ctypes.c_uint64()
    arguments = [call.values[name] for name in ("row", "col", "color")]
    if loaded[FLIPS.export](call.cells, *arguments, ctypes.byref(flips)) != OK:
        raise UnprovedError("this CPU refuses the counterexample")
    return flips.value


def catch_planted_fault(library: Library, chosen: int, paths: list[Path]) -> None:
    """Takes the paths of `flips` in the sound library."""
    with tempfile.TemporaryDirectory() as folder:
        damaged = damaged_copy(library, paths, folder)
        try:
            prove(FLIPS, run(damaged, chosen, FLIPS.export, FLIPS.arguments))
        except CounterexampleError as error:
            call = error
        else:
            raise UnprovedError("the proof passed on the damaged copy")
        print(f"Of the copy, {call}")
        answers = [flips_on_this_cpu(which, chosen, call) for which in (damaged, library)]
    if None in answers:
        print("This CPU lacks the backend, so that call is not repeated on it.")
    elif answers == [call.values.get("answer"), call.values.get("rule")]:
        print("On this CPU too, the copy gives that answer, and the library the rule's.")
    else:
        raise UnprovedError(f"on this CPU, the copy and the library give {answers}")
