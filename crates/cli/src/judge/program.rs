//! Running a solution on a list of cases, and the protocol that every harness speaks.
//!
//! A harness's last argument is a folder. Each line of `cases` there is 64 cells, the row and the
//! column as digits, and the color, or `-` for the rook. The harness appends lines to `answers`, and
//! holds none back, so that they outlast a crash:
//!
//! | Line | Meaning |
//! |---|---|
//! | `ready` | The solution is loaded. This comes first |
//! | `true`, `3` or anything else | The next call's answer |
//! | `!raised` | The next call threw. The rest of the file is the trace, and the harness exits |
//! | `!unfit` | The solution cannot be judged. The rest is the cause, and the harness exits |
//!
//! What a run of fewer than 16 cases prints may be shown, so that is not held back either. A longer
//! run may drop it, to save time.

use super::problem::Case;
use super::site::Site;
use super::tool::Words;
use super::{Unable, crash};
use std::fs::File;
use std::io::{self, Read};
use std::process::Command;
use std::time::Duration;

/// A call that takes longer than this hangs.
pub const CALL_LIMIT: Duration = Duration::from_secs(2);
const HASTY_CALL_LIMIT: Duration = Duration::from_millis(200);
const LOAD_LIMIT: Duration = Duration::from_secs(20);
const RUN_LIMIT: Duration = Duration::from_secs(120);
const MEGABYTES_LIMIT: u64 = 800;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Usual,
    /// It gives up on a call sooner, so a hang that it finds has to be confirmed.
    Hasty,
    /// It keeps what is printed.
    Listening,
    /// It also finds the line of a crash, which can take longer than a call may.
    Thorough,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Fault {
    /// The answer that was given.
    Wrong(String),
    /// The traceback.
    Exception(String),
    /// How the process ended, and what a sanitizer said.
    Crash(String),
    Hang,
}

#[derive(Clone)]
pub struct Failure {
    /// The case's place in the list.
    pub index: usize,
    pub fault: Fault,
    pub printed: String,
}

pub struct Program<'a> {
    pub site: &'a Site<'a>,
    pub words: Words,
}

