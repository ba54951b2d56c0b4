//! The sizes that people play on, with positions from games.

use crate::libraries::{C, answer, ok};
use crate::race::{Contender, Table, sum};
use fastrand::Rng;
use std::iter::zip;

const POSITIONS: usize = 4096;
/// A CPU learns the few branches that a plain check of one move takes on each of [`POSITIONS`].
const MANY_POSITIONS: usize = crate::inputs::POSITIONS;

/// Shuffled positions from random games, made with the plain scans.
struct Positions {
    side: usize,
    cells: Vec<u8>,
    /// The side to move, and the row and column of the move that it made.
    moves: Vec<(u8, i32, i32)>,
}

impl Positions {
    fn new(c: &C, side: usize, count: usize) -> Self {
        let (mut rng, mut all, n) = (Rng::with_seed(1958), Vec::new(), side as i32);
        while all.len() < count {
            let (mut cells, mut color) = (vec![b'.'; side * side], b'B');
            let centre = side / 2 * (side + 1);
            cells[centre - side - 1..][..2].copy_from_slice(b"WB");
            cells[centre - 1..][..2].copy_from_slice(b"BW");
            while color != b'.' {
                let mut legal = vec![false; side * side];
                // SAFETY: the contract in libraries.rs.
                unsafe {
                    (c.plain_grid_legal_moves)(cells.as_ptr(), n, n, color, legal.as_mut_ptr())
                };
                let moves: Vec<_> = (0..n * n).filter(|&cell| legal[cell as usize]).collect();
                let cell = rng.choice(moves).expect("the side to move has a move");
                all.push((cells.clone(), (color, cell / n, cell % n)));
                // SAFETY: the contract in libraries.rs.
                unsafe { (c.plain_grid_play)(cells.as_mut_ptr(), n, n, cell / n, cell % n, color) };
                // SAFETY: the contract in libraries.rs.
                color = unsafe { (c.plain_grid_next_turn)(cells.as_ptr(), n, n, color) };
            }
        }
        rng.shuffle(&mut all);
        let (cells, moves): (Vec<_>, _) = all.into_iter().take(count).unzip();
        Self { side, cells: cells.concat(), moves }
    }

    /// Asks about a copy of each position, so that the question may change it.
    fn each<'a>(
        &'a self,
        name: &'a str,
        mut ask: impl FnMut(*mut u8, (u8, i32, i32)) -> u64 + 'a,
    ) -> Contender<'a> {
        let mut copy = self.cells.clone();
        Contender::summing(name, self.moves.len(), move || {
            copy.copy_from_slice(&self.cells);
            let grids = zip(copy.chunks_mut(self.side * self.side), &self.moves);
            sum(grids.map(|(cells, &played)| ask(cells.as_mut_ptr(), played)))
        })
    }
}

pub fn run(table: &Table, c: &C) {
    for side in [6, 8, 10] {
        let (positions, shape, n) = (Positions::new(c, side, POSITIONS), &[side; 3], side as i32);
        let name = |function| format!("`othello_grid_{function}`, {side}x{side}");
        let (mut ours, mut theirs) = ([false; 100], [false; 100]);
        table.race(
            // SAFETY: the contract in libraries.rs.
            positions.each(&name("legal_moves"), |cells, (color, ..)| unsafe {
                let legal = ours.as_mut_ptr();
                answer::<usize>(|count| {
                    (c.boardray_othello_grid_legal_moves)(cells, shape, color, legal, count)
                }) as u64
            }),
            // SAFETY: the contract in libraries.rs.
            positions.each("plain scan", |cells, (color, ..)| unsafe {
                (c.plain_grid_legal_moves)(cells, n, n, color, theirs.as_mut_ptr()) as u64
            }),
            None,
        );
        table.race(
            // SAFETY: the contract in libraries.rs.
            positions.each(&name("play"), |cells, (color, row, col)| unsafe {
                answer::<usize>(|flipped| {
                    (c.boardray_othello_grid_play)(cells, shape, row, col, color, flipped)
                }) as u64
            }),
            // SAFETY: the contract in libraries.rs.
            positions.each("plain scan", |cells, (color, row, col)| unsafe {
                (c.plain_grid_play)(cells, n, n, row, col, color) as u64
            }),
            Some(1.0),
        );
        if table.wants(&name("check_move")) {
            let positions = Positions::new(c, side, MANY_POSITIONS);
            table.race(
                // SAFETY: the contract in libraries.rs.
                positions.each(&name("check_move"), |cells, (color, row, col)| unsafe {
                    answer::<bool>(|legal| {
                        (c.boardray_othello_grid_check_move)(cells, shape, row, col, color, legal)
                    })
                    .into()
                }),
                // SAFETY: the contract in libraries.rs.
                positions.each("plain scan", |cells, (color, row, col)| unsafe {
                    (c.plain_grid_check_move)(cells, n, n, row, col, color).into()
                }),
                Some(1.0),
            );
        }
        table.race(
            // SAFETY: the contract in libraries.rs.
            positions.each(&name("next_turn"), |cells, (color, ..)| unsafe {
                answer::<u8>(|next| (c.boardray_othello_grid_next_turn)(cells, shape, color, next))
                    .into()
            }),
            // SAFETY: the contract in libraries.rs.
            positions.each("plain scan", |cells, (color, ..)| unsafe {
                (c.plain_grid_next_turn)(cells, n, n, color).into()
            }),
            None,
        );
        table.race(
            // SAFETY: the contract in libraries.rs.
            positions.each(&name("score"), |cells, _| unsafe {
                let (mut black, mut white) = (0, 0);
                ok((c.boardray_othello_grid_score)(cells, shape, &mut black, &mut white));
                (black * 256 + white) as u64
            }),
            // SAFETY: the contract in libraries.rs.
            positions.each("plain scan", |cells, _| unsafe {
                assert_ne!((c.plain_grid_next_turn)(cells, n, n, b'W'), b'.');
                let cells = std::slice::from_raw_parts(cells, side * side);
                sum(cells
                    .iter()
                    .map(|&cell| u64::from(cell == b'B') * 256 + u64::from(cell == b'W')))
            }),
            None,
        );
    }
}
