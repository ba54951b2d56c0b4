//! The tokens of a transcript, on a board of any size. Nothing here plays a move.

use super::tag::{NoteKind, is_name_character};
use super::value::Outcome;
use super::words::{self, Cell, Look, Size, is_dash, is_separator, opens, opens_numbered};
use crate::board::Error;
use crate::othello::Color;
use crate::text::lex::{Fault, Lexed, Scan, find, is_quote};

/// How far a token looks ahead at most, but for the end of a comment, a variation or a tag.
pub const LOOKAHEAD: usize = 1024;

#[derive(Clone, Copy)]
pub enum Token<'a> {
    Square(Cell),
    Pass,
    /// `--`, which is a pass or pads a game that has stopped.
    Dashes,
    /// The `+` or `-` before a move, in a game that is written `+f5-d6`.
    Sign(Color),
    /// It is marked if a `.`, `)` or `:` follows it, or a `#` comes before it.
    Number {
        value: u32,
        marked: bool,
    },
    Result(Option<Outcome>),
    /// The start of a tag, which only [`Tokens::tag`] moves past.
    Tag,
    Note(NoteKind, Scan<'a>),
    Unknown,
    End,
}

/// Reads tokens, and skips what parts them. After a fault it goes on where the damage ends.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub text: Scan<'a>,
    pub scan: Scan<'a>,
    pub size: Size,
    /// Whether the game has tags. It is then PGN, in which `;` always begins a comment.
    pub tagged: bool,
    /// Whether it has tags, or names its start.
    pub headed: bool,
    /// Whether other games may follow.
    pub in_file: bool,
    /// Whether the moves are the numbers of their squares.
    pub by_number: bool,
    /// Whether a comment was not closed in the text, so that more text may change the tokens.
    pub starved: bool,
    pub signed: bool,
    /// Before this offset, a `;` is known to part moves.
    pub parts_until: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: Scan<'a>) -> Self {
        let [tagged, headed, in_file, by_number, starved, signed] = [false; 6];
        let (scan, size, parts_until) = (text, Size::EIGHT, 0);
        Self { text, scan, size, tagged, headed, in_file, by_number, starved, signed, parts_until }
    }

    /// The text before a place.
    pub fn before(&self, place: Scan<'a>) -> &'a [u8] {
        self.text.until(place).rest()
    }

    fn starts_line(&self, place: Scan<'a>) -> bool {
        matches!(self.before(place), [.., b'\n' | b'\r'])
    }

    /// The next token, and its place.
    pub fn next(&mut self) -> Lexed<(Token<'a>, Scan<'a>)> {
        loop {
            self.scan.take_while(|byte| byte.is_ascii_whitespace());
            let place = self.scan;
            if let Some(token) = self.word().map_or_else(|| self.mark(), |it| Ok(Some(it)))? {
                return Ok((token, place));
            }
        }
    }

    pub fn find_square(&mut self) -> Option<Cell> {
        loop {
            match self.next().ok()?.0 {
                Token::Square(cell) => return Some(cell),
                Token::End | Token::Tag => return None,
                _ => {}
            }
        }
    }

    fn word(&mut self) -> Option<Token<'a>> {
        let scan = &mut self.scan;
        Some(match scan.byte()? {
            b'[' => opening_of_tag(*scan).map(|_| Token::Tag)?,
            b'0'..=b'9' if self.by_number => match (scan.number()?, scan.byte()) {
                (64.., _) | (_, Some(b'.')) => Token::Unknown,
                (square, _) => Token::Square((square as u8 / 8, square as u8 % 8)),
            },
            b'0'..=b'9' | b'*' | 0xc2 => match words::result(scan) {
                Some(outcome) => Token::Result(outcome),
                None => Token::Number {
                    value: scan.number()?,
                    marked: scan.eat(b'.') || scan.eat(b')') || scan.eat(b':'),
                },
            },
            _ if words::pass(scan) => Token::Pass,
            _ => Token::Square(self.size.square(scan)?),
        })
    }

    /// Reads what begins with a mark. `None` for one that only parts tokens.
    fn mark(&mut self) -> Lexed<Option<Token<'a>>> {
        let (place, size) = (self.scan, self.size);
        if words::label(&mut self.scan) {
            return Ok(None);
        }
        let Some(letter) = self.scan.letter() else { return Ok(Some(Token::End)) };
        let previous = self.before(place).last().copied();
        let is_on_move = previous.is_some_and(|byte| byte.is_ascii_digit());
        let is_move_next = size.square(&mut { self.scan }).is_some();
        let glyph = |end| Token::Note(NoteKind::Glyph, place.until(end));
        Ok(Some(match letter {
            '{' => Token::Note(NoteKind::Comment, self.comment(place)?),
            '(' => Token::Note(NoteKind::Variation, self.variation(place)?),
            '#' if numbers_a_move(self.scan, size) => {
                let value = self.scan.number().unwrap_or(0);
                self.scan.take_while(|byte| b".):".contains(&byte));
                Token::Number { value, marked: true }
            }
            ';' if !self.tagged && self.separates(place)? => return Ok(None),
            '%' if !matches!(previous, None | Some(b'\n' | b'\r')) => Token::Unknown,
            '#' if is_on_move
                && size.looks({ self.scan }.take(LOOKAHEAD).line()) == Look::Moves =>
            {
                Token::Unknown
            }
            '#' | ';' | '%' => Token::Note(NoteKind::Comment, self.line_comment(place)?),
            '$' if self.scan.number().is_some() => glyph(self.scan),
            // Only on a move: alone it may stand for a move that is not known.
            '!' | '?' if is_on_move => {
                self.scan.take_while(|byte| b"!?".contains(&byte));
                glyph(self.scan)
            }
            '+' | '-' if is_move_next && (self.signed || letter == '+') => {
                self.signed = true;
                Token::Sign(if letter == '+' { Color::Black } else { Color::White })
            }
            // Such a game ends with Black's margin, and a flag.
            ':' if self.signed => {
                let margin = self.rest_of_line().trimmed().take_while(|byte| byte != b' ');
                Token::Result(Outcome::of_margin(margin, false).0)
            }
            '-' if self.by_number => Token::Unknown,
            // Two dashes are a pass; one, or a line of them, only parts.
            _ if is_dash(letter) => {
                let mut second = self.scan;
                self.scan.skip_letters(is_dash);
                let is_pair = second.letter().is_some() && second.at() == self.scan.at();
                return Ok(is_pair.then_some(Token::Dashes));
            }
            // A line break, as a string of JSON has it.
            '\\' if self.scan.eat(b'n') || self.scan.eat(b'r') => return Ok(None),
            _ if is_separator(letter) || matches!(letter, '>' | '→') => return Ok(None),
            _ => {
                self.scan.take_while(|byte| byte.is_ascii_alphanumeric());
                Token::Unknown
            }
        }))
    }

    fn rest_of_line(&mut self) -> Scan<'a> {
        self.scan.take({ self.scan }.line().rest().len())
    }

    /// Reads a comment to the end of its line. In a file, one in mid-line may not hide the next game.
    fn line_comment(&mut self, place: Scan<'a>) -> Lexed<Scan<'a>> {
        let inside = self.scan;
        let is_open = self.in_file && !self.starts_line(place);
        loop {
            self.scan.skip(find(self.scan.rest(), [b'[', b'\n', b'\r']).unwrap_or(usize::MAX));
            if is_open && opening_of_tag(self.scan).is_some() {
                return Err(unclosed(place, "comment"));
            } else if !self.scan.eat(b'[') {
                return Ok(inside.until(self.scan));
            }
        }
    }

    /// Reads a comment. It was left open if a game begins in it, and then another comment does.
    fn comment(&mut self, place: Scan<'a>) -> Lexed<Scan<'a>> {
        let inside = self.scan;
        loop {
            let mut part = self.scan;
            self.scan.skip(find(part.rest(), [b'{', b'}']).unwrap_or(usize::MAX));
            if self.scan.byte() == Some(b'}') {
                return Ok(inside.until(self.scan.take(1)));
            }
            self.starved |= self.scan.is_empty();
            while part.at() < self.scan.at() && !self.is_game_at(part) {
                part.skip(1);
            }
            if part.at() < self.scan.at() || !self.scan.eat(b'{') {
                self.scan = part;
                return Err(unclosed(place, "comment"));
            }
        }
    }

    fn variation(&mut self, place: Scan<'a>) -> Lexed<Scan<'a>> {
        let (inside, mut depth, mut is_fresh) = (self.scan, 0_usize, true);
        // Its own first move may look like a game's.
        while let Some(byte) = self.scan.byte()
            && (!self.is_game_at(self.scan) || is_fresh && breaks(self.before(self.scan)) < 2)
        {
            let mark = self.scan.take(1);
            is_fresh = byte == b'(' || is_fresh && byte <= b' ';
            match byte {
                b')' if depth == 0 => return Ok(inside.until(mark)),
                b')' => depth -= 1,
                b'(' => depth += 1,
                b'{' => drop(self.comment(mark)?),
                b';' => drop(self.rest_of_line()),
                _ => {}
            }
        }
        Err(unclosed(place, "variation"))
    }

    /// Whether a tag stands here, or a first move: with its `1.` at the start of a line, or in a text
    /// without tags, after a blank line.
    pub fn is_game_at(&self, place: Scan<'a>) -> bool {
        let is_apart = || !self.tagged && opens(place) && breaks(self.before(place)) == 2;
        self.starts_line(place) && (opens_numbered(place) || is_apart())
            || opening_of_tag(place).is_some()
    }

    /// Whether the `;` at `place` parts moves, and so begins no comment.
    fn separates(&mut self, place: Scan<'a>) -> Lexed<bool> {
        if place.at() < self.parts_until {
            return Ok(true);
        }
        let mut line = { self.scan }.take(LOOKAHEAD).take_while(|it| !b"\n\r#{".contains(&it));
        let is_moves = |part| self.size.looks(Scan::new(part)) == Look::Moves;
        let separates = match self.size.looks(line) {
            Look::Moves | Look::Scrap => true,
            Look::Numbers if line.trimmed().is_empty() => {
                words::contains({ self.scan }.take(LOOKAHEAD).line(), &["}"])
            }
            Look::Numbers => words::result(&mut line).is_some(),
            Look::Prose if line.rest().split(|&byte| byte == b';').any(is_moves) => {
                let cause = "this ';' may part two moves or begin a comment; put comments in { }";
                self.rest_of_line();
                return Err(place.fault(Error::Ambiguous, cause));
            }
            Look::Prose => false,
        };
        // Not to the very end of what was seen, where a word may be cut.
        self.parts_until = line.at() + line.rest().len().min(LOOKAHEAD / 2);
        Ok(separates)
    }

    /// Reads a tag's name and value. The value ends at a quote that `]` follows, on the same line.
    /// That is the first with no backslash before it, or else, as people type them, the first.
    pub fn tag(&mut self) -> Lexed<(Scan<'a>, Scan<'a>)> {
        let place = self.scan;
        let (name, start) = opening_of_tag(place).unwrap_or((place, place));
        let mut found = None;
        self.scan = start;
        loop {
            self.scan.take_while(|it| matches!(it, b' ' | b'0'..=b'Z' | b'a'..=b'z'));
            let end = self.scan;
            if matches!(end.byte(), None | Some(b'\n' | b'\r'))
                || is_next_tag(end, place.until(start))
            {
                break;
            }
            let is_quoted = self.scan.letter().is_some_and(is_quote);
            let mut after = self.scan;
            if is_quoted && after.eat_mark(b']') {
                let backslashes =
                    start.until(end).rest().iter().rev().take_while(|&&it| it == b'\\');
                if end.byte() == Some(b'"') && backslashes.count() % 2 == 0 {
                    found = Some((end, after));
                    break;
                }
                found = found.or(Some((end, after)));
            }
        }
        let (end, after) = found.ok_or(unclosed(place, "tag"))?;
        self.scan = after;
        Ok((name, start.until(end)))
    }
}

/// The number of line breaks in the blanks at the end of a text, up to two.
pub fn breaks(text: &[u8]) -> usize {
    let blanks = text.iter().rev().take(LOOKAHEAD).take_while(|byte| byte.is_ascii_whitespace());
    let count = |mark| blanks.clone().filter(|&&byte| byte == mark).count();
    Some(count(b'\n')).filter(|&count| count > 0).unwrap_or_else(|| count(b'\r')).min(2)
}

fn unclosed(place: Scan, what: &'static str) -> Fault {
    place.fault(Error::Truncated, "the game is cut short: this %t is never closed").naming(what)
}

/// The name of the tag that starts here, and the start of its value. A list of moves is no tag, but
/// a name such as `PA`, with a space and a quote after it, is no pass.
pub fn opening_of_tag(place: Scan<'_>) -> Option<(Scan<'_>, Scan<'_>)> {
    let mut near = { place }.take(LOOKAHEAD / 2);
    near.eat(b'[').then(|| near.skip_blanks())?;
    let start = near;
    near.take_while(|byte| byte.is_ascii_alphabetic());
    near.skip_letters(is_name_character);
    let (name, mut moves) = (start.until(near), start.until(near));
    let is_pass = words::pass(&mut moves) && moves.is_empty();
    while Size::EIGHT.square(&mut moves).is_some() || words::pass(&mut moves) {}
    let is_name = !moves.is_empty() || is_pass && near.rest().starts_with(b" \"");
    near.skip_blanks();
    near.letter().filter(|&quote| is_quote(quote) && is_name)?;
    Some((name, place.from(near.at())))
}

/// Whether another tag begins within the value of the one with this `opening`. Its quote must be a
/// plain one that does not end that value, or else of the same kind, so that no line is read often.
fn is_next_tag(place: Scan, opening: Scan) -> bool {
    opening_of_tag(place).is_some_and(|(_, value)| match place.until(value).rest().last() {
        Some(b'"') => value.byte() != Some(b']'),
        quote => quote == opening.rest().last(),
    })
}

/// Whether what follows a `#` is the number of a move, as in `#1. f5`.
pub fn numbers_a_move(text: Scan, size: Size) -> bool {
    let mut line = { text }.take(LOOKAHEAD).take_while(|byte| !b"\n\r#".contains(&byte));
    line.number().is_some() && {
        line.take_while(|byte| b" \t.):,".contains(&byte));
        let word = line.take_while(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let is_slip = (1..=2).contains(&word.rest().len()) && line.trimmed().is_empty();
        is_slip || matches!(size.looks(word), Look::Moves | Look::Scrap)
    }
}
