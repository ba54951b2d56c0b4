//! The tags and notes of PGN, and writing a game with them.

use super::next_raw_tag;
use crate::board::FREE;
use crate::othello::{Color, Position};
use crate::text::game::tag::{Code, Note, NoteKind, Tag, TagText};
use crate::text::game::tokens::{Token, Tokens};
use crate::text::game::value::Game;
use crate::text::game::words;
use crate::text::game::write::{Notes, Tags, Writer, first_mover, has, is_plain, short};
use crate::text::lex::{Scan, is, is_one_of};

/// Whether a game's value holds what a tag of this name says.
pub fn is_held(name: &[u8]) -> bool {
    is_one_of(name, &["Result", "FEN", "SetUp"])
}

/// The tag for a name and a value, unless the game holds it. What is not read is kept as text.
pub fn kept<'a>(name: Scan<'a>, value: Scan<'a>, code: Code) -> Option<Tag<'a>> {
    let mut rest = value.trimmed();
    if is(name.rest(), "Result") && !is_one_of(rest.rest(), &["", "?", "null"]) {
        let is_read = words::result(&mut rest).is_some() && rest.is_empty();
        return (!is_read).then(|| Tag::read(b"ResultText", value.rest(), code));
    }
    if is(name.rest(), "SetUp") && rest.rest().len() > 1 {
        return Some(Tag::read(b"SetUpText", value.rest(), code));
    }
    (!is_held(name.rest()) && !name.is_empty()).then(|| Tag::read(name.rest(), value.rest(), code))
}

pub fn next_tag<'a>(tokens: &mut Tokens<'a>) -> Option<Tag<'a>> {
    core::iter::from_fn(|| next_raw_tag(tokens)).find_map(|it| kept(it.0, it.1, Code::Backslash))
}

/// The next note among a game's tokens. `played` counts the moves.
pub fn next_note<'a>(tokens: &mut Tokens<'a>, played: &mut usize) -> Option<Note<'a>> {
    loop {
        match tokens.next().ok()?.0 {
            Token::Square(_) => *played += 1,
            Token::Tag => drop(tokens.tag().ok()?),
            Token::End => return None,
            Token::Note(kind, text) => {
                let text = text.trimmed().rest();
                let command = COMMANDS.iter().find_map(|&(its_kind, name)| {
                    let value = text.strip_prefix(name.as_bytes())?.strip_suffix(b"]")?;
                    is_plain(&value.into()).then_some((its_kind, value))
                });
                let (kind, text) = command.unwrap_or((kind, text));
                return Some(Note {
                    played: *played,
                    kind,
                    text: TagText::new(text, Code::Numbers),
                });
            }
            _ => {}
        }
    }
}

/// The comments that other programs take for a move's value and its time.
const COMMANDS: [(NoteKind, &str); 2] =
    [(NoteKind::Evaluation, "[%eval "), (NoteKind::Time, "[%emt ")];

/// Writes a game. It has no passes, which Edax cannot read.
pub fn write(out: &mut Writer, game: &Game, tags: Tags, notes: &mut Notes) {
    for Tag { name, value } in tags {
        out.put("[").escaped(name, "", "").put(" \"").escaped(value, "\"\\", "").put("\"]\n");
    }
    out.put("[Result \"").result(game.result()).put("\"]\n");
    if game.start() != Position::START {
        write_fen(out.put("[SetUp \"1\"]\n[FEN \""), game).put(" - - 0 1\"]\n");
    }
    out.put("\n");
    let mut write_notes = |out: &mut Writer, played| {
        while let Some(note) = notes.next_if(|note| note.played <= played) {
            write_note(out, note).put(" ");
        }
    };
    write_notes(out, 0);
    let first = usize::from(first_mover(game) == Color::White);
    for (played, square) in (1..).zip(game.moves()) {
        let half = played + first;
        if half % 2 == 1 || played == 1 {
            out.number(half.div_ceil(2) as u32).put(if half % 2 == 1 { ". " } else { "... " });
        }
        // Six pairs keep a line under the 80 characters of the standard.
        write_notes(out.square(square).put(if half % 12 == 0 { "\n" } else { " " }), played);
    }
    out.result(game.result()).put("\n\n");
}

fn write_note<'a, 'b>(out: &'b mut Writer<'a>, note: Note) -> &'b mut Writer<'a> {
    let command = COMMANDS.iter().find(|it| it.0 == note.kind && is_plain(&note.text));
    let short = short(&note.text);
    let glyph = ["!", "?", "!!", "??", "!?", "?!"].iter().position(|glyph| *glyph == &*short);
    let number = short.strip_prefix('$').and_then(|digits| digits.parse::<u8>().ok());
    match (note.kind, command, glyph.map(|index| index as u8 + 1).or(number)) {
        (_, Some((_, name)), _) => out.put("{").put(name).put(&*short).put("]}"),
        (NoteKind::Glyph, _, Some(number)) => out.put("$").number(number.into()),
        (NoteKind::Variation, ..) if is_whole_variation(note.text.clone()) => {
            let text = note.text.bytes().map(|it| if it.is_ascii_whitespace() { b' ' } else { it });
            text.fold(out.put("("), |out, byte| out.put([byte])).put(")")
        }
        _ => out.put("{").comment(note, "{}\\").put("}"),
    }
}

/// Whether a text reads back the same in round brackets, on one line.
fn is_whole_variation(mut text: TagText) -> bool {
    let (mut depth, mut in_comment) = (0_isize, false);
    let is_sound = text.all(|letter| {
        depth +=
            isize::from(!in_comment) * (isize::from(letter == '(') - isize::from(letter == ')'));
        let marks = if in_comment { "{\\" } else { "};[\\" };
        in_comment = letter == '{' || in_comment && letter != '}';
        depth >= 0 && !has(marks, letter) && (!letter.is_control() || letter.is_ascii_whitespace())
    });
    is_sound && depth == 0 && !in_comment
}

/// The start as Edax writes it: row 8 first, and `p` for Black.
fn write_fen<'a, 'b>(out: &'b mut Writer<'a>, game: &Game) -> &'b mut Writer<'a> {
    for (index, row) in game.start().board().as_chunks::<8>().0.iter().rev().enumerate() {
        out.put(if index > 0 { "/" } else { "" });
        let mut cells = Scan::new(row);
        while let Some(cell) = cells.byte() {
            match cell {
                FREE => out.number(cells.take_while(|it| it == FREE).rest().len() as u32),
                _ => out.put(if cells.take(1).rest() == b"B" { "p" } else { "P" }),
            };
        }
    }
    out.put(if first_mover(game) == Color::Black { " b" } else { " w" })
}
