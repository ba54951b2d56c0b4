"""One Othello board: moves, games, reasons, bitboards and text."""

from random import Random

import plain
import pytest
from plain import START, TWO_GOOD_LINES, lists

import boardray
from boardray import othello

SIZES = [(8, 8), (6, 6), (4, 16), (10, 10), (1, 9), (9, 1), (5, 7)]
# The shortest game there is: Black takes every disc.
WIPEOUT = "d3 c3 b3 d2 e1 d6 d7 e3 f4"


@pytest.mark.parametrize("size", SIZES)
def test_moves_agree_with_a_plain_scan(size):
    random = Random(1)
    for color in "BW" * 10:
        board = plain.random_board(random, *size)
        squares = plain.squares(board)
        flips = [plain.flips(board, *square, color) for square in squares]
        legal = list(map(bool, flips))
        assert [othello.flips(board, *square, color) for square in squares] == flips
        assert [othello.check_move(board, *square, color) for square in squares] == legal
        assert othello.check_moves(board, squares, color) == legal
        assert othello.legal_moves(board, color) == plain.legal_moves(board, color)


@pytest.mark.parametrize("size", SIZES[:4])
def test_a_whole_game_agrees_with_a_plain_one_and_can_be_undone(size):
    random = Random(2)
    board, color, history = othello.start(*size), "B", []
    while color:
        before, move = lists(board), random.choice(plain.legal_moves(board, color))
        flips = othello.play(board, *move, color)
        assert flips == plain.flips(before, *move, color)
        assert board == plain.played(before, *move, color)
        assert othello.next_turn(board, color) == plain.next_turn(board, color)
        color = plain.next_turn(board, color)
        history.append((before, move, flips))
    for before, move, flips in reversed(history):
        othello.undo(board, *move, flips)
        assert board == before


def test_start():
    assert othello.start() == lists(START)
    assert othello.start(2, 4) == lists([".WB.", ".BW."])
    with pytest.raises(ValueError, match="even number"):
        othello.start(7)
    for side in 0, -2, 4098, 10**30:
        with pytest.raises(ValueError, match="1 to 4096"):
            othello.start(side)


def test_the_score_counts_discs_until_the_free_cells_go_to_the_winner():
    assert othello.score([".BWW."]) == (1, 2)
    assert othello.score(["B.WW."]) == (1, 4)


def test_perft_gives_the_published_counts():
    counts = [othello.perft(START, "B", depth) for depth in range(1, 8)]
    assert counts == [4, 12, 56, 244, 1396, 8200, 55092]
    with pytest.raises(ValueError, match="depth"):
        othello.perft(START, "B", 2**32 + 1)


@pytest.mark.parametrize(("move", "cause"), [((3, 3), "OCCUPIED"), ((0, 0), "NO_FLIPS")])
def test_an_illegal_move_is_refused_and_changes_nothing(move, cause):
    board = lists(START)
    with pytest.raises(boardray.Error, match="illegal") as caught:
        othello.play(board, *move, "B")
    assert (caught.value.cause, board) == (cause, lists(START))


@pytest.mark.parametrize(
    ("col", "flips"), [(0, []), (0, [(0, 2)]), (0, [(0, 0), (0, 1)]), (0, [(0, 3)]), (4, [(0, 3)])]
)
def test_an_undo_that_does_not_fit_is_refused(col, flips):
    board = ["BBBW."]
    with pytest.raises(ValueError, match="undo does not fit"):
        othello.undo(board, 0, col, flips)
    assert board == ["BBBW."]


def test_shapes_that_a_function_does_not_take_are_refused():
    with pytest.raises(ValueError, match="row 1 has 2 cells, but row 0 has 3"):
        othello.legal_moves(["BW.", "BW"], "B")
    with pytest.raises(ValueError, match="only 8x8"):
        othello.to_bits(["." * 16] * 4)


def test_squares_off_the_board_are_refused():
    for call in (
        lambda: othello.check_moves(START, [(0, 8)], "B"),
        lambda: othello.draw(START, [(-1, 0)]),
        lambda: othello.flips(["BW."], 0, 3, "B"),
        lambda: othello.bits_flips(1, 2, 64),
        lambda: othello.format_square(8, 0),
    ):
        with pytest.raises(ValueError, match="off the board"):
            call()


def test_the_explanation_of_leetcodes_first_example():
    why = othello.explain_move(TWO_GOOD_LINES, 4, 3, "B")
    assert why.legal
    assert why.flips == plain.flips(TWO_GOOD_LINES, 4, 3, "B")
    assert [line.step for line in why.lines] == plain.DIRECTIONS
    assert why.lines[0] == othello.Line((-1, 0), othello.Verdict.GOOD, 3, (0, 3))
    assert why.lines[2] == othello.Line((0, 1), othello.Verdict.GOOD, 3, (4, 7))
    assert why.lines[4].verdict is othello.Verdict.OWN_FIRST
    assert "free" in why.lines[1].verdict.message
    assert not othello.explain_move(START, 0, 0, "B").legal


