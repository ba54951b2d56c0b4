//! Joining a solution to its driver, with what LeetCode supplies unasked.

use super::Unable;
use super::problem::Problem;
use super::program::Program;
use super::source::{Language, Source};
use super::workshop::{Ending, Workshop};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

const COMPILE_LIMIT: Duration = Duration::from_secs(120);

const ADDRESS: &str = "-fsanitize=address";
const UNDEFINED: &str = "-fsanitize=undefined -fno-sanitize-recover=all";
/// A variable that is never set gets a value that shows, not one that happens to work.
const UNSET: &str = "-ftrivial-auto-var-init=pattern";

pub struct Built<'a> {
    pub program: Program<'a>,
    /// A missing `return` can work by luck in C, where no sanitizer sees it.
    pub may_lack_return: bool,
    pub warnings: String,
    /// Those that are at work. Python has no use for any.
    pub sanitizers: Option<Vec<&'static str>>,
}

pub fn build<'a>(
    workshop: &'a Workshop,
    source: &'a Source,
    problem: Problem,
) -> Result<Built<'a>, Unable> {
    if source.language != Language::Python {
        return Compiler { workshop, source, problem }.build();
    }
    let mut words = tool("PYTHON", "python3")?;
    words.extend(["-B", "-Xutf8"].map(OsString::from));
    words.push(workshop.write("driver.py", include_str!("harness/driver.py"))?.into());
    words.push(workshop.write("solution.txt", &source.text)?.into());
    words.extend([(&source.name).into(), (&source.folder).into(), problem.function().into()]);
    let program = Program { workshop, source, words };
    Ok(Built { program, may_lack_return: false, warnings: String::new(), sanitizers: None })
}

/// The words of a variable such as `CC="ccache gcc"`. No shell sees them.
fn tool(variable: &str, usual: &str) -> Result<Vec<OsString>, Unable> {
    let value = std::env::var_os(variable).unwrap_or_default();
    let mut words: Vec<OsString> = match value.to_str().map(str::trim) {
        Some("") => vec![usual.into()],
        Some(text) if !Path::new(text).is_file() => {
            text.split_whitespace().map(OsString::from).collect()
        }
        _ => vec![value],
    };
    if words[0].as_encoded_bytes().contains(&b'/') {
        words[0] = std::path::absolute(&words[0])?.into();
    }
    Ok(words)
}

struct Compiler<'a> {
    workshop: &'a Workshop,
    source: &'a Source,
    problem: Problem,
}

