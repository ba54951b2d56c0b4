//! The Othello endgame, solved exactly
//!
//! A score is the final margin with perfect play for color, who moves or passes first: its discs
//! less the other side's, with the free squares going to the winner. It is even, from -64 to 64.
//!
//! table is scratch memory of any size and alignment, or NULL. It need not be cleared, what it
//! holds never changes a score, and one call uses it at a time. A search that would look at more
//! than max_nodes positions stops with BOARDRAY_ERROR_LIMIT; 0 is no limit. Each free square makes
//! a search two to three times as long, so give a limit beyond BOARDRAY_FREE_IN_A_MINUTE.

use super::library::boardray_status;
use super::pointers::{self as c, RawMask, batch_status, items, items_mut, out, slots, status};
use super::saved::{boardray_othello_game, checked};
use crate::internal::require;
use crate::othello::Position;
use crate::othello::solve::{self, ReviewedMove, Solution, Solver};
use crate::{Error, Result};
use core::ffi::{c_char, c_int, c_void};
use core::iter::zip;

/// A position with this many free squares is solved in about a minute, with a table that suits it.
/// A later release may raise it.
pub const BOARDRAY_FREE_IN_A_MINUTE: c_int = 24;
const _: () = assert!(BOARDRAY_FREE_IN_A_MINUTE as u32 == solve::FREE_IN_A_MINUTE);

/// Stands for the score of a square that is no legal move. It is below every score.
pub const BOARDRAY_NO_SCORE: i8 = -128;

/// How a game ends with perfect play.
#[repr(C)]
pub struct boardray_solution {
    /// The final margin for color.
    pub score: c_int,
    /// The number of a best square, or -1 if color has no move.
    pub r#move: c_int,
    /// The number of positions that were looked at.
    pub nodes: u64,
}

impl From<Solution> for boardray_solution {
    fn from(Solution { score, best, nodes }: Solution) -> Self {
        Self { score, r#move: best.map_or(-1, |square| square.index() as c_int), nodes }
    }
}

/// A move that was played, beside a best one. Scores are the mover's.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct boardray_reviewed_move {
    /// Who made it.
    pub color: c_char,
    /// The number of its square.
    pub square: u8,
    /// The score with perfect play after it.
    pub score: i8,
    /// A best square: the one that was played, if that is one.
    pub best: u8,
    /// The score with perfect play after that. The move lost best_score - score discs.
    pub best_score: i8,
}

/// The end of a game, set beside perfect play.
#[repr(C)]
pub struct boardray_review {
    /// The number of moves before the first position that was solved.
    pub ply: c_int,
    /// Black's score in that position.
    pub black_score: c_int,
    /// The number of moves from there on.
    pub count: c_int,
    /// The index in moves of the last that changed the winner, or -1 if none did.
    pub deciding: c_int,
    /// The number of positions that were looked at.
    pub nodes: u64,
    /// Those moves, in the order of play.
    pub moves: [boardray_reviewed_move; 64],
}

unsafe fn solver<'a>(table: *mut c_void, size: usize, max_nodes: u64) -> Result<Solver<'a>> {
    let table =
        // SAFETY: the contract in pointers.rs, for an array that the call writes.
        if table.is_null() { &mut [] } else { unsafe { items_mut(table.cast::<u8>(), size)? } };
    Ok(Solver::new_uninit(table).max_nodes(max_nodes))
}

/// The size in bytes of a table that suits positions with up to this many free squares. A larger
/// one gains little, and a search touches only as much as its work fills.
#[unsafe(no_mangle)]
pub extern "C" fn boardray_othello_table_size(free_squares: c_int) -> usize {
    solve::table_size(free_squares.try_into().unwrap_or(0))
}

/// The score, and a best move. color is 'B' or 'W', even if the game is over.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_solve(
    board: *const [c_char; 8],
    color: c_char,
    table: *mut c_void,
    table_size: usize,
    max_nodes: u64,
    solution: *mut boardray_solution,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (solution, (player, opponent)) = (out(solution)?, c::discs(board, color)?);
        solution.write(solver(table, table_size, max_nodes)?.solve(player, opponent)?.into())
    })
}

