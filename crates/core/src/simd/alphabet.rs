//! The characters that a game's cells may hold, in the forms that the backends test them in.

/// The bit that is set in every ASCII letter, and clear in the `.` of a free cell.
pub const LETTER_BIT: i32 = 6;

/// A set of ASCII characters.
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
pub struct Alphabet<const N: usize> {
    pub(super) letters: [u8; N],
    /// Bit `h` of entry `l` says whether the byte `0xhl` is in the set.
    pub(super) by_low_nibble: [u8; 16],
    pub(super) echo_of_4_bits: Option<[u8; 16]>,
    /// The same for the bytes halved and rounded up, which may part letters that share a nibble.
    pub(super) echo_of_halves: Option<[u8; 16]>,
    pub(super) echo_of_6_bits: Option<[u8; 64]>,
    pub(super) echo_of_7_bits: [u8; 128],
}

impl<const N: usize> Alphabet<N> {
    pub const fn new(letters: [u8; N]) -> Self {
        let mut by_low_nibble = [0; 16];
        let mut index = 0;
        while index < N {
            by_low_nibble[letters[index] as usize % 16] |= 1 << (letters[index] / 16);
            index += 1;
        }
        Self {
            letters,
            by_low_nibble,
            echo_of_4_bits: echo_table(&letters, 1),
            echo_of_halves: echo_table(&letters, 2),
            echo_of_6_bits: echo_table(&letters, 1),
            echo_of_7_bits: echo_table(&letters, 1).expect("the letters are ASCII, and differ"),
        }
    }

    pub fn contains(&self, byte: u8) -> bool {
        u32::from(self.by_low_nibble[usize::from(byte % 16)]) >> (byte / 16) & 1 != 0
    }
}

/// A table in which the low bits of a letter, and of no other byte, find that same byte, so that
/// one shuffle tests a vector of cells. There is none if two letters share their low bits.
const fn echo_table<const SIZE: usize>(letters: &[u8], divisor: u8) -> Option<[u8; SIZE]> {
    let (mut table, mut index) = ([0; SIZE], 0);
    while index < SIZE {
        table[index] = !(index as u8);
        index += 1;
    }
    index = 0;
    while index < letters.len() {
        let entry = &mut table[letters[index].div_ceil(divisor) as usize % SIZE];
        if entry.is_ascii() {
            return None;
        }
        *entry = letters[index];
        index += 1;
    }
    Some(table)
}
