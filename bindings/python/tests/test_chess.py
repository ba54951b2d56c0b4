"""Real chess positions."""

import plain
import pytest

import boardray
from boardray import chess

FEN = "4k3/8/3p4/1P6/3Q2n1/8/8/R3K3"
BOARD = [
    "....k...",
    "........",
    "...p....",
    ".P......",
    "...Q..n.",
    "........",
    "........",
    "R...K...",
]


def names(squares):
    return " ".join(f"{'abcdefgh'[col]}{8 - row}" for row, col in squares)


def test_attacks_captures_and_attackers():
    assert names(chess.attacks(BOARD, 3, 1)) == "a6 c6"
    assert names(chess.attacks(BOARD, 4, 6)) == "f6 h6 e5 e3 f2 h2"
    assert chess.attacks(BOARD, 0, 0) == []
    assert names(chess.captures(BOARD, 4, 3)) == "d6 g4"
    assert names(chess.attackers(BOARD, 3, 4, "b")) == "d6 g4"
    assert names(chess.attackers(BOARD, 7, 3, "w")) == "d4 a1 e1"
    assert chess.rook_captures(plain.THREE_CAPTURES) == 3


def test_bitboards():
    masks = {letter: plain.mask_of_cells(BOARD, letter) for letter in "PNBRQKpnbrqk"}
    assert chess.to_bits(BOARD) == masks
    present = {letter: mask for letter, mask in masks.items() if mask}
    assert chess.from_bits(present) == plain.lists(BOARD)


def test_text():
    assert chess.parse(FEN + " w - - 0 1") == plain.lists(BOARD)
    assert chess.format(BOARD) == FEN
    assert chess.parse(chess.draw(BOARD)) == plain.lists(BOARD)
    assert "[n]" in chess.draw(BOARD, [(4, 6)])
    assert (chess.parse_square("g3"), chess.format_square(5, 6)) == ((5, 6), "g3")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: chess.attacks(BOARD, 0, 2**32), "OFF_BOARD"),
        (lambda: chess.attacks(plain.START, 0, 0), "CELL"),
        (lambda: chess.attacks(BOARD[1:], 0, 0), "ROW_COUNT"),
        (lambda: chess.attackers(BOARD, 0, 0, "white"), "SIDE"),
        (lambda: chess.from_bits({"K": 1, "k": 1}), "OVERLAP"),
        (lambda: chess.from_bits({"X": 1}), "CELL"),
        (lambda: chess.parse("8/3p3/8/8/8/8/8/8"), "ROW_LENGTH"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(boardray.Error) as caught:
        call()
    assert caught.value.cause == cause
