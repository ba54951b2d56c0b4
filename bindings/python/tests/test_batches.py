"""Batches: their answers, the arrays that they take, and what they promise about memory."""

import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import plain
import pytest
from plain import START

import boardray
from boardray import chess, othello

COUNT = 23
RANDOM = Random(1)
BOARDS = [plain.random_board(RANDOM) for _ in range(COUNT)]
COLORS = "".join(RANDOM.choices("BW", k=COUNT))
MOVES = [plain.mask(plain.legal_moves(*each)) for each in zip(BOARDS, COLORS, strict=True)]
D3 = 19


def codes(letters):
    return np.array(letters, "S1").view(np.uint8)


def read_only(array):
    return np.broadcast_to(array, array.shape)


BOARD_FORMS = {
    "uint8": codes(BOARDS),
    "int8": codes(BOARDS).view(np.int8),
    "S1": np.array(BOARDS, "S1"),
    "U1": np.array(BOARDS),
    "big-endian U1": np.array(BOARDS, ">U1"),
    "int64": codes(BOARDS).astype(np.int64),
    "flat": codes(BOARDS).reshape(-1, 64),
    "Fortran order": np.asfortranarray(codes(BOARDS)),
    "every other": codes(BOARDS).repeat(2, axis=0)[::2],
    "read-only": read_only(codes(BOARDS)),
    "row strings": np.array([["".join(row) for row in board] for board in BOARDS]),
    "objects": np.array(BOARDS, object),
    "lists": BOARDS,
    "memoryview": memoryview(codes(BOARDS)),
    "memoryview of S1": memoryview(np.array(BOARDS, "S1")),
    "positions": [othello.Position(*each) for each in zip(BOARDS, COLORS, strict=True)],
}
COLOR_FORMS = [COLORS.encode(), list(COLORS), np.array(list(COLORS)), codes(list(COLORS))]
if np.lib.NumpyVersion(np.__version__) >= "2.0.0":
    BOARD_FORMS["StringDType"] = np.array(BOARDS, "T")
    BOARD_FORMS["StringDType rows"] = BOARD_FORMS["row strings"].astype("T")
    BOARD_FORMS["StringDType boards"] = np.array(["".join(np.ravel(b)) for b in BOARDS], "T")
    COLOR_FORMS.append(np.array(list(COLORS), "T"))


@pytest.mark.parametrize("form", BOARD_FORMS)
def test_legal_moves_in_every_form_of_boards(form):
    moves = othello.legal_moves_batch(BOARD_FORMS[form], COLORS)
    assert (moves.dtype, moves.tolist()) == (np.uint64, MOVES)


@pytest.mark.parametrize("colors", COLOR_FORMS)
def test_every_form_of_colors(colors):
    assert othello.legal_moves_batch(BOARDS, colors).tolist() == MOVES


def test_a_memoryview_is_read_as_its_array():
    colors = memoryview(np.array(list(COLORS), "S1"))
    assert othello.legal_moves_batch(BOARDS, colors).tolist() == MOVES
    column = memoryview(np.full((1, 1), D3))
    with pytest.raises(ValueError, match="squares must have the shape"):
        othello.check_move_batch([START], column, "B")
    assert othello.action_masks(column).shape == (1, 1, 64)


def test_the_questions_refuse_the_color_of_a_finished_game():
    with pytest.raises(boardray.BatchError, match="item 1: the color"):
        othello.legal_moves_batch([START] * 2, "B.")
    with pytest.raises(boardray.BatchError, match="item 1: the color"):
        othello.check_move_batch([START] * 2, [D3, D3], "B.")


def test_one_color_stands_for_all():
    moves = [plain.mask(plain.legal_moves(board, "W")) for board in BOARDS]
    assert othello.legal_moves_batch(BOARDS, "W").tolist() == moves


def test_check_move_batch_and_action_masks():
    flags = [[bool(moves >> square & 1) for square in range(64)] for moves in MOVES]
    masks = othello.action_masks(np.array(MOVES, np.uint64))
    assert (masks.dtype, masks.tolist()) == (np.bool_, flags)
    for square in range(64):
        legal = othello.check_move_batch(BOARDS, np.full(COUNT, square), COLORS)
        assert (legal.dtype, legal.tolist()) == (np.bool_, [row[square] for row in flags])


