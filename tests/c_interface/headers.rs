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

#[test]
fn every_export_with_a_pointer_argument_meets_the_guard_pages() {
    let header = read_to_string(HEADERS[0]).unwrap();
    let tables = ["c_tests/memory.c", "c_tests/calls_batches.h", "c_tests/calls_records.h"];
    let harness = tables.map(|table| read_to_string(table).unwrap()).concat();
    let functions = header.split("\nboardray_status boardray_").skip(1);
    let names: Vec<_> = functions.map(|rest| rest.split('(').next().unwrap()).collect();
    assert!(names.len() >= 41, "only {} functions were found", names.len());
    for name in names {
        assert!(harness.contains(&format!("X({name},")), "c_tests/memory.c does not call {name}");
    }
}
