//! The `boardray` command. `docs/command.md` and `docs/judge.md` are its manual.
//!
//! A `run` reads its `inputs` as one stream of records, and keeps those of the `selection`. Each of
//! the `questions` turns a record into an `answer`, at once or through the `workers`. The `printer`
//! puts the answers in order on the `console`, and the `output` may replace a `target` with them.

mod answer;
mod arguments;
mod console;
mod convert;
mod inputs;
mod json;
#[cfg(unix)]
mod judge;
mod openings;
mod output;
mod printer;
mod progress;
mod questions;
mod record;
mod run;
mod selection;
mod signals;
mod target;
mod workers;

use arguments::{Arguments, Command};
use clap::CommandFactory;
use console::{Console, Status};
use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    workers::share_one_heap_if_limited();
    ExitCode::from(obey(Console::new()) as u8)
}

fn obey(mut console: Console) -> Status {
    match Arguments::read() {
        Err(help) if !help.use_stderr() => console.print(help.to_string()),
        Err(error) => console.complain(Status::Unable, error.to_string().trim_end()),
        Ok(Arguments { command, style }) => match command {
            Command::Othello(asked) => return questions::othello(console, *asked, style),
            Command::Chess(asked) => return questions::chess(console, asked, style),
            Command::Judge { solution } => {
                judge::judge(&mut console, &solution, style.json);
                return console.finish(Status::Unable);
            }
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "boardray", &mut script);
                console.print(script);
            }
        },
    }
    console.finish(Status::Bad)
}

#[cfg(not(unix))]
mod judge {
    use crate::console::{Console, Status};

    pub fn judge(console: &mut Console, _: &std::path::Path, _: bool) {
        console.complain(Status::Unable, "the judge needs a Unix system; on Windows, use WSL");
    }
}
