//! A random square of each of many masks.

#[cfg(doc)]
use super::Error;
use super::{Result, Slot, same_lengths};
use core::iter::zip;

/// In a batch, the square number that stands for none.
pub const NO_SQUARE: u8 = 255;

/// Draws a square of each mask, each as likely as any other, or [`NO_SQUARE`] if it has none.
///
/// Every mask takes one number of the SplitMix64 generator, whose state is `seed`. If it has `n`
/// squares, the one drawn has `number * n >> 64` before it. So a seed gives the same squares on
/// every CPU, however the masks are split into calls.
///
/// ```
/// # use boardray_core::{NO_SQUARE, random_square_batch};
/// let (mut seed, mut squares) = (2026, [0u8; 3]);
/// random_square_batch(&[0b1010u64, 0b100, 0], &mut seed, &mut squares)?;
/// assert!(matches!(squares, [1 | 3, 2, NO_SQUARE]));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if the slices differ in length.
pub fn random_square_batch(
    masks: &[impl Copy + Into<u64>],
    seed: &mut u64,
    squares: &mut [impl Slot<u8>],
) -> Result<()> {
    same_lengths(masks.len(), [squares.len()])?;
    for (&mask, slot) in zip(masks, squares) {
        slot.set(draw(mask.into(), split_mix(seed)));
    }
    Ok(())
}

/// The state of the generator after it has given `numbers` numbers.
#[inline(always)]
pub fn advanced(state: u64, numbers: u64) -> u64 {
    state.wrapping_add(numbers.wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

/// `number * choices >> 64`, in products that vectors have.
#[inline(always)]
pub fn scaled(number: u64, choices: u32) -> u64 {
    let low = (number & 0xffff_ffff) * u64::from(choices);
    ((number >> 32) * u64::from(choices) + (low >> 32)) >> 32
}

#[inline(always)]
pub fn split_mix(state: &mut u64) -> u64 {
    *state = advanced(*state, 1);
    let mixed = (*state ^ *state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

const EACH_ROW: u64 = 0x0101_0101_0101_0101;

/// For each row of eight squares, the columns of its squares, a nibble each.
static COLUMNS: [u32; 256] = {
    let (mut table, mut row) = ([0; 256], 1);
    while row < 256 {
        table[row] = table[row & (row - 1)] << 4 | row.trailing_zeros();
        row += 1;
    }
    table
};

/// Takes no branch, since a loop that stopped at a random square would be mispredicted.
#[inline(always)]
fn draw(mask: u64, number: u64) -> u8 {
    // Counts the squares of each row in its byte. The product adds the rows above to each.
    let twos = mask - (mask >> 1 & (0x55 * EACH_ROW));
    let fours = (twos & (0x33 * EACH_ROW)) + (twos >> 2 & (0x33 * EACH_ROW));
    let totals = ((fours + (fours >> 4)) & (0x0f * EACH_ROW)).wrapping_mul(EACH_ROW);
    let before = ((u128::from(number) * u128::from(totals >> 56)) >> 64) as u64;
    // Adding 127 - before carries into the top bit of each total that is more than that.
    let beyond = (totals + (127 - before) * EACH_ROW) & (0x80 * EACH_ROW);
    let first = beyond.trailing_zeros() & 56;
    let in_row = before.wrapping_sub(totals << 8 >> first) % 8;
    let column = COLUMNS[usize::from((mask >> first) as u8)] >> (4 * in_row) & 7;
    core::hint::select_unpredictable(mask == 0, NO_SQUARE, (first + column) as u8)
}
