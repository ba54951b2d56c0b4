//! Compiles and runs C programs for the target that is being tested.

use std::env::{self, consts};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A file next to this test, where cargo also puts the C libraries.
fn built(name: &str) -> PathBuf {
    env::current_exe().unwrap().with_file_name(name)
}

pub fn shared_library() -> PathBuf {
    built(&format!("libboardray{}", consts::DLL_SUFFIX))
}

pub fn static_library() -> PathBuf {
    built("libboardray.a")
}

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Runs the C compiler on C99, with every warning an error.
pub fn cc(arguments: impl FnOnce(&mut Command) -> &mut Command) {
    let mut command = Command::new(env!("BOARDRAY_CC"));
    command.args(["-std=c99", "-O2", "-Wall", "-Wextra", "-pedantic", "-Werror", "-Iinclude"]);
    let output = arguments(&mut command).output().expect("a C compiler");
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
}

/// The variable that names cargo's runner for the target, which is set for an emulator.
pub fn runner_variable() -> String {
    format!("CARGO_TARGET_{}_RUNNER", env!("BOARDRAY_TARGET").to_uppercase().replace('-', "_"))
}

pub struct Program(PathBuf);

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Program {
    pub fn build(name: &str, source: impl AsRef<Path>, library: Option<PathBuf>) -> Self {
        let program = scratch(name);
        cc(|cc| {
            cc.arg(source.as_ref())
                .args(library)
                .args(["-pthread", "-ldl", "-lm", "-o"])
                .arg(&program)
        });
        Self(program)
    }

    /// Runs it through cargo's runner for the target, if one is set: an emulator, say.
    pub fn run(&self, arguments: &[&str], input: &str) -> Outcome {
        let runner = env::var(runner_variable()).unwrap_or_default();
        let mut command = Command::new("env");
        command.args(runner.split_whitespace()).arg(&self.0).args(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // A program may well exit without reading its input.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// What it prints. It must succeed.
    pub fn output(&self, arguments: &[&str], input: &str) -> String {
        let outcome = self.run(arguments, input);
        assert_eq!(outcome.code, Some(0), "{outcome:?}");
        outcome.out
    }
}
