//! Writing GGF, with only the properties that NBoard takes.

use super::{NAMES, has_komi, setup};
use crate::board::FREE;
use crate::othello::Score;
use crate::text::game::tag::NoteKind;
use crate::text::game::value::{Game, Outcome};
use crate::text::game::write::{Notes, Tags, Writer, first_mover, is_plain, short};
use crate::text::lex::Scan;

/// The other properties that NBoard takes. It refuses a game with any that it does not know.
const KNOWN: [&str; 7] = ["TI", "TB", "TW", "KB", "KW", "KM", "CO"];
const MARKS: &str = "[]\\";

pub fn write(out: &mut Writer, game: &Game, tags: Tags, notes: &mut Notes) {
    out.put("(;GM[Othello]");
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
                let (result, is_all) = Outcome::of_margin(text, komi == Some(true));
                margin = (!is_all && result == game.result()).then_some(value);
                margin.is_some()
            }
            name => KNOWN.contains(&name) && !{ text }.eat_word("tag "),
        };
        let known = NAMES.iter().find(|it| it.1 == &*name && it.0 != "EV").map(|it| it.0);
        match known.or(is_own.then_some(&*name)).filter(|_| setup(text).is_err()) {
            Some(property) => out.put(property).put("["),
            None => out.put("CO[tag ").escaped(tag.name, "", "").put("="),
        };
        out.escaped(tag.value, "", MARKS).put("]");
    }
    let mut said =
        margin.and_then(|it| Outcome::of_margin(Scan::new(it.as_bytes()), komi == Some(true)).0);
    match game.result().filter(|_| komi != Some(true)) {
        _ if margin.is_some() => &mut *out,
        Some(Outcome::Score(Score { black, white })) if black + white == 64 => {
            said = game.result();
            out.put(if black < white { "RE[-" } else { "RE[+" })
                .number(black.abs_diff(white))
                .put(".00]")
        }
        _ => out.put("RE[?]"),
    };
    if said != game.result() {
        out.put("CO[tag Result=").result(game.result()).put("]");
    }
    out.put(if komi.is_none() { "TY[8]BO[8" } else { "BO[8" });
    let spell = |cell| {
        if cell == FREE {
            b'-'
        } else if cell == b'B' {
            b'*'
        } else {
            b'O'
        }
    };
    for row in game.start().board().map(spell).as_chunks::<8>().0 {
        out.put(" ").put(row);
    }
    let mut next = first_mover(game);
    out.put([b' ', spell(next.letter()), b']']);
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

fn write_timing(out: &mut Writer, notes: &mut Notes, played: usize) {
    let [value, time] = [NoteKind::Evaluation, NoteKind::Time].map(|kind| {
        notes.next_if(|it| it.played == played && it.kind == kind && is_plain(&it.text))
    });
    if value.is_some() || time.is_some() {
        out.put("/").put(value.map(|note| short(&note.text)).as_deref().unwrap_or_default());
    }
    if let Some(time) = time {
        out.put("/").put(&*short(&time.text));
    }
    out.put("]");
}

fn write_comments(out: &mut Writer, notes: &mut Notes, played: usize) {
    while let Some(note) = notes.next_if(|note| note.played <= played) {
        out.put("CO[").comment(note, "[]\\=").put("]");
    }
}
