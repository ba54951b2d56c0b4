"""The two main questions, on every form of board and on bad input."""

import pickle
from random import Random

import numpy as np
import plain
import pytest
from plain import START, THREE_CAPTURES, TWO_GOOD_LINES, lists

import boardray
from boardray import check_move, num_rook_captures, othello


def codes(rows, dtype=np.uint8):
    return np.array([list(row.encode()) for row in rows], dtype)


MUTABLE_FORMS = {
    "lists": lists,
    "tuple of lists": lambda rows: tuple(lists(rows)),
    "row strings": list,
    "row bytes": lambda rows: [row.encode() for row in rows],
    "row bytearrays": lambda rows: [bytearray(row.encode()) for row in rows],
    "row arrays": lambda rows: list(codes(rows)),
    "lists of codes": lambda rows: codes(rows).tolist(),
    "flat list": lambda rows: list("".join(rows)),
    "bytearray": lambda rows: bytearray("".join(rows).encode()),
    "memoryview": lambda rows: memoryview(codes(rows)),
    "uint8": codes,
    "matrix": lambda rows: codes(rows).view(np.matrix),
    "int8": lambda rows: codes(rows, np.int8),
    "int64": lambda rows: codes(rows, np.int64),
    "flat uint8": lambda rows: codes(rows).ravel(),
    "Fortran order": lambda rows: np.asfortranarray(codes(rows)),
    "slice": lambda rows: np.pad(codes(rows), 2)[2:-2, 2:-2],
    "S1": lambda rows: np.array(lists(rows), "S1"),
    "U1": lambda rows: np.array(lists(rows), "U1"),
    "objects": lambda rows: np.array(lists(rows), object),
    "array of row strings": np.array,
    "array of row bytes": lambda rows: np.array(rows, "S"),
}
FROZEN_FORMS = {
    "string": "".join,
    "bytes": lambda rows: "".join(rows).encode(),
    "tuple of strings": tuple,
    "list of tuples": lambda rows: [tuple(row) for row in rows],
}
FORMS = MUTABLE_FORMS | FROZEN_FORMS

ONLY_A_MIDDLE = "........ .B..W... ..W..... ...WB... ........ ....BW.. ......W. .......B"
OPEN_ROOK = "........ ...p.... ...R...p ........ ........ ...p.... ........ ........"
SHORT_FIRST_ROW = "....... .ppppp.. .ppBpp.. .pBRBp.. .ppBpp.. .ppppp.. ........ ........"


@pytest.mark.parametrize("name", FORMS)
def test_leetcodes_examples_in_every_form(name):
    form = FORMS[name]
    assert check_move(form(TWO_GOOD_LINES), 4, 3, "B") is True
    assert check_move(form(ONLY_A_MIDDLE.split()), 4, 4, "W") is False
    assert num_rook_captures(form(OPEN_ROOK.split())) == 3
    assert num_rook_captures(form(("." + SHORT_FIRST_ROW).split())) == 0
    assert num_rook_captures(form(THREE_CAPTURES)) == 3


@pytest.mark.parametrize("form", [lists, list, np.array])
def test_the_example_with_a_short_first_row(form):
    assert num_rook_captures(form(SHORT_FIRST_ROW.split())) == 0


def test_uneven_rows_agree_with_a_plain_scan():
    random = Random(1)
    for _ in range(200):
        board = [random.choices("..BBWW", k=random.randint(0, 9)) for _ in range(9)]
        legal = [square for square in plain.squares(board) if check_move(board, *square, "W")]
        assert legal == plain.legal_moves(board, "W")
        board = [random.choices("....ppB", k=len(row)) for row in board]
        row, col = random.choice(plain.squares(board))
        board[row][col] = "R"
        assert num_rook_captures(board) == plain.rook_captures(board)


@pytest.mark.parametrize("name", MUTABLE_FORMS)
def test_play_and_undo_change_every_mutable_form_in_place(name):
    form = MUTABLE_FORMS[name]
    board = form(TWO_GOOD_LINES)
    after = ["".join(row) for row in plain.played(TWO_GOOD_LINES, 4, 3, "B")]
    flips = othello.play(board, 4, 3, "B")
    assert np.array_equal(board, form(after))
    othello.undo(board, 4, 3, flips)
    assert np.array_equal(board, form(TWO_GOOD_LINES))


@pytest.mark.parametrize("name", FROZEN_FORMS)
def test_play_refuses_an_immutable_board(name):
    with pytest.raises(TypeError, match="in place"):
        othello.play(FROZEN_FORMS[name](START), 2, 3, "B")


def test_play_refuses_a_read_only_array_and_shared_rows():
    with pytest.raises(ValueError, match="read-only"):
        othello.play(np.broadcast_to(codes(START), (8, 8)), 2, 3, "B")
    free = [["."] * 8] * 3
    board = [*free, *lists(START[3:5]), *free]
    with pytest.raises(ValueError, match="row 2 is the same object"):
        othello.play(board, 2, 3, "B")
    assert board == lists(START)


