//! The grid functions against the plain scan. The input is a shape, a move, and runs of cells.

#![no_main]

use boardray::othello::{Color, grid};
use boardray::{Error, Grid, Shape};
use std::iter::{repeat, repeat_n};

unsafe extern "C" {
    fn plain_grid_legal_moves(
        cells: *const u8,
        rows: i32,
        cols: i32,
        color: u8,
        legal: *mut bool,
    ) -> usize;
    fn plain_grid_play(cells: *mut u8, rows: i32, cols: i32, row: i32, col: i32, color: u8) -> i32;
    fn plain_grid_next_turn(cells: *const u8, rows: i32, cols: i32, last_mover: u8) -> u8;
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [rows, cols, flags, row, col, runs @ ..] = bytes else { return };
    let (height, width) = (usize::from(rows % 80) + 1, usize::from(*cols) + 1);
    let (rows, cols, row, col) =
        (height as i32, width as i32, i32::from(*row) - 1, i32::from(*col) - 1);
    let color = if flags % 2 == 0 { Color::Black } else { Color::White };
    let gap = usize::from(flags / 2 % 4);

    // A byte below 192 is one cell, and a byte above it a long run. 255 is no cell at all.
    let cells = runs.iter().flat_map(|&run| match run {
        255 => repeat_n(b'?', 1),
        _ => repeat_n(b".BW"[usize::from(run % 3)], usize::from(run.saturating_sub(192)) * 2 + 1),
    });
    let mut cells: Vec<u8> = cells.cycle().chain(repeat(b'.')).take(height * width).collect();
    let spaced = |cells: &[u8]| cells.chunks(width).collect::<Vec<_>>().join(&b"###"[..gap]);
    let shape = Shape::new(height, width, width + gap).unwrap();
    let mut bytes = spaced(&cells);
    let mut board = Grid::new(&mut bytes, shape).unwrap();

    let mut legal = vec![true; cells.len()];
    let count = grid::legal_moves(&board, color, &mut legal);
    let (next, score) = (grid::next_turn(&board, color), grid::score(&board));
    let checked = grid::check_move(&board, row, col, color);
    let played = grid::play(&mut board, row, col, color);
    if played.is_err() {
        assert_eq!(bytes, spaced(&cells));
    }
    if cells.contains(&b'?') {
        assert_eq!([count.err(), next.err(), score.err()], [Some(Error::Cell); 3]);
        return;
    }

    let mut expected = vec![false; cells.len()];
    let letter = color.letter();
    assert_eq!(
        count,
        // SAFETY: `cells` and `expected` each have `rows * cols` items.
        Ok(unsafe {
            plain_grid_legal_moves(cells.as_ptr(), rows, cols, letter, expected.as_mut_ptr())
        })
    );
    assert_eq!(legal, expected);
    // SAFETY: `cells` has `rows * cols` items.
    let turn = unsafe { plain_grid_next_turn(cells.as_ptr(), rows, cols, letter) };
    assert_eq!(next, Ok(Color::from_letter(turn).ok()));
    let discs = |disc| cells.iter().filter(|&&cell| cell == disc).count() as u32;
    let score = score.unwrap();
    assert_eq!(score.black.cmp(&score.white), discs(b'B').cmp(&discs(b'W')));
    assert_eq!(
        score.black + score.white + 1 >= (rows * cols) as u32,
        turn == b'.' || discs(b'.') <= 1
    );

    if (0..rows).contains(&row) && (0..cols).contains(&col) {
        // SAFETY: `cells` has `rows * cols` items, and the square is one of them.
        let flipped = unsafe { plain_grid_play(cells.as_mut_ptr(), rows, cols, row, col, letter) };
        assert_eq!((checked, played.unwrap_or(0)), (Ok(flipped > 0), flipped as usize));
        assert_eq!(bytes, spaced(&cells));
    } else {
        assert_eq!([checked.err(), played.err()], [Some(Error::OffBoard); 2]);
    }
});
