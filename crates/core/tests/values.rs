//! Squares, sets of them, sides and positions, as values.

use boardray_core::chess::Side;
use boardray_core::othello::{self, Color, Position, Verdict};
use boardray_core::{Bitboard, Board, Error, Square, Symmetry};
use std::collections::BTreeSet;

#[test]
fn bitboard_operators_agree_with_a_set_of_squares() {
    let mut rng = fastrand::Rng::with_seed(10);
    let squares = |set: Bitboard| {
        Square::ALL.into_iter().filter(|square| set.0 >> square.index() & 1 == 1).collect()
    };
    for _ in 0..200 {
        let (a, b) = (Bitboard(rng.u64(..)), Bitboard(rng.u64(..)));
        let (x, y): (BTreeSet<_>, BTreeSet<_>) = (squares(a), squares(b));
        let expected = [&x & &y, &x | &y, &x ^ &y, &x - &y];
        assert_eq!([a & b, a | b, a ^ b, a - b].map(squares), expected);

        let mut assigned = [a; 4];
        assigned[0] &= b;
        assigned[1] |= b;
        assigned[2] ^= b;
        assigned[3] -= b;
        assert_eq!(assigned.map(squares), expected);

        assert_eq!(x.iter().copied().collect::<Bitboard>(), a);
        assert!(x.iter().all(|&square| squares(square.into()) == BTreeSet::from([square])));
        assert!(a.rev().eq(x.iter().rev().copied()));
        assert_eq!(a.size_hint(), (x.len(), Some(x.len())));
    }
}

#[test]
fn a_bitboard_prints_as_a_mask_or_a_picture() {
    let set = Bitboard(0x8000_0000_0000_010a);
    assert_eq!(format!("{set:x} {set:#X}"), "800000000000010a 0x800000000000010A");
    assert_eq!(format!("{:04b}", Bitboard(5)), "0101");
    let picture = "\
        Bitboard(0x800000000000010a)\n\
        . X . X . . . .\n\
        X . . . . . . .\n\
        . . . . . . . .\n\
        . . . . . . . .\n\
        . . . . . . . .\n\
        . . . . . . . .\n\
        . . . . . . . .\n\
        . . . . . . . X";
    assert_eq!(format!("{set:?}"), picture);
}

#[test]
fn names_read_back_and_others_are_refused() {
    for (number, square) in Square::ALL.into_iter().enumerate() {
        let name = format!("{}{}", &"abcdefgh"[number % 8..][..1], number / 8 + 1);
        assert_eq!((square.to_string(), name.parse()), (name.clone(), Ok(square)));
    }
    assert!(["", "a", "a0", "i1", "a11"].iter().all(|name| name.parse::<Square>().is_err()));
    for color in [Color::Black, Color::White] {
        assert_eq!([format!("{color}").parse(), format!("{color:#}").parse()], [Ok(color); 2]);
    }
    for side in [Side::Black, Side::White] {
        assert_eq!([format!("{side}").parse(), format!("{side:#}").parse()], [Ok(side); 2]);
    }
    assert_eq!(format!("{:>3}|{:<3}|", Side::White, Square::ALL[63]), "  w|h8 |");
    assert_eq!("".parse::<Side>(), Err(Error::Side));
}

/// The board after a legal move, by the cell-by-cell rule.
fn plain_play(board: &Board, square: Square, color: Color) -> Option<Board> {
    let mut after = *board;
    let lines = othello::explain_move(board, square, color).unwrap().lines;
    for line in lines.iter().filter(|line| line.verdict == Verdict::Good) {
        for steps in 0..=line.length {
            let (row, col) = line.direction.advance((square.row(), square.col()), steps);
            after[(row * 8 + col) as usize] = color.letter();
        }
    }
    (after != *board).then_some(after)
}

#[test]
fn a_position_follows_random_games_through_their_passes_to_the_score() {
    let (mut rng, mut passes) = (fastrand::Rng::with_seed(1958), 0);
    for _ in 0..100 {
        let (mut position, mut board, mut last) = (Position::START, othello::START, Color::White);
        loop {
            let moves = |color| -> Bitboard {
                Bitboard::FULL.filter(|&to| plain_play(&board, to, color).is_some()).collect()
            };
            let turn = [last.opponent(), last].into_iter().find(|&it| !moves(it).is_empty());
            assert_eq!((position.board(), position.turn()), (board, turn));
            assert_eq!(Position::new(&board, last.opponent()), Ok(position));
            assert_eq!(Ok(position.score()), othello::score(&board));
            let Some(color) = turn else { break };
            assert_eq!(position.legal_moves(), moves(color));
            assert!(position.player().all(|square| board[square.index()] == color.letter()));

            passes += usize::from(color == last);
            let square = rng.choice(moves(color).collect::<Vec<_>>()).unwrap();
            (board, last) = (plain_play(&board, square, color).unwrap(), color);
            position = position.play(square).unwrap();
        }
        assert_eq!(Position::new(&board, last), Ok(position));
        assert_eq!(position.play(Square::ALL[0]), Err(Error::GameOver));
    }
    assert!(passes > 10, "only {passes} passes");
}

#[test]
fn a_position_refuses_bad_cells_and_moves_with_their_cause() {
    assert_eq!(Position::new(&[b'?'; 64], Color::Black), Err(Error::Cell));
    assert_eq!(Position::from_mover(Bitboard(3), Bitboard(1), Color::Black), Err(Error::Overlap));
    assert_eq!(Position::START.play(Square::at::<3, 3>()), Err(Error::Occupied));
    assert_eq!(Position::START.play(Square::at::<2, 2>()), Err(Error::NoFlips));
}

#[test]
fn a_turned_position_has_the_moves_of_the_turned_board() {
    let position = Position::START.play(Square::at::<4, 5>()).unwrap();
    for symmetry in Symmetry::ALL {
        let turned = Position::new(&symmetry.board(&position.board()), Color::White);
        assert_eq!(Ok(position.transform(symmetry)), turned);
    }
}

#[test]
fn a_position_prints_as_its_board_and_turn() {
    let picture = "\n\
        . . . . . . . .\n\
        . . . . . . . .\n\
        . . . . . . . .\n\
        . . . W B . . .\n\
        . . . B W . . .\n\
        . . . . . . . .\n\
        . . . . . . . .\n\
        . . . . . . . .\n\
        turn: Some(Black)";
    assert_eq!(format!("{:?}", Position::START), picture);
}
