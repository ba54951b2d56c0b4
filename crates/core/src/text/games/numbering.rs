//! Move numbers. They play no move, but they show where one was lost, and a digit alone may be a
//! move that has lost its letter.

use super::bytes::{before, first};
use super::fault::{Checked, refuse};
use crate::board::Error;

/// How far a game has come.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub moves: u32,
    /// Written or not. A text may count them or leave them out.
    pub passes: u32,
}

/// The ways to number that the numbers so far agree with.
#[derive(Clone, Copy)]
struct Ways {
    each_move: bool,
    pairs: bool,
    /// As in `1... d6 2. c3`.
    pairs_from_the_second: bool,
    /// As a Markdown list may.
    all_alike: bool,
}

#[derive(Clone, Copy)]
struct First<'a> {
    value: u32,
    marked: bool,
    at: Progress,
    place: &'a [u8],
}

pub struct Numbering<'a> {
    text: &'a [u8],
    first: Option<First<'a>>,
    ways: Ways,
    count: usize,
}

impl<'a> Numbering<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let ways =
            Ways { each_move: true, pairs: true, pairs_from_the_second: true, all_alike: true };
        Self { text, first: None, ways, count: 0 }
    }

    /// Takes the number at `place`, which a move follows. `second` is whether that move is White's.
    #[inline(always)]
    pub fn take(
        &mut self,
        (value, marked): (u32, bool),
        place: &'a [u8],
        at: Progress,
        second: bool,
    ) -> Checked<'a, ()> {
        self.count += 1;
        let first = match self.first {
            Some(first) => first,
            None => self.start(First { value, marked, at, place }, second)?,
        };
        if !marked && first.marked && may_be_a_row(value) {
            return Err(lost_letter(place));
        }
        let step = value.wrapping_sub(first.value);
        let least = at.moves - first.at.moves;
        let most = least + (at.passes - first.at.passes);
        let ways = &mut self.ways;
        ways.each_move &= (least..=most).contains(&step);
        ways.pairs &= (least / 2..=most / 2).contains(&step);
        ways.pairs_from_the_second &= (least.div_ceil(2)..=most.div_ceil(2)).contains(&step);
        ways.all_alike &= marked & (step == 0);
        if ways.each_move | ways.pairs | ways.pairs_from_the_second | ways.all_alike {
            return Ok(());
        }
        Err(if !marked && may_be_a_row(value) {
            lost_letter(place)
        } else {
            let error =
                refuse(Error::Syntax, "the number before move ").number(at.moves as usize + 1);
            error.say(" is out of step: a move is missing, or the numbers are wrong").on(place)
        })
    }

    fn start(&mut self, mut first: First<'a>, second: bool) -> Checked<'a, First<'a>> {
        if first.at.moves > 0 {
            // Only the `1.` may be left out, and not where points part the moves.
            if before(self.text, first.place).trim_ascii_end().ends_with(b".")
                && may_be_a_row(first.value)
            {
                return Err(lost_letter(first.place));
            }
            first = First { value: 1, marked: true, at: Progress::default(), ..first };
        }
        self.ways.pairs_from_the_second = second;
        self.first = Some(first);
        Ok(first)
    }

    /// Refuses a digit that stands before the first move with no number after it to bear it out.
    /// From the usual start there is no need, since no second move is legal as a first.
    pub fn check_lone_digit(&self, moves: u32) -> Checked<'a, ()> {
        match self.first {
            Some(First { value, marked: false, place, .. })
                if self.count == 1 && may_be_a_row(value) && (value > 1 || moves > 2) =>
            {
                Err(lost_letter(place))
            }
            _ => Ok(()),
        }
    }
}

fn may_be_a_row(value: u32) -> bool {
    (1..=8).contains(&value)
}

#[cold]
fn lost_letter(place: &[u8]) -> super::fault::Fault<'_> {
    let error = refuse(Error::Ambiguous, "'").say(first(place, 1));
    error.say("' may be a move's number, or a move that has lost its letter").on(place)
}
