//! The part of an input that a reader holds.

use super::bytes::{after, count_breaks, first, is_break};
use super::layout::MAX_HEADER;
use crate::text::MAX_LENGTH;

/// How far a search may have to look ahead in a line that is too long to be held whole.
const LOOKAHEAD: usize = 2048;

/// A reader's memory: a header, a record, and enough beyond it to see where that ends.
pub type Buffer = [u8; MAX_HEADER + MAX_LENGTH + 2 * LOOKAHEAD];

/// Offsets in a [`Buffer`], and the place of `start` in the input.
#[derive(Clone, Copy)]
pub struct Window {
    /// The bytes before this are the header of a table.
    kept: usize,
    start: usize,
    /// The end of the last line that has come whole.
    lines_end: usize,
    end: usize,
    pub line: usize,
    pub column: usize,
    after_return: bool,
}

impl Window {
    pub const EMPTY: Self =
        Self { kept: 0, start: 0, lines_end: 0, end: 0, line: 1, column: 1, after_return: false };

    /// The bytes that have come and are not yet passed.
    pub fn bytes<'a>(&self, buffer: &'a Buffer) -> &'a [u8] {
        after(first(buffer, self.end), self.start)
    }

    pub fn kept<'a>(&self, buffer: &'a Buffer) -> &'a [u8] {
        first(buffer, self.kept)
    }

    pub fn start(&self) -> usize {
        self.start
    }

    /// How many of the bytes are whole lines.
    pub fn lines_length(&self) -> usize {
        self.lines_end.saturating_sub(self.start)
    }

    pub fn is_full(&self) -> bool {
        self.start == self.kept && self.end == size_of::<Buffer>()
    }

    /// Has a line that fills the buffer count as whole, but for its last bytes. Says whether that
    /// is new.
    pub fn take_long_line(&mut self) -> bool {
        let end = self.lines_end.max(size_of::<Buffer>() - LOOKAHEAD);
        core::mem::replace(&mut self.lines_end, end) < end
    }

    /// Takes from the front of `input` what there is room for.
    pub fn fill(&mut self, buffer: &mut Buffer, input: &mut &[u8]) {
        // What is left is part of one record, and is moved just once.
        let passed = self.start - self.kept;
        if passed > 0 {
            move_to_front(buffer.get_mut(self.kept..self.end).unwrap_or_default(), passed);
            (self.start, self.end) = (self.kept, self.end - passed);
            self.lines_end = self.lines_end.saturating_sub(passed);
        }
        let room = buffer.get_mut(self.end..).unwrap_or_default();
        let piece = first(input, room.len());
        room.iter_mut().zip(piece).for_each(|(to, from)| *to = *from);
        if let Some(last) = piece.iter().rposition(|&byte| is_break(byte)) {
            self.lines_end = self.end + last + 1;
        }
        self.end += piece.len();
        *input = after(input, piece.len());
    }

    /// Moves past bytes that have no lines.
    pub fn skip(&mut self, count: usize) {
        self.start = self.end.min(self.start + count);
    }

    /// Moves past text.
    pub fn pass(&mut self, buffer: &Buffer, count: usize) {
        let text = first(self.bytes(buffer), count);
        let Some(&last) = text.last() else { return };
        let breaks = count_breaks(text) - usize::from(self.after_return && text.starts_with(b"\n"));
        let last_line = text.rsplit(|&byte| is_break(byte)).next().unwrap_or_default();
        let width = last_line.iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
        self.line = self.line.saturating_add(breaks);
        self.column =
            if last_line.len() < text.len() { 1 } else { self.column }.saturating_add(width);
        self.after_return = last == b'\r';
        self.skip(count);
    }

    /// Moves past a header, and keeps it for good.
    pub fn keep(&mut self, buffer: &mut Buffer, length: usize) {
        let start = self.start;
        self.pass(buffer, length);
        move_to_front(buffer.get_mut(..self.start).unwrap_or_default(), start);
        self.kept = self.start - start;
    }
}

fn move_to_front(bytes: &mut [u8], start: usize) {
    if start <= bytes.len() {
        bytes.copy_within(start.., 0);
    }
}
