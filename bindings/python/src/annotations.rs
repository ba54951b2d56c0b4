//! What a record says besides its moves and result, kept after its text is gone.
//!
//! Pickles hold these bytes, so their layout never changes. Each entry is a kind, a ply, a length
//! of four bytes with the low one first, and that many bytes of text. A tag is two entries.

use boardray_core::text::games::{Tag, TagText};
use std::iter::from_fn;

const TAG_NAME: u8 = 254;
const TAG_VALUE: u8 = 255;

#[derive(Clone, Copy)]
struct Entry<'a> {
    kind: u8,
    text: &'a [u8],
}

fn push(to: &mut Vec<u8>, kind: u8, ply: u8, text: TagText) {
    to.extend([kind, ply, 0, 0, 0, 0]);
    let start = to.len();
    to.extend(text.to_string().bytes());
    let length = (to.len() - start) as u32;
    to[start - 4..start].copy_from_slice(&length.to_le_bytes());
}

fn entries(mut rest: &[u8]) -> impl Iterator<Item = Entry<'_>> + Clone {
    from_fn(move || {
        let (&[kind, _, length @ ..], after) = rest.split_first_chunk::<6>()?;
        let text;
        (text, rest) = after.split_at_checked(u32::from_le_bytes(length) as usize)?;
        Some(Entry { kind, text })
    })
}

pub fn push_tags<'a>(to: &mut Vec<u8>, tags: impl Iterator<Item = Tag<'a>>) {
    for Tag { name, value } in tags {
        push(to, TAG_NAME, 0, name);
        push(to, TAG_VALUE, 0, value);
    }
}

/// Each tag's name and value.
pub fn tags(annotations: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> + Clone {
    let of_kind = |kind| entries(annotations).filter(move |it| it.kind == kind).map(|it| it.text);
    of_kind(TAG_NAME).zip(of_kind(TAG_VALUE))
}
