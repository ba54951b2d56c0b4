//! The judge with every language, and the sanitizers. `.ci/steps/command` runs this.

#[path = "command/judging.rs"]
mod judging;
#[path = "command/running.rs"]
#[allow(dead_code, reason = "the rest is for the tests of the command")]
mod running;

use judging::{edited, judge, prepare};
use running::feed;
use std::process::Command;

mistakes! {
    c_reads_past_the_end_of_a_row: "move.c", ["c < boardColSize[r]" => "c <= 8"], 0, ["heap-buffer-overflow", "move.c:11"];
    c_reads_before_it_checks: "rook.c", ["    if (r < 0" => "    char *row = board[r]; if (r < 0"], 0, ["heap-buffer-overflow", "rook.c:2"];
    c_overflows_an_int: "move.c", ["run++;" => "run++; int big = INT_MAX - 2; big += run;"], 3, ["move.c:15", "overflow"];
    c_never_sets_its_count: "rook.c", ["int count = 0" => "int count"], 0, ["Wrong answer"];
    c_recurses_for_ever: "rook.c", ["r + dr, c + dc" => "r, c"], 0, ["stack-overflow"];
    cpp_steps_off_the_board: "move.cpp", ["max(r, c) < 8" => "max(r, c) <= 8"], 0, ["Crash", "move.cpp:"];
    cpp_hangs: "rook.cpp", ["return count" => "while (count == 3) {} return count"], 3, ["Hang"];
    cpp_throws: "move.cpp", ["inside(r, c) && board[r][c]" => "board.at(r).at(c)"], 0, ["out_of_range"];
    cpp_looks_past_its_own_disc: "move.cpp", ["                break;\n" => ""], 2, ["Given:    true"];
    cpp_keeps_a_static_count: "rook.cpp", ["int count;" => "inline static int count;"], 0, ["earlier calls"];
    python_wraps_round_the_left_edge: "move.py", ["0 <= c < 8" => "-8 <= c < 8"], 2, ["Given:    true"];
    python_steps_off_the_board: "move.py", ["0 <= r < 8" => "0 <= r"], 0, ["IndexError", "move.py\", line 5"];
    python_returns_none: "move.py", ["return False" => "pass"], 0, ["Given:    None"];
    python_returns_a_word: "move.py", ["return False" => "return 'false'"], 0, ["Given:    'false'"];
    python_swallows_everything_and_hangs: "move.py",
        ["    break" => "    while True:\n                        with __import__('contextlib').suppress(BaseException): print(r)"], 1, ["Hang"];
    python_exits: "move.py", ["return True" => "sys.exit(0)"], 4, ["SystemExit"];
    python_caches_by_the_move_alone: "move.py",
        ["    def checkMove(" => "    def checkMove(self, b, r, c, color, memo={}):\n        return memo.setdefault((r, c, color), self.f(b, r, c, color))\n    def f("], 0, ["earlier calls"];
    python_misses_a_pawn_on_each_side: "rook.py", ["p(?=R)|(?<=R)p" => "pR|Rp"], 2, ["Given:    1", "This ran as Python 3"];
    python_3_gives_a_float: "rook.py", ["(object)" => "", "xrange" => "range", "text))" => "text)) / 1"], 0, ["Given:    0.0", "/ gives a float"];
    python_3_has_no_xrange: "rook.py", ["(object)" => ""], 0, ["NameError", "For Python 2"];

    java_wants_a_longer_line: "move.java", ["run > 0" => "run > 1"], 2, ["Given:    false"];
    java_steps_off_the_board: "move.java", ["r < 8 && " => ""], 0, ["Exception: ", "ArrayIndexOutOfBounds", "move.java:9)"];
    java_exits: "move.java", ["return legal" => "System.exit(3); return legal"], 0, ["Crash", "status 3"];
    java_hangs: "move.java", ["return legal" => "System.out.print(7); while (run(legal)) {} return legal; } boolean run(boolean x) { return true"], 0, ["Hang", "It printed:\n  7"];
    java_keeps_a_static_flag: "move.java", ["boolean legal = false;" => "", "private" => "static boolean legal; private"], 0, ["earlier calls"];

    js_returns_nothing: "move.js", ["return legal" => "if (legal) return true"], 0, ["Given:    undefined"];
    js_steps_off_the_board: "move.js", ["r < 8 && " => ""], 0, ["TypeError", "move.js:7:"];
    js_exits: "move.js", ["return legal" => "process.exit(3)"], 0, ["Crash", "status 3"];
    js_hangs: "move.js", ["return legal" => "console.log([7]); for (;;) {}"], 0, ["Hang", "It printed:\n  [ 7 ]"];
    js_keeps_a_global_flag: "move.js", ["let legal = false;" => "", "var" => "let legal = false; var"], 0, ["earlier calls"];

    ts_wants_a_longer_line: "move.ts", ["run > 0" => "run > 1"], 2, ["Given:    false"];
    ts_steps_off_the_board: "move.ts", ["r < 8 && " => ""], 0, ["TypeError", "move.ts:10)"];
    ts_hangs_asleep: "move.ts", ["return legal" => "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); return legal"], 0, ["Hang"];
    ts_keeps_a_global_flag: "move.ts", ["let legal = false;" => "", "function" => "let legal = false; function"], 0, ["earlier calls"];

    go_wants_a_longer_line: "move.go", ["run > 0" => "run > 1"], 2, ["Given:    false"];
    go_steps_off_the_board: "move.go", ["max(r, c) < 8" => "r < 8"], 0, ["index out of range", "move.go:6)"];
    go_recurses_for_ever: "move.go", ["legal := false" => "legal := checkMove(board, 0, 0, color)"], 0, ["Crash", "stack overflow", "move.go:2"];
    go_hangs_asleep: "move.go", ["return legal" => "time.Sleep(time.Hour); return legal"], 0, ["Hang"];
    go_keeps_a_global_flag: "move.go", ["legal := false" => "", "func" => "var legal bool; func"], 0, ["earlier calls"];

    rust_wants_a_longer_line: "move.rs", ["run > 0" => "run > 1"], 2, ["Given:    false"];
    rust_steps_off_the_board: "move.rs", ["r < 8 && " => ""], 0, ["index out of bounds", "move.rs:7:"];
    rust_panics_in_the_library: "move.rs", ["let mut legal = false" => "let mut legal = (0..9).step_by(0).count() > 9"], 0, ["Exception: ", "move.rs:3"];
    rust_recurses_for_ever: "move.rs", ["legal = false" => "legal = Self::check_move(board.clone(), 0, 0, color)"], 0, ["Crash", "stack overflow"];
    rust_fills_the_memory: "move.rs", ["let mut legal" => "let _all = std::hint::black_box(vec![1u8; 900 << 20]); loop {} let mut legal"], 0, ["Crash", "more than 800 MB"];
    rust_hangs_asleep: "move.rs", ["let mut legal" => "loop { std::thread::park() } let mut legal"], 0, ["Hang"];
    rust_keeps_a_static_flag: "move.rs",
        ["        legal\n" => "static mut KEPT: bool = false; unsafe { KEPT |= legal; KEPT }"], 0, ["earlier calls"];
}

