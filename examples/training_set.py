"""Makes a training set from files of games: python training_set.py OUT.npz GAMES..."""

import sys

import numpy as np

from boardray import othello

if len(sys.argv) < 3:
    sys.exit(__doc__)

games = othello.read_games(sys.argv[2:], on_error=lambda error: print("skipped", error))
found = games.positions()

# A position's eight images count as one, and the move turns with its board.
players, opponents, symmetries = othello.canonical(found.player, found.opponent)
known = found.has_outcome
np.savez_compressed(
    sys.argv[1],
    planes=othello.planes(players, opponents)[known],
    legal=othello.action_masks(othello.transform(found.legal, symmetries))[known],
    move=othello.transform_squares(found.move, symmetries)[known],
    outcome=found.outcome[known],
    game=found.game[known],  # split by this, so that no game is in both training and test
)
print(f"{known.sum()} positions from {len(games)} games")
