"""Plays 10,000 random Othello games at once, as a learning environment would."""

import time

import numpy as np

from boardray import othello

GAMES = 10_000

random = np.random.default_rng(seed=1)
began = time.perf_counter()

boards, colors = othello.start_batch(GAMES)
moves = othello.legal_moves_batch(boards, colors)
while moves.any():
    legal = othello.action_masks(moves)  # shape (GAMES, 64)
    # A policy network's scores would go here. A finished game's square is ignored.
    scores = random.random(legal.shape, dtype=np.float32)
    squares = (scores + legal).argmax(axis=1)
    moves = othello.play_batch(boards, squares, colors)

black, white = othello.score_batch(boards)
seconds = time.perf_counter() - began

print(f"The first game ended {black[0]}-{white[0]}:")
print(othello.draw(boards[0]), end="")
print(
    f"{GAMES} games in {seconds:.2f} s: Black won {np.sum(black > white)}, "
    f"White won {np.sum(white > black)}, and {np.sum(black == white)} were drawn"
)
