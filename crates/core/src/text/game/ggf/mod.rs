//! GGF, the format of the Generic Game Server: `(;GM[Othello]..BO[8 cells side]B[d3]W[c5];)`.

mod write;

pub use write::write;

use super::moves::{Played, Spans, Start, no_move, two_results};
use super::pgn::{self, anti_othello, other_size};
use super::player::{Bits, Player};
use super::tag::{Code, Note, NoteKind, Tag, TagText};
use super::value::{Outcome, Setup};
use super::words::{self, Size, count_moves, outcome};

use crate::board::{Error, FREE};
use crate::othello::{Color, Position, START};
use crate::text::lex::{Fault, Lexed, Scan, find, is, is_one_of};

/// The properties that stand for PGN's tags. NBoard has no `EV`, so that one is only read.
const NAMES: [(&str, &str); 7] = [
    ("PC", "Site"),
    ("DT", "Date"),
    ("PB", "Black"),
    ("PW", "White"),
    ("RB", "BlackElo"),
    ("RW", "WhiteElo"),
    ("EV", "Event"),
];

/// The place of the `(;` that starts a game on this line, after any count of games or words such as
/// NBoard's `set game`. A smiley such as `(;-)` starts none.
pub fn opening(mut line: Scan<'_>) -> Option<Scan<'_>> {
    let words = line.take_while(|byte| byte.is_ascii_alphanumeric() || b" \t:".contains(&byte));
    (is_opening(line) && count_moves(words, Size::EIGHT) == 0).then_some(line)
}

pub fn is_opening(place: Scan) -> bool {
    let mut near = { place }.take(64);
    near.eat(b'(') && near.eat_mark(b';') && (near.eat_mark(b';') || !name(&mut near).is_empty())
}

/// Moves past a property's name and its `[`. The name is empty if there is none.
#[inline]
fn name<'a>(scan: &mut Scan<'a>) -> Scan<'a> {
    if let [b'B' | b'W', b'[', ..] = scan.rest() {
        return scan.take(2).take(1);
    }
    scan.skip_blanks();
    let mut ahead = *scan;
    let name = ahead.take_while(|byte| byte.is_ascii_alphabetic());
    if name.is_empty() || !ahead.eat_mark(b'[') {
        return scan.take(0);
    }
    *scan = ahead;
    name
}

/// The properties of the game that starts at its `(;`.
#[derive(Clone, Copy)]
pub struct Properties<'a> {
    game: Scan<'a>,
    pub rest: Scan<'a>,
}

impl<'a> Properties<'a> {
    pub fn new(game: Scan<'a>) -> Self {
        let mut rest = game;
        rest.skip(find(game.rest(), [b';']).map_or(0, |at| at + 1));
        Self { game, rest }
    }

    /// The next name and value; `None` once the closing `;)` is passed.
    #[inline]
    fn next(&mut self) -> Lexed<Option<(Scan<'a>, Scan<'a>)>> {
        let (cause, game) = ("the game is cut short: it is never closed by ;)", self.game);
        let (found, cut_short) = (name(&mut self.rest), || game.fault(Error::Truncated, cause));
        let start = self.rest;
        if found.is_empty() {
            let is_end = self.rest.eat(b';');
            if is_end && self.rest.eat_mark(b')') {
                return Ok(None);
            } else if is_end && !name(&mut { self.rest }).is_empty() {
                return Err(sgf(self.game));
            }
            self.rest.take_while(|byte| byte.is_ascii_alphabetic());
            self.rest.skip_blanks();
            let fault = start.fault(Error::Syntax, "expected a GGF property such as B[d3], not %@");
            return Err(if self.rest.is_empty() || is_opening(start) {
                cut_short()
            } else {
                fault
            });
        }
        loop {
            self.rest.skip(find(self.rest.rest(), [b']', b'(']).unwrap_or(usize::MAX));
            let value = start.until(self.rest);
            if self.rest.byte().is_none_or(|byte| byte == b'(' && is_opening(self.rest)) {
                return Err(cut_short());
            }
            // GGF has no escapes, but some write `\]`, and in Shift-JIS a character may end in `]`.
            // Such a one ends a value only where one can end.
            let is_close = self.rest.take(1).rest() == b"]";
            let mut ahead = self.rest;
            let is_last = |ahead: &mut Scan| !name(ahead).is_empty() || ahead.eat(b';');
            if is_close && (!matches!(value.rest(), [.., b'\\' | 0x80..]) || is_last(&mut ahead)) {
                return Ok(Some((found, value)));
            }
        }
    }
}

