"""Othello. Cells are ".", "B" and "W", colors are "B" and "W", and (0, 0) is a1.

Moves and games work on any rectangle up to 4096 a side. Explanations, perft, text, bitboards and
batches are for 8x8 boards.
"""

from ._batch import action_masks, check_move_batch, legal_moves_batch, play_batch, start_batch
from ._bits import bits_flips, bits_legal_moves, bits_legal_moves_batch, from_bits, to_bits
from ._explain import Explanation, Line, Verdict, explain_move
from ._game import next_turn, perft, play, score, start, undo
from ._moves import check_move, check_moves, flips, legal_moves
from ._notation import draw, format, format_square, parse, parse_square, replay

__all__ = [
    "Explanation",
    "Line",
    "Verdict",
    "action_masks",
    "bits_flips",
    "bits_legal_moves",
    "bits_legal_moves_batch",
    "check_move",
    "check_move_batch",
    "check_moves",
    "draw",
    "explain_move",
    "flips",
    "format",
    "format_square",
    "from_bits",
    "legal_moves",
    "legal_moves_batch",
    "next_turn",
    "parse",
    "parse_square",
    "perft",
    "play",
    "play_batch",
    "replay",
    "score",
    "start",
    "start_batch",
    "to_bits",
    "undo",
]
