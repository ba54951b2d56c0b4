"""Position, and how it and the rest are shown."""

import copy
import pickle
from random import Random
from xml.etree import ElementTree

import numpy as np
import plain
import pytest
from plain import START, TWO_GOOD_LINES

import boardray
from boardray import chess, othello
from boardray.othello import Position

WIPEOUT = ["d3", "c3", "b3", "d2", "e1", "d6", "d7", "e3", "f4"]


def test_whole_games_agree_with_plain_ones_passes_included():
    random, passes = Random(1), 0
    for _ in range(12):
        (turns, end), position, last = plain.random_game(random), Position(), None
        for board, color, square in turns:
            moves = plain.legal_moves(board, color)
            assert (position.board(), position.turn) == (plain.lists(board), color)
            assert (position.player, position.opponent) == plain.masks(board, color)
            assert position.legal_moves() == [row * 8 + col for row, col in moves]
            assert position.legal == plain.mask(moves)
            assert position.flips(square) == [
                row * 8 + col for row, col in plain.flips(board, *divmod(square, 8), color)
            ]
            if color == last:
                assert position == Position(board, plain.OTHER[color])
                passes += 1
            position, last = position.play(square), color
        assert (position.turn, position.legal_moves()) == (None, [])
        assert position.score() == plain.final_score(end)
    assert passes > 0


@pytest.mark.parametrize("square", [19, np.uint8(19), "d3", " D3", (2, 3), [2, 3]])
def test_a_move_is_a_number_a_name_or_a_pair(square):
    assert Position().play(square) == Position(plain.played(START, 2, 3, "B"), "W")


@pytest.mark.parametrize(
    ("square", "cause"),
    [
        (0, "NO_FLIPS"),
        ("d4", "OCCUPIED"),
        ("pass", "SYNTAX"),
        (-1, "OFF_BOARD"),
        (2**64 + 19, "OFF_BOARD"),
        ((1, 11), "OFF_BOARD"),
    ],
)
def test_a_bad_move_names_its_cause(square, cause):
    with pytest.raises(boardray.Error) as caught:
        Position().play(square)
    assert caught.value.cause == cause


def test_a_position_is_a_value_that_never_changes():
    for position in Position(), Position().play(19), othello.Game(WIPEOUT).end:
        copies = [
            pickle.loads(pickle.dumps(position)),
            copy.deepcopy(position),
            eval(repr(position)),
            Position(position.board(), position.turn),
            Position.from_mover(position.player, position.opponent, position.turn),
        ]
        assert set(copies) == {position}
    assert Position() not in (Position(START, "W"), START, None)
    with pytest.raises(AttributeError):
        Position().turn = "W"
    with pytest.raises(boardray.Error, match="no side to move"):
        Position(START, None)


def test_a_position_goes_wherever_a_board_does_and_brings_its_turn():
    position = Position().play("f5")
    board = plain.played(START, 4, 5, "B")
    assert othello.legal_moves(position, "W") == plain.legal_moves(board, "W")
    assert boardray.check_move(position, 5, 3, "W")
    assert (othello.score(position), othello.draw(position)) == ((4, 1), othello.draw(board))
    assert Position(position) == position != Position(position, "B")
    assert othello.parse(othello.format(position)) == (board, "W")
    assert othello.replay("d6", position) == (plain.played(board, 5, 3, "W"), "B")
    with pytest.raises(TypeError, match="a Position never changes"):
        othello.play(position, 5, 3, "W")
    with pytest.raises(boardray.Error, match="row 3, column 3 holds 'W'"):
        chess.format(position)


@pytest.mark.parametrize(("side", "row", "col", "name"), [(8, 2, 3, "d3"), (6, 1, 2, "c2")])
def test_one_square_goes_wherever_a_row_and_a_column_do(side, row, col, name):
    start = othello.start(side)
    flips = plain.flips(start, row, col, "B")
    for square in row * side + col, np.uint8(row * side + col), name, (row, col):
        board = othello.start(side)
        assert othello.check_move(board, square, "B")
        assert othello.check_moves(board, [square, 0], "B") == [True, False]
        assert othello.format_square(square, rows=side) == name
        assert othello.flips(board, square, color="B") == othello.play(board, square, "B") == flips
        assert board == plain.played(start, row, col, "B")
        othello.undo(board, square, [row * side + col for row, col in flips])
        assert board == start
    with pytest.raises(boardray.Error, match="off the board"):
        othello.flips(start, side * side, "B")
    with pytest.raises(TypeError, match="color is missing"):
        othello.flips(start, 0)


