//! The command line. The comments on its items are the help.

use crate::console::{file_name, printable};
use boardray_core::Square;
use boardray_core::othello::solve::FREE_IN_A_MINUTE;
use boardray_core::othello::{Color, MAX_PERFT_DEPTH};
use boardray_core::text::games::{Format, Game, parse_game};
use boardray_core::text::{Notation, parse_square};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, value_parser};
use encoding_rs::Encoding;
use std::ops::RangeInclusive;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  boardray othello FILE... moves [B|W]        all legal moves
  boardray othello FILE... move SQUARE [B|W]  one move, with the reason
  boardray othello FILE... replay             the result of each game
  boardray othello FILE... solve              the score of each move with perfect play
  boardray othello FILE... review             the moves that lost discs in each game's end
  boardray othello FILE... openings           how each opening scores
  boardray othello FILE... perft DEPTH        the number of ways to play on
  boardray othello FILE... convert --to pgn   the games in another format
  boardray chess FILE... rook                 the pawns that the rook can capture
  boardray chess FILE... attacks SQUARE       what a piece attacks and captures
  boardray judge solution.py                  runs your code, with your rights, and finds its mistake

  boardray othello *.pgn replay --player Ann               Ann's games
  boardray othello games.pgn moves --record 7 --ply 10     game 7 at move 10
  boardray othello *.wtb openings --opening f5d6c3         how this opening scores

Exit status: 0 if all is well, 1 for bad input or a wrong solution, 2 for wrong arguments or a
solution that could not be judged.";

const JUDGING: &str = "\
The judge runs the file's code on this machine, with your rights and in no sandbox. Judge only
code that you would run yourself.

CC, CXX, PYTHON, JAVAC, JAVA, NODE, TSC, GO and RUSTC name the tools, if not the usual ones.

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
    Othello(Box<AboutOthello>),
    /// Ask about chess positions; the question is rook unless you name one
    Chess(AboutChess),
    /// Test your own solution to LeetCode 1958 (checkMove) or 999 (numRookCaptures)
    #[command(after_help = JUDGING)]
    Judge {
        /// A .c, .cpp, .py, .java, .js, .ts, .go or .rs file, as it is pasted into LeetCode
        solution: PathBuf,
    },
    /// Print a script that completes this command in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
#[command(subcommand_value_name = "QUESTION", subcommand_help_heading = "Questions")]
#[command(subcommand_precedence_over_arg = true)]
pub struct AboutOthello {
    #[command(flatten)]
    pub files: Files,
    #[command(flatten)]
    pub games: Games,
    /// Exit with 1 if a move that is asked about is illegal
    #[arg(long, global = true)]
    pub check: bool,
    #[command(subcommand)]
    pub question: Option<Othello>,
}

#[derive(Args)]
#[command(subcommand_value_name = "QUESTION", subcommand_help_heading = "Questions")]
#[command(subcommand_precedence_over_arg = true)]
pub struct AboutChess {
    #[command(flatten)]
    pub files: Files,
    #[command(subcommand)]
    pub question: Option<Chess>,
}

#[derive(Args)]
pub struct Files {
    /// Files of boards or games, read as one stream; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub inputs: Vec<PathBuf>,
    /// The format of the files [default: what the first bytes of each show]
    #[arg(long, global = true, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = format(&Format::ALL))]
    pub from: Option<Format>,
    /// The encoding of text files, such as shift_jis or latin1 [default: UTF-8]
    #[arg(long, global = true, value_name = "NAME", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
    /// Only this record of the stream, from 1, or a range such as 3-9 or 3-
    #[arg(long, global = true, value_name = "N", value_parser = records)]
    pub record: Option<RangeInclusive<u64>>,
    /// Write to this file, which is replaced whole or not at all; it may be an input
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

/// The options that only Othello has.
#[derive(Args, Default)]
pub struct Games {
    /// Take each game as it stood after N moves; passes do not count
    #[arg(long, global = true, value_name = "N")]
    pub ply: Option<usize>,
    /// Only games of a player whose name has these words, or who has this WTHOR number
    #[arg(long, global = true, value_name = "NAME", value_parser = player)]
    pub player: Option<String>,
    /// Only games that begin with these moves, or with their mirror images
    #[arg(long, global = true, value_name = "MOVES", value_parser = opening)]
    pub opening: Option<Game>,
    /// The names of a WTHOR file's players [default: WTHOR.JOU beside it]
    #[arg(long, global = true, value_name = "FILE")]
    pub players: Option<PathBuf>,
    /// The names of its tournaments [default: WTHOR.TRN beside it]
    #[arg(long, global = true, value_name = "FILE")]
    pub tournaments: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Othello {
    /// All legal moves
    Moves(Side),
    /// Whether one move is legal, and why
    Move {
        /// A name such as d3 [default: the rMove and cMove of a pasted LeetCode input]
        #[arg(value_name = "SQUARE", value_parser = square_or_color)]
        first: Option<SquareOrColor>,
        #[command(flatten)]
        side: Side,
    },
    /// The last position and the score
    Replay(Side),
    /// The final margin of each move with perfect play, and the best line
    Solve {
        #[command(flatten)]
        side: Side,
        #[command(flatten)]
        limit: Limit,
    },
    /// The moves that lost discs in the end of each game, and the one that changed the winner
    Review {
        /// Begin when this many squares are free
        #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(..=64))]
        empties: u32,
        #[command(flatten)]
        side: Side,
        #[command(flatten)]
        limit: Limit,
    },
    /// The tree of the first moves, with Black's wins, draws and losses
    Openings {
        /// The number of moves [default: 4 more than --opening has]
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=60))]
        depth: Option<u8>,
    },
    /// The number of ways to play DEPTH more turns
    Perft {
        /// From 0 to 60
        #[arg(value_parser = value_parser!(u32).range(..=i64::from(MAX_PERFT_DEPTH)))]
        depth: u32,
        #[command(flatten)]
        side: Side,
    },
    /// The games in another format
    Convert {
        /// The format to write
        #[arg(long, value_name = "FORMAT", ignore_case = true)]
        #[arg(value_parser = format(&[Format::Lines, Format::Pgn, Format::Ggf]))]
        to: Format,
        /// Turn or mirror each game so that it starts with f5
        #[arg(long)]
        normalize: bool,
        #[command(flatten)]
        side: Side,
    },
}