impl<'a> Compiler<'a> {
    fn build(&self) -> Result<Built<'a>, Unable> {
        let is_c = self.source.language == Language::C;
        let mut extras = vec![ADDRESS, UNDEFINED, UNSET];
        if !is_c {
            extras.extend(["-std=gnu++2b", "-fno-finite-loops"]);
        }
        let mut first = self.program(&extras);
        if first.is_err() {
            // The fault may be the compiler's. Only then is it worth finding out what it lacks.
            let wanted = extras.len();
            extras = self.supported(extras)?;
            if extras.len() < wanted {
                first = self.program(&extras);
            }
        }
        let (program, warnings) = first?;
        let may_lack_return = is_c && warnings.contains("[-Wreturn-type]");
        let names = [(ADDRESS, "AddressSanitizer"), (UNDEFINED, "UBSan")].into_iter();
        let sanitizers = names.filter(|(flags, _)| extras.contains(flags)).map(|(_, name)| name);
        Ok(Built {
            program,
            may_lack_return,
            warnings: head(&warnings),
            sanitizers: Some(sanitizers.collect()),
        })
    }

    /// A program that is known to start, and the compiler's warnings.
    fn program(&self, extras: &[&str]) -> Result<(Program<'a>, String), Unable> {
        let Source { name: file, text, language, .. } = self.source;
        let [prelude, call] = match language {
            Language::C => [include_str!("harness/prelude.h"), include_str!("harness/call.c")],
            _ => [include_str!("harness/prelude.hpp"), include_str!("harness/call.cpp")],
        };
        let quoted = file.replace('\\', "\\\\").replace('"', "\\\"");
        let (number, has_class) = (self.problem.number(), u8::from(self.source.has_class()));
        let joined = format!(
            "#define BOARDRAY_PROBLEM {number}\n#define BOARDRAY_HAS_CLASS {has_class}\n{prelude}\
             #line 1 \"{quoted}\"\n{text}\n\n#line 1 \"{CALL}\"\n{call}"
        );
        let units = [("joined", &*joined), ("driver", include_str!("harness/driver.c"))];
        let Ending { status, err, .. } = self.compile("solution", &units, extras)?;
        if !status.is_some_and(|status| status.success()) {
            let cause =
                if status.is_some() { "does not compile" } else { "takes too long to compile" };
            let hint = match err.contains(CALL) {
                true => format!(". The judge needs all braces closed, and\n  {}", self.signature()),
                false => String::new(),
            };
            return Err(Unable(format!("{}{file} {cause}{hint}", head(&err))));
        }
        let words = vec![self.workshop.path("solution").into()];
        let program = Program { workshop: self.workshop, source: self.source, words };
        program.check_start()?;
        Ok((program, err))
    }

    /// The extras with which an empty program builds and runs.
    fn supported(&self, extras: Vec<&'static str>) -> Result<Vec<&'static str>, Unable> {
        let works = |extras: &[&str]| {
            let succeeded = |ending: Ending| ending.status.is_some_and(|status| status.success());
            let units = [("empty", "int main(void) { return 0; }\n")];
            let mut probe = Command::new(self.workshop.path("empty"));
            probe.env("ASAN_OPTIONS", "detect_leaks=0");
            Ok::<_, Unable>(
                succeeded(self.compile("empty", &units, extras)?)
                    && succeeded(self.workshop.run(&mut probe, false, within(COMPILE_LIMIT))?),
            )
        };
        if works(&extras)? {
            return Ok(extras);
        }
        let mut kept = Vec::new();
        for extra in extras {
            if works(&[&kept[..], &[extra]].concat())? {
                kept.push(extra);
            }
        }
        Ok(kept)
    }

    /// It runs in the user's folder, so that messages can quote the lines of the user's file.
    fn compile(
        &self,
        output: &str,
        units: &[(&str, &str)],
        extras: &[&str],
    ) -> Result<Ending, Unable> {
        let (words, extension, flags) = match self.source.language {
            // Unoptimised code hides no bad read, but then a plain `inline` needs a definition.
            Language::C => (tool("CC", "cc")?, "c", "-std=gnu11 -O0 -fgnu89-inline"),
            _ => (tool("CXX", "c++")?, "cpp", "-std=gnu++17 -O1 -D_GLIBCXX_ASSERTIONS"),
        };
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).args(["-g1", "-Wreturn-type", "-Wuninitialized", "-pthread"]);
        command.args([flags].iter().chain(extras).flat_map(|flags| flags.split(' ')));
        command.arg("-iquote").arg(&self.source.folder).arg("-o").arg(self.workshop.path(output));
        for (name, text) in units {
            command.arg(self.workshop.write(&format!("{name}.{extension}"), text)?);
        }
        self.workshop.run(command.arg("-lm"), true, within(COMPILE_LIMIT))
    }

    fn signature(&self) -> &'static str {
        match (self.source.language, self.problem) {
            (Language::C, Problem::Move) => {
                "bool checkMove(char** board, int boardSize, int* boardColSize, int rMove, int cMove, char color)"
            }
            (Language::C, Problem::Rook) => {
                "int numRookCaptures(char** board, int boardSize, int* boardColSize)"
            }
            (_, Problem::Move) => {
                "class Solution { public: bool checkMove(vector<vector<char>>& board, int rMove, int cMove, char color); };"
            }
            (_, Problem::Rook) => {
                "class Solution { public: int numRookCaptures(vector<vector<char>>& board); };"
            }
        }
    }
}

/// What a compiler's messages call the code that follows the user's.
const CALL: &str = "<the judge's call>";

fn within(mut left: Duration) -> impl FnMut(Duration) -> bool {
    move |gap| {
        left = left.saturating_sub(gap);
        !left.is_zero()
    }
}

/// The first messages are the ones that matter, and C++ can give thousands.
fn head(messages: &str) -> String {
    messages.lines().take(40).map(|line| format!("{line:.400}\n")).collect()
}
