use crate::running::{Outcome, boardray, feed};
use serde_json::{Value, json};

pub const START: &str = "---------------------------OX------XO---------------------------";
const ROOK: &str = "8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8 w - - 0 1";
/// One of the shortest games: Black takes every disc in nine moves.
pub const WIPEOUT: &str = "d3 c3 b3 d2 e1 d6 d7 e3 f4";

pub fn ask(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    feed(boardray().args(arguments.split(' ')), input)
}

#[test]
fn one_record_gets_a_diagram_and_its_answer() {
    let white = format!("{START} O");
    for (arguments, input, answer) in [
        ("othello - moves", START, "Legal moves for Black: d3 c4 f5 e6\n"),
        ("othello - moves", &white, "Legal moves for White: e3 f4 c5 d6\n"),
        ("othello - moves b", &white, "3  .  .  . [.] .  .  .  .\n"),
        ("othello - move E3 W", START, "White on e3 (row 2, col 4) is legal"),
        ("othello - replay", WIPEOUT, "Final score: Black 64, White 0\n"),
        ("othello - replay", "f5", "f4 d6 f6\nDiscs so far: Black 4, White 1\n"),
        ("othello - replay", "", "Discs so far: Black 2, White 2\n"),
        ("chess - rook", ROOK, "The rook can capture 3: d6 b5 f5\n"),
        ("chess -", ROOK, "The rook can capture 3: d6 b5 f5\n"),
        ("chess - attacks d6", ROOK, "Attacks: c5 e5\nCaptures: none\n"),
    ] {
        ask(arguments, input).says(0, &["   a  b  c  d  e  f  g  h\n", answer]);
    }
    assert_eq!(ask("othello - perft 6", START).out, "8200\n");
}

#[test]
fn a_question_about_a_game_is_about_its_last_position() {
    let drawn = ask("othello - replay", "f5").out;
    for input in ["f5", &format!("{START} X f5"), "(;GM[Othello]B[f5];)", &drawn] {
        ask("othello - moves", input).says(0, &["Legal moves for White: f4 d6 f6\n"]);
    }
    ask("othello - moves", WIPEOUT).says(0, &["the game is over"]);
}

#[test]
fn a_chess_position_with_moves_after_it_is_refused() {
    let diagram = ask("chess - rook", ROOK).out;
    for input in [
        format!("{ROOK} moves d5d6"),
        format!("{diagram}1. Rxd6"),
        format!("{ROOK}\nRxd6+ d1=Q\n"),
        format!("{ROOK}\nd5d6 d2d1q\n"),
        format!("{ROOK}\n1. Rxd6 d1=Q\n"),
        format!("[FEN \"{ROOK}\"]\n\n1. Rxd6 *\n"),
    ] {
        ask("chess - rook", input).says(1, &["moves follow the"]);
    }
}

#[test]
fn a_pasted_input_is_answered_as_it_asks() {
    let rows = START.replace('-', ".").replace('O', "W").replace('X', "B");
    let cells: Vec<_> = rows.chars().collect();
    let board = json!(cells.chunks(8).collect::<Vec<_>>());
    for input in [
        format!("Input: board = {board}, rMove = 2, cMove = 4, color = \"W\"\nOutput: true"),
        format!("board =\n{board}\nrMove =\n2\ncMove =\n4\ncolor =\n\"W\"\n"),
        format!("{board}\n2\n4\n\"W\"\n"),
    ] {
        for arguments in ["othello -", "othello - move --check"] {
            ask(arguments, &input).says(0, &["White on e3 (row 2, col 4) is legal"]);
        }
        ask("othello - move B", &input).says(0, &["Black on e3 (row 2, col 4) is not legal"]);
        ask("othello - move d3", &input).says(0, &["White on d3 (row 2, col 3) is not legal"]);
    }
    let off = format!("board = {board}, rMove = 8, cMove = 4, color = \"W\"");
    ask("othello -", off).says(1, &["rMove must be from 0 to 7"]);
    ask("othello - move", START).says(2, &["no rMove"]);
}

#[test]
fn a_short_row_of_a_pasted_rook_input_is_answered_and_named() {
    let rows = [".......", "...p....", "........", ".p.R.B.p"].into_iter().chain(["........"; 4]);
    let board = json!(rows.map(|row| row.chars().collect::<Vec<_>>()).collect::<Vec<_>>());
    let outcome = ask("chess -", format!("Input: board = {board}"));
    outcome.says(0, &["   a  b  c", "The rook can capture 2: d7 b5\n"]);
    assert!(outcome.err.contains("row 1 is short"), "{outcome:?}");
}

#[test]
fn an_illegal_move_exits_with_1_only_under_check() {
    ask("othello - move a1", START).says(0, &["not legal"]);
    ask("othello - move a1 --check", START).says(1, &["not legal"]);
    ask("othello - move d3 --check", START).says(0, &["is legal"]);
}

#[test]
fn json_has_the_answer_and_where_its_record_stood() {
    let object =
        |arguments, input| serde_json::from_str::<Value>(&ask(arguments, input).out).unwrap();
    assert_eq!(object("--json othello - moves", START)["moves"], json!(["d3", "c4", "f5", "e6"]));
    assert_eq!(object("othello - move d3 --json", START)["flips"], json!(["d4"]));
    assert_eq!(object("chess - rook --json", ROOK)["captures"], json!(["d6", "b5", "f5"]));
    let over = object("othello - replay --json", WIPEOUT);
    assert_eq!(
        json!([over["black"], over["white"], over.get("turn").unwrap()]),
        json!([64, 0, null])
    );
    let open = object("othello - replay --json", "\n[Black \"Ann\"]\n1. f5 0-1");
    assert_eq!(
        json!([open["turn"], open["line"], open["tags"]["Black"], open["result"]]),
        json!(["W", 2, "Ann", {"winner": "W"}])
    );
}

