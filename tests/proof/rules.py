"""What boardray.h promises, cell by cell, as formulas over the arguments of a call."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

import z3

Square = tuple[int, int]
SQUARES: list[Square] = list(product(range(8), range(8)))
DIRECTIONS = [step for step in product((-1, 0, 1), (-1, 0, 1)) if step != (0, 0)]
STRAIGHT = [(-1, 0), (0, 1), (1, 0), (0, -1)]

BOARD, OUTPUT = z3.BitVec("board", 64), z3.BitVec("output", 64)
ROW, COL, COLOR = z3.BitVec("row", 32), z3.BitVec("col", 32), z3.BitVec("color", 8)
CELL = {(row, col): z3.BitVec(f"cell_{row * 8 + col}", 8) for row, col in SQUARES}

OK = 0


def one_of(value: z3.BitVecRef, letters: str) -> z3.BoolRef:
    return z3.Or([value == ord(letter) for letter in letters])


def ray(start: Square, step: tuple[int, int]) -> list[Square]:
    """The squares from `start`, which is left out, to the edge."""
    squares = [(start[0] + n * step[0], start[1] + n * step[1]) for n in range(1, 8)]
    return [square for square in squares if square in CELL]


FREE = {square: cell == ord(".") for square, cell in CELL.items()}
OWN = {square: cell == COLOR for square, cell in CELL.items()}
OPPOSING = {square: z3.And(one_of(cell, "BW"), cell != COLOR) for square, cell in CELL.items()}
PAWN = {square: cell == ord("p") for square, cell in CELL.items()}
ROOK = {square: cell == ord("R") for square, cell in CELL.items()}


def lines(move: Square) -> Iterator[tuple[list[Square], z3.BoolRef]]:
    """Each run of discs that a move could flip, and whether it does."""
    for step in DIRECTIONS:
        squares = ray(move, step)
        for length in range(1, len(squares)):
            run, end = squares[:length], squares[length]
            yield run, z3.And(FREE[move], *(OPPOSING[square] for square in run), OWN[end])


def is_legal(move: Square) -> z3.BoolRef:
    return z3.Or([good for _, good in lines(move)])


def flipped(move: Square) -> list[z3.BoolRef]:
    runs = list(lines(move))
    return [z3.Or([good for run, good in runs if square in run]) for square in SQUARES]


def captures(rook: Square) -> list[z3.BoolRef]:
    """For each straight direction, whether the first piece is a pawn."""
    return [
        z3.Or([z3.And(*(FREE[s] for s in squares[:n]), PAWN[at]) for n, at in enumerate(squares)])
        for squares in (ray(rook, step) for step in STRAIGHT)
    ]


def mask(bits: list[z3.BoolRef]) -> z3.BitVecRef:
    one, zero = z3.BitVecVal(1, 1), z3.BitVecVal(0, 1)
    return z3.Concat([z3.If(bit, one, zero) for bit in reversed(bits)])


def count(facts: list[z3.BoolRef], width: int) -> z3.BitVecRef:
    return z3.Sum([z3.If(fact, z3.BitVecVal(1, width), z3.BitVecVal(0, width)) for fact in facts])


# The causes for a refusal, by their numbers in enum boardray_error.
NULL = {1: z3.Or(BOARD == 0, OUTPUT == 0)}
OFF_BOARD = {2: z3.Or(ROW < 0, ROW > 7, COL < 0, COL > 7)}
BAD_OTHELLO = {
    3: z3.Not(one_of(COLOR, "BW")),
    4: z3.Or([z3.Not(one_of(cell, ".BW")) for cell in CELL.values()]),
}
BAD_CHESS = {
    4: z3.Or([z3.Not(one_of(cell, ".pBR")) for cell in CELL.values()]),
    5: z3.Not(z3.Or(list(ROOK.values()))),
    6: z3.Or([z3.And(ROOK[a], z3.Or([ROOK[b] for b in SQUARES if b < a])) for a in SQUARES]),
}


@dataclass(frozen=True)
class Case:
    """The answer where some of the inputs have the given values."""

    given: list[tuple[z3.BitVecRef, int]]
    answer: z3.BitVecRef


@dataclass(frozen=True)
class Rule:
    """A call is refused with one of the causes that hold. If none does, it gives the answer."""

    export: str
    arguments: list[str]
    answer_size: int
    causes: dict[int, z3.BoolRef]
    cases: Callable[[], list[Case]]


CHECK_MOVE = Rule(
    "boardray_othello_check_move",
    ["board", "row", "col", "color", "output"],
    1,
    NULL | OFF_BOARD | BAD_OTHELLO,
    lambda: [Case([(ROW, r), (COL, c)], count([is_legal((r, c))], 8)) for r, c in SQUARES],
)
LEGAL_MOVES = Rule(
    "boardray_othello_legal_moves",
    ["board", "color", "output"],
    8,
    NULL | BAD_OTHELLO,
    lambda: [Case([], mask([is_legal(square) for square in SQUARES]))],
)
FLIPS = Rule(
    "boardray_othello_flips",
    ["board", "row", "col", "color", "output"],
    8,
    NULL | OFF_BOARD | BAD_OTHELLO,
    lambda: [Case([(ROW, r), (COL, c)], mask(flipped((r, c)))) for r, c in SQUARES],
)
ROOK_CAPTURES = Rule(
    "boardray_chess_rook_captures",
    ["board", "output"],
    4,
    NULL | BAD_CHESS,
    lambda: [Case([(CELL[rook], ord("R"))], count(captures(rook), 32)) for rook in SQUARES],
)
RULES = [CHECK_MOVE, LEGAL_MOVES, FLIPS, ROOK_CAPTURES]
