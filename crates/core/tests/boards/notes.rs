//! What people write round a board: captions, comments, tables and web addresses.

use crate::texts::{LINE, names};
use boardray_core::Error::{self, Ambiguous, Cell, NoBoard};
use boardray_core::othello::Color::White;
use boardray_core::othello::START;
use boardray_core::text::games::{Item, Reader};
use boardray_core::text::{Notation, parse_chess, parse_othello};

/// Eight lines of cells.
fn rows(cells: &str, between: &str) -> String {
    let cells: Vec<_> = cells.chars().map(String::from).collect();
    cells.chunks(8).map(|row| row.join(between)).collect::<Vec<_>>().join("\n")
}

fn board(text: &str) -> Result<[u8; 64], Error> {
    Ok(parse_othello(text.as_bytes())?.0)
}

#[test]
fn one_empty_cell_on_a_full_board_may_be_a_lost_letter() {
    let writers: [fn(&str) -> String; 5] = [
        |cells| rows(cells, ","),
        |cells| rows(cells, "\t"),
        |cells| format!("|{}|", rows(cells, "|").replace('\n', "|\n|")),
        |cells| format!("| {} |", rows(cells, " | ").replace('\n', " |\n| ")),
        |cells| format!("[['{}']]", rows(cells, "','").replace('\n', "'],['")),
    ];
    for write in writers {
        for at in [0, 27, 39, 63] {
            let mut cells = "BBWBWWBW".repeat(8);
            cells.replace_range(at..=at, "?");
            let expected =
                |cells: &str| Ok(cells.replace('?', ".").into_bytes().try_into().unwrap());
            let text = write(&cells);
            assert_eq!(board(&text.replace('?', "")), Err(Ambiguous), "\n{text}");
            assert_eq!(board(&text.replace('?', " ")), expected(&cells), "\n{text}");
            cells.replace_range(10..11, "?");
            assert_eq!(board(&write(&cells).replace('?', "")), expected(&cells), "\n{text}");
        }
    }
}

#[test]
fn a_white_square_is_a_free_cell_and_a_plus_is_refused_by_name() {
    names(&rows(&LINE.replace('-', "□").replace('X', "●").replace('O', "○"), ""), None);
    for between in ["", " "] {
        let error = parse_othello(rows(&LINE.replace('-', "+"), between).as_bytes()).unwrap_err();
        assert_eq!(error.error, Cell);
        assert!(error.message.starts_with("'+' is not a cell"), "{error}");
    }
    let boxed = format!("+------+\n{}", rows(&LINE[8..], ""));
    assert_eq!(board(&boxed), Err(Error::RowCount));
}

#[test]
fn a_web_address_may_hold_one_fen() {
    let fen = "r3k3/8/8/8/8/8/8/4K2R";
    let expected = format!("r...k...{}....K..R", ".".repeat(48));
    for address in [
        format!("https://example.org/analysis/{fen}_w_Kq_-_0_1?color=white\n"),
        format!("https://example.org/editor/standard/{fen}"),
        format!("http://example.org/?fen={fen}%20w%20Kq&flip=1"),
        format!("https://example.org/analysis?fen={}+w+Kq+-+0+1", fen.replace('/', "%2F")),
    ] {
        assert_eq!(parse_chess(address.as_bytes()).unwrap(), expected.as_bytes(), "{address}");
    }
    for path in
        [format!("8/{fen}"), format!("{fen}/8"), format!("{fen}x"), format!("{fen}?to={fen}&")]
    {
        let found = parse_chess(format!("https://example.org/{path}").as_bytes());
        assert_eq!(found.map_err(Error::from), Err(NoBoard), "{path}");
    }
}

/// Each record of a file: a position's side, or a game's number of moves.
fn records(file: &str) -> Vec<String> {
    let (mut reader, mut found) = (Reader::any(Notation::Othello), Vec::new());
    let mut rest = file.as_bytes();
    while let Some(record) = reader.read(&mut rest, true) {
        found.push(match record.map(|record| record.value) {
            Ok(Item::Position(setup)) if setup.board == START => format!("{:?}", setup.color),
            Ok(Item::Position(_)) => "another board".into(),
            Ok(Item::Game(game)) => format!("{} moves", game.moves().count()),
            Err(bad) => format!("{:?}", bad.error.error),
        });
    }
    found
}

#[test]
fn a_table_of_positions_has_the_side_in_the_column_that_its_header_names() {
    for (header, row) in [
        ("turn,state", "?,@"),
        ("board,score,side_to_move", "@,4,?"),
        ("id\tposition\tblack\twhite\tplayer", "1\t@\t2\t2\t?"),
        ("board,winner,color", "@,X,?"),
        ("board,who", "\"@\",?"),
        ("board,side,best", "@,?,e3"),
    ] {
        let row = |side| row.replace('@', LINE).replace('?', side);
        assert_eq!(records(&format!("{header}\n{}", row("O"))), ["Some(White)"], "{header}");
        let file = format!("{header}\n{}\n{}\n", row("white"), row("X"));
        assert_eq!(records(&file), ["Some(White)", "Some(Black)"], "{header}");
        let (mut reader, mut rest) = (Reader::positions(Notation::Othello), file.as_bytes());
        assert_eq!(reader.read(&mut rest, true).unwrap().unwrap().value.color, Some(White));
    }
    let file = format!("turn,board\nO,{LINE} X\nO,{}\n{LINE}\n,{LINE}\n", &LINE[1..]);
    assert_eq!(records(&file), ["Ambiguous", "RowLength", "Truncated", "None"]);
    assert_eq!(records(&format!("board,last_player\n{LINE},X")), ["None"]);
    assert_eq!(records(&format!("board,side,line\n{LINE},O,e3f3")), ["2 moves"]);
    assert_eq!(records(&format!("board,side,moves\n{LINE},O,e3")), ["1 moves"]);
}

#[test]
fn a_comment_may_name_the_side_of_a_file_s_one_position() {
    assert_eq!(records(&format!("# White to move\n{LINE}\n")), ["Some(White)"]);
}

#[test]
fn a_square_in_a_remark_on_the_side_is_not_played() {
    for remark in [", best e3", " (Edax likes e3)", ". Best move: e3", "; try e3"] {
        let text = format!("{}\nWhite to move{remark}\n", rows(LINE, ""));
        assert_eq!(records(&text), ["Some(White)"], "{remark}");
    }
    assert_eq!(records(&format!("{}\nWhite (O) to move: e3 f3", rows(LINE, ""))), ["2 moves"]);
}

#[test]
fn a_phrase_in_step_with_the_cells_is_no_ninth_cell() {
    let text = rows(LINE, "  ").replacen('\n', "  O to move\n", 1);
    names(&text, Some(White));
    assert_eq!(board(&text.replace(" to move", "")), Err(Error::RowLength));
}
