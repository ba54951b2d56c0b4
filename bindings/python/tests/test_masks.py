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
