//! An answer, and the four ways to show it: in full, on a line, as JSON and as SVG.

use boardray_core::othello::{self, Color, Explanation, Position, Score, Verdict};
use boardray_core::text::games::{self, Outcome};
use boardray_core::text::{self, Notation, svg};
use boardray_core::{Bitboard, Board, Error, Result, Square, chess};
use serde_json::{Value, json};

/// In the order of `Direction::ALL`.
pub const DIRECTIONS: [&str; 8] =
    ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"];

pub struct Answer {
    board: Board,
    kind: Kind,
}

enum Kind {
    /// There is no color when a game is over.
    Moves {
        color: Option<Color>,
        legal: Bitboard,
    },
    Move {
        square: Square,
        color: Color,
        why: Explanation,
    },
    Replay(games::Game),
    Perft {
        color: Color,
        depth: u32,
        leaves: u64,
    },
    Rook {
        square: Square,
        pawns: Bitboard,
    },
    Attacks {
        square: Square,
        attacked: Bitboard,
        captured: Bitboard,
    },
}

impl Answer {
    pub fn moves(board: Board, color: Option<Color>) -> Result<Self> {
        let legal = color.map_or(Ok(Bitboard::EMPTY), |side| othello::legal_moves(&board, side))?;
        Ok(Self { board, kind: Kind::Moves { color, legal } })
    }

    pub fn one_move(board: Board, square: Square, color: Color) -> Result<Self> {
        let why = othello::explain_move(&board, square, color)?;
        Ok(Self { board, kind: Kind::Move { square, color, why } })
    }

    pub fn replay(game: games::Game) -> Self {
        Self { board: game.end().board(), kind: Kind::Replay(game) }
    }

    pub fn perft(board: Board, color: Color, depth: u32) -> Result<Self> {
        let leaves = othello::perft(&board, color, depth)?;
        Ok(Self { board, kind: Kind::Perft { color, depth, leaves } })
    }

    pub fn rook(board: Board) -> Result<Self> {
        chess::rook_captures(&board)?;
        let square = Square::ALL.into_iter().find(|square| board[square.index()] == b'R');
        let square = square.ok_or(Error::NoRook)?;
        let pawns = chess::captures(&board, square)?;
        Ok(Self { board, kind: Kind::Rook { square, pawns } })
    }

    pub fn attacks(board: Board, square: Square) -> Result<Self> {
        let (attacked, captured) =
            (chess::attacks(&board, square)?, chess::captures(&board, square)?);
        Ok(Self { board, kind: Kind::Attacks { square, attacked, captured } })
    }

    pub fn is_illegal_move(&self) -> bool {
        matches!(self.kind, Kind::Move { why, .. } if why.flips.is_empty())
    }

    fn game(&self) -> Notation {
        match self.kind {
            Kind::Rook { .. } | Kind::Attacks { .. } => Notation::Chess,
            _ => Notation::Othello,
        }
    }

    fn marks(&self) -> Bitboard {
        match self.kind {
            Kind::Moves { legal, .. } => legal,
            Kind::Move { square, why, .. } => why.flips | square.bit(),
            Kind::Replay(game) => game.end().legal_moves(),
            Kind::Perft { .. } => Bitboard::EMPTY,
            Kind::Rook { pawns, .. } => pawns,
            Kind::Attacks { attacked, .. } => attacked,
        }
    }

    /// The diagram and the answer, for an input of one record.
    pub fn in_full(&self) -> String {
        let words = match self.kind {
            Kind::Perft { .. } => return self.line() + "\n",
            Kind::Move { why, .. } => self.line() + &reasons(&why),
            Kind::Replay(game) => match game.end().turn() {
                Some(color) => self.legal_moves(color) + "\n" + &score(game.end()),
                None => score(game.end()),
            },
            Kind::Attacks { .. } => self.line().replace("; ", "\n"),
            Kind::Moves { .. } | Kind::Rook { .. } => self.line(),
        };
        let diagram = text::draw(self.game(), &self.board, self.marks());
        format!("{}{words}\n", diagram.as_deref().unwrap_or_default())
    }

