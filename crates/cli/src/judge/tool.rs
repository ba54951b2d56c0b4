//! Finding a compiler or an interpreter.

use super::Unable;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;

pub struct Tool {
    /// The environment variable that can name it.
    pub variable: &'static str,
    /// Its usual names, the best first.
    pub names: &'static [&'static str],
    /// How to get it.
    pub advice: &'static str,
}

/// A program and its first arguments.
#[derive(Clone)]
pub struct Words(Vec<OsString>);

impl Words {
    pub fn new(program: impl Into<OsString>) -> Self {
        Self(vec![program.into()])
    }

    pub fn and(mut self, words: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.0.extend(words.into_iter().map(Into::into));
        self
    }

    /// Adds flags that have a space between each and the next.
    pub fn flags(self, flags: &str) -> Self {
        self.and(flags.split_whitespace())
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]);
        command
    }
}

impl Tool {
    pub fn find(&self) -> Result<Words, Unable> {
        Ok(self.find_all([])?.swap_remove(0))
    }

    /// The one that the variable names, or else those in these folders or on the `PATH`: one at
    /// least. The variable may hold several words, as `CC="ccache gcc"` does. No shell sees them.
    pub fn find_all(&self, near: impl IntoIterator<Item = PathBuf>) -> Result<Vec<Words>, Unable> {
        let value = env::var_os(self.variable).unwrap_or_default();
        let wanted = match value.to_str().map(str::trim) {
            Some("") => self.names.iter().map(Words::new).collect(),
            Some(text) if !Path::new(text).is_file() => vec![Words(Vec::new()).flags(text)],
            _ => vec![Words::new(value)],
        };
        let path = env::var_os("PATH").unwrap_or_default();
        let folders: Vec<_> = near.into_iter().chain(env::split_paths(&path)).collect();
        let found = wanted.iter().cloned().filter_map(|Words(mut words)| {
            words[0] = locate(&words[0], &folders)?.into();
            Some(Words(words))
        });
        let found: Vec<_> = found.collect();
        if found.is_empty() {
            let names: Vec<_> = wanted.iter().map(|words| words.0[0].to_string_lossy()).collect();
            let (names, Self { variable, advice, .. }) = (names.join(" or "), self);
            return Err(Unable(format!(
                "cannot run {names}: it is not installed. {advice}, or name one in {variable}"
            )));
        }
        Ok(found)
    }
}

/// The full path, since a tool may be run in another folder.
fn locate(name: &OsStr, folders: &[PathBuf]) -> Option<PathBuf> {
    let path = match name.as_encoded_bytes().contains(&b'/') {
        true => Some(PathBuf::from(name)).filter(|path| path.is_file()),
        false => folders.iter().map(|folder| folder.join(name)).find(|path| path.is_file()),
    };
    path::absolute(path?).ok()
}
