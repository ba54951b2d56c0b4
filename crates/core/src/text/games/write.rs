//! Writing a game as a line, PGN or GGF.

use super::bytes::{first, is_one_of};
use super::pgn::{self, RawTag};
use super::{Game, Outcome, Tag, TagText, ggf};
use crate::board::{Error, FREE, Result, require};
use crate::othello::{Color, Position, Score};
use crate::text::{MAX_LENGTH, Notation, Text, format_othello};

/// A form in which a game is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One line: the start unless it is the usual one, the moves, and the result. It has no tags.
    Lines,
    /// PGN, with a blank line after it.
    Pgn,
    /// GGF, on one line.
    Ggf,
}

/// Hands the UTF-8 text of a game to `sink`, in pieces. It ends with a line break, so that games
/// written one after another make a file, and it reads back the same. Tags called `Result`, `FEN`
/// and `SetUp` are left out: the game's own result and start are written in their place.
///
/// ```
/// use boardray_core::text::games::{Format, Tag, parse_game, write_game};
///
/// let (game, mut text) = (parse_game(b"f5d6c3")?, Vec::<u8>::new());
/// write_game(&game, [Tag::new("Black", "Ann")], Format::Pgn, |piece| text.extend(piece))?;
/// assert_eq!(text, b"[Black \"Ann\"]\n[Result \"*\"]\n\n1. f5 d6 2. c3 *\n\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// [`Error::Tag`] for a name that is not letters, digits and `_` or is a move's, and for a tag that
/// names another size, start or rules; [`Error::TextTooLong`] if the text would be too long to read
/// back. Nothing is written then.
pub fn write_game<'a>(
    game: &Game,
    tags: impl IntoIterator<Item = Tag<'a>, IntoIter: Clone>,
    format: Format,
    mut sink: impl FnMut(&[u8]),
) -> Result<()> {
    if format == Format::Lines {
        Writer(&mut sink).line(game);
        return Ok(());
    }
    let tags =
        tags.into_iter().filter(|tag| !pgn::is_held_by_the_game(Short::of(&tag.name).bytes()));
    require(tags.clone().all(|tag| is_writable(&tag, game)), Error::Tag)?;
    let write = |sink: &mut dyn FnMut(&[u8])| match format {
        Format::Ggf => Writer(sink).ggf(game, &mut tags.clone()),
        _ => Writer(sink).pgn(game, &mut tags.clone()),
    };
    let mut length = 0_usize;
    write(&mut |piece| length = length.saturating_add(piece.len()));
    require(length <= MAX_LENGTH, Error::TextTooLong)?;
    write(&mut sink);
    Ok(())
}

/// The start of a tag's text, which is enough to tell the names and values that mean something.
struct Short([u8; 128], usize);

impl Short {
    fn of(text: &TagText) -> Self {
        let mut short = Self([0; 128], 0);
        for (to, letter) in short.0.iter_mut().zip(text.clone()) {
            *to = if letter.is_ascii() { letter as u8 } else { b'_' };
            short.1 += 1;
        }
        short
    }

    fn bytes(&self) -> &[u8] {
        first(&self.0, self.1)
    }
}

fn is_writable(tag: &Tag, game: &Game) -> bool {
    let (name, value) = (Short::of(&tag.name), Short::of(&tag.value));
    let raw = RawTag { name: name.bytes(), value: value.bytes() };
    tag.name.clone().all(pgn::is_name_character)
        && pgn::check_unread(raw, game, game.start() != Position::START).is_ok()
        && pgn::name(name.bytes()).is_some()
        && pgn::check_rules(raw).is_ok()
}

fn digits(number: u32) -> Text<12> {
    let mut text = Text::EMPTY;
    text.push_number::<10>(number as usize, 1);
    text
}

fn result_text(result: Option<Outcome>) -> Text<12> {
    let mut text = Text::EMPTY;
    match result {
        Some(Outcome::Score(Score { black, white })) => {
            text = digits(black);
            text.push("-");
            text.push(&*digits(white));
        }
        Some(Outcome::Win(Color::Black)) => text.push("1-0"),
        Some(Outcome::Win(Color::White)) => text.push("0-1"),
        Some(Outcome::Draw) => text.push("1/2-1/2"),
        None => text.push("*"),
    }
    text
}

/// Each turn of a game: its side, and its move or `None` for a pass.
fn turns(game: &Game, mut take: impl FnMut(Color, Option<[u8; 2]>)) {
    let mut next = first_mover(game);
    for (position, square) in game.positions() {
        if position.turn() != Some(next) {
            take(next, None);
            next = next.opponent();
        }
        take(next, Some(Notation::Othello.square_name(square)));
        next = next.opponent();
    }
}

fn first_mover(game: &Game) -> Color {
    game.start().turn().unwrap_or(Color::Black)
}

struct Writer<'a>(&'a mut dyn FnMut(&[u8]));

