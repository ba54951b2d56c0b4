//! Tags that are kept as they were written, for boardray's own interfaces. A program that holds
//! many games seldom asks for their tags, and decoding them costs a quarter of the reading.

use super::bytes::{after, cut_line, first};
use super::reader::Source;
use super::{Record, Tags};

impl<'a, T> Record<'a, T> {
    /// If the record is PGN, a start of its text that has all its tags.
    #[doc(hidden)]
    pub fn pgn_head(&self) -> Option<&'a [u8]> {
        const STRIDE: usize = 32;
        let (Source::Text, text @ [b'[', ..]) = (self.source, self.text) else { return None };
        // A loop that cannot stop early is the faster one.
        let closes = |part: &[u8]| part.iter().fold(false, |any, &byte| any | (byte == b']'));
        let end = text.len() - STRIDE * text.rchunks(STRIDE).position(closes)?;
        Some(first(text, end + cut_line(after(text, end)).0.len()))
    }
}

impl<'a> Tags<'a> {
    /// The tags of a [`Record::pgn_head`].
    #[doc(hidden)]
    pub fn of_pgn_head(head: &'a [u8]) -> Self {
        Self::of_text(head)
    }
}

#[test]
fn a_head_has_the_tags_of_its_record() {
    for padding in 0..40 {
        let moves =
            format!("f5 {} d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 d8 c5 c6 c7", " ".repeat(padding));
        let text = format!("[A \"]\"]\n[B \"a \"b\" c\"]\n\n{moves}\n*\n");
        let mut reader = super::Reader::games();
        let record = reader.read(&mut text.as_bytes(), true).unwrap().unwrap();
        let head = record.pgn_head().unwrap();
        assert!(head.len() < record.text.len() && record.tags().count() == 2);
        assert!(Tags::of_pgn_head(head).eq(record.tags()));
    }
}
