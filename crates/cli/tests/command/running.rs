use serde_json::Value;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use tempfile::TempDir;

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Outcome {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: status.code(), out, err }
    }
}

impl Outcome {
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One key of each object.
    pub fn column(&self, key: &str) -> Value {
        self.objects().iter().map(|object| object[key].clone()).collect()
    }

    /// Checks the exit status, and that each piece was said on one stream or the other.
    #[track_caller]
    pub fn says(&self, code: i32, pieces: &[&str]) {
        let said = format!("{}{}", self.out, self.err);
        assert_eq!(self.code, Some(code), "{said}");
        for piece in pieces {
            assert!(said.contains(piece), "no {piece:?} in\n{said}");
        }
        assert!(!said.contains(|letter: char| letter.is_control() && !"\n\t".contains(letter)));
    }
}

pub fn boardray() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardray"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = command.spawn().unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref().to_owned());
    // The command may end without reading it all.
    std::thread::spawn(move || pipe.write_all(&input));
    child.wait_with_output().unwrap().into()
}

/// A folder in which the command is run.
pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &dyn AsRef<[u8]>)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, content) in files {
            fs::write(folder.path(name), content).unwrap();
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A shell for one line, in which `boardray` is the built command.
    pub fn shell(&self, line: &str) -> Command {
        let built = PathBuf::from(env!("CARGO_BIN_EXE_boardray")).with_file_name("");
        let path = format!("{}:{}", built.display(), std::env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).env("PATH", path).current_dir(&self.0);
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        shell
    }

    pub fn run(&self, line: &str) -> Outcome {
        feed(&mut self.shell(line), "")
    }
}
