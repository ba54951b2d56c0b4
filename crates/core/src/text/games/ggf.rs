//! GGF, the format of the Generic Game Server: `(;GM[Othello]..BO[8 cells side]B[d3]W[c5];)`.

use super::bytes::{after, before, cut, is_one_of, number, skip_blanks, skip_word};
use super::fault::{Checked, Fault, anti_othello, other_size, refuse, unexpected};
use super::moves::{Start, square_at};
use super::pgn::RawTag;
use super::player::Player;
use super::tokens::{Size, outcome, pass};
use super::{Game, Outcome};
use crate::board::{Board, Error, FREE};
use crate::othello::{Color, START};
use crate::text::TextError;

/// The properties that stand for PGN's tags.
pub const TAGS: [(&str, &str); 7] = [
    ("EV", "Event"),
    ("PC", "Site"),
    ("DT", "Date"),
    ("PB", "Black"),
    ("PW", "White"),
    ("RB", "BlackElo"),
    ("RW", "WhiteElo"),
];

/// The property for a tag that GGF has no name for: `XT[Round=2]`.
pub const OTHER_TAG: &str = "XT";

/// The place of the `(;` that starts the text, after any count of games as archives have it. A
/// smiley such as `(;-)` starts none.
#[inline]
pub fn opening(text: &[u8]) -> Option<&[u8]> {
    let text = skip_blanks(text);
    let text =
        number(text).map_or(text, |(_, rest)| cut(rest, |byte| byte != b' ' && byte != b'\t').1);
    let inside = skip_blanks(text.strip_prefix(b"(")?).strip_prefix(b";")?;
    (!inside.starts_with(b"-") && !inside.starts_with(b")")).then_some(text)
}

/// The properties of the game that starts at its `(;`.
#[derive(Clone)]
pub struct Properties<'a> {
    game: &'a [u8],
    pub rest: &'a [u8],
}

fn cut_name(text: &[u8]) -> (&[u8], &[u8]) {
    let (name, rest) = cut(skip_blanks(text), |byte| !byte.is_ascii_alphabetic());
    (name, skip_blanks(rest))
}

impl<'a> Properties<'a> {
    pub fn new(game: &'a [u8]) -> Self {
        Self { game, rest: after(cut(game, |byte| byte == b';').1, 1) }
    }

    /// The next property; `None` once the closing `;)` is passed.
    pub fn next(&mut self) -> Checked<'a, Option<RawTag<'a>>> {
        let start = match cut_name(self.rest) {
            (name @ [_, ..], [b'[', start @ ..]) => Ok((name, start)),
            ([], [b';', rest @ ..]) if skip_blanks(rest).starts_with(b")") => {
                self.rest = after(skip_blanks(rest), 1);
                return Ok(None);
            }
            ([], [b';', rest @ ..]) if !skip_blanks(rest).is_empty() => Err(sgf().on(self.game)),
            (_, [] | [b';', ..]) => Err(self.cut_short()),
            (_, place) => {
                let start = refuse(Error::Syntax, "expected a GGF property such as B[d3], not ");
                Err(unexpected(start, place, ""))
            }
        };
        let (name, start) = start?;
        let mut end = start;
        loop {
            end = cut(end, |byte| byte == b']').1;
            let [_, rest @ ..] = end else { return Err(self.cut_short()) };
            // GGF has no escapes, but some write `\]`. It ends a value only where one can end.
            let value = before(start, end);
            if !value.ends_with(b"\\")
                || matches!(cut_name(rest), ([_, ..], [b'[', ..]) | ([], [b';', ..]))
            {
                self.rest = rest;
                return Ok(Some(RawTag { name, value }));
            }
            end = rest;
        }
    }

    fn cut_short(&self) -> Fault<'a> {
        refuse(Error::Truncated, "the game is cut short: it is never closed by ;)").on(self.game)
    }
}

