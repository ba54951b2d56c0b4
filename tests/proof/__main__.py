import argparse
import pathlib
import sys
import time

from .backends import BACKENDS, choice_of, require_backend
from .claims import prove
from .fault import catch_planted_fault
from .library import Library
from .machine import run
from .rules import FLIPS, RULES
from .solver import UnprovedError


def prove_backend(library: Library, backend: str) -> None:
    chosen = choice_of(library, backend)
    for rule in RULES:
        print(f"{rule.export} on {backend}: ", end="", flush=True)
        started = time.process_time()
        paths = run(library, chosen, rule.export, rule.arguments)
        require_backend(paths, backend)
        prove(rule, paths)
        print(f"proved, {len(paths)} paths, {time.process_time() - started:.0f} s of CPU")
        if rule is FLIPS:
            catch_planted_fault(library, chosen, paths)


def main() -> None:
    parser = argparse.ArgumentParser(prog="proof", description="See docs/proof.md.")
    parser.add_argument("library", type=pathlib.Path, help="an x86-64 libboardray.so with symbols")
    path = parser.parse_args().library.resolve()
    if not path.is_file():
        parser.error(f"{path} is not a file")
    try:
        library = Library(path)
        for backend in BACKENDS:
            prove_backend(library, backend)
    except UnprovedError as error:
        sys.exit(f"FAILED: {error}")


main()