def test_bitboards():
    players = [plain.mask_of_cells(b, c) for b, c in zip(BOARDS, COLORS, strict=True)]
    others = [plain.mask_of_cells(b, plain.OTHER[c]) for b, c in zip(BOARDS, COLORS, strict=True)]
    assert othello.bits_legal_moves_batch(players, np.array(others, ">u8")).tolist() == MOVES
    with pytest.raises(ValueError, match="opponents must have the shape"):
        othello.bits_legal_moves_batch(players, others[1:])
    with pytest.raises(ValueError, match=r"players\[1\] is negative"):
        othello.bits_legal_moves_batch(np.array([0, -1]), [0, 0])


def test_rook_captures():
    random = Random(2)
    boards = [plain.random_rook_board(random) for _ in range(COUNT)]
    counts = chess.rook_captures_batch(codes(boards))
    assert counts.tolist() == list(map(plain.rook_captures, boards))
    assert (counts - 5).max() < 0


def test_scores_can_be_subtracted():
    board = ["WWWWWWWW"] * 7 + ["WWWWWWWB"]
    for black, white in (
        othello.score_batch([board]),
        othello.bits_score_batch(*othello.to_bits_batch([board])),
    ):
        assert ((black - white).tolist(), (white * 100).tolist()) == ([-62], [6300])


def test_empty_batches():
    boards, colors = othello.start_batch(0)
    assert othello.action_masks(othello.play_batch(boards, [], colors)).shape == (0, 64)
    assert othello.legal_moves_batch([], "B").shape == (0,)
    assert othello.bits_legal_moves_batch([], []).shape == (0,)


@pytest.mark.parametrize("dtype", ["uint8", "int8", "S1"])
def test_whole_games_agree_with_plain_ones(dtype):
    random = Random(3)
    boards, colors = (array.view(dtype) for array in othello.start_batch(9))
    games = [(START, "B")] * 9
    while any(color for _, color in games):
        squares = [-1] * 9
        for game, (board, color) in enumerate(games):
            if color:
                row, col = random.choice(plain.legal_moves(board, color))
                board, squares[game] = plain.played(board, row, col, color), row * 8 + col
                games[game] = board, plain.next_turn(board, color)
        moves = othello.play_batch(boards, squares, colors)
        assert boards.tobytes() == codes([board for board, _ in games]).tobytes()
        assert colors.tobytes().decode() == "".join(color or "." for _, color in games)
        assert moves.tolist() == [plain.mask(plain.legal_moves(b, c)) if c else 0 for b, c in games]


@pytest.mark.parametrize(("dtype", "cell"), [("u1", 0), ("i8", 256 + 66), ("U1", chr(256 + 66))])
def test_a_bad_cell_is_reported_with_its_index(dtype, cell):
    boards = np.array(BOARDS) if dtype == "U1" else codes(BOARDS).astype(dtype)
    boards[13, 7, 7] = cell
    with pytest.raises(boardray.BatchError, match=r"^item 13: a cell is invalid") as caught:
        othello.legal_moves_batch(boards, COLORS)
    assert (caught.value.index, caught.value.answers.tolist()) == (13, MOVES[:13])


@pytest.mark.parametrize("form", [list, np.array])
@pytest.mark.parametrize("square", [64, -1, 256 + D3, D3 - 256, 10**30])
def test_a_square_never_wraps_round(form, square):
    with pytest.raises(boardray.BatchError, match="item 1: the square is off the board"):
        othello.check_move_batch([START] * 2, form([D3, square]), "B")


def test_an_illegal_move_stops_play_batch_at_its_game():
    boards, colors = othello.start_batch(4)
    with pytest.raises(boardray.BatchError, match=r"item 2: .* flips nothing"):
        othello.play_batch(boards, [D3, D3, 0, D3], colors)
    assert colors.tobytes() == b"WWBB"
    assert boards[:, 2, 3].tobytes() == b"BB.."


