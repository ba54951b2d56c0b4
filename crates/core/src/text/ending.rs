//! How the last record ends, and whether that shows that its file was cut short.

use super::file::Cut;
use super::game::moves::Played;
use super::game::value::Outcome;
use super::lex::{Fault, Lexed, Scan};
use super::record::Source;
use crate::board::Error;

/// Refuses a file's last game if it is not whole. `is_cut` is whether no line break follows it, and
/// `should_close` whether the game before it had a result after its moves.
pub fn check(played: &Played, cut: Cut, is_cut: bool, should_close: bool) -> Lexed {
    let (game, is_pgn) = (&played.game, cut.source == Source::Pgn);
    let (score, is_over) = (game.end().score(), game.end().turn().is_none());
    let lacks_digit = matches!(cut.text.rest(), [.., b'-', b'1'..=b'6'])
        && matches!(game.result(), Some(Outcome::Score(it)) if (it.black, it.white) == (score.black, score.white / 10));
    let cause = if is_cut && (is_over && lacks_digit || is_pgn && played.clash.is_some()) {
        "the file is cut short in the last game's score, or that is wrong"
    } else if is_pgn && !played.closed && !is_over && (should_close || game.moves().len() == 0) {
        "the file is cut short: its last game is not over, and no result or * follows it"
    } else {
        return Ok(());
    };
    Err(cut.text.after(usize::MAX).fault(Error::Truncated, cause))
}

/// Names the cause of a fault in the last word of a file that ends with no line break.
pub fn as_cut_short(fault: Fault, mut text: Scan) -> Fault {
    let is_in_tag = text.take(fault.at).rest().ends_with(b"[");
    let is_stub = match text.rest() {
        [b'a'..=b'h' | b'A'..=b'H'] | b"p" | b"s" | b"P" => true,
        rest @ [b'(', ..] => rest.len() < 5,
        rest if is_in_tag => !rest.contains(&b']'),
        rest => {
            rest.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-' | b'/' | b'$' | b' '))
        }
    };
    let cut_short = text.fault(Error::Truncated, "the file is cut short in the middle of a game");
    if fault.error == Error::Syntax && is_stub { cut_short } else { fault }
}
