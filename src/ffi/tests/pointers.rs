//! Each helper that turns a pointer into a value, by an export that uses it.

use super::memory::Memory;
use super::{ok, refused};
use crate::Error;
use crate::ffi::grid::*;
use crate::ffi::{batch::*, bits::*, game::*, leetcode::*, output::*, saved::*, single::*};
use crate::ffi::{solve::*, symmetry::*, text::*, whole_games::*};
use crate::othello::START;
use std::ffi::{c_char, c_int};
use std::mem::offset_of;
use std::ptr::{null, null_mut, without_provenance};

const BLACK: c_char = b'B' as c_char;
/// Black's moves at the start, and each side's discs.
const OPENINGS: u64 = 1 << 19 | 1 << 26 | 1 << 37 | 1 << 44;
const DISCS: [u64; 2] = [1 << 28 | 1 << 35, 1 << 27 | 1 << 36];

#[test]
fn an_output_of_fixed_size_may_lie_in_its_input() {
    // SAFETY: each output lies within its block.
    unsafe {
        let board = Memory::of(&START);
        ok(boardray_othello_legal_moves(board.start(), BLACK, board.at(26)));
        assert_eq!(board.get::<u64>(26), OPENINGS);

        let board = Memory::of(&START);
        ok(boardray_othello_to_bits(board.start(), board.at(24), board.at(32)));
        assert_eq!(board.get::<[u64; 2]>(24), DISCS);

        let board = Memory::of(&START);
        ok(boardray_transform_board(board.start(), 1, board.start()));
        assert_eq!(&board.get::<[u8; 16]>(24), b"...BW......WB...");

        let text = Memory::of(&[&START[..], b" W"].concat());
        ok(boardray_othello_parse(text.start(), 66, text.at(2), text.at(0), null_mut()));
        assert_eq!((text.get::<u8>(0), text.get(2)), (b'W', START));
    }
}

#[test]
fn a_refusal_may_be_written_over_what_it_refuses() {
    let (text, square) = (Memory::unset_for::<boardray_text_error>(), Memory::unset(8));
    let (board, legal) = (Memory::of(&START), Memory::unset(8));
    let squares = Memory::of(&[19_u8, 0, 64, 0, 0, 0, 0, 0]);
    text.put(0, b"\n i9");
    // SAFETY: each block has room for the output that is laid over it.
    unsafe {
        let (row, col) = (square.at(0), square.at(4));
        assert_ne!(boardray_othello_parse_square(text.start(), 4, row, col, text.start()), 0);
        assert_eq!(text.get::<[usize; 2]>(0), [2, 2]);

        let (list, failed_at) = (squares.start(), squares.start());
        let status =
            boardray_othello_check_moves(board.start(), list, BLACK, 8, legal.start(), failed_at);
        refused(status, Error::OffBoard);
        assert_eq!((squares.get::<usize>(0), legal.get(0)), (2, [true, false]));
    }
}

#[test]
fn arrays_may_be_unaligned_and_those_for_answers_unset() {
    const COUNT: usize = 9;
    let [players, opponents] = DISCS.map(|discs| Memory::of(&[discs; COUNT]));
    let (moves, games) = (Memory::unset(8 * COUNT), Memory::unset(BOARDRAY_MAX_MOVES));
    let (seed, legal) = (Memory::of(&[1_u64]), Memory::unset(8 * BOARDRAY_PLIES));
    // SAFETY: each array has the size that its call needs.
    unsafe {
        let (players, opponents) = (players.start(), opponents.start());
        ok(boardray_othello_bits_legal_moves_batch(players, opponents, COUNT, moves.start()));
        assert_eq!(moves.get::<[u64; COUNT]>(0), [OPENINGS; COUNT]);

        ok(boardray_othello_random_games(1, seed.start(), games.start()));
        let no = null_mut();
        let (games, at) = (games.start(), legal.start());
        ok(boardray_othello_replay_batch(
            games,
            1,
            no,
            no,
            at,
            no.cast(),
            no,
            no.cast(),
            no.cast(),
        ));
        assert_eq!((legal.get(0), legal.get(8 * BOARDRAY_MAX_MOVES)), (OPENINGS, 0_u64));
    }
}

