//! Reading files of games, beside playing the same moves by single calls.

use crate::inputs::Inputs;
use crate::libraries::{C, answer, ok};
use crate::race::{Contender, Table, sum};
use boardray_core::Error;
use boardray_core::othello::START;
use std::ptr::null_mut;

/// `boardray_othello_game`, whose moves are counted at this offset.
type Game = [u8; 133];
const COUNT: usize = 65;
type ReadGame = unsafe extern "C" fn(*mut u8, *const u8, usize, bool, *mut Game, *mut u8) -> i32;

fn name(square: u8) -> String {
    format!("{}{}", char::from(b'a' + square % 8), square / 8 + 1)
}

/// As the federation's games are published: five tags, and a numbered pair of moves a line.
fn pgn(moves: &[u8]) -> Vec<u8> {
    let mut text = "[Event \"World Championship\"]\n[Date \"2025\"]\n[Black \"Player One\"]\n\
        [White \"Player Two\"]\n[Result \"33-31\"]\n"
        .to_owned();
    for (index, pair) in moves.chunks(2).enumerate() {
        let names: Vec<_> = pair.iter().map(|&square| name(square).to_uppercase()).collect();
        text += &format!("{}. {}\n", index + 1, names.join(" "));
    }
    (text + "33-31\n\n").into()
}

fn line(moves: &[u8]) -> Vec<u8> {
    (moves.iter().map(|&square| name(square)).collect::<String>() + " 33-31\n").into()
}

fn row(moves: &[u8]) -> Vec<u8> {
    let moves: String = moves.iter().map(|&square| name(square)).collect();
    format!("1001,Player One,Player Two,{moves},33-31\n").into()
}

/// As the server writes it, with a value and a time for each move.
fn ggf(c: &C, moves: &[u8]) -> Vec<u8> {
    let mut text = "(;GM[Othello]PB[Player One]PW[Player Two]RE[+2.000]TY[8]".to_owned();
    let (mut board, mut color) = (START, b'B');
    for &square in moves {
        text += &format!("{}[{}/-1.50/0.01]", char::from(color), name(square));
        color = step(c, &mut board, square, color);
    }
    (text + ";)\n").into()
}

fn wthor(moves: &[u8]) -> Vec<u8> {
    let mut bytes = vec![0, 0, 0, 0, 0, 0, 33, 33];
    bytes.extend(moves.iter().map(|square| square / 8 * 10 + square % 8 + 11));
    bytes.resize(68, 0);
    bytes
}

/// Reads a file in pieces of 64 KiB, and counts its moves.
fn read(read_game: ReadGame, reader: &mut [u8], file: &[u8]) -> u64 {
    let (mut game, mut moves) = ([0; _], 0);
    for (piece, last) in file.chunks(1 << 16).map(|piece| (piece, false)).chain([(&[][..], true)]) {
        loop {
            let reader = reader.as_mut_ptr();
            // SAFETY: the contract in libraries.rs.
            match unsafe {
                read_game(reader, piece.as_ptr(), piece.len(), last, &mut game, null_mut())
            } {
                status if status == Error::NoRecord as i32 => break,
                status => ok(status),
            }
            moves += u64::from(game[COUNT]);
        }
    }
    moves
}

/// Plays a move, and gives the next side.
fn step(c: &C, board: &mut [u8; 64], square: u8, color: u8) -> u8 {
    let (row, col) = (i32::from(square / 8), i32::from(square % 8));
    // SAFETY: the contract in libraries.rs.
    ok(unsafe { (c.boardray_othello_play)(board.as_mut_ptr(), row, col, color, null_mut()) });
    // SAFETY: the contract in libraries.rs.
    answer(|next| unsafe { (c.boardray_othello_next_turn)(board.as_ptr(), color, next) })
}

fn replay(c: &C, moves: &[u8]) -> u64 {
    let mut board = START;
    moves.iter().fold(b'B', |color, &square| step(c, &mut board, square, color));
    moves.len() as u64
}

pub fn run(table: &Table, c: &C, inputs: &Inputs) {
    // SAFETY: that is its type in the header.
    let read_game: ReadGame = unsafe { c.function("boardray_othello_read_game") };
    let games = &inputs.games;
    let each = |write: &dyn Fn(&[u8]) -> Vec<u8>| {
        games.iter().flat_map(|game| write(game)).collect::<Vec<_>>()
    };
    let header = [&[20, 25, 1, 1][..], &(games.len() as u32).to_le_bytes(), &[0; 8]].concat();
    let moves = games.iter().map(Vec::len).sum();
    for (format, file, goal) in [
        ("PGN", each(&pgn), Some(0.67)),
        ("WTHOR", [header, each(&wthor)].concat(), Some(1.0)),
        ("one game a line", each(&line), None),
        ("GGF", each(&|moves| ggf(c, moves)), None),
        ("CSV", [&b"id,black,white,moves,result\n"[..], &each(&row)].concat(), None),
        ("fields with no header", each(&row), None),
    ] {
        let (name, mut reader) =
            (format!("`othello_read_game`, {format}, a move"), vec![0; 81_920]);
        let ours = Contender::summing(&name, moves, || read(read_game, &mut reader, &file));
        let singles = || sum(games.iter().map(|game| replay(c, game)));
        table.race(
            ours,
            Contender::summing("`othello_play` and `othello_next_turn`", moves, singles),
            goal,
        );
    }
}
