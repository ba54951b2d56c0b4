//! Squares after a board: moves, which leave the position in doubt, or notes.

use crate::texts::{LINE, names, rows};
use boardray_core::Error::{self, Ambiguous};
use boardray_core::othello::Color::Black;
use boardray_core::text::games::parse_game;
use boardray_core::text::{parse_chess, parse_othello};

#[test]
fn moves_after_a_board_are_played_or_refused() {
    let plain = rows(".", "");
    for text in [
        format!("{LINE} X f5d6"),
        format!("{LINE} black f5 d6"),
        format!("{LINE} X; f5; d6;"),
        format!("position fen {LINE} b moves f5 d6"),
        format!("{plain}\nf5 d6"),
        format!("{plain}\nBlack to move: f5 d6"),
        format!("{plain}\nX\n1. f5 d6"),
        format!("{plain}\nMoves:\nf5 d6"),
        format!("{plain}\nｆ５ ｄ６"),
    ] {
        assert_eq!(parse_othello(text.as_bytes()).map_err(Error::from), Err(Ambiguous), "\n{text}");
        assert_eq!(parse_game(text.as_bytes()), parse_game(b"f5d6"), "\n{text}");
    }
}

#[test]
fn a_damaged_first_move_is_no_note() {
    for moves in ["5f d6", "f9", "5fd6c3", "f d6", "? d6"] {
        for text in [format!("{LINE} X {moves}"), format!("{}\n{moves}", rows(".", ""))] {
            assert!(parse_othello(text.as_bytes()).is_err(), "\n{text}");
            assert!(parse_game(text.as_bytes()).is_err(), "\n{text}");
        }
    }
}

#[test]
fn a_square_under_a_number_or_the_word_moves_is_no_remark() {
    for moves in [
        "Moves: f5 followed by d6",
        "1. f5: flips e5\n2. d6: flips d5",
        "1. **f5**\n2. **d6**",
        "1. f5 by Black\n2. d6 by White",
        "1. f5 good move\n2. d3",
        "1. f5 is good\n2. d3",
    ] {
        let text = format!("{}\nBlack to move\n{moves}", rows(".", ""));
        assert_eq!(parse_othello(text.as_bytes()).map_err(Error::from), Err(Ambiguous), "\n{text}");
        assert!(parse_game(text.as_bytes()).is_err(), "\n{text}");
    }
}

#[test]
fn a_square_in_a_remark_is_a_note() {
    for note in [
        "D3:+0; C4:+0;",
        "1. d3: +2\n2. c4: -1",
        "Candidates:\n1. d3 is good\n2. c4 is too",
        "Black leads 4 to 1. d3 wins the game",
        "best d3",
        "Legal moves: d3 c4",
        "Legal moves:\nd3 c4",
        "Last move: d3",
        "Black moves: d3 c4",
        "d3 is the best",
        "Black to move (d3)",
    ] {
        names(&format!("{LINE} X\n{note}"), Some(Black));
    }
}

#[test]
fn moves_after_a_chess_position_are_refused() {
    let fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
    for moves in [" moves e2e4", " e2e4", " 1. e4", "\n1.e4 Kd7", "\ne4", "\n1... O-O"] {
        let found = parse_chess(format!("position fen {fen}{moves}").as_bytes());
        assert_eq!(found.map_err(Error::from), Err(Ambiguous), "{moves}");
    }
    for moves in ["\n5. 0-0", "\n1.0-0-0", "\n5. ♘xe5", "\n1…e5", "\n1... Sf6", " Kd2 Kd7"] {
        let found = parse_chess(format!("{fen}{moves}").as_bytes());
        assert_eq!(found.map_err(Error::from), Err(Ambiguous), "{moves}");
    }
    let address = "https://example.org/?fen=4k3/8/8/8/8/8/4P3/4K3_w&moves=";
    for rest in ["", "0", "&showmoves=true"] {
        assert_eq!(parse_chess(format!("{address}{rest}").as_bytes()), parse_chess(fen.as_bytes()));
    }
    assert_eq!(
        parse_chess(format!("{address}e2e4").as_bytes()).map_err(Error::from),
        Err(Ambiguous)
    );
    for note in [
        ",Kd2,Ke2",
        ",Kd2 Kd7",
        " bm e4;",
        " pv e2e4 e8d7;",
        ",Kd2",
        ",Qxe4+",
        "\nBest: e4",
        "\nCheckers: e4",
    ] {
        assert_eq!(
            parse_chess(format!("{fen}{note}").as_bytes()),
            parse_chess(fen.as_bytes()),
            "{note}"
        );
    }
}
