//! All legal moves on large boards, timed by the cell.

use crate::libraries::{C, answer};
use crate::race::{Contender, Table};
use fastrand::Rng;

fn random(side: usize) -> Vec<u8> {
    let mut rng = Rng::with_seed(999);
    (0..side * side).map(|_| b".BW"[rng.usize(..3)]).collect()
}

/// A block of white discs in a frame, with the top and left free and the bottom and right black:
/// every free cell starts runs that cross the whole board, and nearly all of them are good lines.
fn long_runs(side: usize) -> Vec<u8> {
    let cell = |row, col| match (row, col) {
        (0, _) | (_, 0) => b'.',
        _ if row == side - 1 || col == side - 1 => b'B',
        _ => b'W',
    };
    (0..side * side).map(|at| cell(at / side, at % side)).collect()
}

fn ours<'a>(name: &'a str, c: &'a C, cells: Vec<u8>) -> Contender<'a> {
    let shape = [cells.len().isqrt(); 3];
    Contender::filling(name, cells.len(), move |legal| {
        // SAFETY: the contract in libraries.rs.
        answer::<usize>(|count| unsafe {
            (c.boardray_othello_grid_legal_moves)(
                cells.as_ptr(),
                &shape,
                b'B',
                legal.as_mut_ptr(),
                count,
            )
        });
    })
}

pub fn run(table: &Table, c: &C) {
    for (kind, board) in [("random", random as fn(usize) -> Vec<u8>), ("long runs", long_runs)] {
        let name = |side| format!("`othello_grid_legal_moves`, {side}x{side}, {kind}, a cell");
        let cells = board(256);
        // SAFETY: the contract in libraries.rs.
        let plain = Contender::filling("plain scan", cells.len(), |legal| unsafe {
            (c.plain_grid_legal_moves)(cells.as_ptr(), 256, 256, b'B', legal.as_mut_ptr());
        });
        table.race(ours(&name(256), c, board(256)), plain, Some(10.0));
        let smaller = ours("itself at 400x400", c, board(400)).unchecked();
        table.race(ours(&name(4096), c, board(4096)), smaller, Some(0.5));
    }
}
