//! Telling the piece of a file that a reader is in the middle of from a new one in its place.

use crate::internal::require;
use crate::{Error, Result};

/// A piece that is not used up. Each call compares its length and its ends, and the last all of it.
#[derive(Clone, Copy)]
pub struct Piece {
    pub taken: usize,
    length: usize,
    ends: [u64; 2],
    whole: [u64; 2],
}

/// Fletcher's two sums, which are a few vector additions for 32 bytes.
fn sums(bytes: &[u8]) -> [u64; 2] {
    let (blocks, rest) = bytes.as_chunks::<32>();
    let (mut first, mut second, mut last) = ([0_u64; 4], [0_u64; 4], [0; 32]);
    last.iter_mut().zip(rest).for_each(|(to, from)| *to = *from);
    let mut add = |block: &[u8; 32]| {
        for ((first, second), word) in first.iter_mut().zip(&mut second).zip(block.as_chunks().0) {
            *first = first.wrapping_add(u64::from_ne_bytes(*word));
            *second = second.wrapping_add(*first);
        }
    };
    blocks.iter().for_each(&mut add);
    add(&last);
    [first, second].map(|lanes| lanes.iter().fold(0, |sum: u64, &lane| sum.rotate_left(13) ^ lane))
}

fn ends(bytes: &[u8]) -> [u64; 2] {
    [bytes.first_chunk::<32>(), bytes.last_chunk()].map(|end| match end {
        Some(end) => end
            .as_chunks()
            .0
            .iter()
            .fold(0, |sum: u64, &word| sum.rotate_left(13) ^ u64::from_ne_bytes(word)),
        None => sums(bytes)[1],
    })
}

impl Piece {
    pub fn new(bytes: &[u8]) -> Self {
        Self { taken: 0, length: bytes.len(), ends: ends(bytes), whole: sums(bytes) }
    }

    pub fn after(self, taken: usize) -> Self {
        Self { taken, ..self }
    }

    pub fn check_ends(&self, bytes: &[u8]) -> Result<()> {
        require(self.length == bytes.len() && self.ends == ends(bytes), Error::Reader)
    }

    pub fn check_whole(&self, bytes: &[u8]) -> Result<()> {
        require(self.whole == sums(bytes), Error::Reader)
    }
}