#[track_caller]
fn assert_accepted(name: &str, text: &str) -> String {
    let outcome = judge(name, text);
    outcome.says(0, &["Accepted: "]);
    assert_eq!((outcome.out.lines().count(), &*outcome.err), (1, ""));
    outcome.out
}

/// Each `move` is as LeetCode's template has it. Each `rook` prints, has helpers, imports and a
/// `main` as it would in a project, and is saved here as Windows might save it.
macro_rules! languages {
    ($($module:ident: $extension:literal, $typo:expr, $line:literal;)+) => {$(
        mod $module {
            use super::*;
            const MOVE: &str = concat!("move.", $extension);

            #[test]
            fn right_solutions_get_only_their_verdict() {
                assert_accepted(MOVE, &edited(MOVE, &[]));
                let rook = edited(concat!("rook.", $extension), &[]).replace('\n', "\r\n");
                let name = concat!("_999. \"Rook\" é $x-1_test.", $extension);
                assert_accepted(name, &format!("\u{feff}{}", rook.trim_end()));
            }

            #[test]
            fn a_compile_error_shows_the_users_line() {
                judge(MOVE, &edited(MOVE, &[$typo])).says(2, &[&format!("{MOVE}:{}", $line)]);
            }
        }
    )+};
}

languages! {
    java: "java", ("run++", "walk++"), 16;
    js: "js", ("run++", "run+++"), 12;
    ts: "ts", ("run++", "run = 'a'"), 15;
    go: "go", ("run+1", "walk+1"), 11;
    rust: "rs", ("run + 1", "Self::walk()"), 12;
}

