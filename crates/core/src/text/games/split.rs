//! Finding where a record ends, without reading it. A search that runs out of bytes goes on from
//! there when more have come, so the size of the pieces costs nothing.

use super::bytes::{after, before, count_breaks, cut, cut_far, first, is_break, skip_one};
use super::moves::square_at;
use super::single::first_move;
use super::tokens::{Size, numbers_a_move, result};
use super::{ggf, pgn};
use crate::othello::Position;
use crate::text::cursor::is_quote;

/// How a record ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// With its line.
    Line,
    /// With a line break outside quotes. It has this delimiter.
    Row(u8),
    /// With the line of its result, or where the next game begins.
    Pgn,
    /// With `;)`, or where the next game begins.
    Ggf,
    /// Text between GGF games: with its line, or where the next game begins.
    Stray,
}

#[derive(Clone, Copy, PartialEq)]
enum Inside {
    Nothing,
    /// A PGN tag, a GGF value or a quoted field.
    Brackets,
    Comment,
    RestOfLine,
}

#[derive(Clone, Copy)]
pub struct Splitter {
    pub form: Form,
    /// How far the search has come.
    at: usize,
    inside: Inside,
    /// Where the record ends if the open comment or quote turns out never to be closed.
    retreat: Option<usize>,
    first_tag: Option<usize>,
    has_moves: bool,
    has_result: bool,
    /// Whether a blank line or a broken tag has come between the tags.
    has_gap: bool,
}

fn skip_spaces(text: &[u8]) -> &[u8] {
    cut(text, |byte| byte != b' ' && byte != b'\t').1
}

/// The name of the tag that starts the text, if its first line shows that it is one.
pub fn tag_name(text: &[u8]) -> Option<&[u8]> {
    let (name, rest) = pgn::name(skip_spaces(text.strip_prefix(b"[")?))?;
    skip_one(skip_spaces(rest), |letter| is_quote(letter) || matches!(letter, '\n' | '\r'))
        .map(|_| name)
}

/// The white space at the end of the text.
fn last_blanks(text: &[u8]) -> &[u8] {
    after(text, text.trim_ascii_end().len())
}

fn ends_a_line(text: &[u8]) -> bool {
    text.last().is_none_or(|&byte| is_break(byte))
}

impl Splitter {
    pub const fn new(form: Form) -> Self {
        Self {
            form,
            at: 0,
            inside: Inside::Nothing,
            retreat: None,
            first_tag: None,
            has_moves: false,
            has_result: false,
            has_gap: false,
        }
    }

    /// The length of the record that starts the text, if that is settled before `limit`. Only the
    /// rest of a line is looked at beyond it.
    pub fn length(&mut self, text: &[u8], limit: usize) -> Option<usize> {
        loop {
            let rest = after(first(text, limit), self.at);
            self.at += self.plain_length(rest);
            if self.at >= limit {
                return None;
            }
            let (passed, place) = (first(text, self.at), after(text, self.at));
            let end = match self.form {
                Form::Line => Some(self.at + 1),
                Form::Row(delimiter) => self.step_in_row(passed, place, delimiter),
                Form::Pgn => self.step_in_pgn(passed, place),
                Form::Ggf | Form::Stray => self.step_in_ggf(passed, place),
            };
            if end.is_some() {
                return end;
            }
            self.at += 1;
        }
    }

    /// Where the record ends, given that no more of it will be seen.
    pub fn retreat(&self) -> Option<usize> {
        self.retreat
    }

    /// Forgets the part of the record that has been searched, and returns its length.
    pub fn forget(&mut self) -> usize {
        // One byte stays, so that the search is not taken to be at the record's start.
        let length = self.at.saturating_sub(1);
        (self.at, self.first_tag, self.has_moves) = (self.at - length, Some(usize::MAX), true);
        length
    }

