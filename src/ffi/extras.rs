//! Tags and notes, to and from C's lists of names and values that each end in a NUL.

use super::pointers::bytes;
use super::sink::Sink;
use crate::internal::require;
use crate::text::MAX_LENGTH;
use crate::text::games::{Note, NoteKind, Tag, TagText};
use crate::{Error, Result};
use core::ffi::c_char;

const KINDS: [(u8, NoteKind); 5] = [
    (b'c', NoteKind::Comment),
    (b'v', NoteKind::Variation),
    (b'g', NoteKind::Glyph),
    (b'e', NoteKind::Evaluation),
    (b't', NoteKind::Time),
];

/// The bytes of a list, which may be NULL if it has none.
pub unsafe fn list<'a>(start: *const c_char, length: usize) -> Result<&'a [u8]> {
    require(length <= MAX_LENGTH, Error::TextTooLong)?;
    // SAFETY: the contract in pointers.rs.
    unsafe { bytes(start, length) }
}

fn pairs(list: &[u8]) -> Result<impl Iterator<Item = (&[u8], &[u8])> + Clone> {
    let mut texts = list.split(|&byte| byte == 0);
    require(
        list.last().is_none_or(|&byte| byte == 0) && texts.clone().count() % 2 == 1,
        Error::Tag,
    )?;
    Ok(core::iter::from_fn(move || texts.next().zip(texts.next())))
}

pub fn tags(list: &[u8]) -> Result<impl Iterator<Item = Tag<'_>> + Clone> {
    Ok(pairs(list)?.map(|(name, value)| Tag::from_bytes(name, value)))
}

pub fn notes(list: &[u8]) -> Result<impl Iterator<Item = Note<'_>> + Clone> {
    fn note<'a>((name, text): (&[u8], &'a [u8])) -> Option<Note<'a>> {
        let (letter, digits) = name.split_last()?;
        let played = str::from_utf8(digits).ok()?.parse::<u8>().ok()?.into();
        Some(Note { played, kind: KINDS.iter().find(|it| it.0 == *letter)?.1, text: text.into() })
    }
    require(pairs(list)?.all(|pair| note(pair).is_some()), Error::Tag)?;
    Ok(pairs(list)?.filter_map(note))
}

pub fn put(sink: &mut Sink, text: TagText) {
    text.bytes().for_each(|byte| sink.put(&[byte]));
}

pub fn put_tags<'a>(sink: &mut Sink, tags: impl Iterator<Item = Tag<'a>>) {
    for text in tags.flat_map(|tag| [tag.name, tag.value]) {
        put(sink, text);
        sink.put(&[0]);
    }
}

pub fn put_notes<'a>(sink: &mut Sink, notes: impl Iterator<Item = Note<'a>>) {
    for Note { played, kind, text } in notes {
        let letter = KINDS.iter().find(|it| it.1 == kind).map_or(b'c', |it| it.0);
        let name = [b'0' + (played / 10 % 10) as u8, b'0' + (played % 10) as u8, letter, 0];
        sink.put(name.get(usize::from(played < 10)..).unwrap_or_default());
        put(sink, text);
        sink.put(&[0]);
    }
}
