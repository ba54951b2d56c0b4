//! The tags and notes of GGF, and writing a game with only the properties that NBoard takes.

use super::{Properties, has_komi, mover, other_tag, setup};
use crate::othello::Score;
use crate::text::game::tag::{Code, Note, NoteKind, TagText};
use crate::text::game::value::{Game, Outcome};
use crate::text::game::words::Size;
use crate::text::game::write::{Notes, Tags, Writer, first_mover, is_plain, short};
use crate::text::lex::{Scan, is_one_of};
use crate::text::output::spell;
use core::iter::from_fn;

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

/// The other properties that NBoard takes. It refuses a game with any that it does not know.
const KNOWN: [&str; 7] = ["TI", "TB", "TW", "KB", "KW", "KM", "CO"];

/// The name and value of the next property that says more than the game holds, and is no note.
pub fn next_tag<'a>(properties: &mut Properties<'a>) -> Option<(Scan<'a>, Scan<'a>)> {
    let (name, value) = loop {
        let (name, value) = properties.next().ok()??;
        match name.rest() {
            b"TY" if matches!(value.rest(), b"8" | b"0") => {}
            b"RE" if Outcome::of_margin(value, komi(properties.game)).1 => {}
            own if is_one_of(own, &["B", "W", "BO", "GM"]) || is_note(properties, name, value) => {}
            _ => break (name, value),
        }
    };
    let long = NAMES.iter().find(|it| it.0.as_bytes() == name.rest());
    let long = long.map_or(name, |it| Scan::new(it.1.as_bytes()));
    Some(other_tag(name, value).unwrap_or((long, value)))
}

fn is_note(properties: &Properties, name: Scan, value: Scan) -> bool {
    properties.has_begun && name.rest() == b"CO" && other_tag(name, value).is_none()
}

/// Whether a `TY` near the top of a game gives it komi.
fn komi(game: Scan) -> bool {
    let mut properties = Properties::new(game);
    let mut top = from_fn(|| properties.next().ok()?).take(64);
    top.any(|(name, value)| name.rest() == b"TY" && has_komi(value).is_ok_and(|komi| komi))
}

/// The comments from the start on, and the `/value/time` after each move.
pub fn notes<'a>(game: Scan<'a>) -> impl Iterator<Item = Note<'a>> + Clone {
    let (mut properties, mut played, mut timing) = (Properties::new(game), 0, Scan::EMPTY);
    let texts = from_fn(move || {
        if timing.eat(b'/') {
            return Some((played, NoteKind::Time, timing.take_while(|byte| byte != b'/')));
        }
        let (name, value) = properties.next().ok()??;
        if is_note(&properties, name, value) {
            return Some((played, NoteKind::Comment, value));
        }
        timing = mover(name).map_or(Scan::EMPTY, |_| value);
        let mut word = timing.take_while(|byte| byte != b'/').trimmed();
        played += usize::from(Size::EIGHT.square(&mut word).is_some());
        timing.skip(1);
        Some((played, NoteKind::Evaluation, timing.take_while(|byte| byte != b'/')))
    });
    let decoded = |text: Scan<'a>| TagText::new(text.rest(), Code::Backslash);
    let texts = texts.filter(|(_, _, text)| !text.is_empty());
    texts.map(move |(played, kind, text)| Note { played, kind, text: decoded(text) })
}

pub fn write(out: &mut Writer, game: &Game, tags: Tags, notes: &mut Notes) {
    write_head(out.put("(;GM[Othello]"), game.result(), tags);
    let (board, mut next) = (game.start().board(), first_mover(game));
    out.put("BO[8 ");
    for row in board.map(|cell| spell(cell, *b"*O-")).as_chunks::<8>().0 {
        out.put(row).put(" ");
    }
    out.put([spell(next.letter(), *b"*O-"), b']']);
    for (played, (position, square)) in game.positions().enumerate() {
        if position.turn() != Some(next) {
            write_timing(out.put([next.letter(), b'[']).put("pa"), notes, played);
            next = next.opponent();
        }
        write_comments(out, notes, played);
        write_timing(out.put([next.letter(), b'[']).square(square), notes, played + 1);
        next = next.opponent();
    }
    write_comments(out, notes, game.moves().len());
    out.put(";)\n");
}

/// Writes the tags, the result and the type. A tag called `TY` or `RE` stands for the game's own if
/// it says more, and agrees with it.
fn write_head(out: &mut Writer, result: Option<Outcome>, tags: Tags) {
    let (mut komi, mut margin) = (None, None);
    for tag in tags {
        let (name, value) = (short(&tag.name), short(&tag.value));
        let text = Scan::new(value.as_bytes());
        let is_own = match &*name {
            "TY" if is_plain(&tag.value) && komi.is_none() && !matches!(&*value, "8" | "0") => {
                komi = has_komi(text).ok();
                komi.is_some()
            }
            "RE" if is_plain(&tag.value) && margin.is_none() => {
                let says_more = Outcome::of_margin(text, komi == Some(true)) == (result, false);
                margin = says_more.then_some(value);
                says_more
            }
            name => KNOWN.contains(&name) && !{ text }.eat_word("tag "),
        };
        let known = NAMES.iter().find(|it| it.1 == &*name && it.0 != "EV").map(|it| it.0);
        match known.or(is_own.then_some(&*name)).filter(|_| setup(text).is_err()) {
            Some(property) => out.put(property).put("["),
            None => out.put("CO[tag ").escaped(tag.name, "").put("="),
        };
        out.escaped(tag.value, "[]\\").put("]");
    }
    let has_komi = komi == Some(true);
    let mut said = margin.and_then(|it| Outcome::of_margin(Scan::new(it.as_bytes()), has_komi).0);
    match result {
        _ if margin.is_some() => {}
        Some(Outcome::Score(Score { black, white })) if black + white == 64 && !has_komi => {
            let pattern = if black < white { "RE[-%.00]" } else { "RE[+%.00]" };
            out.fill(pattern, &[black.abs_diff(white) as usize]);
            said = result;
        }
        _ => _ = out.put("RE[?]"),
    }
    if said != result {
        out.put("CO[tag Result=").result(result).put("]");
    }
    out.put(if komi.is_none() { "TY[8]" } else { "" });
}

fn write_timing(out: &mut Writer, notes: &mut Notes, played: usize) {
    let [value, time] = [NoteKind::Evaluation, NoteKind::Time].map(|kind| {
        notes.next_if(|it| it.played == played && it.kind == kind && is_plain(&it.text))
    });
    out.put(if value.is_none() && time.is_some() { "/" } else { "" });
    for note in [value, time].into_iter().flatten() {
        out.put("/").escaped(note.text, "");
    }
    out.put("]");
}

fn write_comments(out: &mut Writer, notes: &mut Notes, played: usize) {
    while let Some(note) = notes.next_if(|note| note.played <= played) {
        out.put("CO[").comment(note, "[]\\=").put("]");
    }
}
