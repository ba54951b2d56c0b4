use crate::known::{games, read_with};
use boardray_core::othello::{Color, START};
use boardray_core::text::games::{Item, Reader, Setup};
use boardray_core::text::{Notation, draw};
use boardray_core::{Bitboard, Error};

const LINE: &str = "---------------------------OX------XO---------------------------";
const FEN: &str = "8/3p4/8/3R3p/8/8/8/8 w - -";

/// For each record a game's number of moves, a position's side, or the error and its line.
fn kinds(game: Notation, file: &str) -> Vec<String> {
    let brief = |item| match item {
        Item::Game(game) => format!("{} moves", game.moves().len()),
        Item::Position(setup) => format!("{:?}", setup.color),
    };
    let records = read_with(|| Reader::any(game), file).into_iter();
    records
        .map(|record| {
            record.map_or_else(|bad| format!("line {}", bad.error.line), |read| brief(read.value))
        })
        .collect()
}

#[test]
fn positions_are_read_one_a_line() {
    let boards: Vec<_> = games(6, 50).into_iter().map(|known| known.end).collect();
    let line =
        |board: &[u8; 64]| format!("{} O; G8:+18; H1:-2;\r\n", String::from_utf8_lossy(board));
    let file = format!("% a set\n{}", boards.iter().map(line).collect::<String>());
    let records = read_with(|| Reader::positions(Notation::Othello), file);
    let found: Vec<_> =
        records.into_iter().map(|record| record.map(|read| (read.value, read.line))).collect();
    let setup = |(board, line)| Ok((Setup { board, color: Some(Color::White) }, line));
    assert_eq!(found, boards.into_iter().zip(2..).map(setup).collect::<Vec<_>>());
}

#[test]
fn a_bad_position_is_an_error_with_its_line() {
    let file = format!("{FEN} bm Rxd7;\n8/3p3/8/8/8/8/8/8 w\n\n{FEN} 0 1");
    let records = read_with(|| Reader::positions(Notation::Chess), file);
    let [Ok(first), Err(bad), Ok(last)] = &records[..] else { panic!("{records:?}") };
    assert_eq!((first.value.board[27], last.line), (b'R', 4));
    assert_eq!((bad.error.error, bad.error.line), (Error::RowLength, 2));
}

#[test]
fn a_cut_fen_above_a_whole_one_is_a_bad_record() {
    assert_eq!(kinds(Notation::Chess, &format!("8/3p4/8/3R\n{FEN}\n")), ["line 1", "None"]);
}

#[test]
fn a_smiley_starts_no_game() {
    assert_eq!(kinds(Notation::Othello, &format!("(;-)\n{LINE} O\n")), ["Some(White)"]);
}

#[test]
fn one_diagram_is_one_record() {
    let diagram = format!("Ann, Bob\n{}", draw(Notation::Othello, &START, Bitboard(0)).unwrap());
    let records = read_with(|| Reader::positions(Notation::Othello), &diagram);
    assert!(matches!(&records[..], [Ok(only)] if only.value.board == START), "{records:?}");
    assert_eq!(kinds(Notation::Othello, &diagram), ["None"]);
    assert_eq!(
        kinds(Notation::Othello, &(diagram.clone() + "Legal moves for White: e3 f4 c5 d6\n")),
        ["Some(White)"]
    );
    assert_eq!(
        kinds(Notation::Othello, &(diagram.clone() + "White to move\ne3 d3\n")),
        ["2 moves"]
    );
    assert_eq!(kinds(Notation::Othello, &diagram.replace('W', "?")), ["line 6"]);
}

#[test]
fn a_reader_of_anything_tells_games_from_positions() {
    let othello = |file: String| kinds(Notation::Othello, &file);
    assert_eq!(
        othello(format!("{LINE} X; D3:+0;\n{LINE} O\n{LINE}\n")),
        ["Some(Black)", "Some(White)", "None"]
    );
    assert_eq!(
        othello(format!("{LINE} O e3\n{LINE} O a1\nf5d6\n{LINE} X\n")),
        ["1 moves", "line 2", "2 moves", "Some(Black)"]
    );
    assert_eq!(othello(format!("{LINE} O\ne3 d3\n")), ["2 moves"]);
    assert_eq!(othello("f5f6\ne6f4\n".into()), ["2 moves"; 2]);
    assert_eq!(othello("f5 f6\ne6 f4\ne3\n".into()), ["5 moves"]);
    assert_eq!(othello("id,moves\n1,f5\n2,d3c3\n".into()), ["1 moves", "2 moves"]);
    assert_eq!(othello(games(7, 1)[0].ggf("x").repeat(2)).len(), 2);
}

#[test]
fn a_chess_position_with_moves_after_it_is_refused() {
    let file = format!(
        "{FEN} 0 1\nposition fen {FEN} 0 1 moves d5d7\n{FEN} 0 1 1. Rxd7\n{FEN} c0 \"1. Rxd7\";\n"
    );
    assert_eq!(kinds(Notation::Chess, &file), ["None", "line 2", "line 3", "None"]);
}
