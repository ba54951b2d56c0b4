//! Calls that break the contract. CI runs each to show that its checker would notice. None
//! looks at its status, so that only the checker can fail it.

use super::memory::Memory;
use crate::ffi::saved::boardray_othello_game_undo;
use crate::ffi::text::boardray_chess_parse_fen;
use std::hint::black_box;
use std::ptr::null_mut;

#[test]
#[ignore = "a planted fault"]
fn a_text_on_the_stack_is_too_short() {
    let (mut text, board) = ([0; 14], Memory::unset(64));
    text.copy_from_slice(b"8/8/8/8/8/8/8/");
    let text = black_box(text.as_ptr()).cast();
    // SAFETY: none. The text has one byte less than the call says.
    black_box(unsafe { boardray_chess_parse_fen(text, 15, board.start(), null_mut()) });
}

#[test]
#[ignore = "a planted fault"]
fn a_game_was_never_set() {
    let game = Memory::unset_for::<crate::ffi::saved::boardray_othello_game>();
    // SAFETY: none. The call reads bytes that were never written.
    black_box(unsafe { boardray_othello_game_undo(game.start()) });
}
