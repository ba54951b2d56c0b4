//! Writing each game in another format, and counting what that leaves out.

use crate::answer::position;
use crate::arguments::Side;
use crate::console::{Status, counted};
use crate::json;
use crate::record::Picked;
use crate::run::Run;
use boardray_core::text::games::{Format, Game, NoteKind, write_annotated};

pub fn each(run: &mut Run, to: Format, normalize: bool, side: Side) {
    let (mut text, mut tags, mut notes, mut characters) = (Vec::new(), 0, 0, 0);
    let has_records = run.each(&mut |run, picked| {
        let read = picked.game(side)?;
        let game = if normalize { read.normalize().0 } else { read };
        let reached = picked.record.notes().filter(|note| note.played <= game.moves().len());
        // A variation's moves are those of the board as it was.
        let is_right = |kind| game == read || kind != NoteKind::Variation;
        let kept = reached.clone().filter(|note| is_right(note.kind));
        text.clear();
        let lost = write_annotated(&game, picked.tags(), kept, to, |piece| text.extend(piece))?;
        (tags, notes) = (tags + lost.tags, notes + lost.notes);
        if game != read {
            notes += reached.filter(|note| !is_right(note.kind)).count();
        }
        if run.files.encoding.is_some() || run.style.json {
            characters +=
                String::from_utf8_lossy(&text).matches(char::REPLACEMENT_CHARACTER).count();
        }
        print(run, picked, &game, &text);
        Ok(())
    });
    // An empty input is more often a failed download than a wish for an empty file.
    if !has_records && run.printer.lock().draft.is_some() {
        run.fail_as_empty("game");
    }
    let losses = [
        (tags as u64, "tag"),
        (notes as u64, "note"),
        (run.comments, "comment line"),
        (characters as u64, "undecodable character"),
    ];
    let losses: Vec<_> = losses
        .iter()
        .filter(|loss| loss.0 > 0)
        .map(|&(count, noun)| counted(count, noun))
        .collect();
    run.is_lossless = losses.is_empty();
    if !losses.is_empty() {
        run.printer.complain(Status::Fine, format!("left out: {}", losses.join(", ")));
    }
}

fn print(run: &Run, picked: &Picked, game: &Game, text: &[u8]) {
    let state = &mut *run.printer.lock();
    if run.style.json {
        state.console.print_json_with(|out| {
            json::object(out, |object| {
                object.put("text", String::from_utf8_lossy(text));
                object.put("position", position(game.end()));
                run.origin(picked).put(object, &state.files);
            });
        });
    } else if state.console.is_terminal() {
        // A terminal may take a byte that is not UTF-8 for a command.
        state.console.print(&*String::from_utf8_lossy(text));
    } else {
        state.console.print(text);
    }
}
