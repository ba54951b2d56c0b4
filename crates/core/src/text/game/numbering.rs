//! Move numbers. They play no move, but they show where one was lost, and a digit alone may be a
//! move that has lost its letter.

use crate::board::Error;
use crate::text::lex::{Fault, Lexed, Scan, count};

// The ways to number, as bits.
const EACH_MOVE: u8 = 1;
const PAIRS: u8 = 2;
/// As in `1... d6 2. c3`.
const PAIRS_FROM_THE_SECOND: u8 = 4;

#[derive(Clone, Copy)]
pub struct Number<'a> {
    pub value: u32,
    pub marked: bool,
    pub place: Scan<'a>,
}

impl Number<'_> {
    pub fn may_be_a_row(self) -> bool {
        !self.marked && (1..=8).contains(&self.value)
    }

    #[cold]
    fn lost_letter(self) -> Fault {
        let cause = "%@ may be a move's number, or a move that has lost its letter";
        self.place.fault(Error::Ambiguous, cause)
    }
}

pub struct Numbering<'a> {
    text: Scan<'a>,
    from_the_usual_start: bool,
    first: Option<Number<'a>>,
    pub last: u32,
    /// The ways that the numbers so far agree with.
    ways: u8,
    count: u32,
    /// The first of the last numbers that are too high, and the moves before it. A number that is
    /// only mistyped is followed by right ones.
    ahead: Option<(Scan<'a>, u32)>,
}

impl<'a> Numbering<'a> {
    pub fn new(text: Scan<'a>, from_the_usual_start: bool) -> Self {
        let ways = EACH_MOVE | PAIRS | if from_the_usual_start { 0 } else { PAIRS_FROM_THE_SECOND };
        Self { text, from_the_usual_start, first: None, last: 0, ways, count: 0, ahead: None }
    }

    /// Whether the numbers so far count pairs from `1.`, so that one more in step changes nothing.
    pub fn counts_pairs(&self) -> bool {
        let is_one = |first: Number| first.value == 1 && first.place.byte() != Some(b'#');
        self.ways == PAIRS
            && self.count > 1
            && self.ahead.is_none()
            && self.first.is_some_and(is_one)
    }

    /// Takes the number that follows so many moves and passes. A text may count the passes or not.
    /// `is_row` is whether it is a digit alone, with which the side to move has a legal move.
    #[inline(always)]
    pub fn take(&mut self, number: Number<'a>, moves: u32, passes: u32, is_row: bool) -> Lexed {
        (self.count, self.last) = (self.count + 1, number.value);
        let first = match self.first {
            Some(first) => first,
            None => self.start(number, moves)?,
        };
        if (number.place.byte() == Some(b'#')) != (first.place.byte() == Some(b'#')) {
            let cause = "a '#' here may number a move or begin a comment; put comments in { }";
            return Err(number.place.fault(Error::Ambiguous, cause));
        }
        let (step, most) = (number.value.wrapping_sub(first.value), moves + passes);
        let way = |way, least, most| way * u8::from((least <= step) & (step <= most));
        let ways = self.ways
            & (way(EACH_MOVE, moves, most)
                | way(PAIRS, moves / 2, most / 2)
                | way(PAIRS_FROM_THE_SECOND, moves.div_ceil(2), most.div_ceil(2)));
        if number.may_be_a_row() && (first.marked && is_row || ways == 0) {
            return Err(number.lost_letter());
        }
        if ways != 0 {
            (self.ways, self.ahead) = (ways, None);
        } else if (most / 2 + 1..most + 10).contains(&step) {
            // A number that is off by ten or more has a digit wrong.
            self.ahead = self.ahead.or(Some((number.place, moves)));
        }
        Ok(())
    }

    fn start(&mut self, mut first: Number<'a>, moves: u32) -> Lexed<Number<'a>> {
        if moves > 0 {
            // Only the `1.` may be left out, and not where points part the moves.
            if self.text.until(first.place).trimmed().rest().ends_with(b".") && first.value <= 8 {
                return Err(first.lost_letter());
            }
            first = Number { value: 1, marked: true, place: self.text };
        }
        Ok(*self.first.insert(first))
    }

    /// Refuses a game of so many moves whose numbers show that it may have lost one.
    pub fn finish(&self, moves: u32, in_file: bool, is_over: impl FnOnce() -> bool) -> Lexed {
        if let Some((place, moves)) = self.ahead.filter(|_| !is_over()) {
            let cause = "the number before move %n is out of step: a move is missing, or the numbers are wrong";
            return Err(place.fault(Error::Syntax, cause).with([moves + 1]));
        }
        let Some(first) = self.first else { return Ok(()) };
        // From the usual start no second move is legal as a first, so none can have been lost.
        if !self.from_the_usual_start {
            let is_odd = self.count == 1 && first.may_be_a_row() && (first.value > 1 || moves > 2);
            return if is_odd { Err(first.lost_letter()) } else { Ok(()) };
        }
        // Elsewhere than in PGN, a number may be the game's own, in a list.
        let is_pair = first.marked && moves == 2 && count(first.place.rest(), |it| it == b' ') > 1;
        let cause = "the game does not begin at number 1, so it may be the rest of another";
        first.place.refuse_if(first.value > 1 && (in_file || is_pair), Error::Syntax, cause)
    }
}
