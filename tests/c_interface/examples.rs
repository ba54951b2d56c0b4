use crate::toolchain::{Program, scratch, shared_library};
use std::sync::LazyLock;

static ASK: LazyLock<Program> =
    LazyLock::new(|| Program::build("ask", "examples/ask.c", Some(shared_library())));

const START: &str = "---------------------------OX------XO---------------------------";
const ROOK: &str = "8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8 w - - 0 1";
/// One of the shortest games: Black takes every disc in nine moves.
const WIPEOUT: &str = "d3 c3 b3 d2 e1 d6 d7 e3 f4";

fn assert_has(output: &str, lines: &[&str]) {
    let mut rest = output;
    for line in lines {
        rest =
            rest.split_once(line).unwrap_or_else(|| panic!("no {line:?} in order in\n{output}")).1;
    }
}

#[test]
fn with_no_arguments_it_answers_the_five_examples() {
    let answers = [
        "(row 4, col 3) is legal",
        "flips 3 and ends at d1",
        "flips 3 and ends at h5",
        "(row 4, col 4) is not legal",
        "never closed",
        "can capture 3",
        "can capture 0: none",
        "can capture 3: d6 b5 f5",
    ];
    assert_has(&ASK.output(&[], ""), &answers);
}

#[test]
fn it_answers_each_question() {
    let white = format!("{START} O");
    let cases: [(&[&str], &str, &str); 8] = [
        (&["othello", "-", "moves"], START, "Legal moves for Black: d3 c4 f5 e6\n"),
        (&["othello", "-", "moves"], &white, "Legal moves for White: e3 f4 c5 d6\n"),
        (&["othello", "-", "moves", "b"], &white, "3  .  .  . [.] .  .  .  .\n"),
        (&["othello", "-", "move", "E3", "W"], START, "White on e3 (row 2, col 4) is legal"),
        (&["othello", "-", "replay"], WIPEOUT, "Final score: Black 64, White 0\n"),
        (&["othello", "-", "replay"], "f5", "Discs so far: Black 4, White 1\n"),
        (&["chess", "-", "rook"], ROOK, "The rook can capture 3: d6 b5 f5\n"),
        (&["chess", "-", "attacks", "d6"], ROOK, "Attacks: c5 e5\nCaptures: none\n"),
    ];
    for (arguments, input, answer) in cases {
        assert_has(&ASK.output(arguments, input), &[answer]);
    }
}

#[test]
fn it_reads_a_file_and_has_help() {
    let file = scratch("100%s rook.fen");
    std::fs::write(&file, ROOK).unwrap();
    assert_has(&ASK.output(&["chess", file.to_str().unwrap(), "rook"], ""), &["can capture 3"]);
    assert_has(&ASK.output(&["--help"], ""), &["usage: examples/run"]);
}

#[test]
fn bad_input_fails_with_the_cause() {
    let long = " ".repeat(70_000);
    let cases: [(&[&str], &str, i32, &str); 8] = [
        (&["othello", "-", "moves"], "..%.....", 1, "standard input:1:3: '%' is not a cell"),
        (&["othello", "-", "moves"], &long, 1, "longer than 65536 bytes"),
        (&["othello", "-", "moves", "green"], START, 1, "the color must be 'B' or 'W'"),
        (&["othello", "-", "move", "z9"], START, 1, "expected a square"),
        (&["othello", "-", "replay"], "f5 a1", 1, "1:4: move 2, a1 by White, flips nothing"),
        (&["chess", "-", "rook"], "8/8/8/8/8/8/8/8", 1, "no white rook"),
        (&["chess", "no-such-file", "rook"], "", 1, "no-such-file: "),
        (&["chess", "-", "attacks"], ROOK, 2, "usage: "),
    ];
    for (arguments, input, code, cause) in cases {
        let outcome = ASK.run(arguments, input);
        assert_eq!((outcome.code, outcome.out.as_str()), (Some(code), ""), "{arguments:?}");
        assert_has(&outcome.err, &[cause]);
    }
}

#[test]
fn the_terminal_game_plays_to_the_end() {
    let game = Program::build("play", "examples/play.c", Some(shared_library()));
    let output = game.output(&[], &format!("undo a1 zz f5 undo {WIPEOUT}"));
    assert_has(
        &output,
        &["flips nothing", "expected a square", "White to move", "Black 64, White 0. Black wins."],
    );
    assert_has(
        &game.output(&[], "d3 c3 b3 b2 f5 a3 a1 c1 quit"),
        &["Black has no move, and passes", "Bye."],
    );
}