@pytest.mark.parametrize(
    ("boards", "squares", "colors", "error", "message"),
    [
        (np.zeros((1, 8, 8)), [0], "B", TypeError, "boards must hold .* not float64"),
        (np.zeros((8, 8), "u1"), [0], "B", ValueError, r"not \(8, 8\)"),
        (np.zeros((1, 4, 16), "u1"), [0], "B", ValueError, r"not \(1, 4, 16\)"),
        (np.full((1, 8, 8), "BB"), [0], "B", ValueError, "a letter to a cell"),
        ([START, START[1:]], [0, 0], "B", ValueError, r"boards\[1\]: .* 8 rows"),
        (None, [0], "B", TypeError, "boards must be an array or a list"),
        ([START], [0, 1], "B", ValueError, r"squares must have the shape \(1,\)"),
        ([START], np.zeros(1), "B", TypeError, "squares must hold integers"),
        ([START], [(2, 3)], "B", TypeError, r"squares\[0\]"),
        ([START], [0], "BW", ValueError, r"colors must have the shape \(1,\)"),
        ([START], [0], None, TypeError, "expected a letter"),
    ],
)
def test_arguments_that_do_not_fit_are_refused(boards, squares, colors, error, message):
    with pytest.raises(error, match=message):
        othello.check_move_batch(boards, squares, colors)


@pytest.mark.parametrize("name", ["boards", "colors"])
@pytest.mark.parametrize(
    ("spoil", "error", "message"),
    [
        (np.ndarray.tolist, TypeError, "not list"),
        (lambda array: array.astype(np.int64), TypeError, "not an array of int64"),
        (lambda array: array.view("S1").astype("U1"), TypeError, "U1"),
        (lambda array: array[::-1], ValueError, "C-contiguous"),
        (read_only, ValueError, "read-only"),
    ],
)
def test_play_batch_refuses_what_it_cannot_change_in_place(name, spoil, error, message):
    boards, colors = othello.start_batch(2)
    arguments = {"boards": boards, "squares": [D3, D3], "colors": colors}
    arguments[name] = spoil(arguments[name])
    with pytest.raises(error, match=f"{name} is changed in place.*{message}"):
        othello.play_batch(**arguments)


def test_play_batch_refuses_overlapping_arrays():
    boards, colors = othello.start_batch(2)
    inside = boards[0, 0, :2]
    for arguments in (inside, colors), ([D3, D3], inside), (colors, colors):
        with pytest.raises(ValueError, match="overlap"):
            othello.play_batch(boards, *arguments)


@pytest.mark.parametrize("dtype", ["uint8", "int8", "S1"])
def test_contiguous_boards_are_not_copied(dtype):
    def peak_memory(boards):
        tracemalloc.start()
        othello.legal_moves_batch(boards, "B")
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    boards = othello.start_batch(20_000)[0].view(dtype)
    assert peak_memory(boards) < boards.nbytes / 4
    assert peak_memory(boards[::-1]) > boards.nbytes


def test_another_thread_runs_during_a_batch():
    def seen_half_done():
        boards, colors = othello.start_batch(1_000_000)
        squares = np.full(len(colors), D3, np.uint8)
        player = threading.Thread(target=othello.play_batch, args=(boards, squares, colors))
        player.start()
        seen = False
        while player.is_alive() and not seen:
            seen = colors[0] == ord("W") and colors[-1] == ord("B")
        player.join()
        return seen

    assert any(seen_half_done() for _ in range(100))


def test_an_array_that_another_thread_is_changing_is_refused_with_that_reason():
    def errors_of_a_race():
        boards, colors = othello.start_batch(500_000)
        squares = np.full(len(colors), D3, np.uint8)
        with ThreadPoolExecutor(2) as pool:
            calls = [pool.submit(othello.play_batch, boards, squares, colors) for _ in range(2)]
        return [call.exception() for call in calls]

    assert any(
        isinstance(error, ValueError) and "in use by another thread" in str(error)
        for _ in range(100)
        for error in errors_of_a_race()
    )
