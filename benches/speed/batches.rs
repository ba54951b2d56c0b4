//! Batches, against the plain scan, single calls, and the cost of reading the boards.

use crate::inputs::{Inputs, POSITIONS};
use crate::libraries::{C, answer, ok};
use crate::race::{Contender, Table, sum};
use crate::singles;
use boardray_core::Board;
use std::hint::black_box;
use std::ptr::null_mut;

pub const SINGLES: &str = "its single call";

fn find_moves(c: &C, boards: &[Board], colors: &[u8], moves: &mut [u64]) {
    let (cells, count) = (boards.as_ptr().cast(), boards.len());
    // SAFETY: the contract in libraries.rs.
    ok(unsafe {
        (c.boardray_othello_legal_moves_batch)(
            cells,
            colors.as_ptr(),
            count,
            moves.as_mut_ptr(),
            null_mut(),
        )
    });
}

fn legal_moves<'a>(
    name: &'a str,
    c: &'a C,
    boards: &'a [Board],
    colors: &'a [u8],
) -> Contender<'a> {
    Contender::filling(name, boards.len(), |moves| find_moves(c, boards, colors, moves))
}

/// Calls `batch` with the first item, the count and the answers of each `size` items in turn.
fn in_batches<'a, T: Copy + Default + Into<u64> + 'a>(
    name: &'a str,
    size: usize,
    batch: impl Fn(usize, usize, *mut T) -> i32 + 'a,
) -> Contender<'a> {
    Contender::filling(name, POSITIONS, move |answers| {
        for (number, answers) in answers.chunks_mut(size).enumerate() {
            ok(batch(number * size, answers.len(), answers.as_mut_ptr()));
        }
    })
}

fn reading(boards: &[Board]) -> Contender<'_> {
    let work = move || {
        sum(black_box(boards)
            .as_flattened()
            .as_chunks()
            .0
            .iter()
            .map(|word| u64::from_ne_bytes(*word)))
    };
    Contender::summing("reading the boards", boards.len(), work).unchecked()
}

pub fn run(table: &Table, c: &C, inputs: &Inputs) {
    let Inputs { boards, colors, squares, rooks, .. } = inputs;
    let name = "`othello_legal_moves_batch`";
    table.race(
        legal_moves(name, c, boards, colors),
        singles::plain_legal_moves(c, inputs),
        Some(120.0),
    );
    table.race(
        legal_moves(name, c, boards, colors),
        singles::legal_moves(SINGLES, c, inputs),
        Some(1.0),
    );
    table.race(legal_moves(name, c, boards, colors), reading(boards), None);
    from_memory(table, c, inputs);
    let short =
        Contender::filling("`othello_legal_moves_batch`, 7 at a time", POSITIONS, |moves| {
            let batches = boards.chunks(7).zip(colors.chunks(7)).zip(moves.chunks_mut(7));
            batches.for_each(|((boards, colors), moves)| find_moves(c, boards, colors, moves));
        });
    table.race(short, singles::legal_moves(SINGLES, c, inputs), Some(1.0));

    for (size, each) in [(POSITIONS, ""), (7, ", 7 at a time")] {
        let name = format!("`othello_check_move_batch`{each}");
        // SAFETY: the contract in libraries.rs.
        let ours = in_batches(&name, size, |first, count, legal| unsafe {
            (c.boardray_othello_check_move_batch)(
                boards.as_ptr().add(first).cast(),
                squares.as_ptr().add(first),
                colors.as_ptr().add(first),
                count,
                legal,
                null_mut(),
            )
        });
        table.race(ours, singles::check_move(SINGLES, c, inputs), Some(1.0));

        let name = format!("`chess_rook_captures_batch`{each}");
        // SAFETY: the contract in libraries.rs.
        let ours = in_batches(&name, size, |first, count, counts| unsafe {
            let boards = rooks.as_ptr().add(first).cast();
            (c.boardray_chess_rook_captures_batch)(boards, count, counts, null_mut())
        });
        table.race(ours, singles::rook_captures(SINGLES, c, inputs), Some(1.0));
    }

    let questions = || boards.iter().zip(colors).zip(squares.as_chunks::<16>().0);
    let ours = Contender::filling("`othello_check_moves`, 16 a board", POSITIONS, |legal| {
        for (((board, &color), squares), legal) in questions().zip(legal.chunks_mut(16)) {
            // SAFETY: the contract in libraries.rs.
            ok(unsafe {
                (c.boardray_othello_check_moves)(
                    board.as_ptr(),
                    squares.as_ptr(),
                    color,
                    16,
                    legal.as_mut_ptr(),
                    null_mut(),
                )
            });
        }
    });
    let theirs = Contender::summing(SINGLES, POSITIONS, || {
        sum(questions().flat_map(|((board, &color), squares)| {
            squares.iter().map(move |&square| {
                let (row, col) = (i32::from(square / 8), i32::from(square % 8));
                // SAFETY: the contract in libraries.rs.
                answer::<bool>(|legal| unsafe {
                    (c.boardray_othello_check_move)(board.as_ptr(), row, col, color, legal)
                })
                .into()
            })
        }))
    });
    table.race(ours, theirs, Some(1.0));
}

/// A batch that is far larger than any cache.
fn from_memory(table: &Table, c: &C, inputs: &Inputs) {
    const COUNT: usize = 10_000_000;
    let one = "`othello_legal_moves_batch`, 10 million";
    let two = "`othello_legal_moves_batch`, 10 million, two threads";
    if !table.wants(two) {
        return;
    }
    let boards: Vec<_> = inputs.boards.iter().copied().cycle().take(COUNT).collect();
    let colors: Vec<_> = inputs.colors.iter().copied().cycle().take(COUNT).collect();
    table.race(legal_moves(one, c, &boards, &colors), reading(&boards), None);

    let halves = Contender::filling(two, COUNT, |moves| {
        std::thread::scope(|threads| {
            let halves = boards.chunks(COUNT / 2).zip(colors.chunks(COUNT / 2));
            for ((boards, colors), moves) in halves.zip(moves.chunks_mut(COUNT / 2)) {
                threads.spawn(|| find_moves(c, boards, colors, moves));
            }
        });
    });
    table.race(halves, legal_moves("one thread", c, &boards, &colors), None);
}
