"""Batches of bitboards, symmetries and chess attack maps."""

from random import Random

import numpy as np
import plain
import pytest

import boardray
from boardray import chess, othello
from boardray.othello import Step

TURNS, END = plain.random_game(Random(1))
BOARDS, COLORS, SQUARES = map(list, zip(*TURNS, strict=True))
PLAYERS, OPPONENTS = map(list, zip(*map(plain.masks, BOARDS, COLORS), strict=True))
SYMMETRIES = [number % 8 for number in range(len(BOARDS))]


def letters(boards):
    return boards.view("S1").astype("U1").tolist()


def test_boards_to_bitboards_and_back_and_their_scores():
    black, white = othello.to_bits_batch(BOARDS)
    assert list(zip(black.tolist(), white.tolist(), strict=True)) == [
        plain.masks(b, "B") for b in BOARDS
    ]
    assert letters(othello.from_bits_batch(black, white)) == list(map(plain.lists, BOARDS))
    scores = [[2, 2], list(plain.final_score(END))]
    assert np.transpose(othello.score_batch([plain.START, END])).tolist() == scores
    bits = othello.to_bits_batch([plain.START, END])
    assert np.transpose(othello.bits_score_batch(*bits)).tolist() == scores
    assert np.ravel(othello.bits_score_batch([1 << 27], [0], size=4)).tolist() == [16, 0]


def test_masks_that_overlap_are_refused():
    for call in (
        lambda: othello.bits_legal_moves(3, 2),
        lambda: othello.bits_flips(3, 2, 2),
        lambda: othello.bits_legal_moves_batch([3], [2]),
    ):
        with pytest.raises(boardray.Error, match="same square"):
            call()


def test_planes():
    cells, colors = np.array(list(map(plain.lists, BOARDS))), np.reshape(COLORS, (-1, 1, 1))
    expected = np.stack([cells == colors, (cells != colors) & (cells != ".")], axis=1)
    assert np.array_equal(othello.planes(PLAYERS, OPPONENTS), expected)
    assert np.array_equal(othello.planes(PLAYERS, OPPONENTS, 6), expected[..., 1:7, 1:7])


def test_a_step_on_bitboards_plays_what_is_legal_and_leaves_the_rest():
    players, opponents, moves, steps = othello.bits_play_batch(PLAYERS, OPPONENTS, SQUARES)
    assert (players[:-1].tolist(), opponents[:-1].tolist()) == (PLAYERS[1:], OPPONENTS[1:])
    assert moves[:-1].tolist() == [plain.mask(plain.legal_moves(b, c)) for b, c, _ in TURNS[1:]]
    assert (steps[0], steps[-1]) == (Step.NEXT, Step.OVER)
    players, _, _, steps = othello.bits_play_batch(
        PLAYERS[:1] * 4, OPPONENTS[:1] * 4, [-1, 255, 0, 511]
    )
    assert steps.tolist() == [Step.SAT_OUT] * 2 + [Step.ILLEGAL] * 2
    assert players.tolist() == PLAYERS[:1] * 4


def test_random_squares_go_on_from_the_seed_that_is_returned():
    whole, _ = othello.random_square_batch([*PLAYERS, 0], 5)
    first, seed = othello.random_square_batch(PLAYERS[:9], 5)
    assert whole.tolist() == [*first, *othello.random_square_batch(PLAYERS[9:], seed)[0], 255]
    assert all(mask >> square & 1 for mask, square in zip(PLAYERS, whole.tolist(), strict=False))


def test_symmetries_move_boards_masks_and_squares_alike():
    moved = list(map(plain.transformed, BOARDS, SYMMETRIES))
    assert letters(othello.transform_boards(BOARDS, SYMMETRIES)) == moved
    masks = othello.transform(PLAYERS, SYMMETRIES)
    assert masks.tolist() == list(map(plain.mask_of_cells, moved, COLORS))
    assert masks.tolist() == list(map(othello.transform, PLAYERS, SYMMETRIES))
    assert othello.transform(masks, othello.inverse_symmetry(SYMMETRIES)).tolist() == PLAYERS
    assert othello.transform(PLAYERS, 5).tolist() == [othello.transform(m, 5) for m in PLAYERS]
    squares = othello.transform_squares(SQUARES, SYMMETRIES).tolist()
    assert [1 << s for s in squares] == othello.transform(
        [1 << s for s in SQUARES], SYMMETRIES
    ).tolist()
    assert (othello.transform_squares(1, 4), othello.inverse_symmetry(5)) == (8, 6)
    for symmetry in 8, -1, 256, [8]:
        with pytest.raises(boardray.Error, match=r"symmetry .* from 0 to 7"):
            othello.transform([1], symmetry)


def test_canonical_forms_are_the_least_images_and_leave_their_input_alone():
    least = [
        min((*plain.masks(plain.transformed(board, k), color), k) for k in range(8))
        for board, color, _ in TURNS
    ]
    players = np.array(PLAYERS, np.uint64)
    assert (
        list(zip(*map(np.ndarray.tolist, othello.canonical(players, OPPONENTS)), strict=True))
        == least
    )
    assert players.tolist() == PLAYERS
    assert list(map(othello.canonical, players, OPPONENTS)) == least
    boards, symmetries = othello.canonical_boards(BOARDS, COLORS)
    assert symmetries.tolist() == [k for _, _, k in least]
    assert letters(boards) == list(map(plain.transformed, BOARDS, symmetries))


