//! Generates the headers and compiles the C harnesses, both into `OUT_DIR`. The library needs
//! neither: tests compare the headers with `include/`, and link the harnesses.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "harness")]
    {
        let out = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("set by cargo"));
        // A packaged crate has no source of the core beside it, and uses the headers that it ships.
        if std::path::Path::new("crates/core").exists() {
            headers::generate(&out.join("include"));
            harnesses::compile(&out, &out.join("include"));
        } else {
            harnesses::compile(&out, "include".as_ref());
        }
    }
}

#[cfg(feature = "harness")]
fn read(path: impl AsRef<std::path::Path>) -> String {
    let path = path.as_ref();
    println!("cargo::rerun-if-changed={}", path.display());
    std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

#[cfg(feature = "harness")]
mod headers {
    use super::read;
    use std::path::Path;

    /// The sections of the main header. Each is headed by the module comment of its last file.
    const SECTIONS: &[&[&str]] = &[
        &["core/board/error", "ffi/library"],
        &["ffi/single"],
        &["core/othello/verdict", "ffi/explain"],
        &["ffi/game"],
        &["ffi/batch"],
        &["ffi/grid"],
        &["ffi/bits"],
        &["ffi/symmetry"],
        &["ffi/bits_batch"],
        &["ffi/whole_games"],
        &["ffi/chess"],
        &["ffi/text"],
        &["ffi/output"],
        &["ffi/svg"],
        &["ffi/grid_text"],
        &["ffi/saved"],
        &["ffi/records"],
        &["ffi/solve"],
        &["ffi/leetcode/rows"],
    ];

    pub fn generate(folder: &Path) {
        std::fs::create_dir_all(folder).expect("OUT_DIR is writable");
        let mut body = format!("{}\n{}", version_macros(), read("src/ffi/casts.h"));
        for files in SECTIONS {
            let rule = "=".repeat(96);
            body += &format!("\n/* {rule}\n{} */\n", module_comment(files[files.len() - 1]));
            files.iter().for_each(|file| body += &declarations(folder, file));
        }
        write(folder, "boardray", "ffi/mod", &body);
        write(
            folder,
            "boardray_leetcode",
            "ffi/leetcode",
            declarations(folder, "ffi/leetcode").trim_start(),
        );
    }

    fn path(file: &str) -> String {
        match file.strip_prefix("core/") {
            Some(file) => format!("crates/core/src/{file}.rs"),
            None => format!("src/{file}.rs"),
        }
    }

    fn version_macros() -> String {
        let define = |part| {
            let number = std::env::var(format!("CARGO_PKG_VERSION_{part}")).expect("set by cargo");
            format!("#define BOARDRAY_VERSION_{part} {number}\n")
        };
        let macros = ["MAJOR", "MINOR", "PATCH"].map(define).concat();
        format!(
            "/** The version of this header. boardray_version gives the library's. */\n{macros}"
        )
    }

    fn module_comment(file: &str) -> String {
        let source = read(path(file));
        let lines = source.lines().map_while(|line| line.strip_prefix("//!"));
        lines.map(|line| format!(" *{line}\n")).collect()
    }

    fn declarations(folder: &Path, file: &str) -> String {
        println!("cargo::rerun-if-changed=cbindgen.toml");
        // cbindgen expands no macro, so it gets the enum that is inside a `listed!`.
        let (source, copy) = (read(path(file)), folder.with_file_name("declarations.rs"));
        let list = source.split_once("listed! {").and_then(|(_, rest)| rest.split_once("\n}"));
        std::fs::write(&copy, list.map_or(&*source, |it| it.0)).expect("OUT_DIR is writable");
        let config = cbindgen::Config::from_file("cbindgen.toml").expect("cbindgen.toml is valid");
        let builder = cbindgen::Builder::new().with_config(config);
        let mut text = Vec::new();
        builder.with_src(copy).generate().expect(file).write(&mut text);
        let text = String::from_utf8_lossy(&text);
        format!("\n{}\n", text.trim().split_inclusive("*/").map(on_one_line).collect::<String>())
    }

    /// Folds the comment that ends `text` onto one line, if it has only one line of words.
    fn on_one_line(text: &str) -> String {
        match text.rsplit_once("/**\n") {
            Some((code, comment)) if comment.lines().count() == 2 => {
                format!("{code}/** {} */", comment.trim_matches([' ', '\n', '*', '/']))
            }
            _ => text.to_owned(),
        }
    }

    fn write(folder: &Path, name: &str, comment_from: &str, body: &str) {
        let (comment, guard) = (module_comment(comment_from), name.to_uppercase());
        let text = format!(
            "/*\n{comment} *\n * Generated from the library's source; do not edit. MIT licence.\n */\n\n\
             #ifndef {guard}_H\n#define {guard}_H\n\n\
             #include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n\n\
             #ifdef __cplusplus\nextern \"C\" {{\n#endif\n\n\
             {body}\n\
             #ifdef __cplusplus\n}}\n#endif\n\n#endif /* {guard}_H */\n"
        );
        std::fs::write(folder.join(format!("{name}.h")), text).expect("OUT_DIR is writable");
    }
}

#[cfg(feature = "harness")]
mod harnesses {
    use super::read;
    use std::env;
    use std::path::Path;

    /// Builds `c_tests/` as an archive that only the tests link, and lists its `TEST`s for them.
    pub fn compile(out: &Path, headers: &Path) {
        println!("cargo::rerun-if-changed=c_tests");
        // cc would name these itself, but only with the metadata that links the archive into all.
        let target = env::var("TARGET").expect("set by cargo");
        for tool in ["CC", "CFLAGS", "AR"] {
            let by_target = [&target, &target.replace('-', "_")].map(|it| format!("{tool}_{it}"));
            let others = ["", "HOST_", "TARGET_"].map(|side| format!("{side}{tool}"));
            for name in by_target.iter().chain(&others) {
                println!("cargo::rerun-if-env-changed={name}");
            }
        }
        let mut build = cc::Build::new();
        build.cargo_metadata(false).std("c11").opt_level(2).include(headers);
        if build.get_compiler().is_like_msvc() {
            // Or it would read the sources in the machine's code page.
            build.flag("/utf-8");
        }
        let mut list = String::new();
        for entry in std::fs::read_dir("c_tests").expect("c_tests/ exists") {
            let path = entry.expect("c_tests/ is readable").path();
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            if path.extension().is_some_and(|extension| extension == "c") {
                let source = read(&path);
                let tests =
                    source.lines().filter_map(|line| line.strip_prefix("TEST(")?.split(')').next());
                list += &format!("harness!({name}: {});\n", tests.collect::<Vec<_>>().join(" "));
                build.file(path);
            }
        }
        build.compile("boardray_c_tests");
        std::fs::write(out.join("c_tests.rs"), list).expect("OUT_DIR is writable");
        println!("cargo::rustc-link-search=native={}", out.display());
        // For the tests that compile C programs of their own.
        println!("cargo::rustc-env=BOARDRAY_CC={}", build.get_compiler().path().display());
        println!("cargo::rustc-env=BOARDRAY_TARGET={target}");
    }
}