    pub fn line(&self) -> String {
        match self.kind {
            Kind::Moves { color: Some(color), .. } => self.legal_moves(color),
            Kind::Moves { color: None, .. } => "Legal moves: none, the game is over".into(),
            Kind::Move { square, color, .. } => {
                let verdict = if self.is_illegal_move() { "not legal" } else { "legal" };
                let (row, col) = (square.row(), square.col());
                format!("{color:#} on {square} (row {row}, col {col}) is {verdict}")
            }
            Kind::Replay(game) => match game.end().turn() {
                Some(color) => format!("{}; {color:#} to move", score(game.end())),
                None => score(game.end()),
            },
            Kind::Perft { leaves, .. } => leaves.to_string(),
            Kind::Rook { pawns, .. } => {
                format!("The rook can capture {}:{}", pawns.len(), self.list(pawns))
            }
            Kind::Attacks { attacked, captured, .. } => {
                format!("Attacks:{}; Captures:{}", self.list(attacked), self.list(captured))
            }
        }
    }

    pub fn json(&self) -> Value {
        let name = |square| Value::from(&*text::format_square(self.game(), square));
        let names = |squares: Bitboard| squares.map(name).collect::<Value>();
        let letter = |color: Option<Color>| color.map(|color| color.to_string());
        let mut object = match self.kind {
            Kind::Moves { color, legal } => json!({"color": letter(color), "moves": names(legal)}),
            Kind::Move { square, color, why } => json!({
                "color": letter(Some(color)),
                "square": name(square),
                "legal": !why.flips.is_empty(),
                "flips": names(why.flips),
            }),
            Kind::Replay(game) => {
                let (end, Score { black, white }) = (game.end(), game.end().score());
                json!({
                    "black": black,
                    "white": white,
                    "turn": letter(end.turn()),
                    "moves": names(end.legal_moves()),
                    "played": game.moves().len(),
                    "result": game.result().map(recorded),
                })
            }
            Kind::Perft { color, depth, leaves } => {
                json!({"color": letter(Some(color)), "depth": depth, "leaves": leaves})
            }
            Kind::Rook { square, pawns } => {
                json!({"square": name(square), "count": pawns.len(), "captures": names(pawns)})
            }
            Kind::Attacks { square, attacked, captured } => json!({
                "square": name(square),
                "attacks": names(attacked),
                "captures": names(captured),
            }),
        };
        let board = match self.game() {
            Notation::Othello => text::format_othello(&self.board, None),
            Notation::Chess => text::format_chess(&self.board),
        };
        object["board"] = board.as_deref().unwrap_or_default().into();
        object
    }

    pub fn svg(&self) -> String {
        let mut picture = String::new();
        let write = |piece: &str| picture += piece;
        // Only a bad cell could fail these, and there would then be no answer.
        let _ = match self.kind {
            Kind::Move { square, color, .. } => svg::explain(&self.board, square, color, write),
            _ => svg::draw(self.game(), &self.board, self.marks(), write),
        };
        picture
    }

    fn legal_moves(&self, color: Color) -> String {
        format!("Legal moves for {color:#}:{}", self.list(self.marks()))
    }

    fn list(&self, squares: Bitboard) -> String {
        if squares.is_empty() {
            return " none".into();
        }
        squares.fold(String::new(), |list, square| {
            list + " " + &text::format_square(self.game(), square)
        })
    }
}

fn score(position: Position) -> String {
    let Score { black, white } = position.score();
    let title = if position.turn().is_some() { "Discs so far" } else { "Final score" };
    format!("{title}: Black {black}, White {white}")
}

fn recorded(outcome: Outcome) -> Value {
    let winner = outcome.winner().map(|color| color.to_string());
    match outcome {
        Outcome::Score(Score { black, white }) => {
            json!({"winner": winner, "black": black, "white": white})
        }
        Outcome::Win(_) | Outcome::Draw => json!({"winner": winner}),
    }
}

fn reasons(why: &Explanation) -> String {
    let mut text = String::new();
    for (direction, line) in DIRECTIONS.iter().zip(why.lines) {
        text += &format!("\n  {direction:11} {}", line.verdict);
        if let (Verdict::Good, Ok(end)) = (line.verdict, Square::new(line.end.0, line.end.1)) {
            text += &format!(": it flips {} and ends at {end}", line.length);
        }
    }
    text
}
