use crate::toolchain::{Program, shared_library};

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
fn the_first_program_answers_the_five_examples() {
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
    let five = Program::build("five", "examples/five.c", Some(shared_library()));
    assert_has(&five.output(&[], ""), &answers);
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
