//! GGF, the format of the Generic Game Server: `(;GM[Othello]..BO[8 cells side]B[d3]W[c5];)`.

mod extras;

pub use extras::{next_tag, notes, write};

use super::beside::{anti_othello, check_tag, other_size};
use super::moves::{Played, Spans, Start, no_move, two_results};
use super::player::{Bits, Player};
use super::value::{Outcome, Setup};
use super::words::{self, Size, count_moves, outcome};
use crate::board::{Error, FREE};
use crate::othello::{Color, Position, START};
use crate::text::lex::{Lexed, Scan, find, is, is_one_of};

const CUT_SHORT: &str = "the game is cut short: it is never closed by ;)";
const SGF: &str = "the text is SGF, which is not read; give GGF, PGN or a list of moves";

/// The place of the `(;` that starts a game on this line, after any count of games or words such as
/// NBoard's `set game`. A smiley such as `(;-)` starts none.
pub fn opening(mut line: Scan<'_>) -> Option<Scan<'_>> {
    let words = line.take_while(|byte| byte.is_ascii_alphanumeric() || b" \t:".contains(&byte));
    (is_opening(line) && count_moves(words) == 0).then_some(line)
}

pub fn is_opening(place: Scan) -> bool {
    let mut near = { place }.take(64);
    near.eat(b'(') && near.eat_mark(b';') && (near.eat_mark(b';') || name(&mut near).is_some())
}

/// Moves past a property's name and its `[`.
#[inline]
fn name<'a>(scan: &mut Scan<'a>) -> Option<Scan<'a>> {
    if let [b'B' | b'W', b'[', ..] = scan.rest() {
        return Some(scan.take(2).take(1));
    }
    scan.skip_blanks();
    let name = scan.take_while(|byte| byte.is_ascii_alphabetic());
    (!name.is_empty() && scan.eat_mark(b'[')).then_some(name)
}

/// Moves past a value and its `]`, unless the text ends or another game begins first.
#[inline]
fn value<'a>(scan: &mut Scan<'a>) -> Option<Scan<'a>> {
    let start = *scan;
    loop {
        scan.skip(find(scan.rest(), [b']', b'(']).unwrap_or(usize::MAX));
        let value = start.until(*scan);
        if scan.byte()? == b'(' && is_opening(*scan) {
            return None;
        }
        // GGF has no escapes, but some write `\]`, and in Shift-JIS a character may end in `]`.
        // Such a one ends a value only where one can end.
        let is_sure = !matches!(value.rest(), [.., b'\\' | 0x80..]);
        if scan.take(1).rest() == b"]"
            && (is_sure || name(&mut { *scan }).is_some() || { *scan }.eat_mark(b';'))
        {
            return Some(value);
        }
    }
}

/// The properties of the game that starts at its `(;`.
#[derive(Clone, Copy)]
pub struct Properties<'a> {
    game: Scan<'a>,
    pub rest: Scan<'a>,
    /// Whether the start or a move has come. A comment is then a note, and no tag.
    has_begun: bool,
}

impl<'a> Properties<'a> {
    pub fn new(game: Scan<'a>) -> Self {
        let rest = game.after(find(game.rest(), [b';']).map_or(0, |at| at + 1));
        Self { game, rest, has_begun: false }
    }

    /// The next name and value; `None` once the closing `;)` is passed.
    #[inline]
    fn next(&mut self) -> Lexed<Option<(Scan<'a>, Scan<'a>)>> {
        let cut_short = self.game.fault(Error::Truncated, CUT_SHORT);
        self.rest.skip_blanks();
        let place = self.rest;
        if let Some(name) = name(&mut self.rest) {
            self.has_begun |= mover(name).is_some() || is(name.rest(), "BO");
            return Ok(Some((name, value(&mut self.rest).ok_or(cut_short)?)));
        } else if place.byte() == Some(b';') {
            self.rest.skip(1);
            if self.rest.eat_mark(b')') {
                return Ok(None);
            }
            self.game.refuse_if(name(&mut self.rest).is_some(), Error::Format, SGF)?;
        }
        let stray = place.fault(Error::Syntax, "expected a GGF property such as B[d3], not %@");
        Err(if self.rest.is_empty() || is_opening(place) { cut_short } else { stray })
    }
}

