//! The `boardray` command. `docs/command.md` and `docs/judge.md` are its manual.

mod answer;
mod arguments;
mod console;
mod input;
#[cfg(unix)]
mod judge;
mod progress;
mod questions;
mod records;

use arguments::{Arguments, Command};
use clap::CommandFactory;
use console::{Console, Status};
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut console = Console::new();
    let mut if_unwritten = Status::Bad;
    match Arguments::read() {
        Err(help) if !help.use_stderr() => console.print(help.to_string()),
        Err(error) => console.complain(Status::Unable, error.to_string().trim_end()),
        Ok(Arguments { command, style }) => match command {
            Command::Othello { file, check, question } => {
                questions::othello(&mut console, &file, question, check, style);
            }
            Command::Chess { file, question } => {
                questions::chess(&mut console, &file, question, style);
            }
            Command::Judge { solution } => {
                if_unwritten = Status::Unable;
                judge::judge(&mut console, &solution, style.json);
            }
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "boardray", &mut script);
                console.print(script);
            }
        },
    }
    ExitCode::from(console.finish(if_unwritten) as u8)
}

#[cfg(not(unix))]
mod judge {
    use crate::console::{Console, Status};

    pub fn judge(console: &mut Console, _: &std::path::Path, _: bool) {
        console.complain(Status::Unable, "the judge needs a Unix system; on Windows, use WSL");
    }
}