#[test]
fn svg_draws_one_record_and_refuses_more() {
    for (arguments, input) in [("othello - move d3 --svg", START), ("chess - rook --svg", ROOK)] {
        let picture = ask(arguments, input).out;
        assert!(picture.starts_with("<svg ") && picture.ends_with("</svg>\n"), "{picture}");
    }
    let several = ask("othello - replay --svg", "f5\nf5\n");
    several.says(1, &["several records"]);
    assert_eq!(several.out, "");
}

#[test]
fn games_come_back_the_same_from_each_format() {
    let games = format!("f5d6c3 33-31\n{} 64-0\n{START} O e3\n", WIPEOUT.replace(' ', ""));
    for format in ["lines", "pgn", "ggf"] {
        let written = ask(&format!("othello - convert --to {format}"), &games).out;
        assert_eq!(ask("othello - convert --to lines", written).out, games);
    }
}

#[test]
fn records_with_no_question_get_one_error() {
    for input in ["f5d6c3 33-31\n".repeat(9), format!("{START} X;\n").repeat(9)] {
        let outcome = ask("othello -", input);
        outcome.says(2, &["ask a question"]);
        assert_eq!(outcome.err.lines().count(), 1);
    }
}

#[test]
fn no_side_is_guessed() {
    let after_f5 = "---------------------------OX------XXX--------------------------";
    for question in
        ["moves", "move d6", "perft 2", "replay", "convert --to lines", "solve", "review"]
    {
        let outcome = ask(&format!("othello - {question}"), after_f5);
        outcome.says(2, &["add B or W"]);
        assert_eq!(outcome.out, "");
    }
    ask("othello - replay W", after_f5).says(0, &["Legal moves for White: f4 d6 f6"]);
    ask("othello - convert --to lines W", after_f5).says(0, &[&format!("{after_f5} O")]);
    for (row, answer) in [
        ("OX------", "Legal moves for White: c1"),
        ("XO------", "Legal moves for Black: c1"),
        ("X-O-----", "the game is over"),
    ] {
        ask("othello - moves", format!("{row:-<64}")).says(0, &[answer]);
    }
}

#[test]
fn the_position_of_each_answer_reads_back() {
    let after_f5 = "---------------------------OX------XXX-------------------------- O";
    for question in
        ["moves", "move a1", "replay", "perft 1", "convert --to pgn", "review", "openings"]
    {
        let answer = &ask(&format!("othello - {question} --json"), "f5").objects()[0];
        assert_eq!(answer["position"], after_f5, "{question}");
    }
    ask("othello - moves", after_f5).says(0, &["Legal moves for White: f4 d6 f6"]);
    let over = &ask("othello - replay --json", WIPEOUT).objects()[0];
    assert_eq!(over["transcript"], WIPEOUT.replace(' ', ""));
    assert_eq!(over["start"], format!("{START} X"));
    ask("othello - replay", over["position"].as_str().unwrap()).says(0, &["Black 64, White 0"]);
}

#[test]
fn bad_input_fails_with_the_cause() {
    for (arguments, input, code, cause) in [
        ("othello - moves", "..%.....", 1, "standard input:1:3: '%' is not a cell"),
        ("othello - moves", "", 1, "no board"),
        ("othello - moves green", START, 2, "the color must be 'B' or 'W'"),
        ("othello - move z9", START, 2, "expected a square"),
        ("othello - replay", "f5 a1", 1, "1:4: move 2, a1 by White, flips nothing"),
        ("chess - rook", "8/8/8/8/8/8/8/8", 1, "no white rook"),
        ("chess -", "k7/8/8/8/8/8/8/R6K", 1, "ask `attacks SQUARE`"),
        ("chess no-such-file rook", "", 1, "no-such-file: "),
        ("chess - attacks", ROOK, 2, "Usage: "),
        ("othello - mvoes", START, 2, "'mvoes' is neither a file nor a question"),
        ("othello - move B W", START, 2, "a square and then a color"),
        ("othello - moves --record 0", START, 2, "a number from 1"),
        ("othello - moves --record 3-2", START, 2, "a range such as"),
        ("othello - moves --opening f5a1", START, 2, "flips nothing"),
        ("othello - moves --encoding klingon", START, 2, "such as utf-8"),
        ("othello - perft 61", START, 2, "0..=60"),
        ("othello - perft 1 --svg", START, 2, "--svg goes with"),
        ("othello - moves --check", START, 2, "--check goes with"),
    ] {
        let outcome = ask(arguments, input);
        outcome.says(code, &[cause]);
        assert_eq!(outcome.out, "", "{arguments}");
    }
}

#[test]
fn it_has_help_a_version_and_completions() {
    ask("judge --help", "").says(0, &["with your rights"]);
    ask("--version", "").says(0, &[concat!("boardray ", env!("CARGO_PKG_VERSION"))]);
    for shell in ["bash", "zsh", "fish"] {
        ask(&format!("completions {shell}"), "").says(0, &["perft", "judge"]);
    }
}
