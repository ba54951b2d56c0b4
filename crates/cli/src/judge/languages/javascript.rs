//! JavaScript, and TypeScript, which becomes it.

use super::{Language, USUAL_NAMES};
use crate::judge::Unable;
use crate::judge::site::{Built, Site};
use crate::judge::tool::Tool;
use serde_json::json;
use std::path::PathBuf;

pub const JAVASCRIPT: Language = Language {
    extensions: &["js", "cjs"],
    prose: &[["//", "\n"], ["/*", "*/"], ["\"", "\""], ["'", "'"], ["`", "`"]],
    functions: USUAL_NAMES,
    signatures: [
        "function checkMove(board, rMove, cMove, color)",
        "function numRookCaptures(board)",
    ],
    harness: include_str!("harness.cjs"),
    build: build_javascript,
};

pub const TYPESCRIPT: Language =
    Language { extensions: &["ts"], build: build_typescript, ..JAVASCRIPT };

const NODE: Tool = Tool {
    variable: "NODE",
    names: &["node", "nodejs"],
    advice: "Install Node.js (apt install nodejs, or https://nodejs.org)",
};
const TSC: Tool = Tool {
    variable: "TSC",
    names: &["tsc"],
    advice: "Install TypeScript (npm install --global typescript)",
};

fn build_javascript<'a>(site: &'a Site) -> Result<Built<'a>, Unable> {
    // It runs as a script, in which nothing needs exporting, and nothing can be.
    let source = site.source;
    let exports = source.outer_uses("export").into_iter().map(|at| at..at + "export".len());
    let default = source.declaration("export", "default").map(|at| at..at + "default".len());
    let [solution, _] = site.write(&source.without(exports.chain(default)))?;
    run(site, solution)
}

fn build_typescript<'a>(site: &'a Site) -> Result<Built<'a>, Unable> {
    let workshop = site.workshop;
    let near = site.source.folder.ancestors().map(|folder| folder.join("node_modules/.bin"));
    let tsc = TSC.find_all(near)?.swap_remove(0);
    let [solution, _] = site.write(&site.source.text)?;
    workshop.write("supplied.d.ts", include_str!("supplied.d.ts"))?;
    // These are as strict as LeetCode's. As a module, the file may use the supplied names itself.
    let options = json!({
        "strict": false, "alwaysStrict": true, "strictBindCallApply": true,
        "strictFunctionTypes": true, "target": "es2022", "lib": ["esnext"], "types": [],
        "module": "commonjs", "moduleDetection": "force", "esModuleInterop": true,
        "skipLibCheck": true, "sourceMap": true, "pretty": false,
    });
    let files = [site.solution_name(), "supplied.d.ts".into()];
    workshop.write(
        "tsconfig.json",
        json!({ "compilerOptions": options, "files": files }).to_string(),
    )?;
    let compiled = site.compile(tsc.flags("-p .").command().current_dir(workshop.path("")))?;
    compiled
        .map_err(|errors| site.refusal(&errors.lines().map(with_colons).collect::<String>()))?;
    run(site, solution.with_extension("js"))
}

/// `a.ts(3,5): error` as `a.ts:3:5: error`, which is how other compilers give a place.
fn with_colons(line: &str) -> String {
    match line.split_once("): error ") {
        Some((place, error)) => format!("{}: error {error}\n", place.replace(['(', ','], ":")),
        None => format!("{line}\n"),
    }
}

fn run<'a>(site: &'a Site, script: PathBuf) -> Result<Built<'a>, Unable> {
    // This ending holds even below a package.json that asks for modules.
    let harness = site.workshop.write("boardray_harness.cjs", JAVASCRIPT.harness)?;
    let words = NODE.find()?.and([&harness, &script, &site.source.folder]);
    Ok(site.built(words.and([site.source.language.function(site.problem)])))
}