fn sgf(place: Scan) -> Fault {
    place.fault(
        Error::Format,
        "the text is SGF, which is not read; give GGF, PGN or a list of moves",
    )
}

/// Refuses a game whose first properties are those that only SGF has.
pub fn check_not_sgf(game: Scan) -> Lexed {
    let mut properties = Properties::new(game);
    loop {
        match properties.next().map(|it| it.map(|(name, value)| (name.rest(), value.byte()))) {
            Ok(Some((b"FF" | b"SZ" | b"AB" | b"AW", _) | (b"GM", Some(b'0'..=b'9')))) => {
                return Err(sgf(game));
            }
            Err(fault) if fault.error == Error::Format => return Err(fault),
            Ok(Some((name, _))) if name != b"GM" => {}
            _ => return Ok(()),
        }
    }
}

/// Checks a `TY`, which is `[s]size[k][rN][a]`, and says whether the game has komi. NBoard writes a
/// size of 0.
fn has_komi(kind: Scan) -> Lexed<bool> {
    let (mut size, has) = (kind.trimmed(), |letter| words::contains(kind, &[letter]));
    size.eat_word("s");
    match size.number() {
        Some(88) => {
            let cause = "the game is on the octagon of 88 cells; only 8x8 games are read";
            Err(kind.fault(Error::Format, cause))
        }
        Some(side) if side != 8 && side != 0 => Err(other_size(side, kind)),
        _ if has("a") => Err(anti_othello(kind)),
        _ => Ok(has("k")),
    }
}

/// The board and side of a `BO`.
fn setup(value: Scan) -> Lexed<Setup> {
    let (mut rest, mut cells, mut count) = (value.trimmed(), [FREE; 65], 0);
    if let Some(side) = rest.number().filter(|&side| side != 8) {
        return Err(other_size(side, value));
    }
    rest.take_while(|byte| byte <= b' ');
    while let Some(letter) = rest.byte() {
        let cause = "%@ is no cell of GGF, which has * for Black, O for White and - for free";
        cells[count % 65] = match letter.to_ascii_uppercase() {
            b'*' | b'X' => b'B',
            b'O' => b'W',
            b'-' | b'.' => FREE,
            _ => return Err(rest.fault(Error::Cell, cause)),
        };
        rest.skip(1);
        rest.take_while(|byte| byte <= b' ');
        count += 1;
    }
    if count != 65 {
        let cause = "BO has %n character%s after its size; it needs 64 cells and the side to move";
        return Err(value.fault(Error::RowLength, cause).with([count as u32]));
    }
    let [board @ .., side] = cells;
    let color = Color::from_letter(side).ok().or((board == START).then_some(Color::Black));
    Ok(Setup { board, color })
}

fn mover(name: Scan) -> Option<Color> {
    if let [letter] = name.rest() { Color::from_letter(letter & !0x20).ok() } else { None }
}

/// Whether a property has taken in the next, or is a move under a damaged name.
fn hides_a_property(name: Scan, mut value: Scan) -> bool {
    let is_known = |pair: &[u8]| matches!(pair, [b'A'..=b'Z', b'[']);
    let runs_on = value.rest().windows(2).any(is_known) && !value.rest().contains(&b']');
    let is_move =
        Size::EIGHT.square(&mut value).is_some() && matches!(value.byte(), None | Some(b'/'));
    runs_on
        || is_move && (name.rest().len() == 1 || name.rest().iter().all(|it| b"BWbw".contains(it)))
}

