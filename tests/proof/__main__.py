import argparse
import multiprocessing
import pathlib
import sys
import tempfile
import time

from .backends import BACKENDS, choice_of, require_backend
from .claims import prove
from .cpu import Instruction
from .fault import catch_fault_in_table, catch_fault_on_one_board
from .library import Library
from .machine import run
from .rules import FLIPS, RULES
from .solver import UnprovedError
from .trials import try_instructions


def prove_one(job: tuple[pathlib.Path, str, int]) -> tuple[list[str], set[Instruction]]:
    """Returns what to report, and the instructions whose models that rests on."""
    file, backend, index = job
    library, rule, started = Library(file), RULES[index], time.process_time()
    try:
        chosen = choice_of(library, backend)
        paths = run(library, chosen, rule.export, rule.arguments, rule.regions)
        require_backend(paths, backend)
        prove(rule, paths)
        cost = f"{len(paths)} paths, {time.process_time() - started:.0f} s of CPU"
        report = [f"{rule.export} on {backend}: proved", f"    {cost}"]
        if rule is FLIPS:
            with tempfile.TemporaryDirectory() as folder:
                copy = pathlib.Path(folder, "damaged.so")
                report.append("    " + catch_fault_in_table(library, chosen, paths, copy))
            report.append("    " + catch_fault_on_one_board(library, chosen))
    except UnprovedError as error:
        raise UnprovedError(f"{rule.export} on {backend}: {error}") from None
    return report, {instruction for path in paths for _, instruction in path.trace}


def prove_library(file: pathlib.Path) -> None:
    library = Library(file)
    jobs = [(file, backend, n) for backend in BACKENDS[library.cpu] for n in range(len(RULES))]
    # A process for each, so that Z3's search does not depend on what it was asked before.
    with multiprocessing.get_context("fork").Pool(maxtasksperchild=1) as pool:
        results = list(pool.imap(prove_one, jobs))
    used = sorted({instruction for _, some in results for instruction in some}, key=str)
    with tempfile.TemporaryDirectory() as folder:
        forms = try_instructions(library, used, pathlib.Path(folder))
    print(
        f"The models of all {forms} forms of {library.cpu.__name__} instruction pass their tests."
    )
    for report, _ in results:
        print(*report, sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="proof", description="See docs/proof.md.")
    parser.add_argument(
        "library", nargs="+", type=pathlib.Path, help="libboardray.so, with symbols"
    )
    for file in parser.parse_args().library:
        if not file.is_file():
            parser.error(f"{file} is not a file")
        try:
            prove_library(file.resolve())
        except UnprovedError as error:
            sys.exit(f"FAILED: {error}")


main()
