//! One question at a time, against the plain scans.

use crate::inputs::{Inputs, POSITIONS};
use crate::libraries::{C, answer};
use crate::race::{Contender, Table, sum};

const PLAIN: &str = "plain scan";

/// A loop over the positions.
pub fn each<'a>(
    name: &'a str,
    inputs: &'a Inputs,
    ask: impl Fn(*const u8, i32, i32, u8) -> u64 + Copy + 'a,
) -> Contender<'a> {
    Contender::summing(name, POSITIONS, move || {
        sum(inputs.moves().map(|(board, row, col, color)| ask(board, row, col, color)))
    })
}

pub fn empty_call<'a>(c: &'a C, inputs: &'a Inputs) -> Contender<'a> {
    // SAFETY: the contract in libraries.rs.
    each("a call that does nothing", inputs, |_, _, _, _| unsafe { (c.boardray_version)() as u64 })
        .unchecked()
}

pub fn check_move<'a>(name: &'a str, c: &'a C, inputs: &'a Inputs) -> Contender<'a> {
    each(name, inputs, |board, row, col, color| {
        // SAFETY: the contract in libraries.rs.
        answer::<bool>(|legal| unsafe {
            (c.boardray_othello_check_move)(board, row, col, color, legal)
        })
        .into()
    })
}

pub fn legal_moves<'a>(name: &'a str, c: &'a C, inputs: &'a Inputs) -> Contender<'a> {
    each(name, inputs, |board, _, _, color| {
        // SAFETY: the contract in libraries.rs.
        answer(|moves| unsafe { (c.boardray_othello_legal_moves)(board, color, moves) })
    })
}

pub fn plain_legal_moves<'a>(c: &'a C, inputs: &'a Inputs) -> Contender<'a> {
    // SAFETY: the contract in libraries.rs.
    each(PLAIN, inputs, |board, _, _, color| unsafe { (c.plain_legal_moves)(board, color) })
}

pub fn rook_captures<'a>(name: &'a str, c: &'a C, inputs: &'a Inputs) -> Contender<'a> {
    Contender::summing(name, POSITIONS, || {
        sum(inputs.rooks.iter().map(|board| {
            // SAFETY: the contract in libraries.rs.
            answer::<i32>(|count| unsafe {
                (c.boardray_chess_rook_captures)(board.as_ptr(), count)
            }) as u64
        }))
    })
}

pub fn run(table: &Table, c: &C, inputs: &Inputs) {
    // SAFETY: the contract in libraries.rs.
    let plain = each(PLAIN, inputs, |board, row, col, color| unsafe {
        (c.plain_check_move)(board, row, col, color).into()
    });
    table.race(check_move("`othello_check_move`", c, inputs), plain, Some(6.0));
    table.race(check_move("`othello_check_move`", c, inputs), empty_call(c, inputs), None);

    let rows: Vec<[*const u8; 8]> = inputs
        .boards
        .iter()
        .map(|board| std::array::from_fn(|row| board[row * 8..].as_ptr()))
        .collect();
    let by_rows = |name, function: unsafe extern "C" fn(_, _, _, _, _, _) -> bool| {
        let rows = &rows;
        Contender::summing(name, POSITIONS, move || {
            // SAFETY: the contract in libraries.rs.
            sum(rows.iter().zip(inputs.moves()).map(|(rows, (_, row, col, color))| unsafe {
                function(rows.as_ptr(), 8, [8; 8].as_ptr(), row, col, color).into()
            }))
        })
    };
    table.race(
        by_rows("`checkMove`", c.checkMove),
        by_rows(PLAIN, c.plain_check_move_rows),
        Some(3.0),
    );

    let plain = Contender::summing(PLAIN, POSITIONS, || {
        sum(inputs
            .rooks
            .iter()
            // SAFETY: the contract in libraries.rs.
            .map(|board| unsafe { (c.plain_rook_captures)(board.as_ptr()) as u64 }))
    });
    table.race(rook_captures("`chess_rook_captures`", c, inputs), plain, Some(6.0));
    table.race(
        legal_moves("`othello_legal_moves`", c, inputs),
        plain_legal_moves(c, inputs),
        Some(100.0),
    );
}
