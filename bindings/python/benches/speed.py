"""Races each kind of work against its peer. Both sides' answers are compared first."""

import argparse
import pickle
import random
import re
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from itertools import starmap
from pathlib import Path
from typing import Any

import chess as python_chess
import numpy as np
import rust_reversi

import boardray
from boardray import chess, othello
from boardray.othello import Game, Games, Position

DIRECTIONS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


@dataclass
class Race:
    work: str
    against: str
    floor: float | None
    items: int
    ours: Callable[[], Any]
    theirs: Callable[[], Any]
    agree: Callable[[Any, Any], object] = lambda ours, theirs: ours == theirs


def random_games(count: int) -> Games:
    def tagged(number: int, game: Game) -> Game:
        tags = {"Event": "Random games", "Date": "2025", "Black": f"No. {number}", "White": "No. 0"}
        return Game(game.moves, tags=tags, result=game.end.score())

    return Games(starmap(tagged, enumerate(Games.from_moves(othello.random_games(count, 1)))))


def plain_check_move(board: Any, row: int, col: int, color: str) -> bool:
    if board[row][col] != ".":
        return False
    for row_step, col_step in DIRECTIONS:
        r, c, length = row + row_step, col + col_step, 0
        while 0 <= r < 8 and 0 <= c < 8 and board[r][c] != ".":
            if board[r][c] == color:
                if length:
                    return True
                break
            r, c, length = r + row_step, c + col_step, length + 1
    return False


def plain_play(board: Any, row: int, col: int, color: str) -> list[tuple[int, int]]:
    flips, other = [], "W" if color == "B" else "B"
    for row_step, col_step in DIRECTIONS:
        r, c, run = row + row_step, col + col_step, []
        while 0 <= r < 8 and 0 <= c < 8 and board[r][c] == other:
            run.append((r, c))
            r, c = r + row_step, c + col_step
        if run and 0 <= r < 8 and 0 <= c < 8 and board[r][c] == color:
            flips += run
    board[row][col] = color
    for r, c in flips:
        board[r][c] = color
    return flips


def plain_undo(board: Any, row: int, col: int, flips: list[tuple[int, int]]) -> None:
    other = "W" if board[row][col] == "B" else "B"
    board[row][col] = "."
    for r, c in flips:
        board[r][c] = other


def single_calls(games: Games) -> Iterator[Race]:
    found, moves, questions = games.positions(), [], []
    for index in random.sample(range(len(found)), 1000):
        color = chr(found.color[index])
        board = Position.from_mover(found.player[index], found.opponent[index], color).board()
        free = [(row, col) for row in range(8) for col in range(8) if board[row][col] == "."]
        questions.append((board, *random.choice(free), color))
        moves.append((board, *divmod(int(found.move[index]), 8), color))

    def ask(check: Callable[..., bool], asked: list[Any]) -> Callable[[], list[bool]]:
        return lambda: [check(board, row, col, color) for board, row, col, color in asked]

    strings = [(list(map("".join, board)), *rest) for board, *rest in questions]
    for form, floor, asked in ("lists of lists", 1.4, questions), ("row strings", 3.5, strings):
        ours, theirs = ask(boardray.check_move, asked), ask(plain_check_move, asked)
        yield Race(f"`check_move` on {form}", "a plain Python scan", floor, 1000, ours, theirs)

    def play_and_undo(play: Callable[..., Any], undo: Callable[..., None]) -> int:
        flipped = 0
        for board, row, col, color in moves:
            flips = play(board, row, col, color)
            undo(board, row, col, flips)
            flipped += len(flips)
        return flipped

    yield Race(
        "`play` and `undo` on lists",
        "the same in plain Python",
        1,
        len(moves),
        lambda: play_and_undo(othello.play, othello.undo),
        lambda: play_and_undo(plain_play, plain_undo),
    )


