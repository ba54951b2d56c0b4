//! Judging someone's solution to LeetCode 1958 or 999.
//!
//! `source` reads the file, `build` joins it to a driver from `harness/`, `program` runs that on
//! the `cases`, `shrink` makes a failure small, and `report` shows it. Every process is started,
//! and ended, by the `workshop`.

mod build;
mod cases;
mod problem;
mod program;
mod report;
mod shrink;
mod source;
mod workshop;

use crate::console::{Console, Status};
use problem::Problem;
use program::{Fault, Pace};
use report::Verdict;
use source::Source;
use std::path::Path;
use workshop::Workshop;

/// Why there is no verdict.
pub struct Unable(String);

impl From<std::io::Error> for Unable {
    fn from(error: std::io::Error) -> Self {
        Self(format!("the judge could not work in its temporary folder: {error}"))
    }
}

pub fn judge(console: &mut Console, path: &Path, json: bool) {
    console.progress.set("Building".into());
    console.progress.start();
    let outcome = Source::read(path).and_then(|source| {
        let workshop = Workshop::open(console.progress.clone())?;
        source.problems()?.into_iter().try_for_each(|problem| {
            let verdict = verdict(console, &workshop, &source, problem)?;
            report::show(console, &source, problem, &verdict, json);
            Ok(())
        })
    });
    console.progress.stop();
    workshop::obey_signal();
    if let Err(Unable(cause)) = outcome {
        console.complain(Status::Unable, cause.trim_end());
    }
}

fn verdict(
    console: &mut Console,
    workshop: &Workshop,
    source: &Source,
    problem: Problem,
) -> Result<Verdict, Unable> {
    let built = build::build(workshop, source, problem)?;
    if !built.warnings.is_empty() {
        console.complain(Status::Fine, built.warnings.trim_end());
    }
    let (program, cases) = (&built.program, cases::all(problem));
    let mut failure = program.run(&cases, Pace::Usual)?;
    if let Some(stall) = failure.as_ref().filter(|failure| failure.fault == Fault::Hang)
        && program.run(&cases[stall.index..=stall.index], Pace::Hasty)?.is_none()
    {
        // A busy machine can stall any program once.
        failure = program.run(&cases, Pace::Usual)?;
    }
    match failure {
        Some(failure) => {
            workshop.progress.set("Shrinking the board".into());
            let passed = failure.index;
            let finding = shrink::shrink(program, &cases, failure)?;
            Ok(Verdict::Wrong { passed, cases: cases.len(), finding })
        }
        None if built.may_lack_return => Err(Unable(format!(
            "{} passed every case, but may have done so by luck: add the missing `return`",
            source.name
        ))),
        None => Ok(Verdict::Accepted { cases: cases.len(), sanitizers: built.sanitizers }),
    }
}
