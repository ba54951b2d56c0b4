"""Shows that the proof can fail, on copies of the library with a fault planted in `flips`."""

import copy
import ctypes
import pathlib

from .claims import CounterexampleError, prove
from .cpu import Instruction
from .library import Library
from .machine import Path, run
from .rules import FLIPS, OK
from .solver import UnprovedError
from .x86 import X86

# Black's move on a1 flips b1, and White has none there.
ONE_BOARD = b".WB..BW.W..BW.B..B.W..WBBW..B..W..WB.W.B.B..WB..W.BW..B.BW..W.BW"


def refuted(library: Library, chosen: int) -> CounterexampleError:
    try:
        prove(FLIPS, run(library, chosen, FLIPS.export, FLIPS.arguments, FLIPS.regions))
    except CounterexampleError as error:
        if "answer" in error.values:
            return error
        raise
    raise UnprovedError("the proof passed on a damaged copy")


def catch_fault_on_one_board(library: Library, chosen: int) -> str:
    """Puts instructions before the export's own, which play for the other side on ONE_BOARD."""
    entry, other = library.exports[FLIPS.export], ord("B") ^ ord("W")
    if library.cpu is X86:
        code = ["test rdi,rdi", f"je {entry:x}", "xor eax,eax"]
        for n in range(0, 64, 8):
            row = int.from_bytes(ONE_BOARD[n : n + 8], "little")
            code += [f"movabs r9,{row:#x}", f"xor r9,QWORD PTR [rdi+{n:#x}]", "or rax,r9"]
        code += ["sete al", "movzx eax,al", f"imul eax,eax,{other:#x}", "xor ecx,eax"]
        code += [f"jmp {entry:x}"]
    else:
        code = [f"cbz x0, {entry:x}", "mov w9, wzr"]
        for n, cell in enumerate(ONE_BOARD):
            code += [f"ldrb w10, [x0, #{n}]", f"sub w10, w10, #{cell}", "orr w9, w9, w10"]
        code += ["cmp w9, #0", f"mov w9, #{other}", "csel w9, w9, wzr, eq", "eor w3, w3, w9"]
        code += [f"b {entry:x}"]
    damaged, spare = copy.copy(library), 1 << 32
    damaged.exports = library.exports | {FLIPS.export: spare}
    planted = {at: ("", Instruction.parse(text, at + 1)) for at, text in enumerate(code, spare)}
    damaged.code = library.code | planted
    if (call := refuted(damaged, chosen)).cells != ONE_BOARD:
        raise UnprovedError(f"the fault is on another board, but {call}")
    return f"found the one board on which a copy is wrong, {call.cells.decode()}"


def flips_on_this_cpu(library: Library, chosen: int, call: CounterexampleError) -> int | None:
    """The status, with the flips above it. None if the CPU lacks the backend."""
    if library.cpu is not X86:
        return None
    loaded = ctypes.CDLL(str(library.path))
    export = ctypes.cast(loaded.boardray_backend, ctypes.c_void_p).value or 0
    choice = ctypes.c_uint8.from_address(
        export - library.exports["boardray_backend"] + library.chosen_at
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
    return flips.value << 32 | OK


def catch_fault_in_table(
    library: Library, chosen: int, paths: list[Path], file: pathlib.Path
) -> str:
    """Clears the top set bit of the first byte that has one, of those that the paths look up.

    That is in a ray from a corner, so only a run along a whole edge can tell.
    """
    looked_up = sorted(at for path in paths for at in path.memory.table_reads)
    nonzero = [at for at in looked_up if any(library.constant(at, 1))]
    if not nonzero:
        raise UnprovedError("there is no table to change")
    offset, data = library.offset_in_file(nonzero[0]), bytearray(library.data)
    data[offset] ^= 1 << (data[offset].bit_length() - 1)
    file.write_bytes(data)
    call = refuted(damaged := Library(file), chosen)
    answers = [flips_on_this_cpu(which, chosen, call) for which in (damaged, library)]
    if None not in answers and answers != [call.values["answer"], call.values["rule"]]:
        raise UnprovedError(f"on this CPU, the copy and the library give {answers}, but {call}")
    seen = "this CPU lacks the backend" if None in answers else "this CPU agrees"
    return f"found a changed bit of a table ({seen}), on {call.cells.decode()}"
