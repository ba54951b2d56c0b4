//! How the last record ends, and whether that shows that its file was cut short.

use super::game::value::{Game, Outcome};
use super::lex::{Fault, Lexed, Scan};
use crate::board::Error;

const IN_A_WORD: &str = "the file is cut short in its last move, tag or result, or that is wrong";

/// Refuses a file's last game if it is not whole. `is_cut` is whether no line break follows it. For
/// PGN with no result after its moves, `should_close` is whether the game before it had one.
pub fn check(game: &Game, text: Scan, is_cut: bool, should_close: Option<bool>) -> Lexed {
    let (score, is_over) = (game.end().score(), game.end().turn().is_none());
    let lacks_digit = matches!(text.rest(), [.., b'-', b'1'..=b'6'])
        && matches!(game.result(), Some(Outcome::Score(it)) if (it.black, it.white) == (score.black, score.white / 10));
    let is_open = should_close.is_some_and(|should| should || game.moves().len() == 0);
    let cause = "the file is cut short: its last game is not over, and no result or * follows it";
    let end = text.after(usize::MAX);
    end.refuse_if(is_cut && is_over && lacks_digit, Error::Truncated, IN_A_WORD)?;
    end.refuse_if(is_open && !is_over, Error::Truncated, cause)
}

/// Names the cause of a fault in the last word of a file that ends with no line break.
pub fn as_cut_short(fault: Fault, mut text: Scan) -> Fault {
    let is_in_tag = text.take(fault.at).rest().ends_with(b"[");
    let is_stub = match text.rest() {
        [b'a'..=b'h' | b'A'..=b'H' | b'p' | b's' | b'P'] => fault.error == Error::Syntax,
        rest @ [b'(', ..] => rest.len() < 5,
        rest if is_in_tag => !rest.contains(&b']'),
        [] => fault.error == Error::Syntax,
        rest => rest.iter().all(|byte| byte.is_ascii_digit() || b".-/$ ".contains(byte)),
    };
    let may_be_cut = matches!(fault.error, Error::Syntax | Error::Ambiguous);
    if may_be_cut && is_stub { text.fault(Error::Truncated, IN_A_WORD) } else { fault }
}
