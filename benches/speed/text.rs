//! Reading boards from text, against shakmaty's reader of FEN. With `--against` the library of
//! release 1.1.0, the goal for a diagram and for a LeetCode input is 20.

use crate::inputs::Inputs;
use crate::libraries::{C, ok};
use crate::race::{Contender, Table, sum};
use boardray_core::Board;
use boardray_core::othello::Color;
use boardray_core::text::{self, Notation};
use shakmaty::fen::Fen;
use std::hint::black_box;
use std::ptr::null_mut;

/// Enough that no branch is learnt, and few enough to stay in the cache.
const TEXTS: usize = 4096;

type ParseChess = unsafe extern "C" fn(*const u8, usize, *mut u8, *mut u8) -> i32;
type ParseOthello = unsafe extern "C" fn(*const u8, usize, *mut u8, *mut u8, *mut u8) -> i32;

/// Reads each text, and counts the boards with a piece on their first square.
fn each<'a>(
    name: &'a str,
    texts: &'a [String],
    read: impl Fn(&str, &mut Board) -> i32 + 'a,
) -> Contender<'a> {
    Contender::summing(name, texts.len(), move || {
        let mut board = [0; 64];
        sum(texts.iter().map(|text| {
            ok(read(text, &mut board));
            u64::from(board[0] != b'.')
        }))
    })
}

pub fn run(table: &Table, c: &C, inputs: &Inputs) {
    // SAFETY: that is its type in the header.
    let parse_chess: ParseChess = unsafe { c.function("boardray_chess_parse") };
    // SAFETY: that is its type in the header.
    let parse_othello: ParseOthello = unsafe { c.function("boardray_othello_parse") };
    // SAFETY: the contract in libraries.rs.
    let chess = |text: &str, board: &mut Board| unsafe {
        parse_chess(text.as_ptr(), text.len(), board.as_mut_ptr(), null_mut())
    };
    // SAFETY: the contract in libraries.rs.
    let othello = |text: &str, board: &mut Board| unsafe {
        parse_othello(text.as_ptr(), text.len(), board.as_mut_ptr(), &mut 0, null_mut())
    };

    let pieces = inputs.chess.iter().take(TEXTS);
    let fens: Vec<String> = pieces
        .map(|(board, _)| format!("{} w KQkq - 0 1", text::format_chess(board).unwrap()))
        .collect();
    let discs = || inputs.boards.iter().take(TEXTS);
    let lines: Vec<String> = discs()
        .map(|board| text::format_othello(board, Some(Color::White)).unwrap().to_string())
        .collect();
    let diagrams: Vec<String> = discs()
        .take(TEXTS / 16)
        .map(|board| text::draw(Notation::Othello, board, Default::default()).unwrap().to_string())
        .collect();
    let scored: Vec<String> = lines.iter().map(|line| format!("{line}; A2:+38; C7:-4;")).collect();
    let pasted: Vec<String> = discs().take(TEXTS / 16).map(leetcode_input).collect();
    let shakmaty = || {
        Contender::summing("shakmaty, a FEN", TEXTS, || {
            sum(fens.iter().map(|text| {
                let fen = black_box(Fen::from_ascii(text.as_bytes()).unwrap());
                u64::from(fen.as_setup().board.occupied().contains(shakmaty::Square::A8))
            }))
        })
    };
    table.race(each("`chess_parse`, a FEN", &fens, chess), shakmaty(), Some(1.0));
    for (name, texts, goal) in [
        ("`othello_parse`, one line", &lines, Some(1.0)),
        ("`othello_parse`, a line of OBF", &scored, Some(1.0)),
        ("`othello_parse`, a diagram", &diagrams, None),
        ("`othello_parse`, a LeetCode input", &pasted, None),
    ] {
        table.race(each(name, texts, othello), shakmaty().unchecked(), goal);
    }
}

fn leetcode_input(board: &Board) -> String {
    let row = |row: &[u8]| row.iter().map(|&cell| char::from(cell).to_string()).collect();
    let rows: Vec<Vec<String>> = board.chunks(8).map(row).collect();
    let rows = format!("{rows:?}").replace(' ', "");
    format!("Input: board = {rows}, rMove = 4, cMove = 3, color = \"B\"")
}
