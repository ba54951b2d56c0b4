"""Holds the paths of a call against its rule."""

import z3

from .bits import Bits, Fact, constant, join, resize
from .machine import Path
from .rules import CELLS, OK, Rule
from .solver import UnprovedError, example, number, possible


class CounterexampleError(UnprovedError):
    """A call for which a claim is false, with the values that show it."""

    def __init__(self, claim: str, model: z3.ModelRef, values: dict[str, Bits]) -> None:
        self.cells = bytes(number(model, cell) for cell in CELLS)
        self.values = {name: number(model, value) for name, value in values.items()}
        rows = [repr(self.cells[start : start + 8])[1:] for start in range(0, 64, 8)]
        shown = ", ".join(f"{name} {value:#x}" for name, value in self.values.items())
        super().__init__("\n    ".join([f"it is false that {claim}:", *rows, shown]))


def outcome_of(rule: Rule, path: Path) -> Bits:
    parts = [resize(path.returned, rule.returned_bits)]
    for region in rule.regions:
        if region.writable:
            before = region.content or [constant(0, 8)] * region.size
            written = path.memory.written.get(region, {})
            parts += [written.get(at, byte) for at, byte in enumerate(before)]
    return join(parts)


def prove(rule: Rule, paths: list[Path]) -> None:
    """Returns only if the paths do what the rule says, for all inputs."""
    arguments = {str(x): x for x in rule.arguments if not z3.is_bv_value(x)}

    def claim(text: str, premise: Fact, fact: Fact, **values: Bits) -> None:
        if (model := example(premise, z3.Not(fact))) is not None:
            raise CounterexampleError(text, model, arguments | values)

    claim("every input takes a path", z3.BoolVal(True), z3.Or([path.condition for path in paths]))

    valid = z3.Not(z3.Or(list(rule.causes.values())))
    for path in paths:
        taken, status = path.condition, resize(path.returned, rule.returned_bits)
        allowed = [z3.And(status == code, holds) for code, holds in rule.causes.items()]
        claim("a refusal names its cause", taken, z3.Or(valid, *allowed), status=status)
        claim("the caller's registers are kept", taken, path.keeps_registers)
        usable = [region.pointer != 0 for region in path.memory.touched]
        claim("no NULL pointer is followed", taken, z3.And(usable))
        if path.memory.written:
            claim("a refusal writes nothing", taken, status == OK, status=status)
        for region in rule.regions:
            if not region.content and len(path.memory.written.get(region, {})) < region.size:
                unwanted = z3.Or(status != OK, region.pointer == 0)
                claim("a success writes its output", taken, unwanted)

    # Every input takes a path, so the first that a valid one can take needs no condition.
    first, *others = [path for path in paths if possible(valid, path.condition)]
    answer = outcome_of(rule, first)
    for path in others:
        # The code's checks of its input are large, and need not be gone through in each case.
        open_tests = [test for test in path.memory.conditions if possible(valid, z3.Not(test))]
        answer = z3.If(z3.And(open_tests), outcome_of(rule, path), answer)

    given = [z3.And([symbol == value for symbol, value in case.given]) for case in rule.cases]
    claim("the cases cover every valid input", valid, z3.Or(given))
    for case, holds in zip(rule.cases, given, strict=True):
        # With numbers for symbols, the look-ups in tables are gone before the solver starts.
        numbers = [(symbol, constant(value, symbol.size())) for symbol, value in case.given]
        expected = join(case.outcome)
        right = z3.substitute(answer == expected, *numbers)
        claim("the answer is right", z3.And(valid, holds), right, answer=answer, rule=expected)
