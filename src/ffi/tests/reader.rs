//! A reader in memory that is the caller's.

use super::memory::Memory;
use super::{ok, refused};
use crate::Error;
use crate::ffi::library::boardray_status;
use crate::ffi::records::*;
use crate::ffi::saved::{BOARDRAY_FORMAT_PGN, boardray_othello_game};
use crate::ffi::text::boardray_text_error;
use std::ffi::{CStr, c_char};
use std::ptr::{null, null_mut};

const PGN: &[u8] = b"[Black \"Ann\"]\n1. f5 {as ever} d6 *\n\n\
    [Black \"Bob\"]\n1. f5 a1 *\n\n\
    [Black \"Cy\"]\n1. d3 *\n";

fn new_reader() -> Memory {
    Memory::of(&vec![0_u8; size_of::<boardray_reader>()])
}

/// The moves of the next game, or the status of a call that gives none.
fn next(reader: &Memory, piece: &Memory, last: bool) -> Result<Vec<u8>, boardray_status> {
    let game = Memory::unset_for::<boardray_othello_game>();
    let error = Memory::unset_for::<boardray_text_error>();
    // SAFETY: each block has its size, and the game is read only if it was written.
    unsafe {
        let (reader, text, length) = (reader.start(), piece.start(), piece.size());
        match boardray_othello_read_game(reader, text, length, last, game.start(), error.start()) {
            0 => {
                let game = game.get::<boardray_othello_game>(0);
                Ok(game.moves[..game.count.into()].to_vec())
            }
            status => Err(status),
        }
    }
}

/// The text of a writer, which is asked for its length and then given just so much room.
fn written(write: impl Fn(*mut c_char, usize, *mut usize) -> boardray_status) -> String {
    let mut length = 0;
    ok(write(null_mut(), 0, &mut length));
    let buffer = Memory::unset(length + 1);
    ok(write(buffer.start(), length + 1, null_mut()));
    // SAFETY: the writer has filled the buffer.
    (0..length).map(|at| char::from(unsafe { buffer.get::<u8>(at) })).collect()
}

fn tag(reader: &Memory, names: *const boardray_wthor_names, name: &CStr) -> String {
    let name = Memory::of(name.to_bytes_with_nul());
    // SAFETY: the name ends in a NUL, and `written` gives a buffer with its capacity.
    written(|buffer, capacity, length| unsafe {
        boardray_reader_tag(reader.start(), names, name.start(), buffer, capacity, length)
    })
}

#[test]
fn a_reader_may_move_between_calls_and_keeps_no_piece() {
    for size in [1, 7, 40, PGN.len()] {
        let (mut reader, mut found) = (new_reader(), Vec::new());
        for (bytes, last) in PGN.chunks(size).map(|it| (it, false)).chain([(&[][..], true)]) {
            loop {
                // The piece is freed after the call, and the old reader after that.
                let game = next(&reader, &Memory::of(bytes), last);
                reader = reader.copy();
                if game == Err(Error::NoRecord as i32) {
                    break;
                }
                found.push(game.map(|moves| (moves, tag(&reader, null(), c"Black"))));
            }
        }
        let (first, third) = ((vec![37, 43], "Ann".into()), (vec![19], "Cy".into()));
        assert_eq!(found, [Ok(first), Err(Error::NoFlips as i32), Ok(third)], "pieces of {size}");
    }
}

#[test]
fn a_copy_of_a_reader_goes_on_by_itself() {
    let (reader, piece) = (new_reader(), Memory::of(PGN));
    assert_eq!(next(&reader, &piece, true), Ok(vec![37, 43]));
    for reader in [reader.copy(), reader] {
        assert_eq!(next(&reader, &piece, true), Err(Error::NoFlips as i32));
        assert_eq!(next(&reader, &piece, true), Ok(vec![19]));
    }
}