/// The name and value of a tag that GGF has no name for: `CO[tag Round=2]`, or `XT[Round=2]`.
fn other_tag<'a>(name: Scan, mut value: Scan<'a>) -> Option<(Scan<'a>, Scan<'a>)> {
    (name.rest() == b"XT" || name.rest() == b"CO" && value.eat_word("tag ")).then_some(())?;
    let name = value.take_while(|byte| byte != b'=' && byte != b' ');
    (value.eat(b'=') && !name.is_empty()).then_some((name, value))
}

/// Reads a game, and leaves the properties at its end.
pub fn read(properties: &mut Properties, mut start: Start) -> Lexed<Played> {
    let (mut player, mut komi, mut margin, mut exact) = (None, false, Scan::EMPTY, None);
    let new_player = |start: Start, color| {
        let color = start.side.or(start.default).unwrap_or(color);
        Position::new(&start.board, color).map(|position| Player::at(position, color))
    };
    check_not_sgf(properties.game)?;
    while let Some((name, value)) = properties.next()? {
        if let Some(color) = mover(name) {
            let player = match &mut player {
                Some(player) => player,
                None => player.insert(new_player(start, color)?),
            };
            let mut word = value;
            word.take_while(|byte| byte == b' ');
            let cell = Size::EIGHT.square(&mut word);
            let is_read = cell.is_some() || words::pass(&mut word) || word.eat_word("--");
            word.take_while(|byte| byte == b' ');
            let is_whole = word.is_empty() || word.eat(b'/') && find(word.rest(), [b'[']).is_none();
            match cell {
                _ if !is_read || !is_whole => {
                    return Err(no_move(player.count, Size::EIGHT, value));
                }
                Some(cell) => player.play(cell, Some(color), value)?,
                None => player.pass(value)?,
            }
            play_plain(&mut properties.rest, player);
            continue;
        }
        let refuse = |error, cause| Err(name.fault(error, cause));
        match name.rest() {
            _ if hides_a_property(name, value) => {
                return refuse(
                    Error::Syntax,
                    "a bracket is missing here, so that two properties run together",
                );
            }
            own if is(own, "BO") && (player.is_some() || start.named) => {
                return refuse(
                    Error::Syntax,
                    "a start follows the moves or another start; give one game at a time",
                );
            }
            own if is(own, "BO") => start = start.replaced(setup(value)?, value)?,
            own if !is(own, "CO") && other_tag(name, value).is_none() && setup(value).is_ok() => {
                return refuse(
                    Error::Ambiguous,
                    "this board may be the game's start; if it is, call it BO",
                );
            }
            b"GM" if !is_one_of(value.trimmed().rest(), &["Othello", "Reversi"]) => {
                return refuse(
                    Error::Format,
                    "GM names another game than Othello, which is not read",
                );
            }
            b"TY" => komi = has_komi(value)?,
            b"RE" if !margin.is_empty() && margin.rest() != value.rest() => {
                return Err(two_results(name));
            }
            b"RE" => margin = value,
            _ => {
                let tag = other_tag(name, value);
                pgn::check_no_start(tag.map_or(name, |it| it.0), value)?;
                let result = tag.filter(|tag| is(tag.0.rest(), "Result"));
                exact = exact.or(result.map(|tag| outcome(tag.1)));
            }
        }
    }
    let game = player.map_or_else(|| new_player(start, Color::Black), Ok)?.game();
    let game = game.with_result(exact.unwrap_or(Outcome::of_margin(margin, komi).0));
    Ok(Played { game, start, spans: Spans::NONE, closed: true, clash: None })
}

