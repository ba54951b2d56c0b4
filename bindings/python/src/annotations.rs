//! A game's tags and notes, kept after its text is gone.
//!
//! Pickles hold these bytes, so their layout never changes. Each entry is a kind, the number of
//! moves before it, a length of four bytes with the low one first, and that many bytes of text. A
//! tag is two entries. In a list of games, one entry may hold all the tags, as the head of a PGN.

use boardray_core::text::games::{Note, NoteKind, Tag, TagText, Tags};
use std::iter::from_fn;

/// The kinds from 0 on.
const NOTES: [NoteKind; 5] = {
    use NoteKind::*;
    [Comment, Variation, Glyph, Evaluation, Time]
};
const PGN_HEAD: u8 = 253;
const TAG_NAME: u8 = 254;
const TAG_VALUE: u8 = 255;

struct Entry<'a> {
    kind: u8,
    played: u8,
    text: &'a [u8],
}

fn push(to: &mut Vec<u8>, kind: u8, played: u8, text: TagText) {
    to.extend([kind, played, 0, 0, 0, 0]);
    let start = to.len();
    text.bytes().for_each(|byte| to.push(byte));
    let length = (to.len() - start) as u32;
    to[start - 4..start].copy_from_slice(&length.to_le_bytes());
}

fn entries(mut rest: &[u8]) -> impl Iterator<Item = Entry<'_>> + Clone {
    from_fn(move || {
        let (&[kind, played, length @ ..], after) = rest.split_first_chunk::<6>()?;
        let text;
        (text, rest) = after.split_at_checked(u32::from_le_bytes(length) as usize)?;
        Some(Entry { kind, played, text })
    })
}

pub fn append<'a>(
    to: &mut Vec<u8>,
    tags: impl IntoIterator<Item = Tag<'a>>,
    notes: impl IntoIterator<Item = Note<'a>>,
) {
    for Tag { name, value } in tags {
        push(to, TAG_NAME, 0, name);
        push(to, TAG_VALUE, 0, value);
    }
    for Note { played, kind, text } in notes {
        let kind = NOTES.iter().position(|&it| it == kind).unwrap_or(0);
        push(to, kind as u8, played.try_into().unwrap_or(u8::MAX), text);
    }
}

/// Keeps tags undecoded, since most programs that read a file never ask for them. It comes first.
pub fn append_pgn_head(to: &mut Vec<u8>, head: &[u8]) {
    to.extend([PGN_HEAD, 0]);
    to.extend((head.len() as u32).to_le_bytes());
    to.extend(head);
}

/// The same annotations without a PGN head, as [`pairs`] needs them.
pub fn decoded(annotations: &[u8]) -> Vec<u8> {
    let mut decoded = Vec::with_capacity(annotations.len());
    append(&mut decoded, tags(annotations), notes(annotations));
    decoded
}

/// Each tag's name and value.
pub fn pairs(annotations: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> + Clone {
    let of_kind = |kind| entries(annotations).filter(move |it| it.kind == kind).map(|it| it.text);
    of_kind(TAG_NAME).zip(of_kind(TAG_VALUE))
}

pub fn tags(annotations: &[u8]) -> impl Iterator<Item = Tag<'_>> + Clone {
    let head = entries(annotations).next().filter(|it| it.kind == PGN_HEAD);
    let others = pairs(annotations).map(|(name, value)| Tag::from_bytes(name, value));
    head.map(|it| Tags::of_pgn_head(it.text)).into_iter().flatten().chain(others)
}

pub fn notes(annotations: &[u8]) -> impl Iterator<Item = Note<'_>> + Clone {
    entries(annotations).filter_map(|Entry { kind, played, text }| {
        Some(Note {
            played: played.into(),
            kind: *NOTES.get(usize::from(kind))?,
            text: text.into(),
        })
    })
}
