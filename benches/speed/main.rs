//! Races the shipped library against plain C scans and other crates. `docs/performance.md` has
//! the method. `cargo bench -- WORD` runs only the races whose names contain WORD, and
//! `--against BUILD` races another backend, or another library file, in place of the peers.

#![allow(unsafe_code)]

mod batches;
mod bitboards;
mod grids;
mod inputs;
mod libraries;
mod peers;
mod race;
mod records;
mod singles;
mod small_grids;
mod solve;
mod text;
mod whole_games;

use libraries::C;
use race::{Opponent, Table};
use std::env;
use std::process::{Command, ExitCode};
use std::sync::mpsc::channel;

/// Set for the copy of this program that was built for the CPU at hand.
const NATIVE: &str = "BOARDRAY_BENCH_NATIVE";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if !arguments.iter().any(|argument| argument == "--bench") {
        println!("nothing is timed here; run `cargo bench`");
        return ExitCode::SUCCESS;
    }
    // Cargo starts in this package's folder, and a user's paths count from the checkout's.
    env::set_current_dir(libraries::root()).expect("the checkout is there");
    let place = arguments.iter().position(|argument| argument == "--against");
    let rival = place.and_then(|place| arguments.get(place + 1));
    let mut words = arguments.iter().filter(|&word| !word.starts_with('-') && Some(word) != rival);
    let filter = words.next().map_or("", String::as_str);
    if env::var_os(NATIVE).is_none() {
        libraries::build(rival.map(String::as_str));
        return run_native(&arguments);
    }

    let c = libraries::load(None);
    Table::print_head(&c.backend());
    let Some(rival) = rival else {
        run_all(&Table::new(filter, Opponent::Peer), &c);
        return ExitCode::SUCCESS;
    };
    let other = libraries::load(Some(rival));
    let name = format!("{} on {}", other.version(), other.backend());
    let ((ask, requests), (answer, rounds)) = (channel(), channel());
    std::thread::scope(|threads| {
        threads.spawn(|| {
            run_all(&Table::new(filter, Opponent::Serving { requests, rounds: answer }), &other)
        });
        run_all(&Table::new(filter, Opponent::Build { name, requests: ask, rounds }), &c);
    });
    ExitCode::SUCCESS
}

fn run_all(table: &Table, c: &C) {
    let inputs = inputs::Inputs::new(c);
    singles::run(table, c, &inputs);
    batches::run(table, c, &inputs);
    peers::run(table, c, &inputs);
    small_grids::run(table, c);
    grids::run(table, c);
    text::run(table, c, &inputs);
    records::run(table, c, &inputs);
    bitboards::run(table, c, &inputs);
    whole_games::run(table, c);
    solve::run(table, c);
}

/// The peers are compiled into this program, so it is built again to give them their best.
fn run_native(arguments: &[String]) -> ExitCode {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["bench", "--quiet", "--package", env!("CARGO_PKG_NAME"), "--target-dir"]);
    cargo.arg(libraries::folder().join("native"));
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("bmi2") {
        cargo.args(["--features", "cozy-chess/pext"]);
    }
    cargo.arg("--").args(arguments).env(NATIVE, "1").env("RUSTFLAGS", "-C target-cpu=native");
    if cargo.status().expect("cargo runs").success() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
