//! Pasted LeetCode inputs: whole, cut short, and with a short row.

use crate::texts::{drawn, names, refused};
use boardray_core::Error::{self, RowLength, Syntax, Truncated};
use boardray_core::chess::rook_captures;
use boardray_core::othello::Color::White;
use boardray_core::text::{parse_chess, parse_othello, parse_rook_input};

fn start() -> String {
    format!("[{}]", drawn(".", "\",\"", |_, row| format!("[\"{row}\"]")).replace('\n', ","))
}

#[test]
fn an_input_that_ends_inside_its_settings_is_refused() {
    let board = format!("Input: board = {}", start());
    let settings = ", rMove = 4, cMove = 3, color = \"W\"";
    names(&format!("{board}{settings}"), Some(White));
    for length in 3..settings.len() - 1 {
        let text = format!("{board}{}", &settings[..length]);
        if text.ends_with("cMove = 3") {
            names(&text, None);
        } else {
            refused(&text, Truncated, 1);
        }
    }
    refused(&format!("{}\n4\n3", start()), Truncated, 3);
    refused(&format!("{}\n4\n3\n\"", start()), Truncated, 3);
}

#[test]
fn a_side_that_is_no_color_is_refused() {
    for setting in [
        "color = \"Z\"",
        "color = 1",
        "color = red",
        "color = 'red'",
        "Turn: Z",
        "\"turn\": \"BW\"",
    ] {
        let error = parse_othello(format!("{}, {setting}", start()).as_bytes()).unwrap_err();
        assert_eq!(error.error, Error::Color, "{setting}");
    }
    refused(&format!("{}\n4\n3\n\"Z\"", start()), Syntax, 4);
    for note in ["Turn: 12", "\"turn\": 3", "\"color\": null", "Current player: Ann"] {
        names(&format!("{}\n{note}", start()), None);
    }
}

/// The pawns that the rook meets first, where a missing cell is off the board.
fn captures(rows: &[Vec<char>], (row, col): (usize, usize)) -> u8 {
    let first = |(down, right): (isize, isize)| {
        let cell = |steps| {
            rows.get(row.checked_add_signed(down * steps)?)?
                .get(col.checked_add_signed(right * steps)?)
        };
        (1..).map_while(cell).find(|&&cell| cell != '.')
    };
    [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|step| u8::from(first(step) == Some(&'p'))).iter().sum()
}

#[test]
fn a_short_row_keeps_the_answer_of_the_rook_question() {
    let mut random = fastrand::Rng::with_seed(999);
    for _ in 0..500 {
        let mut cell = || ['.', '.', '.', 'p', 'B'][random.usize(..5)];
        let mut rows: Vec<Vec<char>> = (0..8).map(|_| (0..8).map(|_| cell()).collect()).collect();
        let (short, row) = (random.usize(..8), random.usize(..8));
        rows[short].truncate(random.usize(1..8));
        let col = random.usize(..rows[row].len());
        rows[row][col] = 'R';
        let list = format!("{rows:?}").replace('\'', "\"");
        let text = format!("Input: board = {list}");
        let (board, found) = parse_rook_input(text.as_bytes()).unwrap();
        assert_eq!(
            (rook_captures(&board), found),
            (Ok(captures(&rows, (row, col))), Some(short)),
            "{text}"
        );
        assert!(parse_chess(text.as_bytes()).is_err(), "{text}");
        assert!(parse_rook_input(list.as_bytes()).is_err(), "{list}");
        let no_rook = parse_rook_input(text.replace('R', ".").as_bytes());
        assert_eq!(no_rook.map_err(Error::from), Err(RowLength), "{text}");
    }
}