    /// The number of bytes at the start of the text that cannot matter.
    #[inline(always)]
    fn plain_length(&self, text: &[u8]) -> usize {
        let is_any =
            |byte: u8, bytes: &[u8]| bytes.iter().fold(false, |any, &one| any | (byte == one));
        let (plain, _) = match (self.form, self.inside) {
            (Form::Line, _) | (_, Inside::RestOfLine) => cut_far(text, is_break),
            (Form::Row(_), _) => cut_far(text, |byte| is_any(byte, b"\"\n\r")),
            (Form::Stray, _) => cut(text, |byte| is_any(byte, b"(\n\r")),
            (Form::Ggf, _) => cut(text, |byte| is_any(byte, b"[]()")),
            (Form::Pgn, Inside::Comment) => cut_far(text, |byte| is_any(byte, b"{}[")),
            (Form::Pgn, Inside::Nothing)
                if self.has_moves && self.first_tag.is_some() && !self.has_result =>
            {
                cut_far(text, |byte| is_any(byte, b"[{;#%*-"))
            }
            (Form::Pgn, _) => return 0,
        };
        plain.len()
    }

    fn step_in_row(&mut self, passed: &[u8], place: &[u8], delimiter: u8) -> Option<usize> {
        match (self.inside, place) {
            (Inside::Nothing, [b'"', ..]) => {
                let previous = passed.iter().rfind(|&&byte| byte != b' ');
                if previous.is_none_or(|&byte| byte == delimiter) {
                    self.inside = Inside::Brackets;
                }
            }
            (Inside::Nothing, _) => return Some(self.at + 1),
            (_, [b'"', b'"', ..]) => self.at += 1,
            (_, [b'"', rest @ ..]) => {
                let next = cut(rest, |byte| byte != b' ').1.first();
                if !next.is_none_or(|&byte| byte == delimiter || is_break(byte))
                    && self.retreat.is_some()
                {
                    return self.retreat;
                }
                (self.inside, self.retreat) = (Inside::Nothing, None);
            }
            _ => self.retreat = self.retreat.or(Some(self.at + 1)),
        }
        None
    }

    fn step_in_ggf(&mut self, passed: &[u8], place: &[u8]) -> Option<usize> {
        let outside = self.inside == Inside::Nothing;
        match place {
            [b'(', b';', rest @ ..] if self.at > 0 && (outside || rest.starts_with(b"GM[")) => {
                return Some(self.at);
            }
            [b')', ..] if outside && passed.trim_ascii_end().ends_with(b";") => {
                return Some(self.at + 1);
            }
            [b'\n' | b'\r', ..] => return Some(self.at + 1),
            [b'[', ..] => self.inside = Inside::Brackets,
            [b']', ..] => self.inside = Inside::Nothing,
            _ => {}
        }
        None
    }

    fn step_in_pgn(&mut self, passed: &[u8], place: &[u8]) -> Option<usize> {
        let (&byte, rest) = place.split_first()?;
        match (self.inside, byte) {
            (Inside::Comment, b'}') => (self.inside, self.retreat) = (Inside::Nothing, None),
            // Comments do not nest, so the first one was left open.
            (Inside::Comment, b'{') => return self.retreat,
            (Inside::Comment, _) => {
                if ends_a_line(passed) && tag_name(place).is_some() {
                    self.retreat = self.retreat.or(Some(self.at));
                }
            }
            (Inside::Brackets, _) => return self.step_in_tag(passed, place),
            (_, b'\n' | b'\r') => {
                self.inside = Inside::Nothing;
                return self.has_result.then_some(self.at + 1);
            }
            (_, b'[') => return self.open_tag(passed, place),
            (_, b'{') => self.inside = Inside::Comment,
            (_, b'#') if numbers_a_move(rest, Size::EIGHT) => {}
            (_, b'%') if !ends_a_line(passed) => {}
            (_, b';' | b'#' | b'%') => self.inside = Inside::RestOfLine,
            (_, b'*' | b'-') => {
                let digits = passed
                    .iter()
                    .rev()
                    .take(3)
                    .take_while(|byte| matches!(byte, b'/' | b'0'..=b'9'));
                let start = passed.len() - if byte == b'-' { digits.count() } else { 0 };
                self.has_result |= is_last_result(passed, place, start);
                self.has_moves |= self.has_result;
            }
            (_, b' ' | b'\t') => {}
            _ if self.first_tag.is_some() => self.has_moves |= Size::EIGHT.square(place).is_some(),
            _ if self.has_moves => {
                let is_apart = count_breaks(last_blanks(passed)) > 1
                    || (ends_a_line(passed) && place.starts_with(b"1."));
                return (is_apart && begins_a_game(place)).then_some(self.at);
            }
            _ => self.has_moves = true,
        }
        None
    }

