"""What boardray.h promises, cell by cell, as formulas over the arguments of a call."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

import z3

from .bits import Bits, Fact, constant, join, lanes, mask
from .memory import Region

Square = tuple[int, int]
SQUARES: list[Square] = list(product(range(8), range(8)))
DIRECTIONS = [step for step in product((-1, 0, 1), (-1, 0, 1)) if step != (0, 0)]
STRAIGHT = [(-1, 0), (0, 1), (1, 0), (0, -1)]

BOARD, OUTPUT = z3.BitVec("board", 64), z3.BitVec("output", 64)
ROW, COL, COLOR = z3.BitVec("row", 32), z3.BitVec("col", 32), z3.BitVec("color", 8)
CELL = {(row, col): z3.BitVec(f"cell_{row * 8 + col}", 8) for row, col in SQUARES}

OK, OCCUPIED, NO_FLIPS = 0, 11, 12
NEVER = z3.BoolVal(False)


def one_of(value: Bits, letters: str) -> Fact:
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


def lines(move: Square) -> Iterator[tuple[list[Square], Fact]]:
    """Each run of discs that a move could flip, and whether it does."""
    for step in DIRECTIONS:
        squares = ray(move, step)
        for length in range(1, len(squares)):
            run, end = squares[:length], squares[length]
            yield run, z3.And(FREE[move], *(OPPOSING[square] for square in run), OWN[end])


@cache
def is_legal(move: Square) -> Fact:
    return z3.Or([good for _, good in lines(move)])


@cache
def flipped(move: Square) -> list[Fact]:
    runs = list(lines(move))
    reasons = [[good for run, good in runs if square in run] for square in SQUARES]
    return [z3.Or(goods) if goods else NEVER for goods in reasons]


def captures(rook: Square) -> list[Fact]:
    """For each straight direction, whether the first piece is a pawn."""
    return [
        z3.Or([z3.And(*(FREE[s] for s in squares[:n]), PAWN[at]) for n, at in enumerate(squares)])
        for squares in (ray(rook, step) for step in STRAIGHT)
    ]


def count(facts: list[Fact], width: int) -> Bits:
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
    """Where some of the inputs have the given values: what is returned, and what each region that
    may be written then holds. An output that is not written counts as zero."""

    given: list[tuple[Bits, int]]
    outcome: list[Bits]


@dataclass(frozen=True)
class Rule:
    """A call returns the code of one of the causes that hold. If none does, a case tells."""

    export: str
    arguments: list[Bits]
    regions: list[Region]
    causes: dict[int, Fact]
    cases: list[Case]
    returned_bits: int = 32


def each_move(outcome: Callable[[Square], list[Bits]]) -> list[Case]:
    return [Case([(ROW, row), (COL, col)], outcome((row, col))) for row, col in SQUARES]


def each_rook(*status: Bits) -> list[Case]:
    return [Case([(CELL[at], ord("R"))], [*status, count(captures(at), 32)]) for at in SQUARES]


def played(move: Square) -> list[Bits]:
    legal, flips = is_legal(move), flipped(move)
    refusal = z3.If(FREE[move], constant(NO_FLIPS, 32), constant(OCCUPIED, 32))
    changes = [
        legal if square == move else flip for square, flip in zip(SQUARES, flips, strict=True)
    ]
    board = [
        cell if x is NEVER else z3.If(x, COLOR, cell)
        for x, cell in zip(changes, CELLS, strict=True)
    ]
    wanted = z3.If(OUTPUT == 0, constant(0, 64), mask(flips))
    return [z3.If(legal, SUCCESS, refusal), join(board), wanted]


def output(size: int) -> Region:
    return Region("output", OUTPUT, size, writable=True)


SUCCESS = constant(OK, 32)
CELLS = list(CELL.values())
READ_BOARD = Region("board", BOARD, 64, CELLS)

# LeetCode's board: eight pointers to rows, and eight lengths that are all 8.
EIGHT, LENGTHS = constant(8, 32), z3.BitVec("lengths", 64)
STARTS = [z3.BitVec(f"start_{row}", 64) for row in range(8)]
ROWS = [
    Region("board", BOARD, 64, [byte for start in STARTS for byte in lanes(start, 8)]),
    Region("lengths", LENGTHS, 32, lanes(EIGHT, 8) * 8),
    *(Region(f"row {n}", STARTS[n], 8, CELLS[8 * n : 8 * n + 8]) for n in range(8)),
]
NULL_IN_ROWS = z3.Or([region.pointer == 0 for region in ROWS])

FLIPS = Rule(
    "boardray_othello_flips",
    [BOARD, ROW, COL, COLOR, OUTPUT],
    [READ_BOARD, output(8)],
    NULL | OFF_BOARD | BAD_OTHELLO,
    each_move(lambda move: [SUCCESS, mask(flipped(move))]),
)
RULES = [
    Rule(
        "checkMove",
        [BOARD, EIGHT, LENGTHS, ROW, COL, COLOR],
        ROWS,
        {0: z3.Or(NULL_IN_ROWS, *OFF_BOARD.values(), *BAD_OTHELLO.values())},
        each_move(lambda move: [count([is_legal(move)], 8)]),
        returned_bits=8,
    ),
    Rule(
        "numRookCaptures",
        [BOARD, EIGHT, LENGTHS],
        ROWS,
        {-1: z3.Or(NULL_IN_ROWS, *BAD_CHESS.values())},
        each_rook(),
    ),
    Rule(
        "boardray_chess_rook_captures",
        [BOARD, OUTPUT],
        [READ_BOARD, output(4)],
        NULL | BAD_CHESS,
        each_rook(SUCCESS),
    ),
    Rule(
        "boardray_othello_check_move",
        [BOARD, ROW, COL, COLOR, OUTPUT],
        [READ_BOARD, output(1)],
        NULL | OFF_BOARD | BAD_OTHELLO,
        each_move(lambda move: [SUCCESS, count([is_legal(move)], 8)]),
    ),
    Rule(
        "boardray_othello_legal_moves",
        [BOARD, COLOR, OUTPUT],
        [READ_BOARD, output(8)],
        NULL | BAD_OTHELLO,
        [Case([], [SUCCESS, mask([is_legal(square) for square in SQUARES])])],
    ),
    FLIPS,
    Rule(
        "boardray_othello_play",
        [BOARD, ROW, COL, COLOR, OUTPUT],
        [Region("board", BOARD, 64, CELLS, writable=True), output(8)],
        {1: BOARD == 0} | OFF_BOARD | BAD_OTHELLO,
        each_move(played),
    ),
]
