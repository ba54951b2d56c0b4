//! Running a solution on a list of cases.
//!
//! A driver's last argument is a folder. It reads `cases` there, and keeps the number of calls that
//! it has begun in `begun`, which it maps into memory so that the number outlasts a crash. It stops
//! at the first failure, and writes `verdict`: a word, a line break, and any details. If it stops
//! because it is `full` of leaked memory, a new process goes on from that number.

use super::Unable;
use super::problem::Case;
use super::source::Source;
use super::workshop::{Ending, Workshop};
use std::ffi::OsString;
use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};
use std::time::Duration;

/// A call that takes longer than this hangs.
pub const CALL_LIMIT: Duration = Duration::from_secs(2);
const HASTY_CALL_LIMIT: Duration = Duration::from_millis(200);
const LOAD_LIMIT: Duration = Duration::from_secs(20);
const RUN_LIMIT: Duration = Duration::from_secs(120);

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
    pub workshop: &'a Workshop,
    pub source: &'a Source,
    pub words: Vec<OsString>,
}

impl Program<'_> {
    pub fn check_start(&self) -> Result<(), Unable> {
        self.run(&[], Pace::Thorough).map(drop)
    }

    /// The first failure, if there is one.
    pub fn run(&self, cases: &[Case], pace: Pace) -> Result<Option<Failure>, Unable> {
        let bytes: Vec<_> = cases.iter().map(|case| case.to_bytes()).collect();
        self.workshop.write("cases", bytes.as_flattened())?;
        self.run_from(0, Duration::ZERO, cases, pace)
    }

    /// One process, after others that got through `done` cases in the time `total`.
    fn run_from(
        &self,
        done: usize,
        mut total: Duration,
        cases: &[Case],
        pace: Pace,
    ) -> Result<Option<Failure>, Unable> {
        let (workshop, name) = (self.workshop, &self.source.name);
        let verdict = workshop.write("verdict", "")?;
        let counter = File::open(workshop.write("begun", (done as u32).to_ne_bytes())?)?;
        let begun = || {
            let mut bytes = [0; 4];
            counter.read_exact_at(&mut bytes, 0).map_or(0, |()| u32::from_ne_bytes(bytes) as usize)
        };

        let listens = matches!(pace, Pace::Listening | Pace::Thorough);
        let (mut seen, mut still) = (done, Duration::ZERO);
        let ending = workshop.run(&mut self.command(pace), listens, |gap| {
            let now = begun();
            still = if std::mem::replace(&mut seen, now) == now { still + gap } else { gap };
            total += gap;
            if cases.len() > 100_000 {
                workshop.progress.set(format!("Case {now} of {}", cases.len()));
            }
            let limit = match pace {
                _ if now == done => LOAD_LIMIT,
                Pace::Hasty => HASTY_CALL_LIMIT,
                Pace::Usual | Pace::Listening => CALL_LIMIT,
                Pace::Thorough => LOAD_LIMIT,
            };
            still < limit && total < RUN_LIMIT
        })?;

        let verdict = String::from_utf8_lossy(&fs::read(verdict)?).into_owned();
        let (word, details) = verdict.split_once('\n').unwrap_or_default();
        let index = begun().checked_sub(1).filter(|&index| index < cases.len());
        let fault = match (word, index, ending.status) {
            ("accepted", ..) => return Ok(None),
            ("unfit", ..) => return Err(Unable(format!("{details}{name} could not be judged"))),
            ("full", Some(last), _) => return self.run_from(last + 1, total, cases, pace),
            ("wrong", ..) => Fault::Wrong(details.into()),
            ("raised", ..) => Fault::Exception(details.into()),
            (_, None, None) => return Err(Unable(format!("{name} hangs before any call"))),
            (_, None, Some(_)) if pace != Pace::Thorough => {
                return self.run(cases, Pace::Thorough);
            }
            (_, None, Some(status)) => {
                let (how, said) = (describe(status), ending.err.lines().take(20));
                let said: String = said.map(|line| format!("{line:.400}\n")).collect();
                return Err(Unable(format!("{said}{name} ended before any call: {how}")));
            }
            (_, Some(index), None) if total >= RUN_LIMIT => {
                let (seconds, all) = (RUN_LIMIT.as_secs(), cases.len());
                return Err(Unable(format!(
                    "{name} is too slow to judge: in {seconds} s it passed {index} of {all} cases"
                )));
            }
            (_, _, None) => Fault::Hang,
            (_, _, Some(status)) => Fault::Crash(self.crash(status, &ending)),
        };
        let index = index.ok_or_else(|| Unable(format!("{name} has damaged the judge's files")))?;
        let printed =
            if matches!(fault, Fault::Crash(_)) { ending.out } else { ending.out + &ending.err };
        Ok(Some(Failure { index, fault, printed }))
    }

    fn command(&self, pace: Pace) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).arg(self.workshop.path("."));
        let symbolize = u8::from(pace == Pace::Thorough);
        // LeetCode lets a solution leak. The small quarantine and the short stacks save time.
        let address = format!(
            "symbolize={symbolize}:detect_leaks=0:handle_abort=1:handle_sigill=1:color=never:\
             quarantine_size_mb=4:malloc_context_size=0:hard_rss_limit_mb=2048"
        );
        command.env("ASAN_OPTIONS", address);
        command
            .env("UBSAN_OPTIONS", format!("symbolize={symbolize}:print_stacktrace=1:color=never"));
        command.env("PYTHONHASHSEED", "0").env_remove("PYTHONUNBUFFERED");
        command.current_dir(self.workshop.path("work"));
        command
    }

    /// The lines of a long report that say what went wrong, and where in the user's file.
    fn crash(&self, status: ExitStatus, ending: &Ending) -> String {
        const CAUSES: [&str; 5] =
            ["runtime error: ", "Assertion ", "terminate called", "what():", "AddressSanitizer: "];
        let (mut causes, mut places) = (Vec::new(), Vec::new());
        for line in ending.err.lines().map(str::trim) {
            if line.starts_with('#') {
                places.extend(self.place(line).filter(|place| !places.contains(place)));
            } else if let Some((_, cause)) = line.split_once("ERROR: AddressSanitizer: ") {
                let kind = cause.split(" on ").next().unwrap_or(cause);
                causes.extend(causes.is_empty().then(|| format!("AddressSanitizer: {kind}")));
            } else if places.is_empty() && CAUSES.iter().any(|cause| line.contains(cause)) {
                causes.push(format!("{line:.400}"));
            }
        }
        if causes.is_empty() {
            causes.push(describe(status));
        }
        causes.into_iter().take(4).chain(places.into_iter().take(4)).collect::<Vec<_>>().join("\n")
    }

    /// Where a frame of a stack trace is, if in the user's file. The judge has a `driver.c` too, and
    /// the C library an `assert/assert.c`, so the file's own name is not enough.
    fn place(&self, frame: &str) -> Option<String> {
        let name = &self.source.name;
        let path = format!("{}:", name.trim_start_matches("./"));
        let (before, line) = frame.rsplit_once(&path)?;
        let is_whole = before.ends_with(' ')
            || before.ends_with(" ./")
            || before.ends_with('/') && before.contains(" /");
        let is_the_judges = frame.contains(&*self.workshop.path("").to_string_lossy());
        (is_whole && !is_the_judges).then(|| format!("at {name}:{line}"))
    }
}

fn describe(status: ExitStatus) -> String {
    match status.signal() {
        Some(signal) => match signal_hook::low_level::signal_name(signal) {
            Some(name) => format!("the program was killed by {name}"),
            None => format!("the program was killed by signal {signal}"),
        },
        None => format!("the program exited with status {}", status.code().unwrap_or_default()),
    }
}