/// Win, draw or loss alone, as a score of 1, 0 or -1, and a move that gets it. It is several times
/// as fast.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_solve_outcome(
    board: *const [c_char; 8],
    color: c_char,
    table: *mut c_void,
    table_size: usize,
    max_nodes: u64,
    solution: *mut boardray_solution,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (solution, (player, opponent)) = (out(solution)?, c::discs(board, color)?);
        solution
            .write(solver(table, table_size, max_nodes)?.solve_outcome(player, opponent)?.into())
    })
}

/// The score of every legal move, by its square, and BOARDRAY_NO_SCORE for the other squares.
/// solution may be NULL.
/// cbindgen:ptrs-as-arrays=[[board;8], [scores;64]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_solve_moves(
    board: *const [c_char; 8],
    color: c_char,
    table: *mut c_void,
    table_size: usize,
    max_nodes: u64,
    scores: *mut i8,
    solution: *mut boardray_solution,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (scores, (player, opponent)) = (out(scores.cast())?, c::discs(board, color)?);
        let found = solver(table, table_size, max_nodes)?.solve_moves(player, opponent)?;
        let mut by_square = [BOARDRAY_NO_SCORE; 64];
        found.iter().for_each(|(square, score)| by_square[square.index()] = score as i8);
        c::write_if_wanted(solution, found.solution.into());
        scores.write(by_square)
    })
}

/// Perfect play by both sides to the end of the game: the numbers of its squares, without passes,
/// and then BOARDRAY_NO_SQUARE. solution may be NULL.
/// cbindgen:ptrs-as-arrays=[[board;8], [moves;64]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_best_line(
    board: *const [c_char; 8],
    color: c_char,
    table: *mut c_void,
    table_size: usize,
    max_nodes: u64,
    moves: *mut u8,
    solution: *mut boardray_solution,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (moves, (player, opponent)) = (out(moves.cast())?, c::discs(board, color)?);
        let position = Position::from_mover(player, opponent, c::color(color)?)?;
        let line = solver(table, table_size, max_nodes)?.best_line(position)?;
        let mut squares = [crate::NO_SQUARE; 64];
        zip(&mut squares, line.moves()).for_each(|(to, square)| *to = square.index() as u8);
        // A position has made the forced pass, and its score is then the other side's.
        let passed = Solution { score: -line.solution.score, best: None, ..line.solution };
        let found = if position.player() == player { line.solution } else { passed };
        c::write_if_wanted(solution, found.into());
        moves.write(squares)
    })
}

/// The player's score in each of count positions. max_nodes is the limit of each. A pair of masks
/// that overlap, or that passes the limit, is a bad item.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_bits_solve_batch(
    players: *const u64,
    opponents: *const u64,
    count: usize,
    table: *mut c_void,
    table_size: usize,
    max_nodes: u64,
    scores: *mut i8,
    failed_at: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, failed_at, || {
            solver(table, table_size, max_nodes)?.solve_batch::<RawMask>(
                items(players, count)?,
                items(opponents, count)?,
                slots::<_, i8>(scores, count)?,
            )
        })
    }
}

/// Reviews a game from its first position with at most free_squares free squares, or from its end
/// if it is over before that. One that breaks off sooner gives BOARDRAY_ERROR_TRUNCATED, and a
/// negative free_squares BOARDRAY_ERROR_DEPTH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_review(
    game: *const boardray_othello_game,
    free_squares: c_int,
    table: *mut c_void,
    table_size: usize,
    max_nodes: u64,
    review: *mut boardray_review,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (review, game) = (out(review)?, checked(game)?);
        require(free_squares >= 0, Error::Depth)?;
        let mut solver = solver(table, table_size, max_nodes)?;
        let found = solver.review(game.start(), game.moves(), free_squares as u32)?;
        let found = found.as_ref().ok_or(Error::Truncated)?;
        let mut moves = [boardray_reviewed_move::default(); 64];
        zip(&mut moves, found.moves()).for_each(|(to, played)| *to = played.into());
        review.write(boardray_review {
            ply: found.ply as c_int,
            black_score: found.black_score,
            count: found.moves().len() as c_int,
            deciding: found.deciding_move().map_or(-1, |played| (played.ply - found.ply) as c_int),
            nodes: found.nodes,
            moves,
        })
    })
}

impl From<&ReviewedMove> for boardray_reviewed_move {
    fn from(played: &ReviewedMove) -> Self {
        Self {
            color: played.color.letter() as c_char,
            square: played.square.index() as u8,
            score: played.score as i8,
            best: played.best.index() as u8,
            best_score: played.best_score as i8,
        }
    }
}
