//! What only a Rust caller can do: pass slices of the wrong length, and print values.

use boardray_core::othello::{self, Color, START, Verdict, bits, grid};
use boardray_core::text::{self, Notation};
use boardray_core::{BatchError, Bitboard, Error, Grid, Shape, Square, chess};

#[test]
fn a_batch_refuses_slices_of_different_lengths() {
    let refused = Err(BatchError { error: Error::Length, item: None });
    let (mut boards, mut moves) = ([START; 2], [Bitboard(7); 2]);
    assert_eq!(othello::check_moves(&START, &[0], Color::Black, &mut [false; 2]), refused);
    assert_eq!(othello::check_move_batch(&boards, &[0], b"BB", &mut [false; 2]), refused);
    assert_eq!(othello::legal_moves_batch(&boards, b"BBB", &mut moves), refused);
    assert_eq!(othello::play_batch(&mut boards, &[19; 2], &mut [b'B'], &mut moves), refused);
    assert_eq!(chess::rook_captures_batch(&boards, &mut [0u8; 3]), refused);
    assert_eq!(bits::legal_moves_batch(&[1u64; 2], &[2], &mut moves), Err(Error::Length));
    let labels = bits::canonical_move_batch(&mut [1u64], &mut [2], &mut [0, 0], &mut [0u8; 0]);
    assert_eq!(labels, refused);
    let plies = othello::Plies::<u64> { legal: &mut [0; 60], ..Default::default() };
    assert_eq!(othello::replay_batch(&[[255; 60]], plies), Err(Error::Length.into()));
    assert_eq!((boards, moves), ([START; 2], [Bitboard(7); 2]));
}

#[test]
fn a_grid_refuses_too_few_bytes_or_the_wrong_number_of_flags() {
    let shape = Shape::new(2, 3, 4).unwrap();
    assert_eq!(Grid::new(b".WB|..", shape).err(), Some(Error::Length));
    let board = Grid::new(b".WB|...", shape).unwrap();
    assert_eq!(grid::legal_moves(&board, Color::Black, &mut [false; 5]), Err(Error::Length));
    let mut legal = [true; 6];
    assert_eq!(grid::legal_moves(&board, Color::Black, &mut legal), Ok(1));
    assert_eq!(legal, [true, false, false, false, false, false]);
}

#[test]
fn the_single_questions_answer_without_the_c_layer() {
    let square = |name: &str| text::parse_square(Notation::Othello, name.as_bytes()).unwrap();
    assert_eq!(othello::check_move(&START, square("d3"), Color::Black), Ok(true));
    assert_eq!(othello::check_move(&START, square("d3"), Color::White), Ok(false));
    assert_eq!(othello::flips(&START, square("d3"), Color::Black), Ok(square("d4").bit()));

    let board = text::parse_chess(b"p2R3p/8/8/8/8/8/8/8").unwrap();
    assert_eq!(chess::rook_captures(&board), Ok(2));
    assert_eq!(chess::captures(&board, Square::new(0, 3).unwrap()), Ok(Bitboard(0x81)));
}

#[test]
fn errors_verdicts_and_texts_print_as_their_words() {
    assert_eq!(Error::NoFlips.to_string(), "the move is illegal: it flips nothing");
    assert_eq!(BatchError::from(Error::Side).to_string(), "the side must be 'w' or 'b'");
    assert_eq!(Verdict::Good.to_string(), "a good line");
    let name = text::format_square(Notation::Chess, Square::new(0, 0).unwrap());
    assert_eq!(format!("{name} {name:?}"), "a8 \"a8\"");
    let error = text::parse_square(Notation::Chess, b"\n z").unwrap_err().to_string();
    assert!(error.starts_with("line 2, column 2: expected a square"), "{error}");
}
