//! What the hidden functions promise to boardray's own interfaces.

use boardray_core::othello::{self, Color, START, perft, perft_in_parts};
use boardray_core::{Bitboard, Board};
use std::borrow::{Borrow, BorrowMut};

/// C may leave the board and the square of a finished game uninitialised.
struct Unreadable;

impl Borrow<u8> for Unreadable {
    fn borrow(&self) -> &u8 {
        panic!("the square was read")
    }
}

impl Borrow<Board> for Unreadable {
    fn borrow(&self) -> &Board {
        panic!("the board was read")
    }
}

impl BorrowMut<Board> for Unreadable {
    fn borrow_mut(&mut self) -> &mut Board {
        panic!("the board was written")
    }
}

#[test]
fn a_finished_game_is_never_borrowed() {
    let mut moves = [Bitboard::FULL];
    let played = othello::play_batch_on(&mut [Unreadable], &[Unreadable], &mut [b'.'], &mut moves);
    assert_eq!((played, moves), (Ok(()), [Bitboard::EMPTY]));
}

#[test]
fn a_deep_count_can_be_given_up_part_of_the_way() {
    let mut answers = [Ok(()), Err("stop")].into_iter();
    assert_eq!(
        perft_in_parts(&START, Color::Black, 8, || answers.next().unwrap()),
        Ok(Err("stop"))
    );
}

#[test]
fn the_parts_add_up_to_the_whole_after_a_pass() {
    let mut board = [b'.'; 64];
    board[..16].copy_from_slice(b"BW....WBWW....WW");
    for depth in 0..=9 {
        let whole = perft(&board, Color::White, depth).map(Ok::<_, ()>);
        assert_eq!(perft_in_parts(&board, Color::White, depth, || Ok(())), whole, "depth {depth}");
    }
}
