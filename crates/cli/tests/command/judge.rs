use crate::judging::{assert_nothing_is_left, edited, judge, prepare};
use crate::mistakes;
use crate::running::feed;
use rustix::process::{Pid, Signal, kill_process};
use std::os::unix::process::ExitStatusExt;

const TOO_STRICT: [&str; 3] = ["Wrong answer", "Given:    false", "a good line"];
const TOO_LAX: [&str; 3] = ["Wrong answer", "Given:    true", "is not legal"];
const MISCOUNTS: [&str; 2] = ["Wrong answer", "comes first"];
const REMEMBERS: [&str; 2] = ["depends on earlier calls", "After a call with:\n\nboard = [["];

mistakes! {
    finds_a_missed_line_of_eight_cells: "move.c", ["run >= 1" => "run >= 1 && run < 6"], 7, TOO_STRICT;
    finds_a_missed_line_of_three_cells: "move.c", ["run >= 1" => "run > 1"], 2, TOO_STRICT;
    finds_a_line_with_nothing_between: "move.c", ["run >= 1" => "run >= 0"], 1, TOO_LAX;
    finds_a_missed_direction: "move.c", ["d < 8" => "d < 7"], 2, TOO_STRICT;
    finds_a_missed_top_row: "move.c", ["r >= 0" => "r > 0"], 2, TOO_STRICT;
    finds_a_missed_last_column: "move.c", ["c < boardColSize[r]" => "c < 7"], 2, TOO_STRICT;
    finds_a_color_that_is_taken_for_granted: "move.c", ["color == 'B' ? 'W' : 'B'" => "'W'"], 2, TOO_STRICT;
    finds_a_run_closed_by_a_free_cell: "move.c", ["board[r][c] == color && " => ""], 1, TOO_LAX;
    finds_a_run_over_free_cells: "move.c", ["!= other" => "== color"], 1, TOO_LAX;
    finds_lines_that_cancel_out: "move.c", ["legal = true" => "legal = !legal"], 8, TOO_STRICT;
    finds_a_later_line_that_overrules: "move.c",
        ["if (board[r][c] == color && run >= 1) legal = true" => "if (run) legal = board[r][c] == color"], 4, TOO_STRICT;
    finds_a_count_that_is_not_reset: "move.c", ["int run = 0;" => "", "bool legal" => "int run = 0; bool legal"], 2, TOO_LAX;
    finds_a_mistake_on_one_square_for_one_color: "move.c",
        ["run >= 1" => "run >= 1 && !(rMove == 7 && cMove == 0 && d == 1 && run == 6 && color == 'W')"], 7, TOO_STRICT;
    finds_a_mistake_on_a_full_board: "move.c",
        ["return legal;" => "int n = 0; for (int i = 0; i < 64; i++) n += board[i / 8][i % 8] == '.'; return legal && n > 1;"], 63, TOO_STRICT;
    finds_a_flag_that_stays_set: "move.c", ["bool legal" => "static bool legal"], 0, REMEMBERS;
    finds_a_failure_after_many_calls: "move.c",
        ["return legal;" => "static int calls; return ++calls == 40 || legal;"], 0, ["After 39 other calls"];
    finds_a_crash: "move.c", ["run++;" => "if (++run == 5) abort();"], 5, ["Crash", "Given:    a crash"];
    finds_an_exit_that_looks_like_success: "move.c", ["run++;" => "if (++run == 4) exit(0);"], 4, ["exited with status 0"];
    finds_a_hang_that_prints: "move.c", ["run++;" => "while (run == 1) puts(\"\\033[2J\"); run++;"], 2, ["Hang", "\\u001b[2J"];
    finds_a_rook_that_jumps_bishops: "rook.c", ["== 'B'" => "== 'b'"], 2, MISCOUNTS;
    finds_a_rook_that_takes_bishops: "rook.c", ["'B') return 0" => "'B') return 1"], 1, MISCOUNTS;
    finds_a_rook_that_takes_two_in_a_line: "rook.c", ["return 1;" => "return 1 + look(board, r + dr, c + dc, dr, dc);"], 2, MISCOUNTS;
    finds_a_rook_that_moves_on_a_diagonal: "rook.c", ["return count" => "return count + look(board, row, col, -1, 1)"], 1, MISCOUNTS;
    finds_a_rook_that_is_not_sought_on_the_edge: "rook.c", ["r < boardSize" => "r < boardSize - 1"], 1, MISCOUNTS;
    finds_a_count_that_stops_at_three: "rook.c", ["return count" => "return count & 3"], 4, MISCOUNTS;
    finds_a_count_that_is_kept: "rook.c", ["int count" => "static int count"], 0, REMEMBERS;
}

#[test]
fn a_right_solution_may_write_print_leak_and_have_a_main() {
    let busy = "board[rMove][cMove] = color; printf(\"%d\\n\", (int)fabs(-1.)); board[0] = malloc(1); return legal;";
    let text =
        edited("move.c", &[("return legal;", busy)]) + "int main() { puts(\"mine\"); } // no end";
    let outcome = judge("move.c", &text);
    outcome.says(0, &["Accepted: ", "(checkMove, LeetCode 1958)"]);
    assert_eq!(outcome.out.lines().count(), 1);
}