#[test]
fn the_board_and_square_of_a_finished_game_may_be_unset() {
    let (boards, squares) = (Memory::unset(3 * 64), Memory::unset(3));
    let (colors, next) = (Memory::of(b".B."), Memory::unset(3 * 8));
    boards.put(64, &START);
    squares.put(1, &[19_u8]);
    // SAFETY: each array has three items, and those of the unfinished game are set.
    unsafe {
        let (boards, squares) = (boards.start(), squares.start());
        ok(boardray_othello_play_batch(
            boards,
            squares,
            colors.start(),
            3,
            next.start(),
            null_mut(),
        ));
        assert_eq!(&colors.get::<[u8; 3]>(0), b".W.");
        assert_eq!(next.get::<[u64; 3]>(0), [0, 1 << 18 | 1 << 20 | 1 << 34, 0]);
    }
}

#[test]
fn the_moves_beyond_a_games_count_may_be_unset() {
    let game = Memory::unset_for::<boardray_othello_game>();
    game.put(0, &START);
    game.put(offset_of!(boardray_othello_game, color), &[b'B', 1, 19]);
    game.put(offset_of!(boardray_othello_game, winner), &[0_u8; 3]);
    let (board, color) = (Memory::unset(64), Memory::unset(1));
    // SAFETY: all of the game is set but the moves beyond its count, and it has no points.
    unsafe {
        ok(boardray_othello_game_board(game.start(), 1, board.start(), color.start()));
        assert_eq!((board.get(19), color.get(0)), (b'B', b'W'));
    }
}

#[test]
fn the_bytes_between_a_grids_rows_may_be_unset() {
    let (shape, cells) = (Memory::of(&[4_usize, 6, 9]), Memory::unset(3 * 9 + 6));
    let (legal, count) = (Memory::unset(4 * 6), Memory::unset_for::<usize>());
    // SAFETY: the cells span the shape, and there is a flag for each.
    unsafe {
        let (start, shape) = (cells.start(), shape.start());
        ok(boardray_othello_grid_start(start, shape));
        ok(boardray_othello_grid_legal_moves(start, shape, BLACK, legal.start(), count.start()));
        let flags = legal.get::<[bool; 24]>(0);
        assert_eq!((0..24).filter(|&cell| flags[cell]).collect::<Vec<_>>(), [2, 7, 16, 21]);
        assert_eq!(count.get::<usize>(0), 4);
        ok(boardray_othello_grid_play(start, shape, 1, 1, BLACK, null_mut()));
        assert_eq!(&cells.get::<[u8; 6]>(9), b".BBB..");
    }
}

#[test]
fn leetcodes_lists_may_be_unaligned_and_an_empty_row_null() {
    let rows: Vec<_> = START.chunks(8).map(Memory::of).collect();
    let mut starts: Vec<*mut c_char> = rows.iter().map(Memory::start).collect();
    let mut lengths: [c_int; 8] = [8; 8];
    for _ in 0..2 {
        let (board, sizes) = (Memory::of(&starts), Memory::of(&lengths));
        // SAFETY: both lists have eight items, and each row as many cells as its length.
        let legal = |col| unsafe { checkMove(board.start(), 8, sizes.start(), 2, col, BLACK) };
        assert_eq!([3, 4, 8].map(legal), [true, false, false]);
        (starts[0], lengths[0]) = (null_mut(), 0);
    }
}