#[test]
fn a_function_that_cannot_be_called_is_shown_its_signature() {
    for (file, edit, place) in [
        ("move.java", ("public", "private"), "move.java:4: "),
        ("move.go", ("color byte)", "color byte, more int)"), "move.go:1: "),
        ("move.rs", ("(board:", "(&self, board:"), "move.rs:2: "),
    ] {
        judge(file, &edited(file, &[edit])).says(2, &[place, "It needs\n", "color"]);
    }
}

#[test]
fn rust_with_an_open_string_is_shown_where_it_begins() {
    judge("a.rs", &edited("move.rs", &[("= false;", "= false; println!(\"here);")]))
        .says(2, &["a.rs:3:", "unterminated double quote"]);
}

#[test]
fn rust_2024_with_a_typo_is_not_blamed_for_its_edition() {
    let chain = ("if board", "if let 0.. = walk && board");
    let outcome = judge("a.rs", &edited("move.rs", &[chain]));
    outcome.says(2, &["a.rs:8:", "`walk`"]);
    assert!(!outcome.err.contains("2024"), "{}", outcome.err);
}

#[test]
fn go_takes_no_undeclared_variable_for_a_package() {
    judge("a.go", &edited("move.go", &[("legal := false", "legal := false; list = nil")]))
        .says(2, &["a.go:2:", "undefined: list"]);
}

#[test]
fn js_without_lodash_is_told_so() {
    // A Node.js may have lodash of its own, so this one's is hidden.
    let hide = "const Module = require('node:module'), resolve = Module._resolveFilename;\n\
                Module._resolveFilename = (id, ...rest) => resolve(id.replace('lodash', 'no-dash'), ...rest);\n";
    let text = hide.to_owned() + &edited("rook.js", &[]);
    judge("a.js", &text).says(2, &["npm install lodash"]);
}