impl Writer<'_> {
    fn put(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.0(text.as_ref());
        self
    }

    /// Writes a tag's text. Control characters and those in `by_number` become `\u00..`, which any
    /// other reader takes for plain text.
    fn escaped(&mut self, text: TagText, by_backslash: &[char], by_number: &[char]) -> &mut Self {
        for letter in text {
            if letter.is_control() || by_number.contains(&letter) {
                let mut number = Text::<12>::EMPTY;
                number.push_number::<16>(letter as usize, 4);
                self.put("\\u").put(&*number);
            } else {
                self.put(if by_backslash.contains(&letter) { "\\" } else { "" });
                self.put(letter.encode_utf8(&mut [0; 4]));
            }
        }
        self
    }

    fn line(&mut self, game: &Game) {
        let (start, is_empty) = (game.start(), game.count() == 0);
        // A result with nothing before it would not be read.
        if start != Position::START || (is_empty && game.result().is_some()) {
            let board = format_othello(&start.board(), Some(first_mover(game)));
            self.put(board.as_deref().unwrap_or_default()).put(if is_empty { "" } else { " " });
        } else if is_empty {
            self.put("*");
        }
        for square in game.moves() {
            self.put(Notation::Othello.square_name(square));
        }
        if game.result().is_some() {
            self.put(" ").put(&*result_text(game.result()));
        }
        self.put("\n");
    }

    fn pgn(&mut self, game: &Game, tags: &mut dyn Iterator<Item = Tag>) {
        for Tag { name, value } in tags {
            self.put("[").escaped(name, &[], &[]).put(" \"");
            self.escaped(value, &['"', '\\'], &[]).put("\"]\n");
        }
        let result = result_text(game.result());
        self.put("[Result \"").put(&*result).put("\"]\n");
        if game.start() != Position::START {
            self.put("[SetUp \"1\"]\n[FEN \"").fen(game).put("\"]\n");
        }
        self.put("\n");
        let (mut number, mut is_first) = (1, true);
        turns(game, |color, name| {
            if color == Color::Black || is_first {
                self.put(&*digits(number)).put(if color == Color::Black { ". " } else { "... " });
            }
            self.put(name.as_ref().map_or(&b"pass"[..], |name| name));
            // Six pairs keep a line under the 80 characters of the standard.
            self.put(if color == Color::White && number % 6 == 0 { "\n" } else { " " });
            (number, is_first) = (number + u32::from(color == Color::White), false);
        });
        self.put(&*result).put("\n\n");
    }

    fn fen(&mut self, game: &Game) -> &mut Self {
        let board = game.start().board();
        for (index, row) in board.as_chunks::<8>().0.iter().rev().enumerate() {
            self.put(if index > 0 { "/" } else { "" });
            let mut free = 0;
            for (col, &cell) in row.iter().enumerate() {
                free += u8::from(cell == FREE);
                if free > 0 && (cell != FREE || col == 7) {
                    self.put([b'0' + core::mem::take(&mut free)]);
                }
                if cell != FREE {
                    self.put(if cell == Color::Black.letter() { "p" } else { "P" });
                }
            }
        }
        self.put(if first_mover(game) == Color::Black { " b" } else { " w" }).put(" - - 0 1")
    }

    fn ggf(&mut self, game: &Game, tags: &mut dyn Iterator<Item = Tag>) {
        self.put("(;GM[Othello]");
        let (mut komi, mut margin) = (None, None);
        for tag in tags {
            let (name, value) = (Short::of(&tag.name), Short::of(&tag.value));
            let is_plain = value.1 < 64
                && tag
                    .value
                    .clone()
                    .all(|letter| letter.is_ascii_graphic() && !"[]\\".contains(letter));
            let property = match name.bytes() {
                b"TY" if is_plain && komi.is_none() && value.bytes() != b"8" => {
                    komi = ggf::has_komi(value.bytes()).ok();
                    komi.map(|_| name.bytes())
                }
                b"RE"
                    if is_plain
                        && margin.is_none()
                        && !ggf::margin(value.bytes(), komi == Some(true)).1 =>
                {
                    margin = Some(Short::of(&tag.value));
                    Some(name.bytes())
                }
                own @ [b'A'..=b'Z', b'A'..=b'Z'] => Some(own).filter(|own| !has_a_meaning(own)),
                other => ggf::TAGS
                    .iter()
                    .find(|(_, long)| long.as_bytes() == other)
                    .map(|(short, _)| short.as_bytes()),
            };
            match property {
                Some(property) => self.put(property).put("["),
                None => self.put(ggf::OTHER_TAG).put("[").escaped(tag.name, &[], &[]).put("="),
            };
            self.escaped(tag.value, &[], &['[', ']', '\\']).put("]");
        }
        self.ggf_result(game.result(), margin, komi == Some(true));
        self.put(if komi.is_none() { "TY[8]" } else { "" }).put("BO[8");
        let spell = |cell| match cell {
            b'B' => b'*',
            b'W' => b'O',
            _ => b'-',
        };
        for row in game.start().board().map(spell).as_chunks::<8>().0 {
            self.put(" ").put(row);
        }
        self.put([b' ', spell(first_mover(game).letter()), b']']);
        turns(game, |color, name| {
            self.put([color.letter(), b'[']).put(name.unwrap_or(*b"pa")).put("]");
        });
        self.put(";)\n");
    }

    /// Writes `RE` unless a tag has, and the result in full where a margin cannot say it.
    fn ggf_result(&mut self, result: Option<Outcome>, written: Option<Short>, komi: bool) {
        let mut margin = Text::<12>::EMPTY;
        match result {
            Some(Outcome::Score(Score { black, white })) if black + white == 64 && !komi => {
                margin.push(if black < white { "-" } else { "+" });
                margin.push(&*digits(black.abs_diff(white)));
                margin.push(".00");
            }
            _ => margin.push("?"),
        }
        if written.is_none() {
            self.put("RE[").put(&*margin).put("]");
        }
        if ggf::margin(written.as_ref().map_or(margin.as_bytes(), Short::bytes), komi).0 != result {
            self.put(ggf::OTHER_TAG).put("[Result=").put(&*result_text(result)).put("]");
        }
    }
}

/// Whether a property of this name would be read as something else than a tag of this name.
fn has_a_meaning(name: &[u8]) -> bool {
    is_one_of(name, &["GM", "BO", "TY", "RE", "FF", "SZ", "AB", "AW", ggf::OTHER_TAG])
        || name.iter().all(|letter| b"BW".contains(letter))
        || ggf::TAGS.iter().any(|(short, _)| short.as_bytes() == name)
}