#[test]
fn a_text_is_cut_to_its_buffer_which_may_be_null_if_it_has_no_room() {
    let length = Memory::unset_for::<usize>();
    // SAFETY: each buffer is NULL, or has its capacity.
    unsafe {
        for expected in [&b"\0"[..], b"d\0", b"d3\0"] {
            let buffer = Memory::unset(expected.len());
            ok(boardray_othello_format_square(2, 3, buffer.start(), buffer.size(), null_mut()));
            assert_eq!((0..buffer.size()).map(|at| buffer.get(at)).collect::<Vec<u8>>(), expected);
        }
        refused(boardray_othello_format_square(2, 3, null_mut(), 1, length.start()), Error::Null);
        ok(boardray_othello_format_square(2, 3, null_mut(), 0, length.start()));
        assert_eq!(length.get::<usize>(0), 2);
    }
}

#[test]
fn null_is_refused_unless_the_batch_is_empty() {
    let board = Memory::of(&START);
    // SAFETY: each pointer is NULL, or is to a board.
    unsafe {
        refused(boardray_othello_legal_moves(null(), BLACK, board.start()), Error::Null);
        refused(boardray_othello_legal_moves(board.start(), BLACK, null_mut()), Error::Null);
        refused(boardray_othello_play(null_mut(), 2, 3, BLACK, null_mut()), Error::Null);
        refused(boardray_othello_game_undo(null_mut()), Error::Null);
        refused(boardray_othello_grid_start(board.start(), null()), Error::Null);
        refused(boardray_transform_mask_batch(null_mut(), null(), 1, null_mut()), Error::Null);
        ok(boardray_transform_mask_batch(null_mut(), null(), 0, null_mut()));
        assert_eq!(board.get::<[u8; 64]>(0), START);
    }
}

#[test]
fn a_length_that_no_object_can_have_is_refused() {
    let (masks, out) = (Memory::of(&[0_u64]), Memory::unset_for::<boardray_solution>());
    let (board, most) = (Memory::of(&START), isize::MAX as usize);
    let moves = |masks, count| {
        // SAFETY: each count is refused before anything is read.
        unsafe { boardray_othello_bits_legal_moves_batch(masks, masks, count, out.start()) }
    };
    for count in [most / 8 + 1, usize::MAX / 8 + 1, usize::MAX] {
        refused(moves(masks.start(), count), Error::Length);
    }
    refused(moves(without_provenance(usize::MAX - 8), 2), Error::Length);
    // SAFETY: likewise each size.
    unsafe {
        let (cells, table) = (board.start(), masks.start());
        let status = boardray_othello_solve(cells, BLACK, table, most + 1, 1, out.start());
        refused(status, Error::Length);
        let shape = boardray_shape { rows: 2, cols: 2, stride: most };
        refused(boardray_othello_grid_start(board.start(), &shape), Error::Length);
    }
}

#[test]
fn the_solvers_table_may_be_unaligned_unset_and_of_any_size() {
    let (game, board) = (Memory::unset_for::<boardray_othello_game>(), Memory::unset(64));
    let (color, solution) = (Memory::unset(1), Memory::unset_for::<boardray_solution>());
    let moves = "f5d6c3d3c5g6g5e6e7g4d2b5e3f8c7f2h7c1e8f7g3d8f3c6e1h3b4d1b1b6g7g1h5g8c4a5b7g2a4d7h4a8\
        e2b3h2f6a3b2a6";
    // SAFETY: each table is NULL or has its size, and each other block is that of its type.
    unsafe {
        let (text, played) = (moves.as_ptr().cast(), moves.len() / 2);
        ok(boardray_othello_parse_game(text, moves.len(), game.start(), null_mut()));
        ok(boardray_othello_game_board(game.start(), played, board.start(), color.start()));
        let solve = |table, size| {
            ok(boardray_othello_solve(
                board.start(),
                color.get(0),
                table,
                size,
                0,
                solution.start(),
            ));
            solution.get::<boardray_solution>(0)
        };
        let without = solve(null_mut(), usize::MAX);
        let with = [0, 63, 130, 4099].map(|size| solve(Memory::unset(size).start(), size));
        assert_eq!(with.each_ref().map(|found| found.score), [without.score; 4]);
        assert_ne!(with[3].nodes, without.nodes, "the table was not used");
    }
}
