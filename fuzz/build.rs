fn main() {
    println!("cargo::rerun-if-changed=../c_tests/plain.c");
    cc::Build::new().file("../c_tests/plain.c").compile("plain");
}