impl Program<'_> {
    /// The first failure, if there is one.
    pub fn run(&self, cases: &[Case], pace: Pace) -> Result<Option<Failure>, Unable> {
        self.run_from(0, Duration::ZERO, cases, pace)
    }

    /// One process, after others that got through `done` cases in the time `spent`.
    fn run_from(
        &self,
        done: usize,
        spent: Duration,
        cases: &[Case],
        pace: Pace,
    ) -> Result<Option<Failure>, Unable> {
        let (site, workshop, name) = (self.site, self.site.workshop, &self.site.source.name);
        let lines: Vec<_> = cases[done..].iter().map(|case| case.to_bytes()).collect();
        workshop.write("cases", lines.as_flattened())?;
        let mut answers = Answers::new(File::open(workshop.write("answers", "")?)?, cases, done);

        let listens = matches!(pace, Pace::Listening | Pace::Thorough);
        let (mut total, mut answered_at, mut is_full) = (spent, Duration::ZERO, false);
        let ending = workshop.run(&mut self.command(pace), listens, |usage| {
            if answers.read().unwrap_or_default() {
                answered_at = usage.time;
            }
            (total, is_full) = (spent + usage.time, usage.megabytes > MEGABYTES_LIMIT);
            if cases.len() > 100_000 {
                workshop.progress.set(format!("Case {} of {}", answers.passed, cases.len()));
            }
            // Only what it has yet to print is worth waiting for, once all is known.
            let is_known = answers.wrong.is_some() || answers.are_all_right();
            let limit = match pace {
                _ if is_known && !listens => Duration::ZERO,
                _ if is_known => CALL_LIMIT,
                _ if !answers.is_ready => LOAD_LIMIT,
                Pace::Hasty => HASTY_CALL_LIMIT,
                Pace::Usual | Pace::Listening => CALL_LIMIT,
                Pace::Thorough => LOAD_LIMIT,
            };
            usage.time - answered_at < limit && total < RUN_LIMIT && !is_full
        })?;
        answers.read()?;
        if answers.are_all_right() {
            return Ok(None);
        }

        let rest = site.renamed(&String::from_utf8_lossy(&answers.unread));
        let (word, details) = rest.split_once('\n').unwrap_or_default();
        let (index, is_ready) = (answers.passed, answers.is_ready);
        let too_big = format!("uses more than {MEGABYTES_LIMIT} MB of memory");
        let fault = match (answers.wrong, ending.status) {
            (Some(answer), _) => Fault::Wrong(answer),
            _ if word == "!raised" && is_ready => Fault::Exception(details.into()),
            _ if word.starts_with('!') => {
                return Err(Unable(format!("{}\n{name} could not be judged", details.trim_end())));
            }
            (_, None) if !is_ready => {
                let how = if is_full { &too_big } else { "hangs" };
                return Err(Unable(format!("{name} {how} before any call")));
            }
            _ if !is_ready && pace != Pace::Thorough => return self.run(cases, Pace::Thorough),
            (_, Some(status)) if !is_ready => {
                let (said, how) = (site.users_part(&ending.err), crash::describe(status));
                return Err(Unable(format!("{said}{name} ended before any call: {how}")));
            }
            (_, Some(status)) => Fault::Crash(crash::summary(site, status, &ending.err)),
            _ if total >= RUN_LIMIT => {
                let (seconds, all) = (RUN_LIMIT.as_secs(), cases.len());
                return Err(Unable(format!(
                    "{name} is too slow to judge: in {seconds} s it passed {index} of {all} cases"
                )));
            }
            // A small leak, which LeetCode lets pass, adds up over so many more calls than it makes.
            _ if is_full && index > done => return self.run_from(index, total, cases, pace),
            _ if is_full => Fault::Crash(format!("the call {too_big}")),
            _ => Fault::Hang,
        };
        let printed =
            if matches!(fault, Fault::Crash(_)) { ending.out } else { ending.out + &ending.err };
        Ok(Some(Failure { index, fault, printed: site.renamed(&printed) }))
    }

    fn command(&self, pace: Pace) -> Command {
        let mut command = self.words.command();
        command.arg(self.site.workshop.path(".")).current_dir(self.site.workshop.path("work"));
        let symbolize = u8::from(pace == Pace::Thorough);
        let common = format!("symbolize={symbolize}:allow_addr2line=1:color=never");
        // LeetCode lets a solution leak. The small quarantine and the short stacks save time.
        let address = "detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=4:\
                       malloc_context_size=0";
        command.env("ASAN_OPTIONS", format!("{common}:{address}"));
        command.env("UBSAN_OPTIONS", format!("{common}:print_stacktrace=1"));
        command.env("RUST_BACKTRACE", symbolize.to_string());
        command.env("PYTHONHASHSEED", "0").env_remove("PYTHONUNBUFFERED");
        command
    }
}

/// Checks the answers as they come.
struct Answers<'a> {
    file: File,
    cases: &'a [Case],
    /// A line that is not yet whole, or the harness's last words.
    unread: Vec<u8>,
    is_ready: bool,
    passed: usize,
    wrong: Option<String>,
}

impl<'a> Answers<'a> {
    fn new(file: File, cases: &'a [Case], passed: usize) -> Self {
        Self { file, cases, unread: Vec::new(), is_ready: false, passed, wrong: None }
    }

    fn are_all_right(&self) -> bool {
        self.is_ready && self.passed == self.cases.len()
    }

    /// Whether a line came.
    fn read(&mut self) -> io::Result<bool> {
        self.file.read_to_end(&mut self.unread)?;
        let mut used = 0;
        for line in self.unread.split_inclusive(|&byte| byte == b'\n') {
            let Some(answer) = line.strip_suffix(b"\n") else { break };
            if self.wrong.is_some() || answer.starts_with(b"!") {
                break;
            }
            used += line.len();
            match self.cases.get(self.passed) {
                _ if !self.is_ready => self.is_ready = true,
                None => break,
                Some(case) if case.is_answered_by(answer) => self.passed += 1,
                Some(_) => self.wrong = Some(format!("{:.200}", String::from_utf8_lossy(answer))),
            }
        }
        self.unread.drain(..used);
        Ok(used > 0)
    }
}
