//! Judging someone's solution to LeetCode 1958 or 999.
//!
//! `source` reads the file, one of the `languages` joins it to its harness at a `site`, `program`
//! runs that on the `cases`, `shrink` makes a failure small, and `report` shows it. Every process
//! is started, and ended, by the `workshop`.

mod cases;
mod crash;
mod languages;
mod problem;
mod program;
mod report;
mod shrink;
mod site;
mod source;
mod tool;
mod usage;
mod workshop;

use crate::console::{Console, Status};
use crate::signals;
use problem::{Case, Problem};
use program::{Failure, Fault, Pace, Program};
use report::Verdict;
use site::{Built, Site};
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
            let site = Site { workshop: &workshop, source: &source, problem };
            let built = (source.language.build)(&site)?;
            let verdict = verdict(&built, problem);
            if !matches!(verdict, Ok(Verdict::Accepted { .. })) && !built.remarks.is_empty() {
                console.complain(Status::Fine, built.remarks.trim_end());
            }
            report::show(console, &source, problem, &verdict?, json);
            Ok(())
        })
    });
    console.progress.stop();
    if signals::has_come() {
        signals::obey();
    }
    if let Err(Unable(cause)) = outcome {
        console.complain(Status::Unable, cause.trim_end());
    }
}

fn verdict(built: &Built, problem: Problem) -> Result<Verdict, Unable> {
    let cases = cases::all(problem);
    let (mut program, mut dialect) = (&built.program, None);
    let mut outcome = first_failure(program, &cases);
    if let Some((name, other)) = &built.dialect
        && !matches!(outcome, Ok(None))
    {
        // The file was meant for the one in which it gets further.
        let reach = |outcome: &Result<Option<Failure>, Unable>| {
            let failure = outcome.as_ref().ok()?;
            Some(failure.as_ref().map_or(cases.len(), |failure| failure.index))
        };
        let second = first_failure(other, &cases);
        if reach(&second) >= reach(&outcome) {
            (program, dialect, outcome) = (other, Some(*name), second);
        }
    }
    let Some(failure) = outcome? else {
        let sanitizers = built.sanitizers.clone();
        return Ok(Verdict::Accepted { cases: cases.len(), sanitizers, dialect });
    };
    program.site.workshop.progress.set("Shrinking the board".into());
    let passed = failure.index;
    let finding = shrink::shrink(program, &cases, failure)?;
    Ok(Verdict::Wrong { passed, cases: cases.len(), finding })
}

fn first_failure(program: &Program, cases: &[Case]) -> Result<Option<Failure>, Unable> {
    let failure = program.run(cases, Pace::Usual)?;
    if let Some(stall) = failure.as_ref().filter(|failure| failure.fault == Fault::Hang)
        && program.run(&cases[stall.index..=stall.index], Pace::Hasty)?.is_none()
    {
        // Where only the clock can be read, a busy machine can stall any program once.
        return program.run(cases, Pace::Usual);
    }
    Ok(failure)
}
