//! The part of an input that a reader holds.

use super::MAX_LENGTH;
use super::game::table::MAX_HEADER;
use super::game::tokens::LOOKAHEAD;
use super::lex::advanced;

/// The most that is looked at in one go: a record, and enough beyond it to see that it ends.
pub const VIEW: usize = MAX_LENGTH + 4 * LOOKAHEAD;

/// A reader's memory: that much of the input, and then the header of a table.
pub type Buffer = [u8; VIEW + MAX_HEADER];

/// Offsets in a [`Buffer`], and the place of `start` in the input.
#[derive(Clone, Copy)]
pub struct Window {
    pub start: usize,
    end: usize,
    /// The line and the column.
    pub place: (usize, usize),
    after_return: bool,
}

impl Window {
    pub const EMPTY: Self = Self { start: 0, end: 0, place: (1, 1), after_return: false };

    /// The bytes that have come and are not yet passed.
    pub fn bytes<'a>(&self, buffer: &'a Buffer) -> &'a [u8] {
        buffer.get(self.start..self.end).unwrap_or_default()
    }

    /// Takes from the front of `input` what there is room for, and gives that.
    pub fn fill<'a>(&mut self, buffer: &mut Buffer, input: &mut &'a [u8]) -> &'a [u8] {
        // What is left is part of one record, and is moved just once.
        if self.start > 0 {
            move_to_front(buffer.get_mut(..self.end).unwrap_or_default(), self.start);
        }
        (self.start, self.end) = (0, self.end - self.start);
        let room = buffer.get_mut(self.end..VIEW).unwrap_or_default();
        let piece = input.split_off(..room.len().min(input.len())).unwrap_or_default();
        room.iter_mut().zip(piece).for_each(|(to, from)| *to = *from);
        self.end += piece.len();
        piece
    }

    /// Moves past bytes that have no lines.
    pub fn skip(&mut self, count: usize) {
        self.start = self.end.min(self.start + count);
    }

    /// Moves past text.
    pub fn pass(&mut self, buffer: &Buffer, count: usize) {
        let Some(text @ [.., last]) = self.bytes(buffer).get(..count) else { return };
        let new = text.strip_prefix(b"\n").filter(|_| self.after_return).unwrap_or(text);
        (self.place, self.after_return) = (advanced(self.place, new), *last == b'\r');
        self.skip(count);
    }
}

/// Out of line, so that the compiler sees that it cannot panic.
#[inline(never)]
fn move_to_front(bytes: &mut [u8], start: usize) {
    if start <= bytes.len() {
        bytes.copy_within(start.., 0);
    }
}
