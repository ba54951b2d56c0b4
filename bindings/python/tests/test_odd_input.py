"""Other libraries' arrays, objects that misbehave, bad cells, threads and Ctrl-C."""

import _thread
import signal
import threading
from itertools import repeat

import numpy as np
import plain
import pytest
from plain import START

import boardray
from boardray import chess, othello


class Foreign:
    """As a tensor of torch's: no Sequence, and it has an __index__ even if it has many items."""

    def __init__(self, items):
        self.items, self.ndim = items, np.ndim(items)

    def __array__(self, dtype=None, copy=None):
        return np.array(self.items)

    def __index__(self):
        return self.items


def test_anything_with_an_array_method_is_read_but_not_changed():
    boards, colors = othello.start_batch(2)
    legal = othello.check_move_batch(Foreign(boards), Foreign([19, 0]), Foreign(colors))
    assert legal.tolist() == [True, False]
    assert othello.transform(Foreign([1, 1]), Foreign([0, 1])).tolist() == [1, 128]
    assert othello.VectorEnv(1).step(Foreign([19]))[1].tolist() == [False]
    assert boardray.check_move(Foreign(boards[0]), 2, 3, "B")
    with pytest.raises(TypeError, match="in place"):
        othello.play(Foreign(boards[0]), 2, 3, "B")


@pytest.mark.parametrize("base", [bytes, bytearray])
def test_a_false_length_is_not_believed(base):
    def claiming(length, content):
        return type("Liar", (base,), {"__len__": lambda _: length})(content)

    with pytest.raises(ValueError, match="64 cells, not 1"):
        othello.score(claiming(64, b"."))
    with pytest.raises(ValueError, match="8 cells"):
        othello.to_bits([claiming(8, b"B")] * 8)
    assert othello.parse_square(claiming(60_000, b"d3")) == (2, 3)
    assert boardray.num_rook_captures([claiming(60_000, b"R.p")]) == 1


def test_an_index_that_resizes_an_array_is_noticed():
    boards, colors = othello.start_batch(50_000)

    class Shrinks:
        def __index__(self):
            boards.resize((1, 8, 8), refcheck=False)
            return 19

    with pytest.raises(ValueError, match=r"squares must have the shape \(1,\)"):
        othello.play_batch(boards, [Shrinks()] * len(colors), colors)


def test_a_cell_that_empties_its_board_is_refused():
    board = plain.lists(START)

    class Empties:
        def __index__(self):
            board[0].clear()
            board.clear()
            return ord(".")

    board[0][0] = Empties()
    with pytest.raises(boardray.Error):
        othello.play(board, 2, 3, "B")


@pytest.mark.parametrize(
    "board", [range(10**18), [range(10**18)], np.broadcast_to(np.uint8(46), (10**9, 10**9))]
)
def test_a_board_past_the_limit_is_refused_before_it_is_read(board):
    with pytest.raises(ValueError, match=r"64 cells|4096"):
        othello.score(board)


@pytest.mark.parametrize("side", [6, 8])
@pytest.mark.parametrize(
    ("cell", "shown"), [("x", "'x'"), ("\x1b", r"'\\x1b'"), ("\u0412", r"'\\u0412'"), (300, "300")]
)
def test_a_bad_cell_is_shown_with_its_place(side, cell, shown):
    board = othello.start(side)
    board[4][1] = cell
    with pytest.raises(boardray.Error, match=f"; row 4, column 1 holds {shown}$"):
        othello.legal_moves(board, "B")


def test_every_kind_of_question_shows_its_bad_cell():
    boards = othello.start_batch(3)[0].astype(np.int64)
    boards[2, 7, 6] = -1
    for call, place in [
        (lambda: othello.score_batch(boards), "item 2: .* row 7, column 6 holds -1"),
        (lambda: othello.score(boards[2].ravel()), "row 7, column 6 holds -1"),
        (lambda: chess.format(boards[0]), "row 3, column 3 holds 87, which is 'W'"),
        (lambda: boardray.num_rook_captures(["R.", "..k"]), "row 1, column 2 holds 'k'"),
        (lambda: othello.replay("", "." * 63 + "é"), r"row 7, column 7 holds '\\xe9'"),
    ]:
        with pytest.raises(boardray.Error, match=f"{place}$"):
            call()


@pytest.mark.parametrize(
    "call",
    [
        lambda: othello.perft(START, "B", 60),
        lambda: othello.Position().playouts(10**15),
        lambda: othello.Position().solve(max_empties=60),
        lambda: othello.solve_batch(*othello.to_bits_batch([START] * 9), max_empties=60),
        lambda: othello.read_games(repeat(b"f5d6c3d3c4\n" * 1000, 10_000)),
    ],
)
def test_another_thread_runs_and_ctrl_c_stops_a_long_call(call):
    # A process that a shell starts in the background ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.05, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):  # noqa: PT012
        timer.start()
        call()
    timer.join()


def test_masks_that_another_library_has_cut_to_32_bits_are_refused():
    legal = np.array([othello.Position().legal], np.uint64)
    assert othello.action_masks(Foreign(legal)).sum() == 4
    with pytest.raises(TypeError, match="moves must have 64 bits, not uint32"):
        othello.action_masks(Foreign(legal.astype(np.uint32)))
    assert othello.action_masks(np.array([3], np.uint32)).sum() == 2
