"""VectorEnv."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import plain
import pytest

import boardray
from boardray.othello import Game, Games, Position, VectorEnv


def start(size):
    margin = (8 - size) // 2
    return [row[margin : 8 - margin] for row in plain.START[margin : 8 - margin]]


@pytest.mark.parametrize("size", [4, 6, 8])
def test_games_agree_with_plain_ones_through_passes_and_restarts(size):
    env, games = VectorEnv(9, size, seed=1), [(start(size), "B")] * 9
    passes = endings = 0
    for _ in range(130):
        for (board, color), seen, legal in zip(
            games, env.observations, env.action_masks, strict=True
        ):
            cells = np.array(plain.lists(board))
            assert np.array_equal(seen, [cells == color, cells == plain.OTHER[color]])
            assert [divmod(cell, size) for cell in legal.nonzero()[0]] == plain.legal_moves(
                board, color
            )
        assert env.colors.tobytes().decode() == "".join(color for _, color in games)
        actions = env.random_actions()
        rewards, ended = env.step(actions)
        for game, (board, color) in enumerate(games):
            board = plain.played(board, *divmod(actions[game], size), color)
            turn = plain.next_turn(board, color)
            black, white = (0, 0) if turn else plain.final_score(board)
            assert (ended[game], *env.final_scores[game]) == (turn is None, black, white)
            assert rewards[game] == np.sign(black - white if color == "B" else white - black)
            games[game] = (board, turn) if turn else (start(size), "B")
            passes, endings = passes + (turn == color), endings + (turn is None)
    assert min(passes, endings) > 0


def test_whole_games_agree_with_open_spiel():
    import pyspiel

    game = pyspiel.load_game("othello")
    env, states = VectorEnv(50, seed=2), [game.new_initial_state() for _ in range(50)]
    endings = 0
    for _ in range(200):
        seen, legal, actions = env.observations, env.action_masks, env.random_actions()
        colors, (rewards, ended) = env.colors, env.step(actions)
        for number, state in enumerate(states):
            if state.legal_actions() == [64]:  # its pass
                state.apply_action(64)
            mover = state.current_player()
            assert colors[number] == b"BW"[mover]
            assert legal[number].nonzero()[0].tolist() == state.legal_actions()
            assert seen[number].ravel().tolist() == state.observation_tensor(mover)[64:]
            state.apply_action(int(actions[number]))
            assert (rewards[number], ended[number]) == (state.returns()[mover], state.is_terminal())
            if state.is_terminal():
                states[number], endings = game.new_initial_state(), endings + 1
    assert endings >= 150


def actions_of(env, steps=70):
    taken = []
    for _ in range(steps):
        taken.append(env.random_actions().tolist())
        env.step(taken[-1])
    return taken


def test_a_seed_or_a_copy_repeats_the_games():
    env = VectorEnv(5, seed=7)
    first = actions_of(env)
    assert first == actions_of(VectorEnv(5, seed=7)) != actions_of(VectorEnv(5, seed=8))
    assert actions_of(pickle.loads(pickle.dumps(env))) == actions_of(env)
    env.reset(seed=7)
    assert actions_of(env) == first
    assert actions_of(VectorEnv(5)) != actions_of(VectorEnv(5))


def test_random_actions_are_uniform():
    counts = np.bincount(VectorEnv(40_000, seed=3).random_actions())
    assert counts.nonzero()[0].tolist() == [19, 26, 37, 44]
    assert abs(counts[counts > 0] - 10_000).max() < 400


@pytest.mark.parametrize(
    ("action", "cause"),
    [(0, "NO_FLIPS"), (14, "OCCUPIED"), (36, "OFF_BOARD"), (-1, "OFF_BOARD"), (264, "OFF_BOARD")],
)
def test_an_illegal_action_names_its_game_and_changes_nothing(action, cause):
    env = VectorEnv(3, size=6, seed=1)
    with pytest.raises(boardray.BatchError, match=r"^game 1: ") as caught:
        env.step([8, action, 8])
    assert (caught.value.index, caught.value.cause) == (1, cause)
    assert actions_of(env) == actions_of(VectorEnv(3, size=6, seed=1))


@pytest.mark.parametrize(
    "name", ["observations", "action_masks", "colors", "final_scores", "players", "opponents"]
)
def test_arrays_that_were_given_out_are_the_callers(name):
    env, twin = VectorEnv(2, seed=1), VectorEnv(2, seed=1)
    getattr(env, name)[:] = 1
    held = getattr(env, name)
    assert np.array_equal(held, getattr(twin, name))
    assert actions_of(env) == actions_of(twin)
    assert np.array_equal(held, getattr(VectorEnv(2), name))


def test_final_scores_can_be_subtracted():
    env = VectorEnv(1, starts=Position(["WB" + "." * 6] + ["." * 8] * 7, "W"))
    env.step([2])
    assert (env.final_scores[:, 0] - env.final_scores[:, 1]).tolist() == [-64]


def test_every_step_that_returns_is_applied_when_threads_share_it():
    env = VectorEnv(100_000)
    for _ in range(10):
        env.reset()
        with ThreadPoolExecutor(2) as pool:
            # Black may open with either, and White may answer with neither.
            steps = [pool.submit(env.step, np.full(env.count, it, np.uint8)) for it in (19, 44)]
        assert [step.exception() is None for step in steps].count(True) == 1
        assert env.observations[0].sum() == 5


def test_each_game_starts_again_from_its_own_start():
    starts = [Position(), Position().play("f5"), Game(["d3", "c3"]).end]
    env, restarted = VectorEnv(3, seed=1, starts=starts), set()
    ended = np.ones(3, bool)
    for _ in range(70):
        for game in ended.nonzero()[0]:
            start = starts[game]
            assert (env.players[game], env.opponents[game]) == (start.player, start.opponent)
            assert env.action_masks[game].nonzero()[0].tolist() == start.legal_moves()
            assert chr(env.colors[game]) == start.turn
        _, ended = env.step(env.random_actions())
        restarted.update(ended.nonzero()[0])
    assert restarted == {0, 1, 2}
    env.reset()
    found = Games([Game(["f5", "d6"]), Game(["d3", "c3", "c4"])]).positions()[[0, 1, 4]]
    assert actions_of(VectorEnv(3, seed=1, starts=found)) == actions_of(VectorEnv(3, 8, 1, starts))
    assert env.colors.tobytes() == b"BWB"
    assert VectorEnv(2, starts=starts[1]).colors.tobytes() == b"WW"


def test_a_start_passes_if_its_only_moves_are_off_a_small_board():
    rows = ["." * 8] * 3 + ["..WB...."] + ["." * 8] * 4
    env = VectorEnv(1, size=4, starts=Position(rows, "B"))
    assert (env.colors.tobytes(), env.action_masks.nonzero()[1].tolist()) == (b"W", [6])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: VectorEnv(1, size=10), "4, 6 or 8"),
        (lambda: VectorEnv(3, starts=[Position()] * 2), "1 position or 3, not 2"),
        (lambda: VectorEnv(1, starts=Position("B" * 64)), r"game is over; see starts\[0\]"),
        (lambda: VectorEnv(1, 6, starts=Position("BW" + "." * 62)), "off the board"),
        (lambda: VectorEnv(-1), "negative"),
        (lambda: VectorEnv(1, seed=-1), "a seed must be"),
        (lambda: VectorEnv(2).step([19]), r"actions must have the shape \(2,\)"),
    ],
)
def test_bad_arguments_are_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()
