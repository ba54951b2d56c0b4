//! The endgame solver, as a share of perft 11 in the same run, which takes the machine out of it.
//!
//! `BOARDRAY_OBF` may name a file of positions, one a line as 64 cells of `X`, `O` and `-`, a space
//! and the side to move. Without it they come from seeded random games.

use crate::libraries::{C, answer, ok};
use crate::race::{Contender, Table, sum};
use boardray_core::othello::solve::table_size;
use boardray_core::othello::{Position, START};
use fastrand::Rng;
use std::ptr::null_mut;

type Sides = (u64, u64);
type SolveBatch = unsafe extern "C" fn(
    *const u64,
    *const u64,
    usize,
    *mut u8,
    usize,
    u64,
    *mut i8,
    *mut usize,
) -> i32;

const EXPORT: &str = "boardray_othello_bits_solve_batch";

/// For FForum's positions 1 to 39 on `avx2`: how many of them a row takes, Edax 4.6's time with no
/// evaluation as a share of perft 11, and how many times as fast ours should be.
const FFORUM: [(usize, f64, f64); 2] = [(19, 0.34, 1.5), (34, 21.0, 3.0)];

fn seeded(rng: &mut Rng, free: u32) -> Sides {
    let mut position = Position::START;
    while (!(position.player() | position.opponent())).len() > free {
        position = match rng.choice(position.legal_moves().collect::<Vec<_>>()) {
            Some(square) => position.play(square).expect("it is legal"),
            None => Position::START,
        };
    }
    (position.player().0, position.opponent().0)
}

fn read(line: &str) -> Sides {
    let (board, color) =
        boardray_core::text::parse_othello(&line.as_bytes()[..66]).expect("a position");
    let position = Position::new(&board, color.expect("a side to move")).expect("a board");
    (position.player().0, position.opponent().0)
}

pub fn run(table: &Table, c: &C) {
    // Release 1.1, which `--against` may name, has no solver.
    if !c.has(EXPORT) {
        return;
    }
    let race = |name: &str, positions: &[Sides], goal: Option<f64>| {
        // SAFETY: that is its type in the header.
        let solve: SolveBatch = unsafe { c.function(EXPORT) };
        let (players, opponents): (Vec<_>, Vec<_>) = positions.iter().copied().unzip();
        let (mut memory, mut scores) = (vec![0; table_size(20)], vec![0; positions.len()]);
        let ours = Contender::summing(name, 1, move || {
            let (players, opponents, count) = (players.as_ptr(), opponents.as_ptr(), scores.len());
            let (size, memory) = (memory.len(), memory.as_mut_ptr());
            // SAFETY: the contract in libraries.rs.
            ok(unsafe {
                solve(players, opponents, count, memory, size, 0, scores.as_mut_ptr(), null_mut())
            });
            sum(scores.iter().map(|&score| score as u64))
        });
        let perft = Contender::summing("perft 11", 1, || {
            // SAFETY: the contract in libraries.rs.
            answer(|leaves| unsafe { (c.boardray_othello_perft)(START.as_ptr(), b'B', 11, leaves) })
        });
        table.race(ours, perft.unchecked(), goal);
    };

    let rng = &mut Rng::with_seed(1977);
    let batch: Vec<_> = (0..200).map(|_| seeded(rng, 14)).collect();
    race("`othello_solve`, a batch of 200 seeded positions with 14 free squares", &batch, None);

    let Some(path) = std::env::var_os("BOARDRAY_OBF") else {
        for (count, free) in [(19, 14..=16), (34, 14..=20)] {
            let name =
                format!("`othello_solve`, {count} seeded positions with {free:?} free squares");
            let positions = free.cycle().take(count).map(|free| seeded(rng, free));
            race(&name, &positions.collect::<Vec<_>>(), None);
        }
        return;
    };
    let text = std::fs::read_to_string(path).expect("BOARDRAY_OBF names a file");
    let positions: Vec<_> = text.lines().filter(|line| !line.is_empty()).map(read).collect();
    for (count, edax, times) in FFORUM {
        let first = &positions[..count.min(positions.len())];
        let name = format!("`othello_solve`, the first {} of `BOARDRAY_OBF`", first.len());
        // The ratio is perft's time over ours.
        race(&name, first, Some((1000.0 * times / edax).ceil() / 1000.0));
    }
}
