//! How a record ends, and whether that shows that its file was cut short.

use super::bytes::{after, before};
use super::fault::{Checked, Fault, refuse};
use super::item::{Found, Item};
use super::moves::Transcript;
use super::{Game, Outcome};
use crate::board::Error;

/// Where a record stands in its file.
#[derive(Clone, Copy)]
pub struct Ending<'a> {
    pub text: &'a [u8],
    /// Whether the file ends with it, and whether with no line break.
    pub is_final: bool,
    pub is_cut: bool,
}

impl<'a> Ending<'a> {
    /// What was found, unless it has two results or is not whole. In PGN, `was_closed` keeps
    /// whether the last game had a result after its moves.
    pub fn check(
        self,
        found: Checked<'a, Found<'a>>,
        was_closed: Option<&mut bool>,
    ) -> Checked<'a, Item> {
        match found {
            Ok(Found::Game(found)) => self.check_game(found, was_closed).map(Item::Game),
            Ok(found) => Ok(found.item()),
            Err(fault) if self.is_cut => Err(as_cut_short(fault, self.text)),
            Err(fault) => Err(fault),
        }
    }

    fn check_game(
        self,
        Transcript { game, closed, contradiction, .. }: Transcript<'a>,
        was_closed: Option<&mut bool>,
    ) -> Checked<'a, Game> {
        let cut_short = |cause, place| Err(refuse(Error::Truncated, cause).on(place));
        let end = after(self.text, self.text.len());
        if let Some(place) = contradiction {
            if self.is_cut {
                let cause = "the file is cut short, or this result is not that of the Result tag";
                return cut_short(cause, place);
            }
            let cause = "the game has two results: this one, and that of its Result tag";
            return Err(refuse(Error::Ambiguous, cause).on(place));
        }
        if self.is_cut && lacks_last_digit(&game, self.text) {
            return cut_short("the file is cut short in the last game's score", end);
        }
        if let Some(was_closed) = was_closed {
            let should_close = core::mem::replace(was_closed, closed);
            let stops = self.is_final && !closed && game.end().turn().is_some();
            if stops && (should_close || game.count() == 0) {
                let cause = "the file is cut short: its last game is not over, and no result or * follows it";
                return cut_short(cause, end);
            }
        }
        Ok(game)
    }
}

/// Whether the text ends with the score on the game's last board, less its last digit.
fn lacks_last_digit(game: &Game, text: &[u8]) -> bool {
    let (Some(Outcome::Score(recorded)), true) = (game.result(), game.end().turn().is_none())
    else {
        return false;
    };
    let score = game.end().score();
    matches!(text, [.., b'-' | b':', b'1'..=b'6'])
        && (recorded.black, recorded.white) == (score.black, score.white / 10)
}

/// Names the cause of an error in the last word of a file that ends with no line break.
fn as_cut_short<'a>(fault: Fault<'a>, text: &'a [u8]) -> Fault<'a> {
    let rest = after(text, before(text, fault.place).len());
    let is_stub = match rest {
        [b'a'..=b'h' | b'A'..=b'H'] | b"p" | b"pas" | b"s" | b"P" => true,
        _ if before(text, rest).ends_with(b"[") => !rest.contains(&b']'),
        _ => rest.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-' | b'/' | b'$')),
    };
    if fault.error.error == Error::Syntax && is_stub {
        refuse(Error::Truncated, "the file is cut short in the middle of a game").on(rest)
    } else {
        fault
    }
}
