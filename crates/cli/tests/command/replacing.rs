use crate::running::Folder;
use std::fs;
use std::os::unix::fs::PermissionsExt;

const GAMES: &str = "d3c5 1-0\nc4c3 0-1\n";
const TURNED: &str = "f5d6 1-0\nf5f6 0-1\n";
const TURN: &str = "convert --to lines --normalize";

#[test]
fn a_target_may_be_an_input_and_keeps_its_mode_and_its_links() {
    for files in ["a -o a", "a -o link", "link --output ./a", "- -o a <a"] {
        let folder = Folder::with(&[("a", &GAMES)]);
        let line = format!("chmod 640 a; ln -s a link; boardray othello {files} {TURN}");
        folder.run(&line).says(0, &[]);
        assert_eq!(
            (folder.read("a"), folder.names()),
            (TURNED.into(), vec!["a".into(), "link".into()])
        );
        assert_eq!(fs::metadata(folder.path("a")).unwrap().permissions().mode() & 0o777, 0o640);
        assert!(folder.path("link").is_symlink());
    }
}

#[test]
fn a_new_file_a_loose_link_and_a_pipe_are_written() {
    let folder = Folder::with(&[("a", &GAMES)]);
    let turn = format!("boardray othello a {TURN} -o");
    folder.run(&format!("umask 022; ln -s new link; {turn} link")).says(0, &[]);
    assert_eq!(folder.read("new"), TURNED);
    assert_eq!(fs::metadata(folder.path("new")).unwrap().permissions().mode() & 0o777, 0o644);
    assert_eq!(folder.run(&format!("mkfifo pipe; {turn} pipe & cat pipe")).out, TURNED);
    assert_eq!(folder.run(&format!("{turn} -")).out, TURNED);
    folder.run(&format!("{turn} /dev/stdout >>new")).says(0, &[]);
    assert_eq!(folder.read("new"), TURNED.repeat(2));
    folder.run(&format!("{turn} no/such")).says(1, &["no/such: "]);
}

#[test]
fn a_target_is_left_whole_if_anything_would_be_lost() {
    let (many, bad) = (GAMES.repeat(9000), format!("{GAMES}f5a1 1-0\n"));
    let tagged = "[Black \"Ann\"]\n1. f5 *\n";
    for (content, line, cause) in [
        (&*bad, "boardray othello a", "its bad records would be lost"),
        (&bad, "ln a b; trap 'rm b' 0; boardray othello - <b", "its bad records would be lost"),
        (tagged, "boardray othello a", "part of it would be lost"),
        (GAMES, "boardray othello a missing", "incomplete"),
        (GAMES, "boardray othello a --player Ann", "no game matches"),
        (GAMES, "echo f5a1 | boardray othello -", "no record has an answer"),
        (GAMES, "true | boardray othello -", "no game in it"),
        (&many, "ulimit -f 8; boardray othello a", "too large"),
    ] {
        let folder = Folder::with(&[("a", &content)]);
        folder.run(&format!("{line} {TURN} -o a")).says(1, &["a is left as it was", cause]);
        assert_eq!((folder.read("a"), folder.names()), (content.into(), vec!["a".into()]));
    }
}

#[test]
fn an_input_is_not_replaced_by_a_report() {
    let games = "f5d6c3 1-0\nf5f6e6 0-1\n";
    for question in ["convert --to lines --json", "replay", "openings"] {
        let folder = Folder::with(&[("a", &games)]);
        let outcome = folder.run(&format!("boardray othello a {question} -o a"));
        outcome.says(1, &["a is left as it was", "part of it would be lost"]);
        assert_eq!(folder.read("a"), games);
    }
}

#[test]
fn another_target_gets_the_good_records() {
    let folder = Folder::with(&[("a", &format!("{GAMES}f5a1 1-0\n")), ("b", &"old")]);
    folder.run(&format!("boardray othello a {TURN} -o b")).says(1, &["flips nothing"]);
    assert_eq!(folder.read("b"), TURNED);
}

#[test]
fn standard_output_may_not_be_an_input() {
    let folder = Folder::with(&[("a", &GAMES), ("b", &GAMES)]);
    for files in ["a", "b a", "- <a"] {
        folder.run(&format!("boardray othello {files} {TURN} >>a")).says(1, &["use -o"]);
        assert_eq!(folder.read("a"), GAMES);
    }
}