pub fn sgf() -> TextError {
    refuse(Error::Format, "the text is SGF, which is not read; give GGF, PGN or a list of moves")
}

/// Whether the first properties of the game are those that only SGF has.
pub fn is_sgf(game: &[u8]) -> bool {
    let mut properties = Properties::new(game);
    loop {
        match properties.next() {
            Ok(Some(RawTag { name: b"FF" | b"SZ" | b"AB" | b"AW", .. })) => return true,
            Ok(Some(RawTag { name: b"GM", value })) => return number(value).is_some(),
            Ok(Some(_)) => {}
            Ok(None) => return false,
            Err(fault) => return fault.error.error == Error::Format,
        }
    }
}

/// Checks a `TY`, which is `[s]size[k][rN][a]`, and says whether the game has komi.
pub fn has_komi(kind: &[u8]) -> Result<bool, TextError> {
    let kind = kind.trim_ascii();
    let has = |letter: u8| kind.iter().any(|byte| byte.eq_ignore_ascii_case(&letter));
    match number(skip_word(kind, "s").unwrap_or(kind)) {
        Some((88, _)) => Err(refuse(
            Error::Format,
            "the game is on the octagon of 88 cells; only 8x8 games are read",
        )),
        Some((side, _)) if side != 8 => Err(other_size(side as usize)),
        _ if has(b'a') => Err(anti_othello()),
        _ => Ok(has(b'k')),
    }
}

/// What an `RE` says, and whether that is all that it says. An even margin is a score, since the
/// free cells go to the winner; any other, and any with komi in it, only names the winner.
pub fn margin(text: &[u8], komi: bool) -> (Option<Outcome>, bool) {
    let (text, suffix) = cut(text.trim_ascii(), |byte| byte == b':');
    let (leader, digits) = match text {
        [b'-', digits @ ..] => (Color::White, digits),
        [b'+', digits @ ..] | digits => (Color::Black, digits),
    };
    let Some((whole, rest @ ([] | [b'.', ..]))) = number(digits) else {
        return (None, matches!(text, b"" | b"?") && suffix.is_empty());
    };
    let is_whole = after(rest, 1).iter().all(|&digit| digit == b'0');
    if komi || !is_whole || whole % 2 == 1 || whole > 64 {
        return (
            Some(if is_whole && whole == 0 { Outcome::Draw } else { Outcome::Win(leader) }),
            false,
        );
    }
    let black = if leader == Color::Black { 32 + whole / 2 } else { 32 - whole / 2 };
    (Outcome::of_points(black, 64 - black), suffix.is_empty())
}

/// The board and side of a `BO`.
fn start(value: &[u8]) -> Checked<'_, (Board, Option<Color>)> {
    let mut rest = match number(skip_blanks(value)) {
        Some((8, rest)) => rest,
        Some((side, _)) => return Err(other_size(side as usize).on(value)),
        None => value,
    };
    let (mut cells, mut count) = ([FREE; 65], 0);
    while let place @ [letter, next @ ..] = skip_blanks(rest) {
        let cell = match letter.to_ascii_uppercase() {
            b'*' | b'X' => Color::Black.letter(),
            b'O' => Color::White.letter(),
            b'-' | b'.' => FREE,
            _ => {
                let end = " is no cell of GGF, which has * for Black, O for White and - for free";
                return Err(unexpected(refuse(Error::Cell, ""), place, end));
            }
        };
        if let Some(to) = cells.get_mut(count) {
            *to = cell;
        }
        (rest, count) = (next, count + 1);
    }
    let [board @ .., side] = cells;
    if count != 65 {
        let error = refuse(Error::RowLength, "BO has ").count(count, "character");
        return Err(error.say(" after its size; it needs 64 cells and the side to move").on(value));
    }
    Ok((board, Color::from_letter(side).ok()))
}

