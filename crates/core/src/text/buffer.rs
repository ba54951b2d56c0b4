//! Text that is put together on the stack, or handed on in pieces. `core::fmt` would do, but it can panic.

use super::CAPACITY;
use core::fmt;
use core::ops::Deref;

/// A short ASCII string that needs no heap. It derefs to `str`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Text<const N: usize = CAPACITY> {
    bytes: [u8; N],
    length: usize,
}

impl<const N: usize> Text<N> {
    pub(super) const EMPTY: Self = Self { bytes: [0; N], length: 0 };

    pub(super) fn of(bytes: impl AsRef<[u8]>) -> Self {
        let mut text = Self::EMPTY;
        text.push(bytes);
        text
    }

    /// Adds what fits, always leaving room for a NUL.
    pub(super) fn push(&mut self, bytes: impl AsRef<[u8]>) {
        self.push_bytes(bytes.as_ref());
    }

    /// Out of line, since hundreds of messages are built with it.
    #[inline(never)]
    fn push_bytes(&mut self, bytes: &[u8]) {
        let room = self.bytes.get_mut(self.length..N - 1).unwrap_or_default();
        for (to, from) in room.iter_mut().zip(bytes) {
            *to = *from;
            self.length += 1;
        }
    }

    /// Adds a number in base `BASE`, with zeros in front to make up `width` digits.
    pub(super) fn push_number<const BASE: usize>(&mut self, number: usize, width: usize) {
        if number >= BASE || width > 1 {
            self.push_number::<BASE>(number / BASE, width.saturating_sub(1));
        }
        self.push([b"0123456789ABCDEF"[number % BASE]]);
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        self.bytes.get(..self.length).unwrap_or_default()
    }

    /// The text, and NULs after it.
    #[doc(hidden)]
    pub fn padded(&self) -> [u8; N] {
        self.bytes
    }
}

impl<const N: usize> Deref for Text<N> {
    type Target = str;

    fn deref(&self) -> &str {
        str::from_utf8(self.as_bytes()).unwrap_or_default()
    }
}

impl<const N: usize> fmt::Display for Text<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl<const N: usize> fmt::Debug for Text<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&**self, f)
    }
}

/// Hands a text of any length to a sink.
pub struct Writer<'a>(pub &'a mut dyn FnMut(&[u8]));

impl Writer<'_> {
    pub fn put(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.0(text.as_ref());
        self
    }

    /// Writes `pattern`, with the next of `numbers` for each `%`.
    pub fn fill(&mut self, pattern: &str, numbers: &[usize]) -> &mut Self {
        for (index, piece) in pattern.as_bytes().split(|&byte| byte == b'%').enumerate() {
            self.put(piece);
            if let Some(&number) = numbers.get(index) {
                let mut digits = Text::<12>::EMPTY;
                digits.push_number::<10>(number, 1);
                self.put(digits.as_bytes());
            }
        }
        self
    }
}

#[test]
fn a_full_text_still_ends_in_a_nul() {
    assert_eq!(Text::<4>::of("abcdef").padded(), *b"abc\0");
}
