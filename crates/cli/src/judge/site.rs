//! Where a solution is joined to its harness: the steps that every language's build is made of.

use super::Unable;
use super::problem::Problem;
use super::program::Program;
use super::source::Source;
use super::tool::Words;
use super::workshop::Workshop;
use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

const COMPILE_LIMIT: Duration = Duration::from_secs(120);

pub struct Site<'a> {
    pub workshop: &'a Workshop,
    pub source: &'a Source,
    pub problem: Problem,
}

pub struct Built<'a> {
    pub program: Program<'a>,
    /// Another way to read the file, which is tried if the first fails, and its name.
    pub dialect: Option<(&'static str, Program<'a>)>,
    /// Warnings and hints, which are shown unless the solution is accepted.
    pub remarks: String,
    /// Those that are at work, in a language that has use for them.
    pub sanitizers: Option<Vec<&'static str>>,
}

/// A compiler's messages, as it gave them: an error if it failed.
pub type Compiled = Result<String, String>;

impl Site<'_> {
    /// Writes `boardray_solution` and `boardray_harness`, with the language's extension. A line of
    /// the harness that has the other problem's function is left out.
    pub fn write(&self, solution: &str) -> io::Result<[PathBuf; 2]> {
        let language = self.source.language;
        let other = language.function(self.problem.other());
        let lines = language.harness.split_inclusive('\n').filter(|line| !line.contains(other));
        Ok([
            self.workshop.write(&self.solution_name(), format!("{}\n", solution.trim_end()))?,
            self.workshop.write(&self.harness_name(), lines.collect::<String>())?,
        ])
    }

    pub fn solution_name(&self) -> String {
        format!("boardray_solution.{}", self.source.language.extensions[0])
    }

    pub fn harness_name(&self) -> String {
        format!("boardray_harness.{}", self.source.language.extensions[0])
    }

    pub fn compile(&self, command: &mut Command) -> Result<Compiled, Unable> {
        let ending = self.workshop.run(command, true, |usage| usage.time < COMPILE_LIMIT)?;
        let name = &self.source.name;
        let status = ending.status.ok_or(Unable(format!("{name} takes too long to compile")))?;
        let messages = ending.out + &ending.err;
        Ok(if status.success() { Ok(messages) } else { Err(messages) })
    }

    /// The first of several ways that works, or else the errors of the one that has fewest.
    pub fn compile_in_turn(&self, ways: impl Iterator<Item = Command>) -> Result<Compiled, Unable> {
        let mut failures = Vec::new();
        for mut command in ways {
            match self.compile(&mut command)? {
                Ok(warnings) => return Ok(Ok(warnings)),
                Err(errors) => failures.push(errors),
            }
        }
        let fewest = failures.into_iter().rev().min_by_key(|errors| errors.lines().count());
        Ok(Err(fewest.unwrap_or_default()))
    }

    /// The program that these words start.
    pub fn built(&self, words: Words) -> Built<'_> {
        let program = Program { site: self, words };
        Built { program, dialect: None, remarks: String::new(), sanitizers: None }
    }

    /// A tool's text, with the user's file in place of the judge's copy of it.
    pub fn renamed(&self, text: &str) -> String {
        let (copy, folder) = (self.solution_name(), self.workshop.path(""));
        text.replace(&*folder.to_string_lossy(), "")
            .replace(&format!("./{copy}"), &copy)
            .replace(&copy, &self.source.name)
    }

    /// The messages that are about the user's code. The first are the ones that matter, and C++
    /// can give thousands.
    pub fn users_part(&self, said: &str) -> String {
        const CLUTTER: [&str; 3] = ["In file included", "error: aborting", "# "];
        let is_count = |message: &str| {
            let rest = message.trim_start_matches(|letter: char| letter.is_ascii_digit());
            rest.len() < message.len()
                && (rest.starts_with(" error") || rest.starts_with(" warning"))
        };
        let kept = messages(said).into_iter().filter(|message| {
            !message.contains(&self.harness_name())
                && !CLUTTER.iter().any(|start| message.starts_with(start))
                && !is_count(message)
        });
        let kept = self.renamed(&kept.collect::<String>());
        kept.trim_end().lines().take(40).map(|line| format!("{line:.400}\n")).collect()
    }

    /// Why there is no program. An error in the harness is told as what it means for the user.
    pub fn refusal(&self, said: &str) -> Unable {
        const ASIDES: [&str; 5] = ["included from", ": In ", "note: ", "warning", "required from"];
        let Source { name, language, .. } = self.source;
        let blames_the_harness = messages(said).iter().any(|message| {
            let heading = message.lines().next().unwrap_or_default();
            message.contains(&self.harness_name())
                && !ASIDES.iter().any(|aside| heading.contains(aside))
        });
        let cause = match self.source.unclosed_brace() {
            Some(line) => format!("{name}:{line}: this line's {{ is never closed\n"),
            None if !blames_the_harness => String::new(),
            None => format!(
                "{name}:{}: the judge cannot call this. It needs\n  {}\n",
                self.source.line_of(self.problem),
                language.signatures[self.problem as usize]
            ),
        };
        Unable(format!("{}{cause}{name} does not compile", self.users_part(said)))
    }
}

/// A compiler's messages, each with the lines of code that it quotes. One begins at the margin,
/// with a place, a kind or a count.
fn messages(said: &str) -> Vec<String> {
    const STARTS: [&str; 7] = ["/", "./", "boardray_", "In ", "error", "warning", "# "];
    let mut messages: Vec<String> = Vec::new();
    for line in said.split_inclusive('\n') {
        let word = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let word = if word.len() < line.len() { word.trim_start() } else { line };
        let begins = STARTS.iter().any(|start| word.starts_with(start)) && !word.starts_with("//");
        match messages.last_mut() {
            Some(message) if !begins => *message += line,
            _ => messages.push(line.into()),
        }
    }
    messages
}
