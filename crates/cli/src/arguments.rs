//! The command line. The comments on its items are the help.

use crate::console::printable;
use boardray_core::othello::MAX_PERFT_DEPTH;
use boardray_core::text::games::Format;
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum, value_parser};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  boardray othello FILE moves [B|W]        all legal moves
  boardray othello FILE move SQUARE [B|W]  one move, with the reason
  boardray othello FILE replay             the result of each game
  boardray othello FILE perft DEPTH        the number of ways to play on
  boardray othello FILE convert --to pgn   the games in another format
  boardray chess FILE rook                 the pawns that the rook can capture
  boardray chess FILE attacks SQUARE       what a piece attacks and captures
  boardray judge solution.py               runs your code, with your rights, and finds its mistake

Exit status: 0 if all is well, 1 for bad input or a wrong solution, 2 for wrong arguments or a
solution that could not be judged.";

const JUDGING: &str = "\
The judge runs the file's code on this machine, with your rights and in no sandbox. Judge only
code that you would run yourself.

CC, CXX and PYTHON name the tools; they are cc, c++ and python3 unless set.

Exit status: 0 if accepted, 1 if wrong, 2 if it could not be judged.";

/// Answers Othello and chess rule questions, and judges solutions to LeetCode 1958 and 999
#[derive(Parser)]
#[command(name = "boardray", bin_name = "boardray", version, after_help = EXAMPLES)]
#[command(disable_help_subcommand = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args, Clone, Copy)]
pub struct Style {
    /// Print one JSON object a line for each record
    #[arg(long, global = true)]
    pub json: bool,
    /// Draw the answer for one board as SVG
    #[arg(long, global = true)]
    pub svg: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Ask about Othello boards or games; a pasted LeetCode input needs no question
    #[command(subcommand_value_name = "QUESTION", subcommand_help_heading = "Questions")]
    Othello {
        /// Any number of boards or games, or - for standard input
        file: PathBuf,
        /// Exit with 1 if a move that is asked about is illegal
        #[arg(long, global = true)]
        check: bool,
        #[command(subcommand)]
        question: Option<Othello>,
    },
    /// Ask about chess positions; the question is rook unless you name one
    #[command(subcommand_value_name = "QUESTION", subcommand_help_heading = "Questions")]
    Chess {
        /// Any number of positions, or - for standard input
        file: PathBuf,
        #[command(subcommand)]
        question: Option<Chess>,
    },
    /// Test your own solution to LeetCode 1958 (checkMove) or 999 (numRookCaptures)
    #[command(after_help = JUDGING)]
    Judge {
        /// A .c, .cpp or .py file, as it is pasted into LeetCode
        solution: PathBuf,
    },
    /// Print a script that completes this command in a shell
    Completions { shell: clap_complete::Shell },
}

// Squares and colors are read later, since 1.0 exits with 1 for a bad one, and clap would with 2.
#[derive(Subcommand)]
pub enum Othello {
    /// All legal moves
    Moves {
        /// B or W [default: the side that the record names, or else B]
        color: Option<OsString>,
    },
    /// Whether one move is legal, and why
    Move {
        /// A name such as d3 [default: the rMove and cMove of a pasted LeetCode input]
        square: Option<OsString>,
        /// B or W [default: the side that the record names, or else B]
        color: Option<OsString>,
    },
    /// The last position and the score
    Replay,
    /// The number of ways to play DEPTH more turns
    Perft {
        /// From 0 to 60
        #[arg(value_parser = value_parser!(u32).range(..=i64::from(MAX_PERFT_DEPTH)))]
        depth: u32,
        /// B or W [default: the side that the record names, or else B]
        color: Option<OsString>,
    },
    /// The games in another format
    Convert {
        /// The format to write
        #[arg(long, value_name = "FORMAT", ignore_case = true)]
        to: Target,
        /// WTHOR.JOU, for the names of a WTHOR file's players
        #[arg(long, value_name = "FILE")]
        players: Option<PathBuf>,
        /// WTHOR.TRN, for the names of its tournaments
        #[arg(long, value_name = "FILE")]
        tournaments: Option<PathBuf>,
    },
}

#[derive(Subcommand)]
pub enum Chess {
    /// The pawns that the white rook can capture
    Rook,
    /// What the piece on a square attacks and captures
    Attacks {
        /// A name such as d5
        square: OsString,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Target {
    Lines,
    Pgn,
    Ggf,
}

impl From<Target> for Format {
    fn from(target: Target) -> Self {
        match target {
            Target::Lines => Self::Lines,
            Target::Pgn => Self::Pgn,
            Target::Ggf => Self::Ggf,
        }
    }
}

impl Arguments {
    pub fn read() -> Result<Self, clap::Error> {
        let mut words: Vec<_> = std::env::args_os().collect();
        protect_file(&mut words);
        let arguments = Self::try_parse_from(&words).map_err(|error| {
            // An error quotes the arguments, so it is made again from ones that are safe to print.
            let safe = words.iter().map(|word| printable(&word.to_string_lossy()));
            Self::try_parse_from(safe).err().unwrap_or(error)
        })?;
        match arguments.conflict() {
            Some(cause) => Err(Self::command().error(ErrorKind::ArgumentConflict, cause)),
            None => Ok(arguments),
        }
    }

    fn conflict(&self) -> Option<&'static str> {
        let has_no_board = matches!(
            self.command,
            Command::Judge { .. }
                | Command::Completions { .. }
                | Command::Othello {
                    question: Some(Othello::Perft { .. } | Othello::Convert { .. }),
                    ..
                }
        );
        match self.command {
            _ if self.style.svg && self.style.json => Some("give --svg or --json, not both"),
            _ if self.style.svg && has_no_board => {
                Some("--svg goes with moves, move, replay, rook and attacks")
            }
            Command::Othello { question: None | Some(Othello::Move { .. }), .. } => None,
            Command::Othello { check: true, .. } => Some("--check goes with move"),
            _ => None,
        }
    }
}

/// Keeps clap from taking a file called `moves` or `-old.txt` for a question or an option.
fn protect_file(words: &mut [OsString]) {
    let [_, game, file, question, ..] = words else { return };
    let command = Arguments::command();
    let Some(game) = command.find_subcommand(game) else { return };
    let is_question = |word: &OsString| game.find_subcommand(word).is_some();
    let is_option = file.as_encoded_bytes().starts_with(b"-") && file != "-";
    if is_question(question) && (is_question(file) || is_option && Path::new(file).exists()) {
        *file = Path::new(".").join(&file).into();
    }
}
