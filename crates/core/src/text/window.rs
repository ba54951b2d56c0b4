//! The part of an input that a reader holds.

use super::game::table::MAX_HEADER;
use super::game::tokens::LOOKAHEAD;
use super::lex::{Fault, Scan, advanced};
use super::{MAX_LENGTH, TextError};

/// The most that is looked at in one go: a record, and enough beyond it to see that it ends.
pub const VIEW: usize = MAX_LENGTH + 4 * LOOKAHEAD;

/// A reader's memory: that much of the input, and then the header of a table.
pub type Buffer = [u8; VIEW + MAX_HEADER];

/// Offsets in a [`Buffer`], and the place of `start` in the input.
#[derive(Clone, Copy)]
pub struct Window {
    pub start: usize,
    end: usize,
    /// How many bytes the next [`Self::pass`] moves past. Until then their record can be asked about.
    pub used: usize,
    /// The line and the column.
    pub place: (usize, usize),
    after_return: bool,
}

impl Window {
    pub const EMPTY: Self = Self { start: 0, end: 0, used: 0, place: (1, 1), after_return: false };

    /// The bytes that have come and are not yet passed.
    pub fn bytes<'a>(&self, buffer: &'a [u8]) -> &'a [u8] {
        buffer.get(self.start..self.end).unwrap_or_default()
    }

    /// Those bytes as a text, which has no NULs at its end once the input has `ended`.
    pub fn text<'a>(&self, buffer: &'a [u8], ended: bool) -> Scan<'a> {
        let text = Scan::new(self.bytes(buffer));
        if ended { text.without_nuls() } else { text }
    }

    /// Takes from the front of `input` what there is room for, and gives that.
    pub fn fill<'a>(&mut self, buffer: &mut Buffer, input: &mut &'a [u8]) -> &'a [u8] {
        // What is left is part of one record, and is moved just once.
        if self.start > 0 {
            self.remove(buffer, 0, self.start);
            self.start = 0;
        }
        let room = buffer.get_mut(self.end..VIEW).unwrap_or_default();
        let piece = input.split_off(..room.len().min(input.len())).unwrap_or_default();
        room.iter_mut().zip(piece).for_each(|(to, from)| *to = *from);
        self.end += piece.len();
        piece
    }

    /// Moves past the bytes that are used, and counts their lines if they are text.
    pub fn pass(&mut self, buffer: &Buffer, is_text: bool) {
        let used = self.bytes(buffer).get(..core::mem::take(&mut self.used)).unwrap_or_default();
        self.start += used.len();
        if let (Some(&last), true) = (used.last(), is_text) {
            let new = used.strip_prefix(b"\n").filter(|_| self.after_return).unwrap_or(used);
            self.place = advanced(self.place, new);
            self.after_return = last == b'\r';
        }
    }

    /// Makes room in a window that one record fills, by taking out its middle. Its head says what it
    /// is and its tail where it ends, so its format's own reader can still pass over it.
    pub fn shorten(&mut self, buffer: &mut Buffer) {
        let (line, column) = advanced((0, 0), self.bytes(buffer));
        self.remove(buffer, MAX_LENGTH / 2, MAX_LENGTH / 2);
        let left = advanced((0, 0), self.bytes(buffer));
        self.place.0 = self.place.0.saturating_add(line.saturating_sub(left.0));
        self.place.1 = self.place.1.saturating_add(column.saturating_sub(left.1));
    }

    fn remove(&mut self, buffer: &mut Buffer, at: usize, count: usize) {
        move_to_front(buffer.get_mut(at..self.end).unwrap_or_default(), count);
        self.end = self.end.saturating_sub(count);
    }

    /// The error for a fault in the window, with its place in the whole input.
    pub fn report(&self, buffer: &Buffer, fault: Fault) -> TextError {
        let ((line, column), mut error) = (self.place, fault.report(self.bytes(buffer)));
        error.column = error.column.saturating_add(if error.line == 1 { column - 1 } else { 0 });
        error.line = error.line.saturating_add(line - 1);
        error
    }
}

/// Out of line, so that the compiler sees that it cannot panic.
#[inline(never)]
fn move_to_front(bytes: &mut [u8], start: usize) {
    if start <= bytes.len() {
        bytes.copy_within(start.., 0);
    }
}