    fn open_tag(&mut self, passed: &[u8], place: &[u8]) -> Option<usize> {
        let name = tag_name(place);
        let rest = skip_spaces(after(place, 1));
        let is_broken_tag =
            || pgn::name(rest).is_some() || rest.first().is_some_and(|&byte| is_break(byte));
        let has_value = pgn::name(rest)
            .is_some_and(|(_, rest)| skip_one(skip_spaces(rest), is_quote).is_some());
        if !(has_value || (ends_a_line(passed) && is_broken_tag())) {
            return None;
        }
        self.has_gap |= self.first_tag.is_some() && count_breaks(last_blanks(passed)) > 1;
        // A game with no moves and no result ends where its first tag comes again.
        let repeats = |first_tag| {
            let name = name.unwrap_or(b"[");
            let earlier = skip_spaces(first(after(after(passed, first_tag), 1), name.len() + 8));
            pgn::name(earlier).is_some_and(|(earlier, _)| earlier == name)
        };
        if self.has_moves || (self.has_gap && self.first_tag.is_some_and(repeats)) {
            return Some(self.at);
        }
        (self.inside, self.first_tag) = (Inside::Brackets, self.first_tag.or(Some(self.at)));
        None
    }

    fn step_in_tag(&mut self, passed: &[u8], place: &[u8]) -> Option<usize> {
        let mut rest = place;
        if place.starts_with(b"[") && count_breaks(last_blanks(passed)) > 1 {
            return Some(self.at);
        }
        if ends_a_line(passed)
            && (place.starts_with(b"[")
                || first_move(cut(first(place, 8), |byte| is_break(byte) || byte == b'"').0)
                    .is_some())
        {
            (self.inside, self.has_gap) = (Inside::Nothing, true);
            // The same byte is taken again, as what follows the tag.
            self.at = self.at.saturating_sub(1);
            return None;
        }
        let mut quoted = false;
        loop {
            rest = match cut(rest, |byte| matches!(byte, b'"' | b'\\' | b']' | b'\n' | b'\r')).1 {
                [b'\\', b'"' | b'\\', rest @ ..] | [b'\\', rest @ ..] => rest,
                [b']', rest @ ..] if quoted => rest,
                [b'"', rest @ ..] => {
                    quoted = !quoted;
                    rest
                }
                end => {
                    if quoted || end.starts_with(b"]") {
                        (self.inside, self.has_gap) = (Inside::Nothing, self.has_gap || quoted);
                    }
                    self.at += before(place, end).len() - usize::from(end.is_empty());
                    return None;
                }
            };
        }
    }
}

/// Whether a result begins at `start` in `passed`, goes on in `place`, and is the last of its game.
fn is_last_result(passed: &[u8], place: &[u8], start: usize) -> bool {
    let mut word = [b' '; 16];
    for (to, &from) in word.iter_mut().zip(after(passed, start).iter().chain(place)) {
        *to = from;
    }
    let is_apart = first(passed, start).last().is_none_or(|byte| !byte.is_ascii_alphanumeric());
    is_apart
        && result(&word).is_some_and(|(_, rest)| {
            let rest = after(place, (word.len() - rest.len()).saturating_sub(passed.len() - start));
            matches!(skip_spaces(rest), [] | [b'\n' | b'\r' | b'{' | b';' | b'[', ..])
        })
}

/// Whether the text starts as a game from the usual start does.
fn begins_a_game(text: &[u8]) -> bool {
    let text = cut(first(text, 8), is_break).0;
    let is_numbered_on = matches!(text, [b'2'..=b'9', ..] | [b'1', b'0'..=b'9', ..]);
    !is_numbered_on
        && first_move(text)
            .is_some_and(|(square, _)| Position::START.legal_moves().contains(square_at(square)))
}

/// The form of a record that says what it is on its first line.
pub fn evident_form(text: &[u8]) -> Option<Form> {
    if tag_name(text).is_some() {
        return Some(Form::Pgn);
    }
    ggf::opening(cut(first(text, 16), is_break).0).map(|_| Form::Ggf)
}
