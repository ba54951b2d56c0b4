"""Games as rows of moves."""

import tracemalloc
from random import Random

import numpy as np
import plain
import pytest

import boardray
from boardray import othello
from boardray.othello import Game, Games, Position

RANDOM = Random(1)
PLAYED = [plain.random_game(RANDOM) for _ in range(11)]
WIPEOUT = [19, 18, 17, 11, 4, 43, 51, 20, 29]
MOVES = [[square for _, _, square in turns] for turns, _ in PLAYED] + [WIPEOUT, [37, 43], []]
ROWS = np.array([moves + [255] * (60 - len(moves)) for moves in MOVES], np.uint8)


def plain_plies(moves):
    board, color = plain.START, "B"
    for square in moves + [None] * (61 - len(moves)):
        legal = plain.legal_moves(board, color) if color else []
        flips = [] if square is None else plain.flips(board, *divmod(square, 8), color)
        yield [*plain.masks(board, "B"), plain.mask(legal), ord(color or "."), plain.mask(flips)]
        if square is not None:
            board = plain.played(board, *divmod(square, 8), color)
            color = plain.next_turn(board, color)


def table(found):
    return np.stack([found.black, found.white, found.legal, found.color, found.flips], 2).tolist()


def test_a_replay_agrees_with_plain_games_finished_or_not():
    assert table(othello.replay_batch(ROWS)) == [list(plain_plies(moves)) for moves in MOVES]


@pytest.mark.parametrize(
    "moves", [MOVES, ROWS.view(np.int8).astype(">i8"), ROWS.astype("u2"), np.asfortranarray(ROWS)]
)
def test_moves_are_any_integers_or_lists(moves):
    assert table(othello.replay_batch(moves)) == table(othello.replay_batch(ROWS))
    assert [game.moves for game in Games.from_moves(moves)] == MOVES


def test_games_to_moves_and_back():
    assert np.array_equal(Games(map(Game, MOVES)).to_moves(), ROWS)
    assert [game.moves for game in Games.from_moves(ROWS[:, :3])] == [it[:3] for it in MOVES]
    assert othello.replay_batch(Games.from_moves([]).to_moves()).flips.shape == (0, 61)
    with pytest.raises(ValueError, match=r"games\[1\] has a start of its own"):
        Games([Game(), Game(start=Position().play(19))]).to_moves()


@pytest.mark.parametrize("call", [othello.replay_batch, Games.from_moves])
@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ([37, 43, 0], "NO_FLIPS"),
        ([37, 43, 37], "OCCUPIED"),
        ([37, 43, 64], "OFF_BOARD"),
        ([37, 43, 256 + 18], "OFF_BOARD"),
        ([37, 255, 43], "GAME_OVER"),
    ],
)
def test_a_bad_move_names_its_game_and_ply(call, row, cause):
    moves = np.full((40_000, 3), 255)
    moves[-1] = row
    with pytest.raises(boardray.BatchError, match=r"^game 39999, ply 2: ") as caught:
        call(moves)
    assert (caught.value.index, caught.value.cause) == (39_999, cause)


@pytest.mark.parametrize("moves", [ROWS[0], [37], np.zeros((1, 61), int), ROWS * 1.0, ["f5d6"]])
def test_what_is_not_rows_of_moves_is_refused(moves):
    with pytest.raises((TypeError, ValueError), match="moves"):
        othello.replay_batch(moves)


def test_random_games_are_whole_uniform_and_repeatable():
    moves = othello.random_games(40_000, 1)
    assert (moves.dtype, moves.shape) == (np.uint8, (40_000, 60))
    for row in moves[:5].tolist():
        assert list(plain_plies([it for it in row if it != 255]))[-1][3] == ord(".")
    # Each of the four first moves has three answers.
    counts = np.unique(moves[:, :2], axis=0, return_counts=True)[1]
    assert (len(counts), abs(counts - 40_000 / 12).max() < 250) == (12, True)
    assert len(set(map(bytes, moves))) > 39_990
    assert np.array_equal(othello.random_games(9, 1), moves[:9])
    assert not np.array_equal(othello.random_games(9, 2), moves[:9])
    assert not np.array_equal(othello.random_games(9), othello.random_games(9))


def test_memory_is_the_arrays_that_are_returned():
    tracemalloc.start()
    found = othello.replay_batch(othello.random_games(5000, 1))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1.05 * sum(array.nbytes for array in vars(found).values())
