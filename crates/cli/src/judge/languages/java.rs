//! Java.

use super::{Language, USUAL_NAMES};
use crate::judge::Unable;
use crate::judge::site::{Built, Site};
use crate::judge::tool::Tool;
use std::ffi::OsString;

pub const JAVA: Language = Language {
    extensions: &["java"],
    prose: &[["//", "\n"], ["/*", "*/"], ["\"\"\"", "\"\"\""], ["\"", "\""]],
    functions: USUAL_NAMES,
    signatures: [
        "class Solution { public boolean checkMove(char[][] board, int rMove, int cMove, char color) }",
        "class Solution { public int numRookCaptures(char[][] board) }",
    ],
    harness: include_str!("Harness.java"),
    build,
};

const ADVICE: &str = "Install a JDK (apt install default-jdk-headless, or https://adoptium.net)";
const COMPILER: Tool = Tool { variable: "JAVAC", names: &["javac"], advice: ADVICE };
const MACHINE: Tool = Tool { variable: "JAVA", names: &["java"], advice: ADVICE };

/// These share the solution's first line, so that its lines keep their numbers.
const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.regex.*; import java.util.stream.*; \
    import javafx.util.*; ";
/// For a quick start, and no file outside the judge's folder.
const LEAN: &str = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData";

fn build<'a>(site: &'a Site) -> Result<Built<'a>, Unable> {
    let Site { source, workshop, .. } = site;
    let (javac, java) = (COMPILER.find()?, MACHINE.find()?);
    // A package, or a public class, would need a file of its own name.
    let packages = source.outer_uses("package").into_iter().map(|at| source.through(at, &[';']));
    let publics = source.outer_uses("public").into_iter().map(|at| at..at + "public".len());
    let files = site.write(&(IMPORTS.to_owned() + &source.without(packages.chain(publics))))?;
    let pair = workshop.write("Pair.java", include_str!("Pair.java"))?;

    let javac = javac.and(LEAN.split(' ').map(|flag| format!("-J{flag}")));
    let javac = javac.flags("-g -nowarn -proc:none -encoding UTF-8 -cp work -d .").and(files);
    let compiled = site.compile(javac.and([pair]).command().current_dir(workshop.path("")))?;
    compiled.map_err(|errors| {
        site.refusal(&errors.replace(IMPORTS, "").replace(&" ".repeat(IMPORTS.len()), ""))
    })?;

    let mut temporary = OsString::from("-Djava.io.tmpdir=");
    temporary.push(workshop.path("work"));
    let java = java.flags(LEAN).flags("-Xss8m -Xmn32m -Xmx2g -Dfile.encoding=UTF-8");
    Ok(site.built(java.and([temporary]).flags("-cp .. BoardrayHarness")))
}
