//! Telling the formats that have no mark of their own. Lines are counted, so that a damaged one
//! cannot decide: three rows of a board make one record; numbered games, or two lines that go on with
//! the moves above, make PGN; three that stand alone make lines.

use super::Notation;
use super::board::{self, Shown};
use super::format::{Format, Want};
use super::game::line;
use super::game::moves::{self, Start};
use super::game::table::Cells;
use super::game::tokens::{Token, Tokens};
use super::game::words::{self, Look, Size, bit, count_moves, opens};
use super::lex::{Scan, find};
use crate::othello::Position;

/// What a line has of a transcript, up to its first word that is none of one.
#[derive(Default)]
struct Shape {
    squares: u64,
    /// Whether its first square is one that a game can start with.
    opens: bool,
    /// The number before that, and whether there are more.
    number: u32,
    has_numbers: bool,
    has_result: bool,
    has_fields: bool,
    /// Whether it ends in a comment that is not closed.
    is_open: bool,
}

impl Shape {
    fn of(line: Scan) -> Self {
        let (mut tokens, mut shape) = (Tokens::new(line), Self::default());
        loop {
            match tokens.next() {
                Ok((Token::Square(cell), place)) => {
                    shape.opens |= shape.squares == 0 && opens(place);
                    shape.squares |= bit(cell);
                }
                Ok((Token::Number { value, .. }, _)) if shape.squares == 0 => shape.number = value,
                Ok((Token::Number { .. }, _)) => shape.has_numbers = true,
                Ok((Token::Result(_), _)) => shape.has_result = true,
                Ok((Token::End, _)) => return shape,
                Err(_) if tokens.starved => return Self { is_open: true, ..shape },
                Ok((Token::Unknown | Token::Tag, _)) | Err(_) => break,
                Ok(_) => {}
            }
        }
        Self { has_fields: true, ..shape }
    }

    /// Whether its number is that of a move, and not of a game in a list.
    fn is_numbered(&self) -> bool {
        (1..=60).contains(&self.number) && (self.has_numbers || self.squares.count_ones() <= 2)
    }
}

/// What the lines so far look like.
#[derive(Default)]
pub struct Tally {
    /// Rows of a board, and whole boards.
    pub rows: u8,
    boards: u8,
    /// Lines that go on with the one above, and those that stand alone as PGN's do not.
    joined: u8,
    alone: u8,
    /// Whether a game has begun with `1.`, and whether one has where PGN's cannot.
    is_numbered: bool,
    is_crowded: bool,
    /// Whether the last line was blank, and whether the last one of moves was a game with blanks in it.
    pub follows_blank: bool,
    is_spaced: bool,
    is_in_comment: bool,
    /// The squares of the last game, each of which it has once, until it ends.
    game: Option<u64>,
    /// Where it has come to, if it is legal so far.
    end: Option<Position>,
}

impl Tally {
    /// Counts a line of a text. `false` if it has no board and no moves.
    pub fn count(&mut self, line: Scan, want: Want) -> bool {
        let (shown, is_othello) =
            (board::has_row(want.notation(), line), want.notation() == Notation::Othello);
        let shape = Shape::of(if is_othello { line } else { Scan::EMPTY });
        let closes = find(line.rest(), *b"{}").map(|at| line.after(at).byte() == Some(b'}'));
        let ends_comment = self.is_in_comment && closes == Some(true);
        self.is_in_comment = shape.is_open || self.is_in_comment && closes.is_none();
        if ends_comment && self.rows + self.boards == 0 && self.game.is_some() {
            self.joined += 2;
        } else if shown == Shown::Part {
            self.rows += 1;
        } else if shown == Shown::Whole || is_othello && words::holds_board(line) {
            let last = line.after_last(b" ");
            let has_result =
                last.rest() == b"*" && line.rest().len() > 66 || words::outcome(last).is_some();
            // No move is d4, so that stands for any that the line has.
            let squares = if count_moves(line) > 0 { bit((3, 3)) } else { 0 };
            self.game = (!has_result).then_some(squares);
            self.boards += 1;
            self.alone += 1;
        } else if shape.squares != 0 {
            self.count_moves(line, &shape, want);
        } else if is_othello && (line.rest() == b"*" || has_game(line)) {
            // With no first move it may be a damaged line of any format.
            let has_start = line
                .rest()
                .split(|it| it.is_ascii() && !it.is_ascii_alphanumeric())
                .any(|it| opens(Scan::new(it)));
            if has_start || self.game.is_none() {
                self.game = None;
                self.is_crowded |= self.alone > 0;
                self.alone += 1;
            }
        } else {
            let is_ended = self.game.take_if(|_| shape.has_result).is_some();
            self.joined +=
                u8::from(is_ended && self.end.is_some() && self.boards == 0 && !shape.has_fields);
            return false;
        }
        true
    }

