//! Where the answers go, and whether they may take a file's place.

use crate::arguments::Files;
use crate::console::{Status, file_name};
use crate::printer::Printer;
use crate::{signals, target};
use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

/// How long a signal waits for the output's reader to take the last answers.
const PATIENCE: Duration = Duration::from_secs(2);

/// Points the printer at the output, and has it tidy up after a signal. The result is whether the
/// output is to replace an input.
pub fn open(printer: &Arc<Printer>, files: &Files) -> Result<bool, String> {
    let standard = target::identity_of_standard_output();
    let is_elsewhere =
        |path: &&Path| *path != "-" && (standard.is_none() || target::identity(path) != standard);
    let path = files.output.as_deref().filter(is_elsewhere);
    let output = path.map_or(standard, target::identity);
    let same =
        files.inputs.iter().find(|input| output.is_some() && target::identity(input) == output);
    if let (Some(input), None) = (same, path) {
        let name = file_name(input);
        return Err(format!("{name}: it is also standard output; to replace a file, use -o"));
    }

    let (watched, may_block) = (Arc::clone(printer), !path.is_some_and(target::is_replaced));
    signals::on_stop(move || {
        if may_block {
            let _ = thread::Builder::new().stack_size(64 << 10).spawn(|| {
                thread::sleep(PATIENCE);
                signals::obey();
            });
        }
        watched.interrupt();
    })
    .map_err(|error| format!("the command cannot watch for Ctrl-C: {error}"))?;

    if let Some(path) = path {
        // Held from here, so that no signal falls between making the draft and knowing of it.
        let (mut state, name) = (printer.lock(), file_name(path));
        let (file, draft) = target::open(path).map_err(|error| format!("{name}: {error}"))?;
        state.console.redirect(file, name);
        state.draft = draft;
    }
    Ok(same.is_some())
}

/// Waits for the last answers, and gives the exit status. With an `objection`, or after a signal,
/// which may have cut the input short, the file of `-o` is left as it was.
pub fn close(printer: &Printer, files: &Files, objection: Option<&str>) -> Status {
    let mut state = printer.finish();
    let status = state.console.finish(Status::Bad);
    state.obey_signal();
    let (Some(draft), Some(path)) = (state.draft.take(), &files.output) else { return status };
    let cause = match objection.or(state.console.is_closed().then_some("the output is incomplete"))
    {
        Some(cause) => cause.into(),
        None => match draft.commit() {
            Ok(()) => return status,
            Err(error) => error.to_string(),
        },
    };
    state.console.complain(Status::Bad, &format!("{} is left as it was: {cause}", file_name(path)));
    status.max(Status::Bad)
}
