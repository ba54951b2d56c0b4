//! Telling the verdict.

use super::problem::{Case, Problem};
use super::program::{CALL_LIMIT, Fault};
use super::shrink::{FEW_CALLS, Finding};
use super::source::Source;
use crate::answer::Answer;
use crate::console::{Console, Status, printable_lines};
use boardray_core::{Direction, FREE, Square};
use serde_json::{Value, json};

pub enum Verdict {
    Accepted { cases: usize, sanitizers: Option<Vec<&'static str>>, dialect: Option<&'static str> },
    Wrong { passed: usize, cases: usize, finding: Finding },
}

pub fn show(
    console: &mut Console,
    source: &Source,
    problem: Problem,
    verdict: &Verdict,
    json: bool,
) {
    if let Verdict::Wrong { .. } = verdict {
        console.raise(Status::Bad);
    }
    if json {
        console.print_json(&as_json(problem, verdict));
    } else {
        console.print(printable_lines(&as_text(source, problem, verdict)));
    }
}

fn as_text(source: &Source, problem: Problem, verdict: &Verdict) -> String {
    let function = source.language.function(problem);
    let subject = format!("{} ({function}, LeetCode {})", source.name, problem.number());
    match verdict {
        Verdict::Accepted { cases, sanitizers, dialect } => {
            let checks = match sanitizers.as_deref() {
                None => dialect.map(|name| format!(", as {name}")).unwrap_or_default(),
                Some([]) => {
                    ". The compiler has no sanitizers, so a bad read could go unseen".into()
                }
                Some(names) => format!(", under {}", names.join(" and ")),
            };
            format!("Accepted: {cases} cases passed by {subject}{checks}.\n")
        }
        Verdict::Wrong { passed, cases, finding } => {
            let title = match finding.failure.fault {
                Fault::Wrong(_) => "Wrong answer",
                Fault::Exception(_) => "Exception",
                Fault::Crash(_) => "Crash",
                Fault::Hang => "Hang",
            };
            format!("{title}: {subject} fails case {} of {cases}.\n", passed + 1)
                + &details(finding)
        }
    }
}

fn details(Finding { earlier, case, failure, is_steady }: &Finding) -> String {
    let mut text = match earlier.len() {
        _ if !is_steady => {
            "It does not fail every time: look for memory that is never set, or for \
                            chance. It failed on:\n"
                .into()
        }
        0 => "Shrunk until no piece can go, the input is:\n".into(),
        count => {
            let mut text =
                "The answer depends on earlier calls: alone, this case passes. Look for \
                            a global, static or\nclass variable, a default argument or a cache. "
                    .to_owned();
            if count <= FEW_CALLS {
                text += "After a call with:\n\n";
                earlier.iter().for_each(|call| text += &(call.input() + "\n"));
                text + "\nit fails on:\n"
            } else {
                text + &format!("After {count} other calls, it fails on:\n")
            }
        }
    };
    let given = match &failure.fault {
        Fault::Wrong(answer) => answer.clone(),
        Fault::Exception(traceback) => format!("an exception\n{}", indented(traceback, 40)),
        Fault::Crash(cause) => format!("a crash\n{}", indented(cause, 40)),
        Fault::Hang => format!("no answer in {} s (time limit exceeded)", CALL_LIMIT.as_secs()),
    };
    text += &format!("\n{}\n\nExpected: {}\nGiven:    {given}\n\n", case.input(), expected(case));
    text += &reason(case);
    if !failure.printed.trim().is_empty() {
        text += &format!("\nIt printed:\n{}\n", indented(&failure.printed, 20));
    }
    text
}

fn as_json(problem: Problem, verdict: &Verdict) -> Value {
    match verdict {
        Verdict::Accepted { cases, sanitizers, .. } => json!({
            "problem": problem.number(),
            "verdict": "accepted",
            "cases": cases,
            "sanitizers": sanitizers.clone().unwrap_or_default(),
        }),
        Verdict::Wrong { passed, cases, finding } => {
            let (word, given) = match &finding.failure.fault {
                Fault::Wrong(answer) => ("wrong", Some(answer)),
                Fault::Exception(traceback) => ("exception", Some(traceback)),
                Fault::Crash(cause) => ("crash", Some(cause)),
                Fault::Hang => ("hang", None),
            };
            let shown = finding.earlier.iter().filter(|_| finding.earlier.len() <= FEW_CALLS);
            json!({
                "problem": problem.number(),
                "verdict": word,
                "cases": cases,
                "passed": passed,
                "input": finding.case.input(),
                "expected": expected(&finding.case),
                "given": given,
                "steady": finding.is_steady,
                "earlier_calls": finding.earlier.len(),
                "earlier_inputs": shown.map(Case::input).collect::<Value>(),
            })
        }
    }
}

fn expected(case: &Case) -> String {
    match case.color {
        Some(_) => (case.expected() == 1).to_string(),
        None => case.expected().to_string(),
    }
}

fn reason(case: &Case) -> String {
    let (answer, rays) = match case.color {
        Some(color) => (Answer::one_move(case.board, case.square, color), String::new()),
        None => (Answer::rook(case.board), rook_rays(case)),
    };
    answer.map(|answer| answer.in_full() + &rays).unwrap_or_default()
}

fn rook_rays(&Case { board, square: rook, .. }: &Case) -> String {
    let straight =
        Direction::ALL.map(|direction| (direction.name(), direction)).into_iter().step_by(2);
    let lines = straight.map(|(name, direction)| {
        let places = (1..).map(|steps| direction.advance((rook.row(), rook.col()), steps));
        let mut squares = places.map_while(|(row, col)| Square::new(row, col).ok());
        let met = match squares.find(|square| board[square.index()] != FREE) {
            None => "the edge comes first".into(),
            Some(square) => {
                let piece = if board[square.index()] == b'p' { "pawn" } else { "bishop" };
                let (row, col) = (square.row(), square.col());
                format!("a {piece} comes first, on {square:#} (row {row}, col {col})")
            }
        };
        format!("  {name:6} {met}\n")
    });
    lines.collect()
}

/// At most about `limit` lines: the first and the last of them.
fn indented(text: &str, limit: usize) -> String {
    let mut lines: Vec<_> = text.trim_end().lines().map(|line| format!("  {line:.400}")).collect();
    if lines.len() > limit {
        lines.dedup();
    }
    if lines.len() > limit {
        lines.splice(limit / 2..lines.len() - limit / 2, ["  ...".into()]);
    }
    lines.join("\n")
}
