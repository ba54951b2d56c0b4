//! Go.

use super::{Language, USUAL_NAMES};
use crate::judge::Unable;
use crate::judge::site::{Built, Site};
use crate::judge::tool::{Tool, Words};

pub const GO: Language = Language {
    extensions: &["go"],
    prose: &[["//", "\n"], ["/*", "*/"], ["\"", "\""], ["`", "`"]],
    functions: USUAL_NAMES,
    signatures: [
        "func checkMove(board [][]byte, rMove int, cMove int, color byte) bool",
        "func numRookCaptures(board [][]byte) int",
    ],
    harness: include_str!("harness.go"),
    build,
};

const COMPILER: Tool = Tool {
    variable: "GO",
    names: &["go"],
    advice: "Install Go (apt install golang-go, or https://go.dev/dl)",
};

const PACKAGES: &str = "bufio bytes cmp container/heap container/list container/ring errors fmt io \
    iter log maps math math/big math/bits math/cmplx math/rand os reflect regexp runtime \
    runtime/debug slices sort strconv strings sync sync/atomic time unicode unicode/utf8 unsafe";

/// Go has had `min` and `max` only since 1.21. NAME and the sign are filled in.
const EXTREME: &str = "\nfunc NAME[T ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | \
    ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64 | ~string](best T, rest ...T) T { \
    for _, next := range rest { if next < best { best = next } }; return best }\n";

fn build<'a>(site: &'a Site) -> Result<Built<'a>, Unable> {
    let Site { source, workshop, .. } = site;
    let go = COMPILER.find()?.flags("build -gcflags=-e -o program");
    let package =
        source.outer_uses("package").into_iter().map(|at| source.through(at, &[';', '\n']));
    let mut text = source.without(package);
    if let Some(at) = source.declaration("func", "main") {
        text.replace_range(at..at + "main".len(), "_   ");
    }
    let compile = |imports: &str, text: &str| {
        let mut command =
            go.clone().and(site.write(&format!("package main; {imports}{text}"))?).command();
        command.current_dir(workshop.path("")).env("GOWORK", "off").env("GOTOOLCHAIN", "local");
        site.compile(&mut command)
    };

    // Only the compiler can tell a package's name from a variable's, so its errors say what to add.
    if let Err(errors) = compile("", &text)? {
        let lacks = |name: &str| errors.contains(&format!(": undefined: {name}\n"));
        let mut imports = String::new();
        for path in PACKAGES.split(' ') {
            let name = path.rsplit('/').next().unwrap_or(path);
            if lacks(name) && source.code.contains(&format!("{name}.")) {
                imports += &format!("import \"{path}\"; ");
            }
            let unused =
                [format!("not used: \"{path}\"\n"), format!("\"{path}\" imported and not")];
            if unused.iter().any(|error| errors.contains(error)) {
                text = text.replacen(&format!("\"{path}\""), &format!("_ \"{path}\""), 1);
            }
        }
        for (name, sign) in [("min", "<"), ("max", ">")].into_iter().filter(|(name, _)| lacks(name))
        {
            text += &EXTREME.replace("NAME", name).replace('<', sign);
        }
        compile(&imports, &text)?.map_err(|errors| {
            let Unable(mut cause) = site.refusal(&errors);
            let signs = ["is not in GOROOT", "cannot range over", "undefined: clear\n"];
            if signs.iter().any(|sign| errors.contains(sign)) {
                cause += ". It may need a later Go: https://go.dev/dl";
            }
            Unable(cause)
        })?;
    }
    Ok(site.built(Words::new(workshop.path("program"))))
}