def test_equal_positions_get_one_label_for_moves_that_are_alike():
    start = othello.Position()
    firsts = othello.canonical_move([start.player] * 4, [start.opponent] * 4, [19, 26, 37, 44])
    assert len(set(firsts[2].tolist())) == 1
    for board, color, square in TURNS:
        mark = [[row * 8 + col == square for col in range(8)] for row in range(8)]
        images = [
            (
                *plain.masks(plain.transformed(board, k), color),
                int(np.argmax(plain.transformed(mark, k))),
            )
            for k in range(8)
        ]
        *found, symmetry = othello.canonical_move(*images[0])
        assert tuple(found) == min(images) == images[symmetry]


def test_planes_and_transforms_take_any_leading_shape():
    own, other = (np.array(it[:24], np.uint64).reshape(2, 3, 4) for it in (PLAYERS, OPPONENTS))
    flat = own.ravel(), other.ravel()
    assert np.array_equal(
        othello.planes(own, other), othello.planes(*flat).reshape(2, 3, 4, 2, 8, 8)
    )
    assert np.array_equal(othello.planes(own.tolist(), other.T.T), othello.planes(own, other))
    assert np.array_equal(othello.planes(PLAYERS[0], other[0, 0, 0]), othello.planes(*flat)[0])
    assert np.array_equal(othello.action_masks(own.T), othello.action_masks(own).swapaxes(0, 2))
    assert np.array_equal(
        np.ravel(othello.canonical(own, other)), np.ravel(othello.canonical(*flat))
    )
    each = [othello.transform(own[0].ravel(), 5), othello.transform(own[1].ravel(), 2)]
    for symmetry in [5, 2], [[[5]], [[2]]], np.repeat([5, 2], 12).reshape(2, 3, 4):
        assert np.array_equal(othello.transform(own, symmetry), np.reshape(each, (2, 3, 4)))
    with pytest.raises(ValueError, match=r"symmetry must have the shape \(2, 3, 4\)"):
        othello.transform(own, [0, 1, 2, 3])
    with pytest.raises(ValueError, match=r"opponents must have the shape \(2, 3, 4\)"):
        othello.planes(own, other.T)


def test_no_square_stays_no_square():
    moves = np.array([[1, 255], [1, -1]])
    assert othello.transform_squares(moves, [1, 4]).tolist() == [[6, 255], [8, 255]]
    assert othello.transform_squares(255, 3) == 255
    with pytest.raises(boardray.BatchError, match="off the board"):
        othello.transform_squares([64], 0)


@pytest.mark.parametrize("dtype", ["f2", "f4", ">f8", "i1", "i4", "bool"])
@pytest.mark.parametrize("shape", [(8, 64), (8, 8, 8), (8, 3, 8, 8)])
def test_a_policy_keeps_its_values_and_its_shape(dtype, shape):
    policy = (np.random.default_rng(1).normal(size=shape) * 300).clip(-1000, 1000).astype("i4")
    policy = (policy % 2 if dtype == "bool" else policy / 4 if "f" in dtype else policy).astype(
        dtype
    )
    moved = othello.transform_boards(np.asfortranarray(policy), range(8))
    assert (moved.dtype, moved.shape) == (policy.dtype, shape)
    for k in range(8):
        expected = [plain.transformed(it, k) for it in policy[k].reshape(-1, 8, 8).tolist()]
        assert moved[k].reshape(-1, 8, 8).tolist() == expected
    assert np.array_equal(othello.transform_boards(policy[5], 5), moved[5])
    for listed in list(policy), policy.tolist():
        assert np.array_equal(othello.transform_boards(listed, range(8)), moved)
    with pytest.raises(boardray.BatchError, match="from 0 to 7"):
        othello.transform_boards(policy, 8)
    with pytest.raises(ValueError, match=r"\(\.\.\., 64\), not \(2, 65\)"):
        othello.transform_boards(np.zeros((2, 65), dtype), 1)


def test_attack_maps_are_python_chesss_mirrored():
    import chess as python_chess

    random, game, fens, maps = Random(2), python_chess.Board(), [], []
    while not game.is_game_over():
        game.push(random.choice(list(game.legal_moves)))
        fens.append(game.fen())
        masks = [game.attacks_mask(s ^ 56) if game.piece_at(s ^ 56) else 0 for s in range(64)]
        maps.append(list(map(python_chess.flip_vertical, masks)))
    found = chess.attacks_batch(list(map(chess.parse, fens)))
    assert (found.dtype, found.tolist()) == (np.uint64, maps)


def test_xrays_and_pins():
    board = chess.parse("3k4/3n4/8/8/8/3R4/3Q4/3K4")
    assert chess.xray_attackers(board, 1, 3, "w") == [(5, 3), (6, 3)]
    assert (chess.pinned(board, "b"), chess.pinned(board, "w")) == ([(1, 3)], [])