/// Plays what most of a game is: legal moves in turn, such as `B[d3]` or `W[c5/1.5/0.2]`.
fn play_plain(rest: &mut Scan, player: &mut Player<Bits>) {
    let mut scan = *rest;
    while scan.eat(player.next.letter())
        && scan.eat(b'[')
        && let Some(cell) = Size::EIGHT.square(&mut scan)
    {
        if scan.eat(b'/') {
            scan.take_while(|byte| matches!(byte, b'+'..=b':'));
        }
        if !scan.eat(b']') || !player.play_if_legal(cell) {
            return;
        }
        *rest = scan;
    }
}

/// The end of a bad record: the next game, or a line break after `;)` or after text that is no game.
pub fn skip(mut text: Scan<'_>, mut is_open: bool) -> Option<Scan<'_>> {
    loop {
        text.skip(1);
        text.skip(find(text.rest(), [b'(', b';', b'\n', b'\r'])?);
        match text.rest() {
            [b'\n' | b'\r', ..] if !is_open => return Some(text),
            [b';', b')', b'\n' | b'\r', ..] => is_open = false,
            _ if is_opening(text) => return Some(text),
            _ => {}
        }
    }
}

/// A game's properties as its tags and notes.
#[derive(Clone, Copy)]
pub struct Extras<'a> {
    properties: Properties<'a>,
    /// The number of moves so far, from the start on.
    played: Option<usize>,
    /// What is left of the last move: `/value/time`.
    timing: (Scan<'a>, NoteKind),
}

impl<'a> Extras<'a> {
    pub fn new(game: Scan<'a>) -> Self {
        let timing = (Scan::EMPTY, NoteKind::Time);
        Self { properties: Properties::new(game), played: None, timing }
    }

    /// The next property that is no move or start, or the next move, as a name of nothing.
    fn next(&mut self) -> Option<(Scan<'a>, Scan<'a>)> {
        let (mut name, mut value) = self.properties.next().ok()??;
        if mover(name).is_some() || is(name.rest(), "BO") {
            let is_move = Size::EIGHT.square(&mut value.trimmed()).is_some();
            self.played = Some(self.played.unwrap_or(0) + usize::from(is_move));
            value.take_while(|byte| byte != b'/');
            (self.timing, name) = ((value, NoteKind::Evaluation), name.take(0));
        }
        Some((name, value))
    }

    pub fn next_tag(&mut self) -> Option<Tag<'a>> {
        loop {
            let (name, value) = self.next()?;
            let long = NAMES.iter().find(|it| it.0.as_bytes() == name.rest());
            let name = long.map_or(name, |it| Scan::new(it.1.as_bytes()));
            let (name, value) = match (other_tag(name, value), name.rest()) {
                (Some(other), _) => other,
                (_, b"TY") if matches!(value.rest(), b"8" | b"0") => continue,
                (_, b"RE") if Outcome::of_margin(value, self.komi()).1 => continue,
                (_, b"CO") if self.played.is_some() => continue,
                (_, own) if is(own, "GM") => continue,
                _ => (name, value),
            };
            if let Some(tag) = pgn::kept(name, value, Code::Backslash) {
                return Some(tag);
            }
        }
    }

    fn komi(&self) -> bool {
        let mut all = Properties::new(self.properties.game);
        let mut all = core::iter::from_fn(|| all.next().ok()?).take(64);
        all.any(|(name, value)| name.rest() == b"TY" && has_komi(value).is_ok_and(|komi| komi))
    }

    pub fn next_note(&mut self) -> Option<Note<'a>> {
        loop {
            let (kind, text) = if self.timing.0.eat(b'/') {
                let kind = core::mem::replace(&mut self.timing.1, NoteKind::Time);
                (kind, self.timing.0.take_while(|byte| byte != b'/'))
            } else {
                let (name, mut value) = self.next()?;
                let is_note = name.rest() == b"CO" && other_tag(name, value).is_none();
                (NoteKind::Comment, value.take(if is_note { usize::MAX } else { 0 }))
            };
            if let Some(played) = self.played.filter(|_| !text.is_empty()) {
                return Some(Note {
                    played,
                    kind,
                    text: TagText::new(text.rest(), Code::Backslash),
                });
            }
        }
    }
}
