//! What kind of file an input is, by its first bytes.

use super::bytes::BYTE_ORDER_MARK;
use super::fault::{NUL, refuse};
use super::item::Want;
use super::wthor;
use crate::board::Error;
use crate::text::TextError;

pub enum Kind {
    Wthor {
        games: u32,
        year: u16,
    },
    /// `mark` is the length of its byte-order mark.
    Text {
        mark: usize,
    },
}

impl Kind {
    pub fn of(bytes: &[u8], want: Want) -> Result<Self, TextError> {
        if wthor::is_header(bytes) {
            if !want.takes_games() {
                let cause = "this is a WTHOR file of Othello games, not of positions";
                return Err(refuse(Error::Format, cause));
            }
            return wthor::header(bytes).map(|(games, year)| Self::Wthor { games, year });
        }
        let packer = match bytes {
            [0x1f, 0x8b, ..] => "gzip",
            [b'P', b'K', 3, 4, ..] => "zip",
            [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => "bzip2",
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, _, 0, ..] | [_, 0, _, 0, ..] => {
                return Err(refuse(Error::Encoding, NUL));
            }
            _ => {
                let has_mark = bytes.starts_with(BYTE_ORDER_MARK);
                return Ok(Self::Text { mark: if has_mark { BYTE_ORDER_MARK.len() } else { 0 } });
            }
        };
        Err(refuse(Error::Format, "the file is packed with ").say(packer).say("; unpack it first"))
    }
}
