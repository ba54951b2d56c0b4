//! An answer as JSON.

use super::endgame::{free_squares, mistakes};
use super::{Answer, Kind, name};
use crate::json::Object;
use boardray_core::othello::solve::ReviewedMove;
use boardray_core::othello::{Color, Position, Score};
use boardray_core::text::games::Outcome;
use boardray_core::text::{self, Notation};
use boardray_core::{Bitboard, Square};
use serde_json::{Value, json};

impl Answer {
    pub fn put(&self, object: &mut Object) {
        let name = |square: Square| name(self.game(), square);
        let names = |squares: Bitboard| squares.map(name);
        let color = self.color.map(letter);
        match &self.kind {
            Kind::Moves(legal) => object.put("color", color).list("moves", names(*legal)),
            Kind::Move { square, why, .. } => {
                object.put("color", color).put("square", name(*square));
                object.put("legal", !why.flips.is_empty()).list("flips", names(why.flips))
            }
            Kind::Replay(game) => {
                let Score { black, white } = game.end().score();
                object.put("black", black).put("white", white).put("turn", color);
                object.list("moves", names(game.end().legal_moves()));
                object.put("played", game.moves().len());
                object.put("start", position(game.start()));
                object.put("transcript", game.moves().map(name).collect::<String>());
                object.put("result", game.result().map(recorded))
            }
            Kind::Perft { depth, leaves } => {
                object.put("color", color).put("depth", depth).put("leaves", leaves)
            }
            Kind::Solve(solved) => {
                let scores = solved.scores.iter().map(|&(square, score)| (name(square), score));
                object.put("color", color).put("score", solved.score);
                object.put("move", scores.clone().next().map(|(best, _)| best));
                object
                    .map("scores", scores)
                    .list("best_line", solved.line.iter().copied().map(name))
            }
            Kind::Review(review) => {
                let review = review.as_deref();
                object.put("empties", free_squares(&self.board));
                object.put("ply", review.map(|review| review.ply));
                object.put("score", review.map(|review| review.black_score));
                object.list("mistakes", review.into_iter().flat_map(mistakes).map(mistake));
                object.put("deciding", review.and_then(|it| it.deciding_move()).map(mistake))
            }
            Kind::Rook { square, pawns } => {
                object.put("square", name(*square)).put("count", pawns.len());
                object.list("captures", names(*pawns))
            }
            Kind::Attacks { square, attacked, captured } => {
                object.put("square", name(*square)).list("attacks", names(*attacked));
                object.list("captures", names(*captured))
            }
        };
        let line = match self.game() {
            Notation::Othello => text::format_othello(&self.board, self.color),
            Notation::Chess => text::format_chess(&self.board),
        };
        let line = line.as_deref().unwrap_or_default();
        object.put("board", line.rsplit_once(' ').map_or(line, |(board, _)| board));
        object.put("position", line);
    }
}

/// The board, and the side to move unless the game is over.
pub fn position(position: Position) -> String {
    text::format_othello(&position.board(), position.turn()).as_deref().unwrap_or_default().into()
}

fn letter(color: Color) -> char {
    color.letter().into()
}

fn recorded(outcome: Outcome) -> Value {
    let winner = outcome.winner().map(letter);
    match outcome {
        Outcome::Score(Score { black, white }) => {
            json!({"winner": winner, "black": black, "white": white})
        }
        Outcome::Win(_) | Outcome::Draw => json!({"winner": winner}),
    }
}

fn mistake(played: &ReviewedMove) -> Value {
    json!({
        "number": played.ply + 1,
        "color": letter(played.color),
        "move": name(Notation::Othello, played.square),
        "best": name(Notation::Othello, played.best),
        "loss": played.loss(),
        "score": played.score,
    })
}
