//! Move numbers. They play no move, but they show where one was lost, and a digit alone may be a
//! move that has lost its letter.

use super::Game;
use super::bytes::{before, first};
use super::fault::{Checked, Fault, refuse};
use crate::board::Error;

/// How far a game has come.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub moves: u32,
    /// Written or not. A text may count them or leave them out.
    pub passes: u32,
}

// The ways to number, as bits.
const EACH_MOVE: u8 = 1;
const PAIRS: u8 = 2;
/// As in `1... d6 2. c3`.
const PAIRS_FROM_THE_SECOND: u8 = 4;

#[derive(Clone, Copy)]
struct First<'a> {
    value: u32,
    marked: bool,
    place: &'a [u8],
}

pub struct Numbering<'a> {
    text: &'a [u8],
    from_the_usual_start: bool,
    first: Option<First<'a>>,
    /// The ways that the numbers so far agree with.
    ways: u8,
    count: usize,
    /// The first of the last numbers that are too high, and the moves before it. A number that is
    /// only mistyped is followed by right ones.
    ahead: Option<(&'a [u8], u32)>,
}

impl<'a> Numbering<'a> {
    pub fn new(text: &'a [u8], from_the_usual_start: bool) -> Self {
        let ways = EACH_MOVE | PAIRS | if from_the_usual_start { 0 } else { PAIRS_FROM_THE_SECOND };
        Self { text, from_the_usual_start, first: None, ways, count: 0, ahead: None }
    }

    /// Takes the number at `place`, which a move follows. `has_move_in_row` is whether the side to
    /// move has a legal move with that digit.
    #[inline(always)]
    pub fn take(
        &mut self,
        (value, marked): (u32, bool),
        place: &'a [u8],
        at: Progress,
        has_move_in_row: bool,
    ) -> Checked<'a, ()> {
        self.count += 1;
        let first = match self.first {
            Some(first) => first,
            None => self.start(First { value, marked, place }, at.moves)?,
        };
        let step = value.wrapping_sub(first.value);
        let (least, most) = (at.moves, at.moves + at.passes);
        let way = |way, least, most| way * u8::from((least <= step) & (step <= most));
        let ways = self.ways
            & (way(EACH_MOVE, least, most)
                | way(PAIRS, least / 2, most / 2)
                | way(PAIRS_FROM_THE_SECOND, least.div_ceil(2), most.div_ceil(2)));
        if !marked && may_be_a_row(value) && (first.marked && has_move_in_row || ways == 0) {
            return Err(lost_letter(place));
        }
        if ways != 0 {
            (self.ways, self.ahead) = (ways, None);
        } else if (most / 2 + 1..most + 10).contains(&step) {
            // A number that is off by ten or more has a digit wrong.
            self.ahead = self.ahead.or(Some((place, at.moves)));
        }
        Ok(())
    }

    fn start(&mut self, mut first: First<'a>, moves: u32) -> Checked<'a, First<'a>> {
        if moves > 0 {
            // Only the `1.` may be left out, and not where points part the moves.
            let follows_a_point = before(self.text, first.place).trim_ascii_end().ends_with(b".");
            if follows_a_point && may_be_a_row(first.value) {
                return Err(lost_letter(first.place));
            }
            first = First { value: 1, marked: true, ..first };
        }
        self.first = Some(first);
        Ok(first)
    }

    /// Refuses a game whose numbers show that it may have lost a move.
    pub fn finish(&self, game: &Game) -> Checked<'a, ()> {
        if let Some((place, moves)) = self.ahead.filter(|_| game.end().turn().is_some()) {
            let error = refuse(Error::Syntax, "the number before move ").number(moves as usize + 1);
            let cause = " is out of step: a move is missing, or the numbers are wrong";
            return Err(error.say(cause).on(place));
        }
        // From the usual start no second move is legal as a first, so none can have been lost.
        match self.first.filter(|_| self.count == 1 && !self.from_the_usual_start) {
            Some(First { value, marked: false, place, .. })
                if may_be_a_row(value) && (value > 1 || game.count() > 2) =>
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
fn lost_letter(place: &[u8]) -> Fault<'_> {
    let error = refuse(Error::Ambiguous, "'").say(first(place, 1));
    error.say("' may be a move's number, or a move that has lost its letter").on(place)
}
