"""A Monte Carlo player, as Black, against random moves. It prints the game as PGN."""

import random

from boardray.othello import Game, Position

PLAYOUTS = 1000


def black_wins(position: Position) -> int:
    games = position.playouts(PLAYOUTS, seed=1)
    return games.losses if position.turn == "W" else games.wins


def best_move(position: Position) -> int:
    return max(position.legal_moves(), key=lambda move: black_wins(position.play(move)))


random.seed(1)
game = Game(tags={"Black": "Monte Carlo", "White": "Random"})
while (now := game.end).turn:
    game = game.play(best_move(now) if now.turn == "B" else random.choice(now.legal_moves()))

print(game.format("pgn"), end="")
