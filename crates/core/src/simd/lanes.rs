//! Runs a batch with an item in each vector lane.

use super::{Quad, Simd};
use crate::board::{BatchError, Result};
use core::iter::zip;

const BLOCK: usize = 32;

/// Answers items `0..count`, and stops at the first that `read` or `write` refuses.
///
/// `read` turns an item into a few 64-bit words, `compute` works on those of four items at once,
/// and `write` stores an item's answer. Each runs over a whole block before the next starts:
/// words reach the lanes faster through memory than from registers, and three short loops
/// overlap better than one long chain.
#[inline(always)]
pub fn in_lanes<S: Simd, State, const IN: usize, const OUT: usize>(
    simd: S,
    count: usize,
    mut state: State,
    read: impl Fn(&State, usize) -> Result<[u64; IN]>,
    compute: impl Fn([S::Quad; IN]) -> [S::Quad; OUT],
    write: impl Fn(&mut State, usize, [u64; OUT]) -> Result<()>,
) -> Result<(), BatchError> {
    let mut inputs = [[0; BLOCK]; IN];
    let mut outputs = [[0; BLOCK]; OUT];
    for block in 0..count.div_ceil(BLOCK) {
        let first = block * BLOCK;
        let blame = |index, error| Err(BatchError { error, item: Some(first + index) });
        let mut length = 0;
        let outcome = loop {
            if length == BLOCK || first + length >= count {
                break Ok(());
            }
            match read(&state, first + length) {
                Ok(words) => {
                    zip(&mut inputs, words).for_each(|(row, word)| row[length % BLOCK] = word)
                }
                Err(error) => break blame(length, error),
            }
            length += 1;
        };

        // The last group may have lanes left over from the block before, to no effect.
        for group in 0..length.div_ceil(4).min(BLOCK / 4) {
            let mut quads = [simd.splat(0); IN];
            for word in 0..IN {
                quads[word] = simd.quad(inputs[word].as_chunks().0[group]);
            }
            for (words, quad) in outputs.iter_mut().zip(compute(quads)) {
                words.as_chunks_mut().0[group] = quad.lanes();
            }
        }

        for index in 0..length.min(BLOCK) {
            if let Err(error) =
                write(&mut state, first + index, outputs.each_ref().map(|words| words[index]))
            {
                return blame(index, error);
            }
        }
        outcome?;
    }
    Ok(())
}