def tree_walk() -> Race:
    """Nobody passes in the first six plies, so the two walks meet the same tree."""

    def ours(position: Position, depth: int) -> int:
        if depth == 0:
            return 1
        leaves = 0
        for move in position.legal_moves():
            leaves += ours(position.play(move), depth - 1)
        return leaves

    def theirs(board: Any, depth: int) -> int:
        if depth == 0:
            return 1
        leaves = 0
        for move in board.get_legal_moves_vec():
            child = board.clone()
            child.do_move(move)
            leaves += theirs(child, depth - 1)
        return leaves

    return Race(
        "A tree walk with `Position`, a leaf",
        "rust-reversi's `clone` and `do_move`",
        1.3,
        8200,
        lambda: ours(Position(), 6),
        lambda: theirs(rust_reversi.Board(), 6),
    )


def batch_of_moves(games: Games) -> Race:
    found = games.positions()
    order = np.random.default_rng(1).permutation(len(found))[:20_000]
    players, opponents = found.player[order], found.opponent[order]
    boards = othello.from_bits_batch(players, opponents)
    # rust-reversi has a1 in the highest bit, which is symmetry 3.
    turned = (othello.transform(masks, 3).tolist() for masks in (players, opponents))
    pairs, rival, black = (
        list(zip(*turned, strict=True)),
        rust_reversi.Board(),
        rust_reversi.Turn.BLACK,
    )

    def theirs() -> list[int]:
        moves = []
        for player, opponent in pairs:
            rival.set_board(player, opponent, black)
            moves.append(rival.get_legal_moves())
        return moves

    return Race(
        "`legal_moves_batch`, a board",
        "rust-reversi in a loop",
        None,
        len(order),
        lambda: othello.legal_moves_batch(boards, "B"),
        theirs,
        lambda ours, theirs: othello.transform(ours, 3).tolist() == theirs,
    )


def whole_games(count: int = 8192) -> Race:
    def theirs() -> Any:
        start, seed, moves = Position(), 1, np.empty((60, count), np.uint8)
        players, opponents, legal = (
            np.full(count, mask, np.uint64) for mask in (start.player, start.opponent, start.legal)
        )
        for ply in range(60):
            moves[ply], seed = othello.random_square_batch(legal, seed)
            players, opponents, legal, _ = othello.bits_play_batch(players, opponents, moves[ply])
        return np.ascontiguousarray(moves.T)

    return Race(
        "`random_games`, a game",
        "a loop over `random_square_batch` and `bits_play_batch`",
        1.3,
        count,
        lambda: othello.random_games(count, 1),
        theirs,
        lambda *both: all((othello.replay_batch(it).color[:, -1] == ord(".")).all() for it in both),
    )


def playouts(count: int = 2000) -> Race:
    def theirs() -> int:
        wins = 0
        for _ in range(count):
            position = Position()
            while moves := position.legal_moves():
                position = position.play(random.choice(moves))
            black, white = position.score()
            wins += black > white
        return wins

    return Race(
        "`playouts`, a game",
        "a Python loop over `Position`",
        20,
        count,
        lambda: Position().playouts(count, 1).wins,
        theirs,
        lambda ours, theirs: abs(ours - theirs) < count / 10,
    )


def pickles(path: Path) -> Race:
    games = othello.read_games(path)
    return Race(
        "Pickling games and opening the pickle, a game",
        "reading them from PGN",
        1,
        len(games),
        lambda: pickle.loads(pickle.dumps(games)),
        lambda: othello.read_games(path),
    )


def pgn_file(games: Games, path: Path) -> Race:
    games = Games([*games] * 10)
    othello.write_games(path, games)
    tag, move = re.compile(r"\[.*\]"), re.compile(r"[a-hA-H][1-8]")

    def ours() -> Any:
        found = othello.read_games(path).positions()
        return othello.canonical(found.player, found.opponent)

    def theirs() -> list[list[str]]:
        return [move.findall(tag.sub("", game)) for game in path.read_text().split("[Event")[1:]]

    return Race(
        "A PGN file of 20,000 games to canonical positions, a game",
        "only extracting its moves with `re`",
        4,
        len(games),
        ours,
        theirs,
        lambda ours, theirs: len(ours[0]) == sum(map(len, theirs)),
    )