#[test]
fn a_file_may_have_any_name_and_come_from_a_web_page() {
    let edits = [
        ("int look(char** board", "inline int checkMove(const char** board"),
        ("numRookCaptures(char**", "numRookCaptures(const char**"),
    ];
    let text = edited("rook.c", &edits).replace("look", "checkMove");
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n").replace("  ", "\u{a0} "));
    let outcome = judge("-$(touch x) \"a\\b\" %s\x1b.C", &text);
    outcome.says(0, &["Accepted: ", "%s\\u001b.C (numRookCaptures, LeetCode 999)"]);
    assert_eq!(outcome.out.lines().count(), 1);
}

#[test]
fn a_file_with_both_solutions_gets_two_verdicts() {
    let text = edited("move.c", &[("d < 8", "d < 7")]) + &edited("rook.c", &[]);
    let (_folder, mut command) = prepare("both.c", &text);
    feed(command.arg("--json"), "").says(
        1,
        &[
            r#"{"problem":1958,"verdict":"wrong","#,
            r#""expected":"true","given":"false","steady":true"#,
            r#"{"problem":999,"verdict":"accepted","#,
        ],
    );
}

#[test]
fn a_solution_beside_the_other_is_judged_whatever_its_parameters_are_called() {
    let wrong =
        edited("move.c", &[("d < 8", "d < 7")]).replace("rMove", "y").replace("color", "me");
    judge("both.c", &(wrong + &edited("rook.c", &[])))
        .says(1, &["Wrong answer: ./both.c (checkMove", "Accepted: "]);
}

#[test]
fn what_cannot_be_judged_exits_with_2_and_the_cause() {
    let broken = edited("move.c", &[("run++", "walk++")]);
    let flat = edited("move.c", &[("char** board", "char board[8][8]")]);
    for (name, text, cause) in [
        ("a.c", &*broken, "a.c:15:"),
        ("a.c", &edited("move.c", &[("run++", "walk(run)")]), "walk"),
        (
            "a.c",
            &edited("move.c", &[("legal;\n}", "legal;")]),
            "a.c:4: this line's { is never closed",
        ),
        ("a.c", &edited("rook.c", &[("return look(", "look(")]), "a.c:6:"),
        ("a.c", &flat, "bool checkMove(char** board,"),
        ("a.c", "/* checkMove() */ char *s = \"checkMove(\";", "no function called checkMove"),
        ("a.c", "class Solution { int numRookCaptures(); };", "this is not C"),
        ("a.c", "i\0n\0t\0", "UTF-16"),
        ("a.txt", "", ".c, .cpp, .py, .java, .js, .ts, .go, .rs"),
    ] {
        judge(name, text).says(2, &[cause]);
    }
    let (_folder, mut command) = prepare("a.c", &broken);
    feed(command.env("CC", "no-such-compiler -O2"), "").says(2, &["cannot run no-such-compiler"]);
}

#[test]
fn a_missing_tool_is_named_with_how_to_get_it() {
    for (file, tool) in [
        ("rook.c", "cc or clang or gcc"),
        ("rook.cpp", "clang++ or c++"),
        ("rook.py", "python3"),
        ("rook.java", "javac"),
        ("rook.js", "node or nodejs"),
        ("rook.ts", "tsc"),
        ("rook.go", "go"),
        ("rook.rs", "rustc"),
    ] {
        let (folder, mut command) = prepare(file, &edited(file, &[]));
        command.env_clear().env("TMPDIR", folder.path()).env("PATH", folder.path());
        feed(&mut command, "").says(2, &[&format!("cannot run {tool}: "), ". Install "]);
    }
}

#[test]
fn a_const_variable_may_be_a_case_label() {
    let label =
        ("if (board[r][c] == 'p') return 1;", "switch (board[r][c]) { case PAWN: return 1; }");
    let text = format!("static const char PAWN = 'p';\n{}", edited("rook.c", &[label]));
    judge("rook.c", &text).says(0, &["Accepted: "]);
}

#[test]
fn a_compiler_without_sanitizers_still_judges() {
    let tools = tempfile::TempDir::new().unwrap();
    let script = tools.path().join("plain");
    std::fs::write(&script, "case \"$*\" in *-fsanitize*) exit 1; esac; exec cc \"$@\"").unwrap();
    let (_folder, mut command) = prepare("rook.c", &edited("rook.c", &[]));
    feed(command.env("CC", format!("sh {}", script.display())), "").says(0, &["no sanitizers"]);
}

#[test]
fn a_solutions_own_processes_and_files_go_with_it() {
    let detach = if cfg!(target_os = "linux") { "setsid();" } else { "" };
    let litter =
        format!("fopen(\"log\", \"w\"); if (!fork()) {{ {detach} sleep(60); _exit(0); }} return 9");
    let text = format!("#include <unistd.h>\n{}", edited("rook.c", &[("return count", &litter)]));
    judge("rook.c", &text).says(1, &["Given:    9"]);
}

#[test]
fn an_interrupted_judge_leaves_nothing() {
    let marks = tempfile::TempDir::new().unwrap();
    let mark = marks.path().join("running");
    let hang = format!("fopen({mark:?}, \"w\"); while (1) {{}} return 0");
    let (folder, mut command) = prepare("rook.c", &edited("rook.c", &[("return count", &hang)]));
    let mut child = command.spawn().unwrap();
    while !mark.exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    // Not INT, which a background job ignores.
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
    assert_nothing_is_left(&folder);
}
