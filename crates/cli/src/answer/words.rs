//! An answer in words. Lines are put together from bytes, since `format!` would take longer than
//! reading the record and answering it.

use super::endgame::{review_sentences, solve_sentences};
use super::{Answer, Kind, name};
use boardray_core::othello::{Color, Explanation, Position, Score, Verdict};
use boardray_core::{Bitboard, Direction, Square, text};
use std::io::Write;

impl Answer {
    /// The diagram and the answer, for an input of one record.
    pub fn in_full(&self) -> String {
        let mut out = Vec::new();
        if !matches!(self.kind, Kind::Perft { .. }) {
            let diagram = text::draw(self.game(), &self.board, self.marks());
            out.extend(diagram.as_deref().unwrap_or_default().as_bytes());
        }
        self.write(&mut out, true);
        String::from_utf8_lossy(&out).into_owned() + "\n"
    }

    pub fn write_line(&self, out: &mut Vec<u8>) {
        self.write(out, false);
    }

    fn write(&self, out: &mut Vec<u8>, is_full: bool) {
        let (mut words, stop) = (Words(out), if is_full { "\n" } else { "; " });
        match (&self.kind, self.color) {
            (Kind::Moves(_), Some(color)) => self.legal_moves(&mut words, color),
            (Kind::Moves(_), None) => words.say("Legal moves: none, the game is over"),
            (Kind::Move { square, color, why }, _) => {
                words.color(*color).say(" on ").say(name(self.game(), *square));
                words.say(" (row ").number(square.row()).say(", col ").number(square.col());
                words.say(if self.is_illegal_move() { ") is not legal" } else { ") is legal" });
                if is_full { words.reasons(why) } else { &mut words }
            }
            (Kind::Replay(game), None) => words.score(game.end()),
            (Kind::Replay(game), Some(color)) if is_full => {
                self.legal_moves(&mut words, color).say(stop).score(game.end())
            }
            (Kind::Replay(game), Some(color)) => {
                words.score(game.end()).say(stop).color(color).say(" to move")
            }
            (Kind::Perft { leaves, .. }, _) => words.number(*leaves),
            (Kind::Solve(solved), color) => words.say(&solve_sentences(solved, color).join(stop)),
            (Kind::Review(review), _) => {
                words.say(&review_sentences(review.as_deref(), &self.board, is_full).join(stop))
            }
            (Kind::Rook { pawns, .. }, _) => {
                self.list(words.say("The rook can capture ").number(pawns.len()), *pawns)
            }
            (Kind::Attacks { attacked, captured, .. }, _) => {
                self.list(words.say("Attacks"), *attacked);
                self.list(words.say(stop).say("Captures"), *captured)
            }
        };
    }

    fn legal_moves<'a, 'b>(&self, words: &'a mut Words<'b>, color: Color) -> &'a mut Words<'b> {
        self.list(words.say("Legal moves for ").color(color), self.marks())
    }

    fn list<'a, 'b>(&self, words: &'a mut Words<'b>, squares: Bitboard) -> &'a mut Words<'b> {
        words.say(if squares.is_empty() { ": none" } else { ":" });
        for square in squares {
            if let &[col, row] = name(self.game(), square).as_bytes() {
                words.0.extend_from_slice(&[b' ', col, row]);
            }
        }
        words
    }
}

struct Words<'a>(&'a mut Vec<u8>);

impl Words<'_> {
    fn say(&mut self, text: &str) -> &mut Self {
        self.0.extend_from_slice(text.as_bytes());
        self
    }

    fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.say(itoa::Buffer::new().format(number))
    }

    fn color(&mut self, color: Color) -> &mut Self {
        self.say(if color == Color::Black { "Black" } else { "White" })
    }

    fn score(&mut self, position: Position) -> &mut Self {
        let Score { black, white } = position.score();
        self.say(if position.turn().is_some() { "Discs so far" } else { "Final score" });
        self.say(": Black ").number(black).say(", White ").number(white)
    }

    fn reasons(&mut self, why: &Explanation) -> &mut Self {
        for (direction, line) in Direction::ALL.into_iter().zip(why.lines) {
            let _ = write!(self.0, "\n  {:11} {}", direction.name(), line.verdict);
            if let (Verdict::Good, Ok(end)) = (line.verdict, Square::new(line.end.0, line.end.1)) {
                let _ = write!(self.0, ": it flips {} and ends at {end}", line.length);
            }
        }
        self
    }
}
