//! The judge with C++, Python and the sanitizers. `.ci/steps/command` runs this.

#[path = "command/judging.rs"]
mod judging;
#[path = "command/running.rs"]
mod running;

use judging::{edited, judge};

mistakes! {
    c_reads_past_the_end_of_a_row: "move.c", ["c < boardColSize[r]" => "c <= 8"], 0, ["heap-buffer-overflow", "move.c:11"];
    c_reads_before_it_checks: "rook.c", ["    if (r < 0" => "    char *row = board[r]; if (r < 0"], 0, ["heap-buffer-overflow", "rook.c:2"];
    c_overflows_an_int: "move.c", ["run++;" => "run++; int big = INT_MAX - 2; big += run;"], 3, ["move.c:15", "overflow"];
    c_never_sets_its_count: "rook.c", ["int count = 0" => "int count"], 0, ["Wrong answer"];
    c_recurses_for_ever: "rook.c", ["r + dr, c + dc" => "r, c"], 0, ["stack-overflow"];
    cpp_steps_off_the_board: "move.cpp", ["max(r, c) < 8" => "max(r, c) <= 8"], 0, ["Crash", "move.cpp:"];
    cpp_forgets_to_return: "move.cpp", ["        return false;\n" => ""], 0, ["Crash", "move.cpp:"];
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
    python_misses_a_pawn_on_each_side: "rook.py", ["p(?=R)|(?<=R)p" => "pR|Rp"], 2, ["Given:    1"];
}

#[test]
fn cpp_solutions_are_accepted_under_both_sanitizers() {
    let contest = "#define int long long\nstatic auto fast = [] { ios::sync_with_stdio(false); return 0; }();\nclass";
    let texts = [
        edited("move.cpp", &[("class", contest), ("return false", "cout << color; return false")]),
        edited("rook.cpp", &[]) + "int main() { cout << \"mine\"; }",
    ];
    for text in texts {
        judge("a.cpp", &text).says(0, &["Accepted: ", "AddressSanitizer and UBSan"]);
    }
}

#[test]
fn c_that_works_only_by_a_lucky_missing_return_is_not_accepted() {
    let outcome = judge("a.c", &edited("rook.c", &[("return look(", "look(")]));
    outcome.says(outcome.code.unwrap().max(1), &["a.c:6:"]);
}

#[test]
fn a_leak_that_adds_up_to_gigabytes_changes_no_verdict() {
    let leak = ("int count = 0;", "int count = *(int *)calloc(3000, sizeof(int));");
    judge("a.c", &edited("rook.c", &[leak])).says(0, &["Accepted: "]);
    let far = ("return count", "return count - !memcmp(board[row], \"R......p\", 8)");
    judge("a.c", &edited("rook.c", &[leak, far])).says(1, &["fails case 53485 of", "Shrunk until"]);
}

#[test]
fn a_crash_is_placed_only_in_the_users_own_file() {
    let text = edited("rook.c", &[("int count = 0;", "int count = 0; assert(col < 7);")]);
    for name in ["assert.c", "driver.c", "d.c"] {
        let outcome = judge(name, &text);
        outcome.says(1, &[&format!("  at ./{name}:13")]);
        assert_eq!(outcome.out.matches("  at ").count(), 1, "{}", outcome.out);
    }
}

#[test]
fn python_2_that_fails_as_python_3_is_told_why() {
    judge(
        "a.py",
        &edited("rook.py", &[("[board[r][col] for r in xrange(8)]", "zip(*board)[col]")]),
    )
    .says(1, &["TypeError", "This ran as Python 3"]);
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
        edited("rook.py", &[]) + "if __name__ == '__main__':\n    input()\n",
    ];
    for text in texts {
        judge("random.py", &text).says(0, &["Accepted: "]);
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
