// Calls a Rust solution on each case; ../program.rs has the protocol. This is no module of the
// judge: it is included after the solution.

fn main() {
    boardray_harness::run();
}

mod boardray_harness {
    use super::Solution;
    use std::backtrace::Backtrace;
    use std::fs::{self, File};
    use std::io::Write;

    pub fn run() {
        let folder = std::env::args_os().nth(1).map(std::path::PathBuf::from).unwrap();
        let cases = fs::read(folder.join("cases")).unwrap();
        let mut answers = File::options().append(true).open(folder.join("answers")).unwrap();
        let last_words = answers.try_clone().unwrap();
        std::panic::set_hook(Box::new(move |panic| {
            let trace = Backtrace::capture().to_string();
            let here = format!(".rs:{}:", panic.location().map_or(0, |place| place.line()));
            let frames = trace.lines().filter(|line| line.contains("boardray_solution.rs:"));
            let frames = frames.filter(|line| !line.contains(&here));
            let frames: String = frames.map(|line| format!("\n    {}", line.trim())).collect();
            let _ = (&last_words).write_all(format!("!raised\n{panic}{frames}\n").as_bytes());
        }));
        answers.write_all(b"ready\n").unwrap();
        for line in cases.chunks(68) {
            let letters = |row: &[u8]| row.iter().map(|&cell| char::from(cell)).collect();
            let board: Vec<Vec<char>> = line[..64].chunks(8).map(letters).collect();
            let (row, col) = (i32::from(line[64] - b'0'), i32::from(line[65] - b'0'));
            let answer = match char::from(line[66]) {
                '-' => i32::to_string(&Solution::num_rook_captures(board)),
                color @ 'B'..='W' => bool::to_string(&Solution::check_move(board, row, col, color)),
                _ => unreachable!(),
            };
            answers.write_all((answer + "\n").as_bytes()).unwrap();
        }
    }
}
