"""Holds the paths of a call against its rule."""

import z3

from .machine import Path
from .rules import BOARD, CELL, COL, COLOR, OK, OUTPUT, ROW, Rule
from .solver import UnprovedError, example, number


class CounterexampleError(UnprovedError):
    """A call for which a claim is false, with the values that show it."""

    def __init__(self, claim: str, model: z3.ModelRef, values: dict[str, z3.BitVecRef]) -> None:
        self.cells = bytes(number(model, cell) for cell in CELL.values())
        self.values = {name: number(model, value) for name, value in values.items()}
        rows = [repr(self.cells[start : start + 8])[1:] for start in range(0, 64, 8)]
        shown = ", ".join(f"{name} {value:#x}" for name, value in self.values.items())
        super().__init__("\n    ".join([f"it is false that {claim}:", *rows, shown]))


def prove(rule: Rule, paths: list[Path]) -> None:
    """Returns only if the paths do what the rule says, for all inputs."""
    inputs = {"board": BOARD, "row": ROW, "col": COL, "color": COLOR, "output": OUTPUT}
    arguments = {name: inputs[name] for name in rule.arguments}

    def claim(text: str, premise: z3.BoolRef, fact: z3.BoolRef, **values: z3.BitVecRef) -> None:
        if (model := example(premise, z3.Not(fact))) is not None:
            raise CounterexampleError(text, model, arguments | values)

    claim("every input takes a path", z3.BoolVal(True), z3.Or([path.condition for path in paths]))

    valid = z3.Not(z3.Or(list(rule.causes.values())))
    answers = []
    for path in paths:
        taken, status = path.condition, z3.Extract(31, 0, path.returned)
        allowed = [z3.And(status == code, holds) for code, holds in rule.causes.items()]
        allowed.append(z3.And(status == OK, valid))
        claim("the status is right", taken, z3.Or(allowed), status=status)
        claim("the caller's registers are kept", taken, path.keeps_registers)
        if path.reads_board:
            claim("a NULL board is not read", taken, BOARD != 0)
        if path.written:
            claim("a refusal writes nothing", taken, status == OK, status=status)
        if set(path.written) == set(range(rule.answer_size)):
            answers.append((taken, little_endian(path.written)))
        else:
            claim("a success writes its output, and no more", taken, status != OK)
    if not answers:
        raise UnprovedError("the rule allows no success")

    # By now a valid input takes one of these paths, so the first needs no condition.
    answer = answers[0][1]
    for taken, value in answers[1:]:
        answer = z3.If(taken, value, answer)

    cases = rule.cases()
    given = [z3.And([symbol == value for symbol, value in case.given]) for case in cases]
    claim("the cases cover every valid input", valid, z3.Or(given))
    for case, holds in zip(cases, given, strict=True):
        # With numbers for symbols, the look-ups in tables are gone before the solver starts.
        numbers = [(symbol, z3.BitVecVal(value, symbol.size())) for symbol, value in case.given]
        right = z3.substitute(answer == case.answer, *numbers)
        claim("the answer is right", z3.And(valid, holds), right, answer=answer, rule=case.answer)


def little_endian(written: dict[int, z3.BitVecRef]) -> z3.BitVecRef:
    parts = [written[offset] for offset in sorted(written, reverse=True)]
    return z3.Concat(parts) if len(parts) > 1 else parts[0]
