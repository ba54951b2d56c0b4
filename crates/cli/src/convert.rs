//! Writing each game in another format.

use crate::answer::position;
use crate::arguments::Side;
use crate::json;
use crate::run::Run;
use boardray_core::text::games::{Format, write_game};

pub fn each(run: &mut Run, to: Format, normalize: bool, side: Side) {
    let mut text = Vec::new();
    let has_records = run.each(|run, picked| {
        let game = picked.game(side)?;
        let game = if normalize { game.normalize().0 } else { game };
        text.clear();
        write_game(&game, picked.tags(), to, |piece| text.extend(piece))?;
        run.has_losses |= to == Format::Lines && picked.tags().next().is_some();
        let state = &mut *run.printer.lock();
        if run.style.json {
            state.console.print_json_with(|out| {
                json::object(out, |object| {
                    object.put("text", String::from_utf8_lossy(&text));
                    object.put("position", position(game.end()));
                    run.origin(picked).put(object, &state.files);
                });
            });
        } else if state.console.is_terminal() {
            // A terminal may take a byte that is not UTF-8 for a command.
            state.console.print(&*String::from_utf8_lossy(&text));
        } else {
            state.console.print(&text);
        }
        Ok(())
    });
    // An empty input is more often a failed download than a wish for an empty file.
    if !has_records && run.printer.lock().draft.is_some() {
        run.fail_as_empty("game");
    }
}
