//! Ways to write the start of a game, and checks of what a text reads as.

use boardray_core::Error;
use boardray_core::othello::{Color, START};
use boardray_core::text::parse_othello;

pub const LINE: &str = "---------------------------OX------XO---------------------------";

/// The start, with a line from each row's number and cells.
pub fn drawn(free: &str, between: &str, line: impl Fn(usize, String) -> String) -> String {
    let row = |number: usize| {
        let cells = LINE[8 * number - 8..][..8].chars().map(|it| it.to_string().replace('-', free));
        line(number, cells.collect::<Vec<_>>().join(between))
    };
    (1..=8).map(row).collect::<Vec<_>>().join("\n")
}

pub fn rows(free: &str, between: &str) -> String {
    drawn(free, between, |_, row| row)
}

/// The text with `new` in place of a line. A `@` in that stands for the old line.
pub fn edit(text: &str, number: usize, new: &str) -> String {
    let line =
        |(line, at): (&str, _)| if at == number { new.replace('@', line) } else { line.into() };
    text.lines().zip(1..).map(line).collect::<Vec<_>>().join("\n")
}

#[track_caller]
pub fn names(text: &str, side: Option<Color>) {
    assert_eq!(parse_othello(text.as_bytes()), Ok((START, side)), "\n{text}");
}

#[track_caller]
pub fn reads(text: &str) {
    names(text, None);
}

#[track_caller]
pub fn refused(text: &str, error: Error, line: usize) {
    let found = parse_othello(text.as_bytes()).err().map(|it| (it.error, it.line));
    assert_eq!(found, Some((error, line)), "\n{text}");
}

/// Holds a text to the start with one more black disc, on this square.
#[track_caller]
pub fn has_disc(text: &str, square: usize, side: Option<Color>) {
    let mut board = START;
    board[square] = b'B';
    assert_eq!(parse_othello(text.as_bytes()), Ok((board, side)), "\n{text}");
}