def test_bitboards_agree_with_a_plain_scan():
    random = Random(3)
    for _ in range(20):
        board = plain.random_board(random)
        black, white = (plain.mask_of_cells(board, letter) for letter in "BW")
        assert othello.to_bits(board) == (black, white)
        assert othello.from_bits(black, white) == board
        assert othello.bits_legal_moves(black, white) == plain.mask(plain.legal_moves(board, "B"))
        for number in range(64):
            flips = plain.flips(board, *divmod(number, 8), "W")
            assert othello.bits_flips(white, black, number) == plain.mask(flips)


def test_bad_bitboards_are_refused():
    with pytest.raises(ValueError, match="same square"):
        othello.from_bits(1, 1)
    for mask in -1, 2**64:
        with pytest.raises(ValueError, match="from 0 to"):
            othello.bits_legal_moves(mask, 0)


def test_text_is_written_and_read_back():
    line = "-" * 27 + "OX------XO" + "-" * 27
    assert othello.format(START) == line
    assert othello.format(START, "W") == line + " O"
    assert othello.parse(line + " O") == (lists(START), "W")
    assert othello.parse(str(lists(START)).encode()) == (lists(START), None)
    assert othello.parse(othello.draw(TWO_GOOD_LINES)) == (lists(TWO_GOOD_LINES), None)
    assert othello.draw(START, [(3, 3), (3, 3)]).count("[") == 1
    assert "[W]" in othello.draw(START, [(3, 3)])
    assert (othello.parse_square("F5"), othello.format_square(4, 5)) == ((4, 5), "f5")


def test_a_text_error_has_its_line_and_column():
    rows = [*START[:4], "...B?...", *START[5:]]
    with pytest.raises(boardray.TextError, match=r"^line 5, column 5: .*\?") as caught:
        othello.parse("\n".join(rows))
    assert (caught.value.line, caught.value.column, caught.value.cause) == (5, 5, "CELL")
    with pytest.raises(TypeError, match="string or bytes"):
        othello.parse(rows)


def test_replay():
    board, color = othello.replay(WIPEOUT)
    assert (othello.score(board), color) == ((64, 0), None)
    given = lists(START)
    assert othello.replay("e3", given, "W") == (plain.played(START, 2, 4, "W"), "B")
    assert given == lists(START)
    with pytest.raises(boardray.TextError, match=r"line 2, column 4: .*a1"):
        othello.replay("f5\nd6 a1")


def test_replay_asks_for_a_color_when_the_board_names_none():
    board, color = othello.parse(othello.draw(START))
    for none in color, ".":
        with pytest.raises(boardray.Error, match=r"no side to move.*must be given") as caught:
            othello.replay("f5", board, none)
        assert (caught.type, caught.value.cause) == (boardray.Error, "COLOR")
    assert othello.replay("f5", board, "B") == othello.replay("f5")


def test_a_grid_is_drawn_with_its_marks():
    diagram = "   a  b  c  d\n1 [.] W  B  .\n2  .  B [W] .\n"
    for marks in [(0, 0), (1, 2)], "a1 c2", [0, 6], 1 | 1 << 6:
        assert othello.draw(othello.start(2, 4), marks) == diagram
    assert othello.draw(othello.start(10), 1 << 99).endswith("[.]\n")
    for marks in [(0, 4)], [8], 1 << 8:
        with pytest.raises(boardray.Error, match="off the board"):
            othello.draw(othello.start(2, 4), marks)
    with pytest.raises(boardray.Error, match="26 a side"):
        othello.draw(othello.start(28))


def test_a_grids_squares_have_names_and_its_game_a_transcript():
    assert (othello.parse_square("J10", 10), othello.format_square(9, 11, 10, 12)) == (
        (9, 9),
        "l10",
    )
    turns, end = plain.random_game(Random(4), othello.start(10))
    transcript = othello.format_moves([square for _, _, square in turns], 10)
    assert othello.replay(transcript, othello.start(10)) == (end, None)


def test_the_move_of_a_pasted_input_is_read_beside_its_board():
    board = othello.start()
    text = f'board = {board}, rMove = 2, cMove = 3, color = "B"'
    assert (othello.parse(text), othello.parse_move(text)) == ((board, "B"), (2, 3))
    assert othello.parse_move(f'{board}\n5\n4\n"B"'.encode()) == (5, 4)
    assert othello.parse_move(str(board)) is None
    with pytest.raises(boardray.TextError, match="cMove"):
        othello.parse_move("rMove = 2")


@pytest.mark.parametrize("call", [othello.draw, lambda board: othello.replay("d3", board)])
def test_draw_and_replay_refuse_a_short_row_with_the_librarys_error(call):
    with pytest.raises(boardray.Error, match="row 7 has 3 cells") as caught:
        call([*othello.start()[:7], "..."])
    assert caught.value.cause == "ROW_LENGTH"