@pytest.mark.parametrize("side", [6, 8])
@pytest.mark.parametrize("cell", ["x", "é", "\u0142", "\ud800", "BB", "", " ", 0, 256 + 66, 10**30])
def test_a_bad_cell_anywhere_is_refused(side, cell):
    board = [["."] * side for _ in range(side)]
    board[-1][-2] = cell
    with pytest.raises(boardray.Error, match="a cell is invalid"):
        check_move(board, 0, 0, "B")
    board[0][0] = "R"
    with pytest.raises(boardray.Error, match="a cell is invalid"):
        num_rook_captures(board)


@pytest.mark.parametrize("cells", [["BB", ""], ["", "BB"], ["B B", ""], ["", "B "]])
@pytest.mark.parametrize("form", [list, np.array])
def test_a_long_cell_and_an_empty_one_do_not_cancel(cells, form):
    with pytest.raises(ValueError, match="a cell is invalid"):
        check_move(form([cells + ["."] * 6, *lists(START[1:])]), 2, 3, "B")


@pytest.mark.parametrize("dtype", [np.int8, np.int64])
@pytest.mark.parametrize("side", [6, 8])
def test_arrays_of_0_1_and_minus_1_are_refused(dtype, side):
    board = np.zeros((side, side), dtype)
    board[2, 2:4] = 1, -1
    with pytest.raises(ValueError, match="a cell is invalid"):
        check_move(board, 2, 1, "B")


@pytest.mark.parametrize("board", [START, ["...."] * 4, ["....", ".."]])
@pytest.mark.parametrize("number", [-1, 8, 2**31, 2**32, 10**30, -(10**30)])
def test_a_square_off_the_board_is_refused(board, number):
    for square in (number, 0), (0, number):
        with pytest.raises(ValueError, match="off the board"):
            check_move(board, *square, "B")


def test_a_missing_cell_is_off_the_board():
    with pytest.raises(ValueError, match="off the board"):
        check_move(["BW.", "BW"], 1, 2, "B")


@pytest.mark.parametrize("color", ["b", "", "Black", "\u0142", ".", 1, 256 + 66])
def test_a_bad_color_is_refused(color):
    with pytest.raises(ValueError, match="the color must be 'B' or 'W'"):
        check_move(START, 2, 3, color)


def test_numpy_scalars_serve_as_arguments():
    for color in b"B", np.uint8(66), np.str_("B"), np.bytes_(b"B"):
        assert check_move(START, np.int64(2), np.uint8(3), color)


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (["........"] * 8, "NO_ROOK"),
        (["R......."] * 8, "MANY_ROOKS"),
        ([], "NO_ROOK"),
        (["..p", "B"], "NO_ROOK"),
        (["R.p", "R"], "MANY_ROOKS"),
        ([b"R", bytes(range(100, 256))], "CELL"),
    ],
)
def test_a_bad_rook_board_names_its_cause(board, cause):
    with pytest.raises(boardray.Error) as caught:
        num_rook_captures(board)
    assert caught.value.cause == cause


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ("." * 63, "64 cells, not 63"),
        (np.zeros((2, 8, 8), np.uint8), r"shape \(2, 8, 8\)"),
        ([], "1 to 4096 rows"),
        (["." * 4097], "1 to 4096 rows"),
        (["." * 4097, "."], "1 to 4096 rows"),
    ],
)
def test_a_bad_shape_is_refused(board, message):
    with pytest.raises(ValueError, match=message):
        check_move(board, 0, 0, "B")


@pytest.mark.parametrize("count", [1, 36, 63, 65])
@pytest.mark.parametrize("form", [list, tuple, np.array, lambda cells: np.array(cells, "S1")])
def test_flat_letters_are_not_a_column(form, count):
    cells = ["R"] + ["."] * (count - 1)
    with pytest.raises(ValueError, match=f"64 cells, not {count}"):
        num_rook_captures(form(cells))
    with pytest.raises(ValueError, match=f"64 cells, not {count}"):
        othello.legal_moves(form(["."] * count), "B")
    assert num_rook_captures(form([[cell] for cell in cells])) == 0


def test_a_row_may_be_a_memoryview():
    assert check_move([memoryview(row) for row in np.array(lists(START), "S1")], 2, 3, "B")
    with pytest.raises(TypeError, match="expected a letter"):
        check_move([memoryview(codes(START))] * 8, 2, 3, "B")


def test_check_move_takes_the_keywords_r_and_c():
    assert check_move(board=START, r=2, c=3, color="B")


@pytest.mark.parametrize(
    "arguments",
    [
        (None, 2, 3, "B"),
        (set(START), 2, 3, "B"),
        ([None] * 8, 2, 3, "B"),
        ([[None] * 8] * 8, 2, 3, "B"),
        (np.zeros((8, 8)), 2, 3, "B"),
        (START, 2.0, 3, "B"),
        (START, 2, "3", "B"),
        (START, 2, 3, None),
    ],
)
def test_a_wrong_type_is_a_type_error(arguments):
    with pytest.raises(TypeError):
        check_move(*arguments)


@pytest.mark.parametrize(
    "call",
    [
        lambda: check_move(START, 9, 9, "B"),
        lambda: othello.parse("?"),
        lambda: othello.legal_moves_batch([START, START], "B?"),
    ],
)
def test_errors_can_cross_between_processes(call):
    with pytest.raises(boardray.Error) as caught:
        call()
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (repr(copy), repr(vars(copy))) == (repr(caught.value), repr(vars(caught.value)))
