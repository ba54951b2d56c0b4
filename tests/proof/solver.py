"""Puts questions to Z3. One that it cannot answer fails the proof."""

import claripy
import z3

SECONDS_FOR_A_QUERY = 300
MOST_VALUES = 256


class UnprovedError(Exception):
    """The proof could not be completed."""


def term(expression: claripy.ast.Base) -> z3.ExprRef:
    """One of angr's expressions as Z3's."""
    return claripy.backends.z3.convert(expression)


def solver_of(*facts: z3.BoolRef) -> z3.Solver:
    solver = z3.SolverFor("QF_BV")
    solver.set(timeout=int(SECONDS_FOR_A_QUERY * 1000))
    solver.add(*facts)
    return solver


def model_of(solver: z3.Solver) -> z3.ModelRef | None:
    verdict = solver.check()
    if verdict == z3.unknown:
        raise UnprovedError(f"the solver gave up: {solver.reason_unknown()}")
    return solver.model() if verdict == z3.sat else None


def example(*facts: z3.BoolRef) -> z3.ModelRef | None:
    """Inputs of which all the facts hold, or None if it is proved that there are none."""
    return model_of(solver_of(*facts))


def number(model: z3.ModelRef, value: z3.BitVecRef) -> int:
    return int(model.eval(value, model_completion=True).as_long())


def all_values(value: z3.BitVecRef, *facts: z3.BoolRef) -> list[int]:
    """Each number that the value can be where the facts hold."""
    solver = solver_of(*facts)
    found: list[int] = []
    while (model := model_of(solver)) is not None:
        if len(found) == MOST_VALUES:
            raise UnprovedError(f"an address has more than {MOST_VALUES} values")
        found.append(number(model, value))
        solver.add(value != found[-1])
    return sorted(found)
