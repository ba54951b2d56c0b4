use std::io::Write;
use std::process::{Command, Output, Stdio};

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
