use crate::questions::{START, WIPEOUT};
use crate::running::{Folder, Outcome};
use rustix::process::{Pid, Signal, kill_process};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::Child;

/// Starts the command on an input that stays open. When this returns, it has read `records`, since
/// more blank lines have followed them than a pipe and the command's buffers hold.
fn start(folder: &Folder, line: &str, records: &str) -> Child {
    let mut child = folder.shell(line).spawn().unwrap();
    let input = format!("{records}{}", "\n".repeat(1 << 21));
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

fn stop(mut child: Child, signal: Signal) -> Outcome {
    let _open = child.stdin.take();
    kill_process(Pid::from_child(&child), signal).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(signal.as_raw()));
    output.into()
}

#[test]
fn an_answer_does_not_wait_for_a_slow_record_after_it() {
    let folder = Folder::with(&[("a", &format!("{WIPEOUT} 64-0\n{WIPEOUT} 64-0\nf5 1-0\n"))]);
    let mut child = folder.shell("exec boardray othello a perft 40").spawn().unwrap();
    let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().take(2);
    assert_eq!(lines.map(Result::unwrap).collect::<Vec<_>>(), ["1: 1", "2: 1"]);
    stop(child, Signal::TERM);
}

#[test]
fn a_signal_prints_the_answers_that_wait_behind_a_slow_record() {
    let over = format!("{:-<64} X\n", "X");
    let records = format!("{over}{START} X\n{}", over.repeat(3));
    let line = "exec boardray othello - solve --max-empties 60";
    let outcome = stop(start(&Folder::with(&[]), line, &records), Signal::TERM);
    let answers = [1, 3, 4].map(|number| format!("{number}: The game is over: Black wins by 64\n"));
    assert!(outcome.out.starts_with(&answers.concat()), "{outcome:?}");
}

#[test]
fn a_signal_leaves_the_target_and_no_other_file() {
    let folder = Folder::with(&[("a", &"old")]);
    let line = "exec boardray othello - convert --to pgn -o a";
    let child = start(&folder, line, &"f5d6 1-0\n".repeat(9000));
    assert_eq!(folder.names().len(), 2);
    stop(child, Signal::TERM);
    assert_eq!((folder.read("a"), folder.names()), ("old".into(), vec!["a".into()]));
}

#[test]
fn a_signal_ends_a_command_whose_output_nobody_takes() {
    let folder = Folder::with(&[("a", &"f5d6 1-0\n".repeat(90_000))]);
    let mut child = folder.shell("exec boardray othello a replay --json").spawn().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    output.fill_buf().unwrap();
    stop(child, Signal::TERM);
}

#[test]
fn a_signal_that_the_caller_ignores_is_ignored() {
    let line = "trap '' HUP; exec boardray othello - replay";
    let child = start(&Folder::with(&[]), line, "f5 1-0\nf5 1-0\nf5 1-0\n");
    kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
    Outcome::from(child.wait_with_output().unwrap()).says(0, &["3: "]);
}
