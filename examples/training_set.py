"""Makes a training set from files of games, or random ones: training_set.py OUT.npz [GAMES...]"""

import sys

import numpy as np

from boardray import othello

if len(sys.argv) < 2:
    sys.exit(__doc__)

if files := sys.argv[2:]:
    games = othello.read_games(files, on_error=lambda error: print("skipped", error))
else:
    games = othello.Games.from_moves(othello.random_games(1000, seed=1))
found = games.positions()
found = found[found.has_outcome]

# A position's eight images count as one, and the move turns with its board.
players, opponents, moves, symmetries = othello.canonical_move(
    found.player, found.opponent, found.move
)
planes = othello.planes(players, opponents)

# Near the end, the outcome of perfect play is a better label than that of the game.
outcomes, late = found.outcome.copy(), planes.sum(axis=(1, 2, 3)) >= 64 - 10
outcomes[late] = np.sign(othello.solve_batch(players[late], opponents[late]))

np.savez_compressed(
    sys.argv[1],
    planes=planes,
    legal=othello.action_masks(othello.transform(found.legal, symmetries)),
    move=moves,
    outcome=outcomes,
    game=found.game,  # split by this, so that no game is in both training and test
)
print(f"{len(found)} positions from {len(games)} games")
