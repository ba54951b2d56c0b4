//! A position as two hexadecimal masks. It is not read, since programs differ in the order of the
//! bits and of the sides, but it must not be passed over where it may be a game's start.

use super::Game;
use super::bytes::skip_word;
use super::fault::{Checked, refuse};
use crate::board::{Error, FREE};

/// The four middle squares, which are the same bits in every order that programs use.
const MIDDLE: u64 = 0x0000_0018_1800_0000;

/// The value of `0x` and hexadecimal digits, or of sixteen digits alone.
fn mask(word: &[u8]) -> Option<u64> {
    let digits = skip_word(word, "0x").or((word.len() == 16).then_some(word))?;
    let mut digits = digits.iter().take_while(|byte| !b"uUlL".contains(byte));
    digits.try_fold(0_u64, |mask, &digit| {
        Some(mask.checked_mul(16)? | u64::from(char::from(digit).to_digit(16)?))
    })
}

/// Refuses two masks in a text that are a position, unless the game starts or ends with as many
/// discs.
pub fn check<'a>(text: &'a [u8], game: &Game) -> Checked<'a, ()> {
    let words = text.split(|byte| !byte.is_ascii_alphanumeric());
    let mut last = None;
    for (word, discs) in words.filter_map(|word| Some((word, mask(word)?))) {
        if let Some((place, others)) = last.replace((word, discs))
            && discs & others == 0
            && (discs | others) & MIDDLE == MIDDLE
            && [game.start(), game.end()].iter().all(|position| {
                let free = position.board().iter().filter(|&&cell| cell == FREE).count();
                free != (discs | others).count_zeros() as usize
            })
        {
            let cause = "these bitboards may be the game's start, and are not read; give 64 cells";
            return Err(refuse(Error::Ambiguous, cause).on(place));
        }
    }
    Ok(())
}
