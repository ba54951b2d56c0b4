//! Races the shipped library against plain C scans and other crates. `docs/performance.md` has
//! the method. `cargo bench -- WORD` runs only the races whose names contain WORD.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

mod batches;
mod grids;
mod inputs;
mod libraries;
mod peers;
mod race;
mod records;
mod singles;
mod text;

use std::env;
use std::process::{Command, ExitCode};

/// Set for the copy of this program that was built for the CPU at hand.
const NATIVE: &str = "BOARDRAY_BENCH_NATIVE";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if !arguments.iter().any(|argument| argument == "--bench") {
        println!("nothing is timed here; run `cargo bench`");
        return ExitCode::SUCCESS;
    }
    if env::var_os(NATIVE).is_none() {
        libraries::build();
        return run_native(&arguments);
    }

    let c = libraries::load();
    let inputs = inputs::Inputs::new(&c);
    let table =
        race::Table::new(c.backend(), arguments.into_iter().find(|word| !word.starts_with('-')));
    singles::run(&table, &c, &inputs);
    batches::run(&table, &c, &inputs);
    peers::run(&table, &c, &inputs);
    grids::run(&table, &c);
    text::run(&table, &c, &inputs);
    records::run(&table, &c, &inputs);
    ExitCode::SUCCESS
}

/// The peers are compiled into this program, so it is built again to give them their best.
fn run_native(arguments: &[String]) -> ExitCode {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "bench",
        "--quiet",
        "--package",
        "boardray",
        "--bench",
        "speed",
        "--no-default-features",
        "--target-dir",
    ]);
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