def test_one_square_is_explained_and_asked_about_in_chess():
    assert othello.explain_move(START, 19, "B") == othello.explain_move(START, 2, 3, "B")
    board = chess.parse("k7/8/8/8/8/8/p7/RK6")
    assert chess.attacks(board, 56) == [(6, 0), (7, 1)]
    assert chess.captures(board, "a1") == [(6, 0)]
    assert chess.attackers(board, 48, "w") == chess.xray_attackers(board, "a2", "w")
    assert (chess.attackers(board, 48, "w"), chess.format_square(56)) == ([(7, 0), (7, 1)], "a1")


def test_playouts_come_out_as_often_as_the_plain_odds_say():
    def odds(board, color, side):
        if color is None:
            black, white = plain.final_score(board)
            margin = black - white if side == "B" else white - black
            return np.array([margin > 0, margin == 0, margin < 0], float)
        after = [plain.played(board, *at, color) for at in plain.legal_moves(board, color)]
        return np.mean([odds(it, plain.next_turn(it, color), side) for it in after], axis=0)

    random, open_ones = Random(3), 0
    for board, color, _ in (it for _ in range(8) for it in plain.random_game(random)[0][55:56]):
        found, expected = Position(board, color).playouts(70_000, 1), odds(board, color, color)
        assert found.wins + found.draws + found.losses == 70_000
        assert np.allclose(np.divide(found, 70_000), expected, atol=0.01)
        open_ones += expected.max() < 0.9
    assert open_ones > 0
    assert Position().playouts(999, 1) == Position().playouts(999, 1) != Position().playouts(999, 2)
    with pytest.raises(ValueError, match="the count must be"):
        Position().playouts(-1)


def test_the_canonical_form_is_the_least_of_the_eight_images():
    for board, color, _ in plain.random_game(Random(2))[0]:
        images = [plain.transformed(board, symmetry) for symmetry in range(8)]
        position = Position(board, color)
        assert [position.transform(symmetry).board() for symmetry in range(8)] == images
        least = min(images, key=lambda image: plain.masks(image, color))
        assert position.canonical() == Position(least, color)
    with pytest.raises(boardray.Error, match="from 0 to 7"):
        Position().transform(8)


@pytest.mark.parametrize(
    "marks", [1 << 19 | 1 << 26, np.uint64(1 << 19 | 1 << 26), "d3, c4", ["d3", 26], np.r_[19, 26]]
)
def test_marks_are_a_mask_names_or_numbers(marks):
    assert othello.draw(START, marks) == othello.draw(START, [(2, 3), (3, 2)])


def test_marks_that_could_be_misread_are_refused():
    for marks in (2, 3), [True, False], np.ones(64, bool):
        with pytest.raises(TypeError):
            othello.draw(START, marks)


def test_chess_names_count_from_the_bottom():
    assert chess.draw(["." * 8] * 8, "e2") == chess.draw(["." * 8] * 8, [(6, 4)])


def test_a_position_and_an_explanation_print_as_diagrams():
    assert str(Position()) == othello.draw(START, "d3 c4 f5 e6") + "Black to move"
    assert str(othello.Game(WIPEOUT).end).endswith("The game is over: 64-0")
    text = str(othello.explain_move(START, 2, 3, "B"))
    assert text.startswith(othello.draw(START, "d3 d4") + "d3 is legal for Black\n")
    assert " down: a good line\n" in text


def test_a_notebook_gets_pictures_with_their_marks():
    def count(shown, tag):
        return len(ElementTree.fromstring(shown._repr_svg_()).findall(".//{*}" + tag))

    assert count(Position(), "circle") == count(othello.draw_svg(START), "circle") + 4
    assert Position()._repr_svg_() == othello.draw_svg(START, "d3 c4 f5 e6")
    assert count(othello.explain_move(TWO_GOOD_LINES, 4, 3, "B"), "title") == 8
    board = chess.parse("4k3/8/8/8/8/8/8/4K3")
    assert (
        count(chess.draw_svg(board, "e2"), "circle") == count(chess.draw_svg(board), "circle") + 1
    )


def test_an_explanation_can_be_hashed_and_pickled():
    why = othello.explain_move(START, 2, 3, "B")
    made = othello.Explanation(why.legal, why.flips, why.lines)
    assert len({why, made, pickle.loads(pickle.dumps(why))}) == 1
    assert (str(made), made._repr_svg_()) == (repr(why), None)


def test_a_move_after_the_end_says_that_the_game_is_over():
    with pytest.raises(boardray.Error, match="the game is over; the move is a1") as caught:
        othello.Game(WIPEOUT).end.play(0)
    assert caught.value.cause == "GAME_OVER"
