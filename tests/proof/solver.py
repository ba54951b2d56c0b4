"""Puts questions to Z3. One that it cannot answer fails the proof."""

import z3

SECONDS_FOR_A_QUERY = 300.0
MOST_VALUES = 256
# Flattening would copy the terms that a long calculation shares.
SIMPLIFY = [z3.With(name, flat=False) for name in ("simplify", "propagate-values")]
TACTIC = z3.Then(*SIMPLIFY, "bit-blast", "sat")


class UnprovedError(Exception):
    """The proof could not be completed."""


def model_of(solver: z3.Solver) -> z3.ModelRef | None:
    solver.set(timeout=int(SECONDS_FOR_A_QUERY * 1000))
    verdict = solver.check()
    if verdict == z3.unknown:
        raise UnprovedError(f"the solver gave up: {solver.reason_unknown()}")
    return solver.model() if verdict == z3.sat else None


def example(*facts: z3.BoolRef) -> z3.ModelRef | None:
    """Inputs of which all the facts hold, or None if it is proved that there are none."""
    solver = TACTIC.solver()
    solver.add(*facts)
    return model_of(solver)


def possible(*facts: z3.BoolRef) -> bool:
    return example(*facts) is not None


def number(model: z3.ModelRef, value: z3.BitVecRef) -> int:
    return int(model.eval(value, model_completion=True).as_long())


def all_values(value: z3.BitVecRef, *facts: z3.BoolRef) -> list[int]:
    """Each number that the value can be where the facts hold."""
    name = z3.FreshConst(value.sort())
    solver = z3.SolverFor("QF_BV")
    solver.push()  # From here on it does not start afresh for each question.
    solver.add(name == value, *facts)
    found: list[int] = []
    while (model := model_of(solver)) is not None:
        if len(found) == MOST_VALUES:
            raise UnprovedError(f"an address has more than {MOST_VALUES} values")
        found.append(number(model, name))
        solver.add(name != found[-1])
    return sorted(found)