    fn count_moves(&mut self, line: Scan, shape: &Shape, want: Want) {
        let above = self.game.filter(|squares| squares & shape.squares == 0);
        // What follows a bare board is its moves, unless a reader of games meets a line as it is written.
        let follows_board = above == Some(0) && !(want == Want::Games && line::is_bare(line));
        let starts = shape.opens && !(shape.is_numbered() && shape.number > 1);
        let own = play(line, Position::START).filter(|_| starts);
        let (is_legal, more) = (own.is_some(), self.end.and_then(|end| play(line, end)));
        // One move under spaced ones is the end of their game.
        let is_lone = shape.squares.count_ones() == 1 && shape.number == 0;
        let is_end = is_lone && self.is_spaced && !self.follows_blank;
        let is_written = is_legal && !is_lone && line::is_bare(line);
        // A line that fails alone is still a game, unless it fits the one above or that has failed too.
        let is_misfit = self.end.is_some() && more.is_none();
        let is_game = starts && (shape.has_fields || is_misfit) || is_legal && !is_end;
        if self.rows > 0 || follows_board || above.is_some() && !is_game {
            self.joined += 1;
        } else if above.is_none() || self.boards > 0 || shape.number > 0 || is_written {
            // PGN parts its games by a result, a blank line, or a `1.` after a higher number.
            let is_first = words::opens_numbered(line);
            let is_apart = self.follows_blank
                || self.game.is_none_or(|game| is_first && game.count_ones() > 2);
            let is_pressed = !is_apart && (above.is_none() || is_first || is_written);
            let is_crowded = starts && (is_pressed || shape.number > 1);
            let is_line = shape.has_fields || self.boards > 0 || !is_first && !self.follows_blank;
            self.is_crowded |= is_crowded;
            self.is_numbered |= is_first && shape.is_numbered();
            self.alone += u8::from(is_crowded || is_line);
        }
        self.end = if above.is_some() && !is_game { more } else { own };
        self.is_spaced = is_legal && !line::is_bare(line) && shape.squares.count_ones() > 1;
        let above = above.filter(|_| !(is_game && self.follows_blank));
        let is_over = shape.has_result || shape.has_fields && !starts && above.is_none();
        self.game = (!is_over).then_some(above.unwrap_or(0) | shape.squares);
    }

    fn is_joined(&self) -> bool {
        self.joined > u8::from(self.is_crowded || self.boards > 1)
            || self.is_numbered && self.alone == 0
    }

    /// Whether more lines cannot matter.
    pub fn is_decided(&self) -> bool {
        self.rows >= 3 || self.joined >= 2 || self.alone >= 3 && !self.is_joined()
    }

    pub fn format(&self) -> Option<Format> {
        if self.rows == 0 && self.boards == 0 {
            return Some(if self.is_joined() { Format::Pgn } else { Format::Lines });
        }
        let is_one =
            self.rows >= 3 || self.joined >= 2 || self.alone <= 1 + u8::from(self.is_joined());
        (!is_one).then_some(Format::Lines)
    }
}

fn play(line: Scan, from: Position) -> Option<Position> {
    let start = Start { board: from.board(), side: from.turn(), ..Start::USUAL };
    moves::read(line, start).ok().map(|played| played.game.end())
}

/// Whether a word or a field of a line is two or more moves.
fn has_game(line: Scan) -> bool {
    let is_game =
        |field| count_moves(field) > 1 && (opens(field) || Size::EIGHT.looks(field) == Look::Moves);
    Size::EIGHT.words(line).any(|(look, squares)| look == Look::Moves && squares > 1)
        || Cells::of_line(line).any(is_game)
}