def attack_maps(epd: Path | None) -> Race:
    if epd:
        games = [python_chess.Board.from_epd(line)[0] for line in epd.read_text().splitlines()]
    else:
        games = [python_chess.Board() for _ in range(300)]
        for game in games:
            while game.ply() < 40 and not game.is_game_over():
                game.push(random.choice(list(game.legal_moves)))
    boards = chess.read_positions("\n".join(game.fen() for game in games).encode())

    def theirs() -> list[list[int]]:
        pieces = python_chess.scan_forward
        return [[game.attacks_mask(square) for square in pieces(game.occupied)] for game in games]

    def agree(ours: Any, theirs: list[list[int]]) -> bool:
        occupied = boards[:, ::-1].ravel() != ord(".")
        mirrored = ours.reshape(-1, 8, 8)[:, ::-1].ravel()[occupied].byteswap()
        return list(mirrored) == [mask for masks in theirs for mask in masks]

    return Race(
        "Attack maps, a board",
        "python-chess",
        30,
        len(games),
        lambda: chess.attacks_batch(boards),
        theirs,
        agree,
    )


def environment(count: int = 4096, steps: int = 20) -> Race:
    jax, pgx = import_module("jax"), import_module("pgx")
    game, env = pgx.make("othello"), othello.VectorEnv(count, seed=1)
    step = jax.vmap(import_module("pgx.experimental").auto_reset(game.step, game.init))

    def random_step(state: Any, key: Any) -> Any:
        key, for_actions, for_steps = jax.random.split(key, 3)
        actions = jax.random.categorical(for_actions, jax.numpy.log(state.legal_action_mask))
        return step(state, actions, jax.random.split(for_steps, count)), key

    jitted, seed = jax.jit(random_step), jax.random.PRNGKey(1)
    start = jax.vmap(game.init)(jax.random.split(seed, count))

    def ours() -> int:
        env.reset()
        for _ in range(steps):
            env.step(env.random_actions())
            seen, _legal = env.observations, env.action_masks
        return seen.size

    def theirs() -> int:
        state, key = start, seed
        for _ in range(steps):
            state, key = jitted(state, key)
        return int(state.observation.block_until_ready().size)

    work = "A step of 4,096 games with random actions, observations and masks, a game"
    return Race(work, "pgx, jitted, on the CPU", 40, count * steps, ours, theirs)


def seconds(work: Callable[[], Any]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10, help="the best of them counts")
    parser.add_argument("--pgx", action="store_true", help="also race pgx, which must be installed")
    parser.add_argument("--epd", type=Path, help="chess positions, in place of random games'")
    options = parser.parse_args()

    random.seed(1)
    games = random_games(2000)
    print(f"boardray {boardray.__version__} on {boardray.backend()}, best of {options.rounds}\n")
    print("| Work | Against | Ours, ns | Theirs, ns | Times as fast | Goal |")
    print("|---|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        races = [*single_calls(games), tree_walk(), batch_of_moves(games)]
        path = Path(folder, "games.pgn")
        races += [whole_games(), playouts(), pgn_file(games, path), pickles(path)]
        races += [attack_maps(options.epd)]
        for race in races + ([environment()] if options.pgx else []):
            if not race.agree(race.ours(), race.theirs()):
                raise SystemExit(f"{race.work}: the answers differ")
            times = [(seconds(race.ours), seconds(race.theirs)) for _ in range(options.rounds)]
            ours, theirs = (min(side) * 1e9 / race.items for side in zip(*times, strict=True))
            figures = f"{ours:,.{int(ours < 20)}f} | {theirs:,.0f} | {theirs / ours:.1f}"
            print(f"| {race.work} | {race.against} | {figures} | {race.floor or ''} |", flush=True)


if __name__ == "__main__":
    main()
