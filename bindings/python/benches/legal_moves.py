"""Races the legal moves of 100,000 game positions against a loop over rust-reversi's boards."""

import argparse
import timeit
from collections.abc import Callable, Sized
from importlib.metadata import version

import numpy as np
import rust_reversi
from numpy.typing import NDArray

import boardray
from boardray import othello

POSITIONS = 100_000
SINGLE_CALLS = 5_000


def game_positions() -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Positions from every stage of random games, shuffled, and their colors to move."""
    random = np.random.default_rng(seed=1)
    boards, colors = othello.start_batch(POSITIONS // 50)
    moves = othello.legal_moves_batch(boards, colors)
    all_boards, all_colors = [], []
    while moves.any():
        all_boards.append(boards[moves != 0])
        all_colors.append(colors[moves != 0])
        legal = othello.action_masks(moves)
        squares = (random.random(legal.shape) + legal).argmax(axis=1)
        moves = othello.play_batch(boards, squares, colors)
    chosen = random.choice(sum(map(len, all_colors)), POSITIONS, replace=False)
    return np.concatenate(all_boards)[chosen], np.concatenate(all_colors)[chosen]


def rival_board(board: NDArray[np.uint8], color: str) -> rust_reversi.Board:
    rival = rust_reversi.Board()
    line = board.tobytes().translate(bytes.maketrans(b"BW.", b"XO-")).decode()
    rival.set_board_str(line, rust_reversi.Turn.BLACK if color == "B" else rust_reversi.Turn.WHITE)
    return rival


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help="each times everything 3 times")
    rounds = parser.parse_args().rounds

    boards, colors = game_positions()
    letters = colors.tobytes().decode()
    kept = list(map(rival_board, boards, letters))
    bitboards = [rival.get_board() for rival in kept]
    flat = [(boards[i].tobytes(), letters[i]) for i in range(SINGLE_CALLS)]
    nested = [(othello.parse(cells)[0], color) for cells, color in flat]

    def rival_loop() -> list[int]:
        rival, moves = rust_reversi.Board(), []
        for player, opponent, turn in bitboards:
            rival.set_board(player, opponent, turn)
            moves.append(rival.get_legal_moves())
        return moves

    def batch() -> NDArray[np.uint64]:
        return othello.legal_moves_batch(boards, colors)

    # rust-reversi has a1 in the highest bit.
    if batch().tolist() != [int(f"{moves:064b}"[::-1], 2) for moves in rival_loop()]:
        raise SystemExit("boardray and rust-reversi disagree")

    races: dict[str, Callable[[], Sized]] = {
        "rust-reversi: `set_board` and `get_legal_moves` in a loop": rival_loop,
        "rust-reversi: `get_legal_moves` again, on a kept `Board` for each position": lambda: [
            rival.get_legal_moves() for rival in kept
        ],
        "`legal_moves_batch`": batch,
        "`legal_moves_batch` and `action_masks`": lambda: othello.action_masks(batch()),
        "Single `legal_moves` on bytes": lambda: [othello.legal_moves(*one) for one in flat],
        "Single `legal_moves` on lists": lambda: [othello.legal_moves(*one) for one in nested],
        "Single `check_move` on bytes": lambda: [
            boardray.check_move(board, 2, 3, color) for board, color in flat
        ],
    }
    counts = {name: len(race()) for name, race in races.items()}
    best = dict.fromkeys(races, float("inf"))
    for _ in range(rounds):
        for name, race in races.items():
            seconds = min(timeit.repeat(race, number=1, repeat=3))
            best[name] = min(best[name], seconds * 1e9 / counts[name])

    print(f"boardray {boardray.__version__} on {boardray.backend()}, ", end="")
    print(f"rust-reversi {version('rust-reversi')}, best of {3 * rounds}\n")
    print("| Work | ns a position | Speed against the first row |\n|---|---:|---:|")
    baseline = next(iter(best.values()))
    for name, nanoseconds in best.items():
        print(f"| {name} | {nanoseconds:.1f} | {baseline / nanoseconds:.2f} |")


if __name__ == "__main__":
    main()
