//! The characters that a game's cells may hold, in the forms that the backends test them in.

/// The bit that is set in every ASCII letter, and clear in the `.` of a free cell.
pub const LETTER_BIT: i32 = 6;

/// A set of ASCII characters.
pub struct Alphabet<const N: usize> {
    pub(super) letters: [u8; N],
    /// Bit `h` of entry `l` says whether the byte `0xhl` is in the set.
    pub(super) by_low_nibble: [u8; 16],
}

impl<const N: usize> Alphabet<N> {
    pub const fn new(letters: [u8; N]) -> Self {
        let mut by_low_nibble = [0; 16];
        let mut index = 0;
        while index < N {
            by_low_nibble[letters[index] as usize % 16] |= 1 << (letters[index] / 16);
            index += 1;
        }
        Self { letters, by_low_nibble }
    }

    pub fn contains(&self, byte: u8) -> bool {
        u32::from(self.by_low_nibble[usize::from(byte % 16)]) >> (byte / 16) & 1 != 0
    }

    /// If no two letters share a low nibble: a table in which the low nibble of a letter, and of
    /// no other byte, finds that same byte. One shuffle then tests a vector of cells.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(super) fn echo_table(&self) -> Option<[u8; 16]> {
        let mut table = [0xff; 16];
        for letter in self.letters {
            let entry = &mut table[usize::from(letter % 16)];
            if core::mem::replace(entry, letter) != 0xff {
                return None;
            }
        }
        Some(table)
    }
}
