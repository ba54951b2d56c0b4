//! C and C++, under the sanitizers where the compiler has them.

use super::{Language, PROSE_OF_C, USUAL_NAMES};
use crate::judge::Unable;
use crate::judge::program::Pace;
use crate::judge::site::{Built, Compiled, Site};
use crate::judge::tool::{Tool, Words};
use std::path::PathBuf;

pub const C: Language = Language {
    extensions: &["c"],
    prose: PROSE_OF_C,
    functions: USUAL_NAMES,
    signatures: [
        "bool checkMove(char** board, int boardSize, int* boardColSize, int rMove, int cMove, char color)",
        "int numRookCaptures(char** board, int boardSize, int* boardColSize)",
    ],
    harness: include_str!("harness.c"),
    build: build_c,
};

pub const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++"],
    signatures: [
        "class Solution { public: bool checkMove(vector<vector<char>>& board, int rMove, int cMove, char color); };",
        "class Solution { public: int numRookCaptures(vector<vector<char>>& board); };",
    ],
    harness: include_str!("harness.cpp"),
    build: build_cpp,
    ..C
};

const CC: Tool = Tool {
    variable: "CC",
    names: &["cc", "clang", "gcc"],
    advice: "Install GCC or Clang (apt install gcc)",
};
/// LeetCode compiles C++ with Clang.
const CXX: Tool = Tool {
    variable: "CXX",
    names: &["clang++", "c++"],
    advice: "Install Clang or GCC (apt install g++)",
};

const ADDRESS: &str = "-fsanitize=address";
const UNDEFINED: &str = "-fsanitize=undefined -fno-sanitize-recover=all";
/// A variable that is never set gets a value that shows, not one that happens to work.
const UNSET: &str = "-ftrivial-auto-var-init=pattern";

/// Words in the errors that Clang gave for right C++20 before version 16. LeetCode's is later.
const OLD_CLANGS_GAPS: [&str; 3] = ["ranges", "local binding", "construct_at"];

fn build_c<'a>(site: &'a Site) -> Result<Built<'a>, Unable> {
    if site.source.code.contains("class Solution") {
        let name = &site.source.name;
        return Err(Unable(format!("{name}: this is not C; give the file its language's ending")));
    }
    // Unoptimised code hides no bad read, but then a plain `inline` needs a definition. And only
    // when it optimises does GCC take a `const` variable for a constant, as in a `case` label.
    let ways = ["-std=gnu11 -O0 -fgnu89-inline", "-std=gnu11 -O1 -fgnu89-inline"];
    build(site, &CC, &ways, &[ADDRESS, UNDEFINED, UNSET])
}

fn build_cpp<'a>(site: &'a Site) -> Result<Built<'a>, Unable> {
    let mut flags = "-std=gnu++17 -O1 -D_GLIBCXX_ASSERTIONS -Werror=narrowing".to_owned();
    if site.source.uses("Solution").next().is_none() {
        flags += " -DBOARDRAY_HAS_NO_CLASS";
    }
    build(site, &CXX, &[&flags], &[ADDRESS, UNDEFINED, UNSET, "-std=gnu++2b", "-fno-finite-loops"])
}

/// Uses the first compiler that has AddressSanitizer, or else the last.
fn build<'a>(
    site: &'a Site,
    tool: &Tool,
    ways: &[&str],
    extras: &[&str],
) -> Result<Built<'a>, Unable> {
    let [_, harness] = site.write(&site.source.text)?;
    let driver = format!("driver.{}", site.source.language.extensions[0]);
    let units = [harness, site.workshop.write(&driver, include_str!("driver.c"))?];
    let mut found = tool.find_all([])?.into_iter().peekable();
    loop {
        let words = found.next().expect("the last compiler's outcome is returned");
        let (compiler, is_last) = (Compiler { site, words, ways }, found.peek().is_none());
        let (mut outcome, mut has_gap) = compiler.program(&units, extras)?;
        if outcome.is_err() {
            // The fault may be the compiler's. Only then is it worth finding out what it lacks.
            let supported = compiler.supported(extras)?;
            if !is_last && !supported.contains(&ADDRESS) {
                continue;
            }
            if supported.len() < extras.len() {
                (outcome, has_gap) = compiler.program(&units, &supported)?;
            }
        }
        if is_last || !has_gap {
            return outcome;
        }
    }
}

struct Compiler<'a, 'b> {
    site: &'a Site<'a>,
    words: Words,
    /// Flags to try in turn.
    ways: &'b [&'b str],
}

impl<'a> Compiler<'a, '_> {
    /// A program that is known to start, or else whether another compiler may make one.
    fn program(
        &self,
        units: &[PathBuf],
        extras: &[&str],
    ) -> Result<(Result<Built<'a>, Unable>, bool), Unable> {
        let site = self.site;
        let warnings = match self.compile(units, extras)? {
            Ok(warnings) => warnings,
            Err(errors) => {
                let has_gap = OLD_CLANGS_GAPS.iter().any(|words| errors.contains(words));
                return Ok((Err(site.refusal(&errors)), has_gap));
            }
        };
        let names = [(ADDRESS, "AddressSanitizer"), (UNDEFINED, "UBSan")].into_iter();
        let sanitizers = names.filter(|(flags, _)| extras.contains(flags)).map(|(_, name)| name);
        let built = Built {
            remarks: site.users_part(&warnings),
            sanitizers: Some(sanitizers.collect()),
            ..site.built(Words::new(site.workshop.path("program")))
        };
        Ok((built.program.run(&[], Pace::Thorough).map(|_| built), false))
    }

    /// The extras with which an empty program builds and runs.
    fn supported<'e>(&self, extras: &[&'e str]) -> Result<Vec<&'e str>, Unable> {
        let site = self.site;
        let empty = format!("empty.{}", site.source.language.extensions[0]);
        let empty = [site.workshop.write(&empty, "int main(void) { return 0; }\n")?];
        let works = |extras: &[&str]| {
            let mut probe = Words::new(site.workshop.path("program")).command();
            probe.env("ASAN_OPTIONS", "detect_leaks=0");
            Ok::<_, Unable>(
                self.compile(&empty, extras)?.is_ok() && site.compile(&mut probe)?.is_ok(),
            )
        };
        if works(extras)? {
            return Ok(extras.to_vec());
        }
        let mut kept = Vec::new();
        for &extra in extras {
            if works(&[&kept[..], &[extra]].concat())? {
                kept.push(extra);
            }
        }
        Ok(kept)
    }

    fn compile(&self, units: &[PathBuf], extras: &[&str]) -> Result<Compiled, Unable> {
        let Site { workshop, source, .. } = self.site;
        self.site.compile_in_turn(self.ways.iter().map(|flags| {
            let words = self
                .words
                .clone()
                .flags("-gdwarf-4 -g1 -Werror=return-type -Wuninitialized -pthread");
            let mut command = words.flags(flags).flags(&extras.join(" ")).command();
            command.arg("-iquote").arg(&source.folder).arg("-o").arg(workshop.path("program"));
            command.args(units).arg("-lm");
            command
        }))
    }
}
