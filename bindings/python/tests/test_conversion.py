"""Named formats and encodings, and what a game keeps between reading and writing."""

import io
import pickle
import struct

import plain
import pytest

import boardray
from boardray import chess, othello
from boardray.othello import Game

ANNOTATED = b'[Black "Ann"]\n\n1. f5 {solid} d6 (1... f6) 2. c3 {the Tiger} *\n'
LINE = "-" * 27 + "OX------XO" + "-" * 27


def named(name):
    return b'[Black "%s"]\n\n1. f5 d6 *\n' % name


class Trickle(io.BytesIO):
    def read(self, size):
        return super().read(1)


def test_a_named_format_is_the_only_one_that_is_read():
    assert othello.read_games(named(b"Ann"), format="pgn")[0].tags == {"Black": "Ann"}
    assert othello.read_games(b'{"moves":[37,43]}', format="json")[0].moves == [37, 43]
    with pytest.raises(boardray.RecordError):
        othello.read_games(named(b"Ann"), format="ggf")
    with pytest.raises(ValueError, match="one of lines, pgn, ggf, wthor"):
        othello.read_games(b"", format="sgf")


@pytest.mark.parametrize(
    ("encoding", "name"), [("latin-1", "Zoë"), ("shift_jis", "高梨 悠介 表"), ("utf-16", "Zoë")]
)
def test_an_encoding_is_decoded_wherever_the_pieces_end(encoding, name):
    text = named(name.encode()).decode()
    for source in text.encode(encoding), Trickle(text.encode(encoding)), io.StringIO(text):
        assert list(othello.read_games(source, encoding=encoding)) == [
            Game([37, 43], tags={"Black": name})
        ]


def test_an_encoding_serves_positions_and_leaves_a_binary_file_alone():
    assert othello.read_positions(f"{LINE} O".encode("utf-16"), encoding="utf-16")[1] == ord("W")
    assert len(chess.read_positions("k7/8/8/8/8/8/8/7K".encode("utf-16"), encoding="utf-16")) == 1
    header = struct.pack("<4BIHH4x", 20, 25, 1, 1, 1, 0, 2025)
    file = header + struct.pack("<3H2B60s", 200, 200, 200, 40, 0, bytes([56, 64]))
    assert othello.read_games(Trickle(file), encoding="latin-1") == othello.read_games(file)
    for encoding in "none", "hex":
        with pytest.raises(LookupError):
            othello.read_games(b"f5", encoding=encoding)


@pytest.mark.parametrize("form", ["pgn", "ggf"])
@pytest.mark.parametrize("name", ["Zoë".encode("latin-1"), "高梨".encode("shift_jis")])
def test_a_name_that_is_not_utf_8_passes_through(tmp_path, form, name):
    (game,) = othello.read_games(named(name))
    assert game.tags["Black"].encode("utf-8", "surrogateescape") == name
    assert Game(game.moves, tags=game.tags) == othello.parse_game(game.format(form)) == game
    othello.write_games(tmp_path / "out", pickle.loads(pickle.dumps([game])), form)
    assert name in (tmp_path / "out").read_bytes()


def test_a_name_that_its_encoding_cannot_decode_keeps_its_bytes():
    (game,) = othello.read_games(named(b"Zo\xeb"), encoding="ascii")
    assert game == Game([37, 43], tags={"Black": "Zo\udceb"})


def test_parse_game_keeps_the_tags():
    assert othello.parse_game(named(b"Ann")).tags == {"Black": "Ann"}
    assert othello.parse_game("(;GM[Othello]PW[Bob]B[f5];)").tags == {"White": "Bob"}


def test_a_finished_game_is_written_with_its_score():
    assert othello.parse_game("d3c3b3d2e1d6d7e3f4").format("lines").endswith(" 64-0\n")


def test_comments_are_written_again_and_those_without_a_place_are_counted(tmp_path):
    games, path = pickle.loads(pickle.dumps(othello.read_games(ANNOTATED)[:1])), tmp_path / "out"
    othello.write_games(path, games)
    for text in path.read_text(), othello.parse_game(ANNOTATED).format():
        parts = ["f5", "{solid}", "d6", "(1... f6)", "c3", "{the Tiger}"]
        assert sorted(parts, key=text.index) == parts
    assert "solid" in games[0].format("ggf")
    with pytest.warns(UserWarning, match="lines has no place for 3 "):
        othello.write_games(path, games, "lines")
    assert path.read_text() == "f5d6c3\n"


def test_no_note_stays_where_it_has_become_false(tmp_path):
    game, path = othello.parse_game(ANNOTATED), tmp_path / "out"
    other = game.undo().play("c5").format()
    assert ("solid" in other, "Tiger" in other) == (True, False)
    assert game.normalize().format() == game.format()
    with pytest.warns(UserWarning, match="no place for 1 "):
        othello.write_games(path, [game.transform(3)])
    assert ("Tiger" in path.read_text(), "(" in path.read_text()) == (True, False)


def test_the_strict_readers_take_their_own_form_alone():
    assert othello.parse_line(f" {LINE} O\n") == (plain.lists(plain.START), "W")
    assert chess.parse_fen("k7/8/8/8/8/8/8/7K w - - 0 1")[7][7] == "K"
    with pytest.raises(boardray.TextError):
        othello.parse_line("\n".join(plain.START))
    with pytest.raises(boardray.TextError):
        chess.parse_fen("\n".join(plain.THREE_CAPTURES))
