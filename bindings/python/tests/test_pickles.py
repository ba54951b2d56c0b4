"""Pickles. Each file in pickles/ was made by the release that it is named for."""

import copy
import pickle
from pathlib import Path

import numpy as np
import plain
import pytest

from boardray import othello
from boardray.othello import Game, Games, Position, VectorEnv

GAMES = [
    Game(["f5", "d6", "c3"], tags={"Black": "Zoë", "Event": 'a "b"'}, result=(40, 24)),
    Game(["d6"], Position().play("f5"), result=(0.5, 0.5)),
    Game(["d3", "c3"], result=(0, 1)),
    Game(),
]


@pytest.mark.parametrize("release", ["1.1.0", "1.2.0"])
def test_a_releases_pickles_open_whole(release):
    old = pickle.loads((Path(__file__).parent / "pickles" / f"{release}.pickle").read_bytes())
    assert old["position"] == Position(plain.played(plain.START, 4, 5, "B"), "W")
    assert (old["game"], list(old["games"])) == (GAMES[0], GAMES)
    assert str(old["explanation"]) == str(othello.explain_move(plain.START, 2, 3, "B"))
    assert (old["error"].cause, old["error"].number, old["error"].column) == ("NO_FLIPS", 2, 3)
    assert old["positions"][1:].move.tolist() == [43, 18, 43, 19, 18]
    assert old["positions"].ply.tolist() == [0, 1, 2, 0, 0, 1]
    if release != "1.1.0":  # which kept no notes
        assert old["annotated"][0].tags == {"Black": "Ann"}
        assert all(note in old["annotated"][0].format() for note in ("{solid}", "(1... f6)"))

    env = VectorEnv(2, size=6, seed=1)
    env.step([8, 13])
    assert old["env"].final_scores.dtype == np.int16
    for _ in range(40):
        assert np.array_equal(old["env"].observations, env.observations)
        for each in env, old["env"]:
            each.step(each.random_actions())


@pytest.mark.parametrize("games", [[], GAMES, [Game(start=Position("W" * 64), result=(1, 0))]])
def test_games_are_pickled_and_copied(games):
    for value in games, Games(games):
        assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == value


def test_a_pickle_of_games_holds_little_but_their_moves():
    assert len(pickle.dumps(Games.from_moves(othello.random_games(1000, 1)))) < 90_000


def test_a_damaged_pickle_is_refused():
    with pytest.raises(ValueError, match="damaged"):
        pickle.loads(pickle.dumps(Games(GAMES)).replace(bytes([37, 43, 18]), bytes([37, 43, 0])))