#[test]
fn a_record_is_described_after_its_piece_is_freed() {
    let (reader, place) = (new_reader(), Memory::unset(8 + size_of::<usize>()));
    assert_eq!(next(&reader, &Memory::of(PGN), true), Ok(vec![37, 43]));
    // SAFETY: the place has room for both numbers, and `written` gives a buffer with its capacity.
    unsafe {
        let reader = reader.start();
        ok(boardray_reader_place(reader, place.at(0), place.at(8)));
        assert_eq!((place.get::<u64>(0), place.get::<usize>(8)), (1, 1));
        let text = written(|to, room, length| boardray_reader_text(reader, to, room, length));
        assert_eq!(text.trim_end(), "[Black \"Ann\"]\n1. f5 {as ever} d6 *");
        let tags = written(|to, room, at| boardray_reader_tags(reader, null(), to, room, at));
        assert_eq!(tags, "Black\0Ann\0");
        let notes = written(|to, room, length| boardray_reader_notes(reader, to, room, length));
        assert_eq!(notes, "1c\0as ever\0");
    }
}

#[test]
fn the_name_of_a_tag_is_not_read_past_its_nul() {
    let reader = new_reader();
    let piece = Memory::of(br#"{"moves": "f5", "A\u0000B": "1", "Black": "Ann"}"#);
    assert_eq!(next(&reader, &piece, true), Ok(vec![37]));
    let names = [c"", c"A", c"Bl", c"Black", c"Blacker"];
    assert_eq!(names.map(|name| tag(&reader, null(), name)), ["", "", "", "Ann", ""]);
}

#[test]
fn wthors_names_may_be_unaligned_and_null_if_empty() {
    let header = |games, names| [20, 25, 1, 1, games, 0, 0, 0, names, 0, 0, 0, 0, 0, 0, 0_u8];
    let piece =
        Memory::of(&[&header(1, 0)[..], &[0, 0, 0, 0, 0, 0, 33, 33, 56], &[0; 59]].concat());
    let players = Memory::of(&[&header(0, 1)[..], b"Ann", &[0; 17]].concat());
    let (reader, names) = (new_reader(), Memory::unset_for::<boardray_wthor_names>());
    let files = boardray_wthor_names {
        players: players.start(),
        players_length: players.size(),
        tournaments: null(),
        tournaments_length: 0,
    };
    // SAFETY: the block has the size of this type.
    unsafe { names.start::<boardray_wthor_names>().write_unaligned(files) };
    assert_eq!(next(&reader, &piece, true), Ok(vec![37]));
    assert_eq!(tag(&reader, names.start(), c"Black"), "Ann");
}

#[test]
fn a_position_may_be_written_over_its_piece() {
    let (reader, piece) =
        (new_reader(), Memory::of(&[&crate::othello::START[..], b" W\n"].concat()));
    // SAFETY: both outputs lie within the piece.
    unsafe {
        let (reader, text, board, color) =
            (reader.start(), piece.start(), piece.at(3), piece.at(0));
        ok(boardray_othello_read_position(reader, text, 67, true, board, color, null_mut()));
        assert_eq!((piece.get::<u8>(0), piece.get(3)), (b'W', crate::othello::START));
    }
}

#[test]
fn a_call_that_is_at_fault_reads_nothing() {
    let (reader, piece) = (new_reader(), Memory::of(PGN));
    let game = Memory::unset_for::<boardray_othello_game>();
    let dirty = Memory::of(&vec![0x5a_u8; size_of::<boardray_reader>()]);
    // SAFETY: each pointer is NULL or has its size, or its length is refused before it is read.
    unsafe {
        let read = |reader, text, length, game| {
            boardray_othello_read_game(reader, text, length, false, game, null_mut())
        };
        let (at, text, game) = (reader.start(), piece.start(), game.start());
        ok(boardray_reader_set_format(at, BOARDRAY_FORMAT_PGN));
        refused(read(null_mut(), text, 1, game), Error::Null);
        refused(read(at, null(), 1, game), Error::Null);
        refused(read(at, text, 1, null_mut()), Error::Null);
        refused(read(at, text, isize::MAX as usize + 1, game), Error::Length);
        refused(read(at, null(), 0, game), Error::NoRecord);
        refused(read(dirty.start(), text, 1, game), Error::Reader);
        refused(boardray_reader_set_format(dirty.start(), BOARDRAY_FORMAT_PGN), Error::Reader);
    }
    assert_eq!(next(&reader, &piece, true), Ok(vec![37, 43]));
}
