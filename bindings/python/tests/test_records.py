"""Files of games and of positions."""

import gzip
import io
import pickle
import struct
from random import Random

import numpy as np
import plain
import pytest

import boardray
from boardray import chess, othello
from boardray.othello import Game, Games, Position

RANDOM = Random(1)
PLAYED = [plain.random_game(RANDOM) for _ in range(12)]
MOVES = [[square for _, _, square in turns] for turns, _ in PLAYED]
SCORES = [plain.final_score(end) for _, end in PLAYED]


def names(moves):
    return [f"{'abcdefgh'[square % 8]}{square // 8 + 1}" for square in moves]


PGN = "".join(
    f'[Black "Zoë {number}"]\n[Result "{black}-{white}"]\n\n{" ".join(names(moves))}\n\n'
    for number, (moves, (black, white)) in enumerate(zip(MOVES, SCORES, strict=True))
).encode()


def test_every_kind_of_source_gives_the_games(tmp_path):
    path, packed = tmp_path / "games.pgn", tmp_path / "games.gz"
    path.write_bytes(PGN)
    packed.write_bytes(gzip.compress(PGN))
    with gzip.open(packed) as file:
        for source in path, str(path), PGN, bytearray(PGN), file, io.StringIO(PGN.decode()):
            games = othello.read_games(source)
            assert [game.moves for game in games] == MOVES
            assert [game.result for game in games] == SCORES
            assert (games[-1].tags, games[0].start) == ({"Black": "Zoë 11"}, Position())
    assert list(othello.read_games(tmp_path.glob("*.pgn"))) == list(games)
    assert list(othello.read_games([path, b"", PGN * 200])) == list(games) * 201


def test_a_bad_source_is_refused(tmp_path):
    with pytest.raises(FileNotFoundError):
        othello.read_games(tmp_path / "none")
    for source in None, 0, [0]:
        with pytest.raises(TypeError, match="expected a path"):
            othello.read_games(source)