/// The solution's first call takes 3 seconds by the clock, on a CPU that another process holds.
#[test]
fn a_busy_machine_makes_no_hang() {
    let starved = "#include <pthread.h>\n#include <sched.h>\n#include <unistd.h>
        void *starve(void *cpu) {
            cpu_set_t set; CPU_ZERO(&set); CPU_SET(atoi(cpu), &set);
            sched_setaffinity(0, sizeof set, &set);
            sched_setscheduler(0, SCHED_IDLE, &(struct sched_param){0});
            for (time_t end = time(0) + 4; time(0) < end;) {}
            return 0;
        }\n";
    let wait = "static pthread_t thread;
        if (!thread) pthread_create(&thread, 0, starve, getenv(\"CPU\")), pthread_join(thread, 0);
        return count";
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let cpus = status.split("Cpus_allowed_list:").nth(1).unwrap().trim_start();
    let cpu = cpus.split(['-', ',', '\n']).next().unwrap();
    let spin = "while ((SECONDS < 60)); do :; done";
    let mut hog = Command::new("taskset").args(["-c", cpu, "bash", "-c", spin]).spawn().unwrap();
    let text = starved.to_owned() + &edited("rook.c", &[("return count", wait)]);
    let (_folder, mut command) = prepare("rook.c", &text);
    let outcome = feed(command.env("CPU", cpu).env("CC", "cc -D_GNU_SOURCE"), "");
    hog.kill().and_then(|()| hog.wait()).unwrap();
    outcome.says(0, &["Accepted: "]);
}

#[test]
fn cpp_solutions_are_accepted_under_both_sanitizers() {
    let contest = "#define int long long\nstatic auto fast = [] { ios::sync_with_stdio(false); return 0; }();\nclass";
    let texts = [
        edited(
            "move.cpp",
            &[("class", contest), ("return false", "color == 1; cout << color; return false")],
        ),
        edited("rook.cpp", &[]) + "int main() { cout << \"mine\"; }",
    ];
    for text in texts {
        assert!(assert_accepted("a.cpp", &text).contains("AddressSanitizer and UBSan"));
    }
}

#[test]
fn cpp_that_can_end_without_a_return_does_not_compile() {
    let text = edited("rook.cpp", &[("return count;", "if (count < 5) return count;")]);
    judge("a.cpp", &text).says(2, &["a.cpp:16:", "return-type"]);
}

#[test]
fn clang_is_preferred_unless_it_is_too_old_for_the_code() {
    let judged = |edit| {
        let (_folder, mut command) = prepare("a.cpp", &edited("rook.cpp", &[edit]));
        feed(command.env_remove("CXX"), "")
    };
    judged(("return count;", "int cells[count + 1] = {1}; return count;"))
        .says(2, &["variable-sized"]);
    judged(("int i = 0; i < 8; i++", "int i : views::iota(0, 8)")).says(0, &["Accepted: "]);
}

#[test]
fn c_with_a_leak_that_adds_up_to_gigabytes_keeps_its_verdict() {
    let leak = ("int count = 0;", "int count = *(int *)calloc(3000, sizeof(int));");
    judge("a.c", &edited("rook.c", &[leak])).says(0, &["Accepted: "]);
    let far = ("return count", "return count - !memcmp(board[row], \"R......p\", 8)");
    judge("a.c", &edited("rook.c", &[leak, far])).says(1, &["fails case 53485 of", "Shrunk until"]);
}

#[test]
fn c_that_crashes_is_placed_only_in_the_users_own_file() {
    let text = edited("rook.c", &[("int count = 0;", "int count = 0; assert(col < 7);")]);
    for name in ["assert.c", "driver.c", "d.c"] {
        let outcome = judge(name, &text);
        outcome.says(1, &[&format!("  at ./{name}:13")]);
        assert_eq!(outcome.out.matches("  at ").count(), 1, "{}", outcome.out);
    }
}

#[test]
fn python_2_keeps_its_meaning() {
    let edits = [
        ("class", "from itertools import izip\nclass"),
        ("[board[r][col] for r in xrange(8)]", "zip(*board)[cmp(col, -1) * col]"),
        ("return len(", "text = unicode(text); row /= 2; range(8)[row]; return 5 / 2 / 2 * len("),
    ];
    assert!(assert_accepted("a.py", &edited("rook.py", &edits)).ends_with(", as Python 2.\n"));
    judge("a.py", &edited("rook.py", &[("return", "print text; return")]))
        .says(2, &["SyntaxError", "Other Python 2 habits"]);
}

#[test]
fn cpp_that_does_not_compile_shows_its_own_line() {
    judge("a.cpp", &edited("move.cpp", &[("length++", "size++")])).says(2, &["a.cpp:11:"]);
    judge("a.cpp", &edited("move.cpp", &[("public:", "")])).says(2, &["private"]);
}

#[test]
fn python_solutions_are_accepted() {
    let with_numpy =
        edited("rook.py", &[("return len(", "return np.int64(len("), ("text))", "text)))")]);
    let texts = [
        edited("move.py", &[("return False", "print(pow(2, 3, 5), inf); board.clear(); return 0")]),
        format!("from __future__ import annotations\nimport numpy as np\n{with_numpy}"),
        edited("rook.py", &[])
            + "os.sep, array.array('b'), array('b')\nif __name__ == '__main__':\n    input()\n",
    ];
    for text in texts {
        assert_accepted("random.py", &text);
    }
}

#[test]
fn python_that_answers_by_chance_is_not_blamed_on_earlier_calls() {
    let text = edited("move.py", &[("return False", "return random.random() < 0.001")]);
    judge("a.py", &text).says(1, &["does not fail every time"]);
}

#[test]
fn python_that_cannot_be_called_is_not_judged() {
    for (old, new, cause) in [
        ("length >= 3:", "length >= 3", "a.py\", line 7"),
        ("class", "import no_such_package\nclass", "no_such_package"),
        ("(self, ", "(", "positional argument"),
        ("class Solution", "class Other", "no method checkMove"),
        ("class", "exit(0)\nclass", "SystemExit"),
    ] {
        judge("a.py", &edited("move.py", &[(old, new)])).says(2, &[cause]);
    }
}
