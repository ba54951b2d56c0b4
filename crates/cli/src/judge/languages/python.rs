//! Python 3, which also stands in for Python 2.

use super::{Language, USUAL_NAMES};
use crate::judge::Unable;
use crate::judge::site::{Built, Site};
use crate::judge::tool::Tool;

pub const PYTHON: Language = Language {
    extensions: &["py"],
    prose: &[["#", "\n"], ["\"\"\"", "\"\"\""], ["'''", "'''"], ["\"", "\""], ["'", "'"]],
    functions: USUAL_NAMES,
    signatures: [
        "def checkMove(self, board, rMove, cMove, color)",
        "def numRookCaptures(self, board)",
    ],
    harness: include_str!("harness.py"),
    build,
};

const INTERPRETER: Tool = Tool {
    variable: "PYTHON",
    names: &["python3"],
    advice: "Install Python 3 (apt install python3, or https://python.org)",
};

const OLD_NAMES: [&str; 9] =
    ["xrange", "cmp", "unicode", "basestring", "long", "izip", "imap", "iteritems", "has_key"];

fn build<'a>(site: &'a Site) -> Result<Built<'a>, Unable> {
    let source = site.source;
    let [solution, harness] = site.write(&source.text)?;
    let words = INTERPRETER.find()?.flags("-B -Xutf8").and([&harness, &solution, &source.folder]);
    let words = words.and([source.language.function(site.problem)]);
    let mut built = site.built(words.clone().and(["3"]));

    let code: String = source.code.split_whitespace().collect();
    let has_old_habit = code.replace("//", "").contains('/')
        || OLD_NAMES.iter().any(|name| source.uses(name).next().is_some());
    // This is how LeetCode's template for Python 2 begins. That for Python 3 has a `->`.
    if code.contains("classSolution(object)") {
        built.dialect = Some(("Python 2", site.built(words.and(["2"])).program));
        built.remarks =
            "This ran as Python 3, and again with the division, lists and built-in names \
                         of Python 2.\nOther Python 2 habits, such as print without brackets, fail."
                .into();
    } else if has_old_habit && !code.contains("->") {
        built.remarks =
            "This ran as Python 3, where / gives a float, and xrange, cmp and the like \
                         are gone.\nFor Python 2, begin with `class Solution(object):`."
                .into();
    }
    Ok(built)
}
