"""The endgame solver."""

from random import Random

import numpy as np
import plain
import pytest

import boardray
from boardray import othello
from boardray.othello import Position

RANDOM = Random(1)
ENDINGS = [turn[:2] for _ in range(8) for turn in plain.random_game(RANDOM)[0][54:]]
WIPEOUT = othello.Game([19, 18, 17, 11, 4, 43, 51, 20, 29]).end


def move_scores(board, color):
    return {
        row * 8 + col: -minimax(plain.played(board, row, col, color), plain.OTHER[color])
        for row, col in plain.legal_moves(board, color)
    }


def minimax(board, color):
    if scores := move_scores(board, color):
        return max(scores.values())
    if plain.legal_moves(board, plain.OTHER[color]):
        return -minimax(board, plain.OTHER[color])
    black, white = plain.final_score(board)
    return black - white if color == "B" else white - black


def test_a_position_is_solved_as_a_plain_minimax_solves_it():
    for board, color in ENDINGS:
        position, scores = Position(board, color), move_scores(board, color)
        best, outcome = position.solve(), position.solve_outcome()
        assert position.solve_moves() == scores
        assert best.score == scores[best.move] == max(scores.values())
        assert outcome.score == np.sign(scores[outcome.move]) == np.sign(best.score)
        end = othello.Game(position.best_line(), position).end
        assert (end.turn, minimax(end.board(), color)) == (None, best.score)


def test_a_review_judges_each_late_move():
    turns, _ = plain.random_game(Random(2))
    game = othello.Game([square for _, _, square in turns])
    review = game.review(6)
    assert [move.ply for move in review] == list(range(54, 60))
    assert any(move.score < move.best_score for move in review)
    for move, (board, color, square) in zip(review, turns[54:], strict=True):
        scores = move_scores(board, color)
        assert (move.color, move.move, move.score) == (color, square, scores[square])
        assert move.best_score == scores[move.best] == max(scores.values())
    assert othello.Game([37]).review() == []
    with pytest.raises(boardray.Error, match=r"40 free squares.*max_empties=40"):
        game.review(40)


def test_a_batch_scores_each_player_even_one_who_must_pass():
    asked = [(board, color) for board, _ in ENDINGS for color in "BW"]
    assert not all(plain.legal_moves(*each) for each in asked)
    players, opponents = np.array([plain.masks(*each) for each in asked], np.uint64).T
    expected = [minimax(*each) for each in asked]
    for threads in None, 1, 3:
        assert othello.solve_batch(players, opponents, threads=threads).tolist() == expected
    many = othello.solve_batch(np.tile(players, (50, 1)), np.tile(opponents, (50, 1)))
    assert many.tolist() == [expected] * 50
    assert othello.solve_batch([], []).shape == (0,)


def test_a_finished_game_is_never_too_deep():
    assert (WIPEOUT.solve(), WIPEOUT.solve_moves()) == ((64, None), {})
    assert othello.solve_batch([WIPEOUT.opponent], [WIPEOUT.player]).tolist() == [-64]


@pytest.mark.parametrize("solve", [Position.solve, Position.solve_outcome, Position.solve_moves])
def test_a_position_that_is_too_deep_is_refused_with_the_option_that_lifts_the_limit(solve):
    with pytest.raises(boardray.Error, match=r"60 free squares.*max_empties=60") as caught:
        solve(Position())
    assert caught.value.cause == "LIMIT"
    with pytest.raises(boardray.Error, match="6 free squares, and the limit is 5"):
        solve(Position(*ENDINGS[0]), max_empties=5)
    assert solve(Position(*ENDINGS[0]), max_empties=6)


def test_a_batch_names_its_bad_position():
    (own, other), start = plain.masks(*ENDINGS[0]), Position()
    with pytest.raises(boardray.BatchError, match=r"^item 1: .*60 free squares.*max_empties"):
        othello.solve_batch([own, start.player], [other, start.opponent])
    with pytest.raises(boardray.BatchError, match=r"^item 1: .*same square"):
        othello.solve_batch([own, own], [other, own])
    with pytest.raises(ValueError, match="threads must be at least 1"):
        othello.solve_batch([own], [other], threads=0)
