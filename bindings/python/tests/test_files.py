"""How files are replaced, and how pipes are read and written."""

import gzip
import io
import os
import resource
import stat
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat

import pytest

import boardray
from boardray import othello
from boardray.othello import Game

GAME = Game(["f5", "d6"])


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_a_full_disk_leaves_the_file_as_it_was_and_no_other(tmp_path):
    path = tmp_path / "games"
    path.write_text("f5d6\n" * 160)
    games, limits = othello.read_games(path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            othello.write_games(path, games)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert contents(tmp_path) == {"games": "f5d6\n" * 160}


@pytest.mark.parametrize("name", ["old", "new"])
def test_a_bad_game_or_ctrl_c_changes_nothing(tmp_path, name):
    def interrupted():
        yield from repeat(GAME, 3000)
        raise KeyboardInterrupt

    (tmp_path / "old").write_text("kept")
    with pytest.raises(boardray.Error, match=r"games\[3000\]"):
        othello.write_games(tmp_path / name, [GAME] * 3000 + [Game(tags={"two words": ""})])
    with pytest.raises(KeyboardInterrupt):
        othello.write_games(tmp_path / name, interrupted())
    with pytest.raises(ValueError, match="'lines', 'pgn' or 'ggf'"):
        othello.write_games(tmp_path / name, [], "wthor")
    assert contents(tmp_path) == {"old": "kept"}


def test_an_error_names_the_file_that_was_asked_for(tmp_path):
    with pytest.raises(FileNotFoundError, match="none/games'"):
        othello.write_games(tmp_path / "none" / "games", [GAME])


def test_a_link_and_a_mode_are_kept_and_a_new_file_has_the_usual_mode(tmp_path):
    path, link, new = tmp_path / ("n" * 255), tmp_path / "link", tmp_path / "new"
    path.write_text("old")
    usual = path.stat().st_mode
    path.chmod(0o662)
    link.symlink_to(path.name)
    othello.write_games(link, [GAME], "lines")
    othello.write_games(new, [GAME], "lines")
    assert (link.is_symlink(), stat.S_IMODE(path.stat().st_mode)) == (True, 0o662)
    assert new.stat().st_mode == usual
    assert contents(tmp_path) == dict.fromkeys([path.name, "link", "new"], "f5d6\n")


def test_games_go_down_a_pipe_as_they_come(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    arrived = threading.Event()

    def games():
        yield from repeat(GAME, 5000)
        assert arrived.wait(60)

    with ThreadPoolExecutor() as pool:
        writing = pool.submit(othello.write_games, pipe, games(), "lines")
        with pipe.open() as file:
            first = file.readline()
            arrived.set()
            assert first + file.read() == "f5d6\n" * 5000
        writing.result()
    assert pipe.is_fifo()


def test_standard_output_is_written_to_even_if_it_is_a_file(tmp_path):
    program = "from boardray.othello import *; write_games('/dev/stdout', [Game([37])], 'lines')"
    (log := tmp_path / "log").write_text("d3\n")
    with log.open("a") as file:
        subprocess.run([sys.executable, "-c", program], stdout=file, check=True)
    assert contents(tmp_path) == {"log": "d3\nf5\n"}


@pytest.mark.parametrize("kind", ["raw", "buffered", "text", "gzip"])
def test_no_data_yet_is_not_the_end(kind):
    data = gzip.compress(b"f5d6\n" * 3) if kind == "gzip" else b"f5d6\n" * 3
    out, into = os.pipe()
    os.set_blocking(out, False)
    os.write(into, data[:7])
    rest = threading.Timer(0.05, lambda: (os.write(into, data[7:]), os.close(into)))
    rest.start()
    with open(out, "r" if kind == "text" else "rb", 0 if kind == "raw" else -1) as file:
        games = othello.read_games(gzip.GzipFile(fileobj=file) if kind == "gzip" else file)
        assert (list(games), os.get_blocking(out)) == ([GAME] * 3, False)
    rest.join()


def test_no_data_yet_from_a_file_without_a_descriptor_is_not_the_end():
    class Slow(io.RawIOBase):
        pieces = iter([b"f5", None, b"d6\n", b""])

        def read(self, size):
            return next(self.pieces)

    assert list(othello.read_games(Slow())) == [GAME]
