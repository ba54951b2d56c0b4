use crate::toolchain::cc;
use std::fs::{self, read_to_string};
use std::path::Path;

const HEADERS: [&str; 2] = ["include/boardray.h", "include/boardray_leetcode.h"];

#[test]
fn the_committed_headers_are_current() {
    for header in HEADERS {
        let generated = read_to_string(Path::new(env!("OUT_DIR")).join(header)).unwrap();
        if std::env::var_os("BOARDRAY_REFRESH").is_some() {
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