fn play<'a>(player: &mut Player, color: Color, value: &'a [u8]) -> Checked<'a, ()> {
    let name = cut(value, |byte| byte == b'/').0.trim_ascii();
    let (turn, played) = match (Size::EIGHT.square(name), pass(name)) {
        (Some((square, [])), _) => (player.position().turn(), Some(square_at(square))),
        (_, Some([])) => (player.position().turn().map(|_| player.next()), None),
        _ => return Err(player.no_move(value)),
    };
    if let Some(turn) = turn.filter(|&turn| turn != color) {
        let error = refuse(Error::Syntax, "move ").number(player.count() + 1);
        let error = error.say(" is given to ").say_color(color).say(", but it is ");
        return Err(error.say_color(turn).say("'s turn").on(value));
    }
    match played {
        Some(square) => player.play(square),
        None => player.pass(),
    }
    .map_err(|error| error.on(value))
}

/// Whether a property has taken in a move or a start, or is a move under a damaged name.
fn hides_a_property(name: &[u8], value: &[u8]) -> bool {
    let is_move = |text| matches!(Size::EIGHT.square(text), Some((_, [] | [b'/', ..])));
    let (head, tail) = cut(value, |byte| byte == b'[');
    match (head, tail) {
        ([.., b'B' | b'W'], [_, inner @ ..]) => is_move(inner),
        ([.., b'B', b'O'], [_, b'8', ..]) => true,
        _ => {
            is_move(value)
                && (name.len() == 1) != name.iter().all(|letter| b"BWbw".contains(letter))
        }
    }
}

/// The game that starts at its `(;`, and where it began. Nothing may follow it.
pub fn read(text: &[u8], mut from: Start) -> Checked<'_, (Game, Start)> {
    if is_sgf(text) {
        return Err(sgf().on(text));
    }
    let mut properties = Properties::new(text);
    let (mut player, mut komi, mut written, mut exact) = (None, false, &b""[..], None);
    let new_player = |from: &Start, color| Player::new(&from.board, from.color.unwrap_or(color));
    while let Some(RawTag { name, value }) = properties.next()? {
        if hides_a_property(name, value) {
            let cause = "a bracket is missing here, so that two properties run together";
            return Err(refuse(Error::Syntax, cause).on(name));
        }
        match name {
            [letter @ (b'B' | b'W' | b'b' | b'w')] => {
                let color = if letter | 0x20 == b'b' { Color::Black } else { Color::White };
                let player = match &mut player {
                    Some(player) => player,
                    None => {
                        player.insert(new_player(&from, color).map_err(|error| error.on(text))?)
                    }
                };
                play(player, color, value)?;
            }
            _ if is_one_of(name, &["BO"]) => {
                if player.is_some() || from.named {
                    let cause =
                        "a start follows the moves or another start; give one game at a time";
                    return Err(refuse(Error::Syntax, cause).on(name));
                }
                let (board, color) = start(value)?;
                from = Start {
                    board,
                    color: color.or((board == START).then_some(Color::Black)),
                    named: true,
                };
            }
            b"GM" if !is_one_of(value.trim_ascii(), &["Othello", "Reversi"]) => {
                let cause = "GM names another game than Othello, which is not read";
                return Err(refuse(Error::Format, cause).on(value));
            }
            b"TY" => komi = has_komi(value).map_err(|error| error.on(value))?,
            b"RE" => written = value,
            _ if name == OTHER_TAG.as_bytes() => {
                exact = exact.or(skip_word(value, "Result=").map(outcome));
            }
            _ => {}
        }
    }
    if let rest @ [_, ..] = skip_blanks(properties.rest) {
        let cause = "the text goes on after the game; give one game at a time";
        return Err(refuse(Error::Syntax, cause).on(rest));
    }
    let player = match player {
        Some(player) => player,
        None => new_player(&from, Color::Black).map_err(|error| error.on(text))?,
    };
    Ok((player.game().with_result(exact.unwrap_or(margin(written, komi).0)), from))
}