/// Refuses a game whose first properties are those that only SGF has.
pub fn check_not_sgf(game: Scan) -> Lexed {
    let mut properties = Properties::new(game);
    loop {
        match properties.next().map(|it| it.map(|(name, value)| (name.rest(), value.byte()))) {
            Ok(Some((b"FF" | b"SZ" | b"AB" | b"AW", _) | (b"GM", Some(b'0'..=b'9')))) => {
                return game.refuse(Error::Format, SGF);
            }
            Err(fault) if fault.error == Error::Format => return Err(fault),
            Ok(Some((b"GM", _)) | None) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
    }
}

/// Checks a `TY`, which is `[s]size[k][rN][a]`, and says whether the game has komi. NBoard writes a
/// size of 0.
fn has_komi(kind: Scan) -> Lexed<bool> {
    let (mut size, has) = (kind.trimmed(), |letter| words::contains(kind, &[letter]));
    let octagon = "the game is on the octagon of 88 cells; only 8x8 games are read";
    size.eat_word("s");
    match size.number() {
        Some(88) => kind.refuse(Error::Format, octagon),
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
    for (at, letter) in rest.rest().iter().enumerate().filter(|it| *it.1 > b' ') {
        let cause = "%@ is no cell of GGF, which has * for Black, O for White and - for free";
        cells[count % 65] = match letter {
            b'*' | b'X' | b'x' => b'B',
            b'O' | b'o' => b'W',
            b'-' | b'.' => FREE,
            _ => return rest.after(at).refuse(Error::Cell, cause),
        };
        count += 1;
    }
    let cause = "BO has %n character%s after its size; it needs 64 cells and the side to move";
    value.refuse_if(count != 65, Error::RowLength, cause).map_err(|it| it.with([count as u32]))?;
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
            play(player, color, value)?;
            play_plain(player, &mut properties.rest);
            continue;
        }
        let cause = "a bracket is missing here, so that two properties run together";
        name.refuse_if(hides_a_property(name, value), Error::Syntax, cause)?;
        if is(name.rest(), "BO") {
            let cause = "a start follows the moves or another start; give one game at a time";
            name.refuse_if(player.is_some() || start.named, Error::Syntax, cause)?;
            start = start.replaced(setup(value)?, value)?;
        } else if let Some((name, value)) = other_tag(name, value) {
            check_tag(name, value)?;
            exact = exact.or(is(name.rest(), "Result").then(|| outcome(value)));
        } else if !is(name.rest(), "CO") {
            let cause = "this board may be the game's start; if it is, call it BO";
            name.refuse_if(setup(value).is_ok(), Error::Ambiguous, cause)?;
            match name.rest() {
                b"GM" if !is_one_of(value.trimmed().rest(), &["Othello", "Reversi"]) => {
                    return name
                        .refuse(Error::Format, "GM names another game; only Othello is read");
                }
                b"TY" => komi = has_komi(value)?,
                b"RE" if margin.is_empty() || margin.rest() == value.rest() => margin = value,
                b"RE" => return Err(two_results(name)),
                _ => check_tag(name, value)?,
            }
        }
    }
    let game = player.map_or_else(|| new_player(start, Color::Black), Ok)?.game();
    let game = game.with_result(exact.unwrap_or(Outcome::of_margin(margin, komi).0));
    Ok(Played { game, start, spans: Spans::NONE, closed: true })
}

/// Plays a square or a pass, which `/value/time` may follow.
fn play(player: &mut Player<Bits>, color: Color, value: Scan) -> Lexed {
    let mut word = { value }.take_while(|byte| byte != b'/').trimmed();
    let cell = Size::EIGHT.square(&mut word);
    let is_move = cell.is_some() || words::pass(&mut word) || word.eat_word("--");
    if !is_move || !word.is_empty() || value.rest().contains(&b'[') {
        return Err(no_move(player.count, Size::EIGHT, value));
    }
    match cell {
        Some(cell) => player.play(cell, Some(color), value),
        None => player.pass(value),
    }
}

/// Plays what most of a game is: legal moves in turn, such as `B[d3]` or `W[c5/1.5/0.2]`.
fn play_plain(player: &mut Player<Bits>, rest: &mut Scan) {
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
