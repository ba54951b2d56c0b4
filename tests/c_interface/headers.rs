use crate::toolchain::{cc, runner_variable, scratch};
use std::env;
use std::fs::{self, read_to_string};
use std::path::Path;
use std::process::Command;

const HEADERS: [&str; 2] = ["include/boardray.h", "include/boardray_leetcode.h"];

#[test]
fn the_committed_headers_are_current() {
    for header in HEADERS {
        let generated = read_to_string(Path::new(env!("OUT_DIR")).join(header)).unwrap();
        if env::var_os("BOARDRAY_REFRESH").is_some() {
            fs::write(header, &generated).unwrap();
        }
        let refresh = "BOARDRAY_REFRESH=1 cargo test headers_are_current";
        assert!(read_to_string(header).unwrap() == generated, "{header} is stale; run: {refresh}");
    }
}

#[test]
fn each_header_compiles_alone_as_c99_without_a_warning() {
    for header in HEADERS {
        cc(|cc| cc.args(["-fsyntax-only", "-xc", header]));
    }
}

/// Whether a function that passes its argument through `cast` compiles. Warnings are errors only
/// if it should, since what should not must fail without them.
fn compiles(standard: &str, cast: &str, argument: &str, should: bool) -> bool {
    let source = scratch("cast.c");
    let function = format!("const void *f({argument}) {{ return {cast}(x); }}");
    fs::write(&source, format!("#include <boardray.h>\n{function}\n")).unwrap();
    let mut compiler = Command::new(env!("BOARDRAY_CC"));
    compiler.args(["-fsyntax-only", "-Iinclude", &format!("-std={standard}")]);
    compiler.args(if should { &["-Wall", "-Wextra", "-pedantic", "-Werror"] } else { &["-w"][..] });
    compiler.arg(if standard.contains("++") { "-xc++" } else { "-xc" });
    compiler.arg(source).output().expect("a C compiler").status.success()
}

#[test]
fn the_casts_take_cells_and_nothing_else() {
    let cells =
        ["char *x", "const uint8_t x[64]", "char x[8][8]", "char x[][64]", "const char x[][8][8]"];
    let others =
        ["char **x", "const char *x[8]", "char x[8][9]", "int x[8][8]", "void *x", "size_t x"];
    // A cross compiler for C need not know C++.
    let native = env::var_os(runner_variable()).is_none();
    for standard in ["c99", "c11"].into_iter().chain(native.then_some("c++11")) {
        for cast in ["BOARDRAY_BOARD", "BOARDRAY_BOARDS"] {
            for argument in cells.iter().chain(&others) {
                let should = cells.contains(argument);
                let does = compiles(standard, cast, argument, should);
                assert_eq!(does, should, "{cast} of {argument} in {standard}");
            }
        }
    }
}
