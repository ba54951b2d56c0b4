//! The answers of the core's solver, and their words.

use super::{Answer, Kind};
use boardray_core::othello::solve::{Review, ReviewedMove, Solver, table_size};
use boardray_core::othello::{Color, Position};
use boardray_core::text::games::Game;
use boardray_core::{Board, FREE, Result, Square};
use std::cell::RefCell;
use std::cmp::Reverse;

#[derive(Clone)]
pub struct Solved {
    /// The final margin for the side that was asked about, or for Black once the game is over.
    pub score: i32,
    /// That side's moves, the best first.
    pub scores: Vec<(Square, i32)>,
    pub line: Vec<Square>,
}

impl Answer {
    pub fn solve(board: Board, color: Option<Color>) -> Result<Self> {
        let side = color.unwrap_or(Color::Black);
        let position = Position::new(&board, side)?;
        let (moves, line) =
            with_solver(free_squares(&board), |solver| solver.solve_moves_and_line(position))?;
        let mut solved =
            Solved { score: moves.solution.score, scores: vec![], line: line.moves().into() };
        if position.turn().unwrap_or(Color::Black) == side {
            solved.scores.extend(moves.iter());
            solved.scores.sort_by_key(|&(square, score)| {
                (Reverse(score), Some(square) != moves.solution.best)
            });
        } else {
            solved.score = -solved.score;
        }
        Ok(Self { board, color, kind: Kind::Solve(Box::new(solved)) })
    }

    pub fn review(game: Game, free: u32) -> Result<Self> {
        let review = with_solver(free, |solver| solver.review(game.start(), game.moves(), free))?;
        let position = review.as_ref().map_or(game.end(), |review| review.position);
        let kind = Kind::Review(review.map(Box::new));
        Ok(Self { board: position.board(), color: position.turn(), kind })
    }
}

pub fn free_squares(board: &Board) -> u32 {
    board.iter().map(|&cell| u32::from(cell == FREE)).sum()
}

/// Each thread keeps one table, which is smaller than the solver would like if memory is short.
fn with_solver<T>(free: u32, work: impl FnOnce(&mut Solver) -> T) -> T {
    thread_local!(static TABLE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });
    TABLE.with_borrow_mut(|table| {
        let mut size = table_size(free);
        while table.try_reserve_exact(size).is_err() {
            size /= 8;
        }
        // No more than this, so that the choice among equal moves does not depend on the thread.
        work(&mut Solver::new_uninit(&mut table.spare_capacity_mut()[..size]))
    })
}

/// Such as "White wins by 4".
fn ending(color: Color, score: i32) -> String {
    match score {
        0 => "a draw".into(),
        1.. => format!("{color:#} wins by {score}"),
        _ => format!("{:#} wins by {}", color.opponent(), -score),
    }
}

pub fn solve_sentences(solved: &Solved, color: Option<Color>) -> Vec<String> {
    let side = color.unwrap_or(Color::Black);
    let ending = ending(side, solved.score);
    if solved.line.is_empty() {
        return vec![format!("The game is over: {ending}")];
    }
    let scores = solved.scores.iter().map(|(square, score)| format!("{square} {score:+}"));
    let scores = if solved.scores.is_empty() { "none".into() } else { joined(scores, ", ") };
    vec![
        format!("With best play: {ending}"),
        format!("Moves for {side:#}: {scores}"),
        format!("Best line: {}", joined(solved.line.iter().map(Square::to_string), " ")),
    ]
}

pub fn mistakes(review: &Review) -> impl Iterator<Item = &ReviewedMove> {
    review.moves().iter().filter(|played| played.loss() > 0)
}

/// `is_full` gives each mistake a sentence of its own.
pub fn review_sentences(review: Option<&Review>, board: &Board, is_full: bool) -> Vec<String> {
    let free = free_squares(board);
    let Some(review) = review else {
        return vec![format!("Nothing to review: the game breaks off with {free} free squares")];
    };
    let ending_there = ending(Color::Black, review.black_score);
    if review.position.turn().is_none() {
        return vec![format!("Nothing to review: the game is over, {ending_there}")];
    }
    let which = |played: &ReviewedMove| {
        format!("{}, {} by {:#}", played.ply + 1, played.square, played.color)
    };
    let mut sentences =
        vec![format!("With best play after move {} ({free} free): {ending_there}", review.ply)];
    sentences.extend(mistakes(review).map(|played| {
        let lost = format!("Move {}, lost {}", which(played), played.loss());
        let then = ending(played.color, played.score);
        if is_full { format!("{lost}: {} was best; now {then}", played.best) } else { lost }
    }));
    sentences.push(match review.deciding_move() {
        Some(played) => format!("The winner last changed at move {}", which(played)),
        None if sentences.len() == 1 => "No move lost a disc".into(),
        None => "No move changed the winner".into(),
    });
    sentences
}

fn joined(words: impl Iterator<Item = String>, between: &str) -> String {
    words.collect::<Vec<_>>().join(between)
}
