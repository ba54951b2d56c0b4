//! From a project of one's own.
#![allow(dead_code)]
use std::collections::HashMap;

struct Solution {}

fn captures<'a>(line: impl Iterator<Item = &'a char>) -> usize {
    let text: String = line.filter(|&&cell| cell != '.').collect();
    text.matches("pR").count() + text.matches("Rp").count()
}

impl Solution {
    fn num_rook_captures(mut board: Vec<Vec<char>>) -> i32 {
        let at = board.concat().iter().position(|&cell| cell == 'R').unwrap();
        println!("{at}");
        (captures(board[at / 8].iter()) + captures(board.iter().map(|row| &row[at % 8]))) as i32
    }
}

fn main() {
    panic!("mine");
}
