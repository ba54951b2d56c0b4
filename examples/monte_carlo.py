"""A Monte Carlo player, as Black, against random moves. It prints the game as PGN."""

import random

from boardray.othello import Game, Position

PLAYOUTS = 100


def black_wins_by_chance(position: Position) -> bool:
    while moves := position.legal_moves():
        position = position.play(random.choice(moves))
    black, white = position.score()
    return black > white


def best_move(position: Position) -> int:
    def wins(move: int) -> int:
        return sum(black_wins_by_chance(position.play(move)) for _ in range(PLAYOUTS))

    return max(position.legal_moves(), key=wins)


random.seed(1)
now, played = Position(), []
while now.turn:
    played.append(best_move(now) if now.turn == "B" else random.choice(now.legal_moves()))
    now = now.play(played[-1])

tags = {"Black": "Monte Carlo", "White": "Random"}
print(Game(played, tags=tags, result=now.score()).format("pgn"), end="")
