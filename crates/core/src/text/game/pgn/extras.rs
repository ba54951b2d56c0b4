//! The tags and notes of PGN, and writing a game with them.

use super::next_raw_tag;
use crate::othello::{Color, Position};
use crate::text::game::tag::{Code, Note, NoteKind, Tag, TagText};
use crate::text::game::tokens::{Token, Tokens};
use crate::text::game::value::Game;
use crate::text::game::words;
use crate::text::game::write::{IN_QUOTES, Notes, Tags, Writer, first_mover, is_plain, short};
use crate::text::lex::{Scan, is, is_one_of};
use crate::text::output::{format_chess, spell};

/// The comments that other programs take for a move's value and its time.
const COMMANDS: [(NoteKind, &str); 2] =
    [(NoteKind::Evaluation, "[%eval "), (NoteKind::Time, "[%emt ")];

/// Whether a game's value holds what a tag of this name says.
pub fn is_held(name: &[u8]) -> bool {
    is_one_of(name, &["Result", "FEN", "SetUp"])
}

/// The tag for a name and a value, unless the game holds it. What is not read is kept as text.
pub fn kept<'a>(name: Scan<'a>, value: Scan<'a>, code: Code) -> Option<Tag<'a>> {
    let mut rest = value.trimmed();
    let name: &[u8] = match name.rest() {
        name if is(name, "Result") && !is_one_of(rest.rest(), &["", "?", "null"]) => {
            (words::result(&mut rest).is_none() || !rest.is_empty()).then_some(b"ResultText")?
        }
        name if is(name, "SetUp") && rest.rest().len() > 1 => b"SetUpText",
        name if is_held(name) || name.is_empty() => return None,
        name => name,
    };
    Some(Tag { name: TagText::new(name, Code::Name), value: TagText::new(value.rest(), code) })
}

pub fn next_tag<'a>(tokens: &mut Tokens<'a>) -> Option<Tag<'a>> {
    core::iter::from_fn(|| next_raw_tag(tokens)).find_map(|it| kept(it.0, it.1, Code::Backslash))
}

/// The next note among a game's tokens. `played` counts the moves.
pub fn next_note<'a>(tokens: &mut Tokens<'a>, played: &mut usize) -> Option<Note<'a>> {
    let (kind, text) = loop {
        match tokens.next().ok()?.0 {
            Token::Note(kind, text) => break (kind, text.trimmed().rest()),
            Token::Square(_) => *played += 1,
            Token::Tag => drop(tokens.tag().ok()?),
            Token::End => return None,
            _ => {}
        }
    };
    let command = COMMANDS.iter().find_map(|&(kind, name)| {
        let value = text.strip_prefix(name.as_bytes())?.strip_suffix(b"]")?;
        is_plain(&value.into()).then_some((kind, value))
    });
    let (kind, text) = command.unwrap_or((kind, text));
    Some(Note { played: *played, kind, text: TagText::new(text, Code::Numbers) })
}

/// Writes a game. It has no passes, which Edax cannot read.
pub fn write(out: &mut Writer, game: &Game, tags: Tags, notes: &mut Notes) {
    for Tag { name, value } in tags {
        out.put("[").escaped(name, "").put(" \"").escaped(value, IN_QUOTES).put("\"]\n");
    }
    out.put("[Result \"").result(game.result()).put("\"]\n");
    let is_white = first_mover(game) == Color::White;
    if game.start() != Position::START {
        // As Edax writes it: row 8 first, and `p` for Black.
        let board = game.start().board();
        let fen = format_chess(&core::array::from_fn(|at| spell(board[(at ^ 56) % 64], *b"pP.")));
        out.put("[SetUp \"1\"]\n[FEN \"").put(fen.as_deref().unwrap_or_default());
        out.put(if is_white { " w" } else { " b" }).put(" - - 0 1\"]\n");
    }
    write_notes(out.put("\n"), notes, 0);
    for (played, square) in (1..).zip(game.moves()) {
        let half = played + usize::from(is_white);
        if half % 2 == 1 || played == 1 {
            out.fill(if half % 2 == 1 { "%. " } else { "%... " }, &[half.div_ceil(2)]);
        }
        // Six pairs keep a line under the 80 characters of the standard.
        out.square(square).put(if half % 12 == 0 { "\n" } else { " " });
        if notes.peek().is_some() {
            write_notes(out, notes, played);
        }
    }
    out.result(game.result()).put("\n\n");
}

fn write_notes(out: &mut Writer, notes: &mut Notes, played: usize) {
    while let Some(note) = notes.next_if(|note| note.played <= played) {
        let text = short(&note.text);
        let command = COMMANDS.iter().find(|it| it.0 == note.kind && is_plain(&note.text));
        let glyph = (1..).zip(["!", "?", "!!", "??", "!?", "?!"]).find(|it| it.1 == &*text);
        let glyph = glyph.map(|it| it.0).or_else(|| text.strip_prefix('$')?.parse::<u8>().ok());
        match (note.kind, command, glyph) {
            (_, Some((_, name)), _) => out.put("{").put(name).put(&*text).put("]} "),
            (NoteKind::Glyph, _, Some(number)) => out.fill("$% ", &[number.into()]),
            (NoteKind::Variation, ..) if is_whole_variation(note.text.clone()) => {
                let on_one_line = |byte: u8| if byte.is_ascii_whitespace() { b' ' } else { byte };
                note.text.bytes().fold(out.put("("), |out, it| out.put([on_one_line(it)])).put(") ")
            }
            _ => out.put("{").comment(note, "{}\\").put("} "),
        };
    }
}

/// Whether a text reads back the same in round brackets, on one line.
fn is_whole_variation(text: TagText) -> bool {
    let (mut depth, mut in_comment) = (0_usize, false);
    for letter in text {
        match (letter, in_comment) {
            ('{', false) | ('}', true) => in_comment = !in_comment,
            ('(', false) => depth += 1,
            (')', false) if depth > 0 => depth -= 1,
            ('{' | '\\', _) | (')' | '}' | ';' | '[', false) => return false,
            _ if letter.is_control() && !letter.is_ascii_whitespace() => return false,
            _ => {}
        }
    }
    depth == 0 && !in_comment
}