def test_wthor_games_get_their_names():
    def header(games, names):
        return struct.pack("<4BIHH4x", 20, 25, 1, 1, games, names, 2025)

    moves = bytes(square // 8 * 10 + square % 8 + 11 for square in MOVES[0])
    file = header(1, 0) + struct.pack("<3H2B60s", 0, 1, 0, SCORES[0][0], 0, moves)
    players = header(0, 2) + struct.pack("20s20s", b"White", b"Noir \xe9")
    (game,) = othello.read_games(file, players=players)
    assert (game.moves, game.result, game.tags["Black"]) == (MOVES[0], SCORES[0], "Noir é")
    with pytest.raises(boardray.Error, match=r"WTHOR\.TRN"):
        othello.read_games(file, tournaments=players)


def test_a_bad_game_raises_or_is_skipped_and_says_which_it_was(tmp_path):
    path = tmp_path / "games.txt"
    path.write_text("f5d6\nf5f6\nf5a1\nd3c3\n")
    with pytest.raises(boardray.RecordError, match=r"games.txt', record 3, line 3, column 3: .*a1"):
        othello.read_games(path)
    bad = []
    games = othello.read_games(path, on_error=bad.append)
    assert [names(game.moves) for game in games] == [["f5", "d6"], ["f5", "f6"], ["d3", "c3"]]
    (error,) = pickle.loads(pickle.dumps(bad))
    assert (error.path, error.number, error.line, error.cause) == (str(path), 3, 3, "NO_FLIPS")


def test_positions_agree_with_plain_games():
    found = othello.read_games(PGN).positions()
    expected = [
        (
            *plain.masks(board, color),
            plain.mask(plain.legal_moves(board, color)),
            square,
            ord(color),
            game,
            np.sign(black - white) * (1 if color == "B" else -1),
            True,
            ply,
        )
        for game, ((turns, _), (black, white)) in enumerate(zip(PLAYED, SCORES, strict=True))
        for ply, (board, color, square) in enumerate(turns)
    ]
    assert list(zip(*(column.tolist() for column in vars(found).values()), strict=True)) == expected
    assert (len(found), found.player.dtype) == (len(expected), np.uint64)
    assert len(Games().positions()) == 0


def test_an_outcome_is_the_recorded_one_or_the_boards_or_unknown():
    wipeout = othello.parse_game("d3 c3 b3 d2 e1 d6 d7 e3 f4")
    games = Games([Game([19], result=(0, 1)), Game([19], result=(0.5, 0.5)), Game([19]), wipeout])
    found = games.positions()
    assert found.outcome[:5].tolist() == [-1, 0, 0, 1, -1]
    assert found.has_outcome[:5].tolist() == [True, True, False, True, True]


@pytest.mark.parametrize("form", ["pgn", "ggf", "lines"])
def test_what_is_written_reads_back_the_same(tmp_path, form):
    tags = {} if form == "lines" else {"Event": 'a "b" ]\n;) \\ é'}
    start = Position().play("f5")
    games = [Game(MOVES[0], None, tags, SCORES[0]), Game(["d6"], start, tags, (1, 0)), Game([19])]
    othello.write_games(tmp_path / "out", games, form)
    assert list(othello.read_games(tmp_path / "out")) == games
    assert (tmp_path / "out").read_bytes() == "".join(game.format(form) for game in games).encode()


def test_games_are_a_sequence_of_values():
    games = othello.read_games(PGN)
    assert pickle.loads(pickle.dumps(games)) == games != games[1:]
    assert list(games[::-5]) == [games[11], games[6], games[np.int64(1)]]
    assert len({*games, *games}) == 12
    with pytest.raises(IndexError, match="no game 12 among 12"):
        games[12]


def test_games_and_positions_take_a_slice_a_mask_or_indexes():
    games = othello.read_games(PGN)
    found, each = games.positions(), list(games)
    assert list(games[np.arange(12) % 5 == 0]) == list(games[[0, 5, -2]]) == each[::5]
    assert list(games[np.array([3, 3], np.uint8)]) == [each[3]] * 2
    assert len(games[[]]) == len(found[[]]) == 0
    seconds = [moves[1] for moves in MOVES]
    assert found[found.ply == 1].move.tolist() == seconds
    assert found[np.flatnonzero(found.ply == 1)].game.tolist() == list(range(12))
    assert (found[2:4].ply.tolist(), found[::-1].move[0]) == ([2, 3], MOVES[-1][-1])
    for index in [True], [10**6], [[0]], [0.5]:
        for items in games, found:
            with pytest.raises(IndexError):
                items[index]


def test_a_game_whose_moves_change_loses_its_result_and_keeps_its_tags():
    tags = {"Black": "Ann"}
    game = Game(["f5", "d6"], None, {**tags, "RE": "+64:r", "ResultText": "resigned"}, (64, 0))
    assert (game.undo(), game.play("c3")) == (
        Game([37], None, tags),
        Game([37, 43, 18], None, tags),
    )
    assert (game.result, game.transform(3).tags) == ((64, 0), game.tags)
    with pytest.raises(ValueError, match="no move to take back"):
        Game().undo()
    with pytest.raises(boardray.Error, match="flips nothing; the move is a1"):
        game.play(0)


def test_a_games_images_have_one_normal_form_which_opens_with_f5():
    game = Game(["f5", "d6", "c3"], tags={"Black": "Ann"}, result=(1, 0))
    assert names(game.transform(3).moves) == ["c4", "e3", "f6"]
    assert {game.transform(symmetry).normalize() for symmetry in range(8)} == {game}


def test_a_game_is_checked_as_it_is_made():
    with pytest.raises(boardray.Error, match=r"flips nothing; moves\[1\] is a1"):
        Game(["f5", "a1"])
    for result in (40, 40), (-1, 3), (1.5, 2), (3,):
        with pytest.raises(boardray.Error, match="points must add up"):
            Game(result=result)
    with pytest.raises(TypeError, match="parse_game"):
        Game("f5d6")


def test_files_of_positions():
    line = "-" * 27 + "OX------XO" + "-" * 27
    boards, colors = othello.read_positions(f"{line} X;\n{line} O;\n".encode())
    assert (boards.tobytes().decode(), colors.tobytes()) == ("".join(plain.START) * 2, b"BW")
    bad, fen = [], "k7/8/8/8/8/8/8/7K w - -\n"
    boards = chess.read_positions(f"{fen}{fen}8/8\n{fen}".encode(), on_error=bad.append)
    assert (boards.shape, boards[2].tobytes()) == ((3, 8, 8), b"k" + b"." * 62 + b"K")
    assert [error.number for error in bad] == [3]


def test_an_on_error_that_is_no_function_is_refused_before_any_game_is_bad():
    with pytest.raises(TypeError, match="on_error must be a function"):
        othello.read_games(b"f5d6", on_error="skip")
