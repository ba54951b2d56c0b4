use crate::questions::{START, WIPEOUT, ask};
use crate::running::{boardray, feed};
use std::io::{BufRead, BufReader, Write};

#[test]
fn many_records_get_a_line_each_and_a_bad_one_stops_nothing() {
    let outcome = ask("othello - replay", format!("f5\nf5a1\n{WIPEOUT}\n"));
    assert_eq!(
        outcome.out,
        "1: Discs so far: Black 4, White 1; White to move\n3: Final score: Black 64, White 0\n"
    );
    assert_eq!(outcome.err, "standard input:2:3: move 2, a1 by White, flips nothing (record 2)\n");
    assert_eq!(outcome.code, Some(1));
    ask("chess - rook", "8/8/8/8/8/8/8/8\nR6p/8/8/8/8/8/8/8\n")
        .says(1, &["standard input:1:1: ", "2: The rook can capture 1: h8\n"]);
}

#[test]
fn answers_come_while_the_pipe_is_open_and_a_reader_may_leave() {
    let mut child = boardray().args(["othello", "-", "moves"]).spawn().unwrap();
    let (mut pipe, mut line) = (child.stdin.take().unwrap(), String::new());
    let records = format!("{START} X\n").repeat(5);
    pipe.write_all(records.as_bytes()).unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line, "1: Legal moves for Black: d3 c4 f5 e6\n");
    while pipe.write_all(records.as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn under_a_limit_on_addresses_no_thread_reserves_a_heap() {
    use std::process::{Command, Stdio};
    let mut shell = Command::new("sh");
    let script = "ulimit -v 1000000 && exec \"$0\" othello - perft 5";
    shell.args(["-c", script, env!("CARGO_BIN_EXE_boardray")]);
    let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    write!(child.stdin.as_mut().unwrap(), "{}", format!("{START} X\n").repeat(5)).unwrap();
    let answer = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert!(answer.contains("1396"), "{answer}");
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let kilobytes = status.split("VmPeak:").nth(1).unwrap().split_whitespace().next().unwrap();
    assert!(kilobytes.parse::<u32>().unwrap() < 64 << 10, "{kilobytes} KB");
    assert!(child.wait_with_output().unwrap().status.success());
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_an_error() {
    for arguments in ["othello - replay", "othello - convert --to pgn", "--help", "completions zsh"]
    {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        feed(boardray().args(arguments.split(' ')).stdout(full), "f5")
            .says(1, &["standard output: "]);
    }
}

#[test]
fn control_characters_are_written_out() {
    for arguments in ["othello @ moves", "othello - move @", "othello - moves @", "@", "judge @.c"]
    {
        let outcome = ask(&arguments.replace('@', "a\x1b[2J\u{9b}\r"), START);
        outcome.says(outcome.code.unwrap().max(1), &["a\\u001b[2J\\u009b\\u000d"]);
    }
    for arguments in ["othello - replay --json", "othello - convert --to pgn"] {
        ask(arguments, "[Black \"a\u{9b}\x07b\"]\n1. f5 *\n").says(0, &["a\\u009", "\\u0007b"]);
    }
}