#[derive(Args, Clone, Copy, Default)]
pub struct Side {
    /// The side to move, B or W [default: the one that the record names]
    #[arg(value_name = "B|W")]
    pub color: Option<Color>,
}

#[derive(Args, Clone, Copy)]
pub struct Limit {
    /// Refuse a position with more free squares; each further one takes 2 to 3 times as long
    #[arg(long, value_name = "N", default_value_t = FREE_IN_A_MINUTE)]
    pub max_empties: u32,
}

#[derive(Clone, Copy)]
pub enum SquareOrColor {
    Square(Square),
    Color(Color),
}

#[derive(Subcommand)]
pub enum Chess {
    /// The pawns that the white rook can capture
    Rook,
    /// What the piece on a square attacks and captures
    Attacks {
        /// A name such as d5
        #[arg(value_parser = |name: &str| square(Notation::Chess, name))]
        square: Square,
    },
}

fn square(game: Notation, name: &str) -> Result<Square, String> {
    parse_square(game, name.as_bytes()).map_err(|error| error.message.to_string())
}

fn square_or_color(name: &str) -> Result<SquareOrColor, String> {
    let color = name.parse().map(SquareOrColor::Color);
    color.or_else(|_| square(Notation::Othello, name).map(SquareOrColor::Square))
}

fn format(formats: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
    PossibleValuesParser::new(formats.iter().map(|it| it.name())).try_map(|name| name.parse())
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("expected a name such as utf-8, utf-16, latin1, shift_jis, euc-kr or gbk")
}

fn records(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.parse(), if last.is_empty() { Ok(u64::MAX) } else { last.parse() }) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("expected a number from 1, or a range such as 3-9 or 3-"),
    }
}

fn player(name: &str) -> Result<String, &'static str> {
    name.contains(char::is_alphanumeric).then(|| name.into()).ok_or("expected a name or a number")
}

fn opening(moves: &str) -> Result<Game, String> {
    parse_game(moves.as_bytes()).map_err(|error| error.message.to_string())
}

impl Arguments {
    pub fn read() -> Result<Self, clap::Error> {
        let words: Vec<_> = std::env::args_os().collect();
        let arguments = Self::try_parse_from(&words).map_err(|error| {
            // An error quotes the arguments, so it is made again from ones that are safe to print.
            let safe = words.iter().map(|word| printable(&word.to_string_lossy()));
            Self::try_parse_from(safe).err().unwrap_or(error)
        })?;
        match arguments.conflict().map(String::from).or_else(|| arguments.unknown_question()) {
            Some(cause) => Err(Self::command().error(ErrorKind::ArgumentConflict, cause)),
            None => Ok(arguments),
        }
    }

    fn conflict(&self) -> Option<&'static str> {
        use Othello::{Move, Moves, Replay};
        let (othello, has_picture) = match &self.command {
            Command::Othello(asked) => (
                Some(&**asked),
                matches!(asked.question, None | Some(Moves(_) | Move { .. } | Replay(_))),
            ),
            other => (None, matches!(other, Command::Chess(_))),
        };
        if self.style.svg && self.style.json {
            return Some("give --svg or --json, not both");
        } else if self.style.svg && !has_picture {
            return Some("--svg goes with moves, move, replay, rook and attacks");
        }
        match othello?.question {
            Some(Move { first: Some(SquareOrColor::Color(_)), side: Side { color: Some(_) } }) => {
                Some("move takes a square and then a color")
            }
            None | Some(Move { .. }) => None,
            _ => othello?.check.then_some("--check goes with move"),
        }
    }

    /// A misspelt question looks like one more file.
    fn unknown_question(&self) -> Option<String> {
        let files = match &self.command {
            Command::Othello(asked) if asked.question.is_none() => &asked.files,
            Command::Chess(asked) if asked.question.is_none() => &asked.files,
            _ => return None,
        };
        let word = files.inputs.iter().skip(1).find(|path| *path != "-" && !path.exists())?;
        Some(format!("'{}' is neither a file nor a question", file_name(word)))
    }
}
