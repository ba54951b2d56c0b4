//! Any bytes give a board that survives being written and read again, or an error in the text.

#![no_main]

use boardray::Bitboard;
use boardray::othello::{self, Color, START};
use boardray::text::{self, Notation, TextError};

fn check_error(error: TextError, bytes: &[u8]) {
    assert!(error.line >= 1 && error.column >= 1 && error.line + error.column <= bytes.len() + 2);
    // A message of 127 bytes may have been cut short.
    assert!((1..127).contains(&error.message.len()), "{error}");
    assert!(error.message.bytes().all(|byte| (b' '..=b'~').contains(&byte)), "{error}");
}

/// An empty first line changes nothing, but it keeps the readers off their shortcuts.
fn check_shortcuts(bytes: &[u8]) {
    let longer = [b"\n", bytes].concat();
    if bytes.first().is_some_and(u8::is_ascii_graphic) && longer.len() <= text::MAX_LENGTH {
        assert_eq!(text::parse_chess(bytes).ok(), text::parse_chess(&longer).ok());
        assert_eq!(text::parse_othello(bytes).ok(), text::parse_othello(&longer).ok());
    }
}

/// A text that a strict reader takes holds no other board for the general one.
fn check_strict(bytes: &[u8]) {
    if let (Ok(strict), Ok(general)) = (text::parse_line(bytes), text::parse_othello(bytes)) {
        assert_eq!(strict, general);
    }
    if let (Ok(strict), Ok(general)) = (text::parse_fen(bytes), text::parse_chess(bytes)) {
        assert_eq!(strict, general);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_shortcuts(bytes);
    check_strict(bytes);
    if let Err(error) = text::parse_rook_input(bytes).and(text::parse_othello_move(bytes)) {
        check_error(error, bytes);
    }
    match text::parse_othello(bytes) {
        Ok((board, side)) => {
            let line = text::format_othello(&board, side).unwrap();
            assert_eq!(text::parse_othello(line.as_bytes()), Ok((board, side)));
            let diagram = text::draw(Notation::Othello, &board, Bitboard(0)).unwrap();
            assert_eq!(text::parse_othello(diagram.as_bytes()), Ok((board, None)));
        }
        Err(error) => check_error(error, bytes),
    }
    match text::parse_chess(bytes) {
        Ok(board) => {
            assert_eq!(
                text::parse_chess(text::format_chess(&board).unwrap().as_bytes()),
                Ok(board)
            );
            let diagram = text::draw(Notation::Chess, &board, Bitboard(0)).unwrap();
            assert_eq!(text::parse_chess(diagram.as_bytes()), Ok(board));
        }
        Err(error) => check_error(error, bytes),
    }
    let mut board = START;
    match text::replay(bytes, &mut board, Color::Black) {
        Ok(Some(color)) => assert!(!othello::legal_moves(&board, color).unwrap().is_empty()),
        Ok(None) => assert_eq!(othello::next_turn(&board, Color::Black), Ok(None)),
        Err(error) => {
            assert_eq!(board, START);
            check_error(error, bytes);
        }
    }
    if let Err(error) = text::parse_square(Notation::Chess, bytes) {
        check_error(error, bytes);
    }
});
