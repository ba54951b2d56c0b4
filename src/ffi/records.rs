//! Files of games and of positions
//!
//! A reader takes a file of any length in pieces of any size, and tells its format: docs/games.md
//! has the rules. Call a read function again and again with the same piece. Each call gives a
//! record, or the status and *error of a bad one, after which reading goes on. When the piece is
//! used up it gives BOARDRAY_ERROR_NO_RECORD: go on with the next piece. Set last for the last
//! one, which may be empty and then NULL. Once that is used up, the reader is ready for another
//! file; to leave a file sooner, fill the reader with zeros again.
//!
//! error may be NULL, and its line and column are those in the whole file. A call that is itself at
//! fault, with BOARDRAY_ERROR_NULL or _LENGTH, reads nothing. A piece that changes before it is used
//! up gives BOARDRAY_ERROR_READER, at the latest in place of its BOARDRAY_ERROR_NO_RECORD.

// An error holds its message, since nothing may be allocated.
#![allow(clippy::result_large_err)]

use super::library::boardray_status;
use super::piece::Piece;
use super::pointers::{self as c, bytes, out, status};
use super::saved::{self, boardray_othello_game};
use super::text::{boardray_text_error, report};
use super::{extras, sink};
use crate::internal::require;
use crate::othello::Color;
use crate::text::Notation;
use crate::text::games::internal::{Buffer, Stream, Want};
use crate::text::games::{Item, Record, Setup, TagText, Tags, WthorNames};
use crate::{Error, Result};
use core::ffi::{c_char, c_int};

/// All that reading a file needs. Fill it with zeros before its first use, as a static one is, and
/// leave its bytes alone after that. It may be copied or moved, and one thread may use it at a time.
#[repr(C)]
pub struct boardray_reader {
    pub state: [u8; 81920],
}

/// The bytes of WTHOR.JOU and WTHOR.TRN, which give names to the numbers in WTHOR games. Either
/// may be NULL, with a length of 0.
#[repr(C)]
pub struct boardray_wthor_names {
    pub players: *const c_char,
    pub players_length: usize,
    pub tournaments: *const c_char,
    pub tournaments_length: usize,
}

/// What a reader holds before its buffer.
#[derive(Clone, Copy)]
#[repr(C)]
struct State {
    mark: u64,
    stream: Stream,
    /// The piece that the last call gave a record from.
    piece: Option<Piece>,
}

/// Tells a reader in use from bytes that were never filled with zeros.
const MARK: u64 = u64::from_le_bytes(*b"boardray");
const BUFFER_AT: usize = size_of::<boardray_reader>() - size_of::<Buffer>();
const _: () = assert!(size_of::<State>() <= BUFFER_AT);

/// A copy of the state, since a reader may be unaligned, and where its buffer lies. The reader must
/// hold zeros or what the last call left. Neither part holds a pointer, so it may have been moved.
unsafe fn open(reader: *const boardray_reader) -> Result<(State, *mut Buffer)> {
    // SAFETY: a reader starts with eight initialised bytes: zeros, or the mark.
    let state = match unsafe { c::read(reader.cast()) }? {
        0 => State { mark: MARK, stream: Stream::NEW, piece: None },
        // SAFETY: the mark is written only as part of a whole `State`.
        MARK => unsafe { c::read(reader.cast()) }?,
        _ => return Err(Error::Reader),
    };
    // SAFETY: the reader is not NULL, and the buffer is its last bytes.
    Ok((state, unsafe { reader.cast_mut().byte_add(BUFFER_AT).cast() }))
}

/// Reads a record, and gives it to `write` with the `outputs`, which are checked first.
unsafe fn read<T>(
    reader: *mut boardray_reader,
    (piece, length, last): (*const c_char, usize, bool),
    (want, error): (Want, *mut boardray_text_error),
    outputs: Result<T>,
    write: impl FnOnce(T, Item) -> Result<()>,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs. The buffer is bytes, lies apart from the state and the
    // piece, and is not borrowed by what is found.
    let step = || unsafe {
        let (outputs, (mut state, buffer)) = (outputs?, open(reader)?);
        let bytes = bytes(piece, length)?;
        state.piece.map_or(Ok(()), |piece| piece.check_ends(bytes))?;
        let mut rest = bytes.get(state.piece.map_or(0, |it| it.taken)..).unwrap_or_default();
        let found = state.stream.read(&mut *buffer, &mut rest, last, want);
        let piece = state.piece.take();
        if found.is_some() {
            let piece = piece.unwrap_or_else(|| Piece::new(bytes));
            state.piece = Some(piece.after(length - rest.len()));
        }
        reader.cast::<State>().write_unaligned(state);
        piece.filter(|_| found.is_none()).map_or(Ok(()), |piece| piece.check_whole(bytes))?;
        Ok((outputs, found))
    };
    status(|| match step() {
        Ok((outputs, Some(Ok(item)))) => write(outputs, item),
        // SAFETY: the contract in pointers.rs.
        Ok((_, Some(Err(bad)))) => Err(unsafe { report(bad.error, error) }),
        Ok((_, None)) => Err(Error::NoRecord),
        // SAFETY: the contract in pointers.rs.
        Err(cause) => Err(unsafe { report(Error::into(cause), error) }),
    })
}

fn as_game(item: &Item) -> boardray_othello_game {
    match item {
        Item::Game(game) => boardray_othello_game::of(game),
        Item::Position(setup) => boardray_othello_game::of_setup(*setup),
    }
}

fn as_setup(item: Item) -> Setup {
    match item {
        Item::Game(game) => Setup { board: game.end().board(), color: game.end().turn() },
        Item::Position(setup) => setup,
    }
}

/// Names the format, one of BOARDRAY_FORMAT_*, of the files that the reader reads from now on. Without
/// this it tells each file's from its first bytes. BOARDRAY_ERROR_READER in the middle of a file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_reader_set_format(
    reader: *mut boardray_reader,
    format: c_int,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (mut state, _) = open(reader)?;
        require(state.stream.name(saved::format(format)?), Error::Reader)?;
        out(reader.cast())?.write(state)
    })
}

/// Reads the next game, in any of BOARDRAY_FORMAT_*. Every move is checked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_read_game(
    reader: *mut boardray_reader,
    piece: *const c_char,
    length: usize,
    last: bool,
    game: *mut boardray_othello_game,
    error: *mut boardray_text_error,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        read(reader, (piece, length, last), (Want::Games, error), out(game), |game, item| {
            game.write(as_game(&item))
        })
    }
}

/// Reads the next position of a file with one a line, such as OBF, as boardray_othello_parse does.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_read_position(
    reader: *mut boardray_reader,
    piece: *const c_char,
    length: usize,
    last: bool,
    board: *mut [c_char; 8],
    color: *mut c_char,
    error: *mut boardray_text_error,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        let outputs = out(board.cast()).and_then(|board| Ok((board, out(color.cast())?)));
        let want = Want::Positions(Notation::Othello);
        read(reader, (piece, length, last), (want, error), outputs, |(board, color), item| {
            let setup = as_setup(item);
            board.write(setup.board)?;
            color.write(Color::turn_letter(setup.color))
        })
    }
}

/// Reads the next position of a file with one a line, such as FEN or EPD.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_read_position(
    reader: *mut boardray_reader,
    piece: *const c_char,
    length: usize,
    last: bool,
    board: *mut [c_char; 8],
    error: *mut boardray_text_error,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        let want = Want::Positions(Notation::Chess);
        read(reader, (piece, length, last), (want, error), out(board.cast()), |board, item| {
            board.write(as_setup(item).board)
        })
    }
}

/// Reads the next record of whatever a person may hand over: games, positions, or one board or
/// game in any form. If *is_game is false, the record is the position in game->start, with no
/// moves, and game->color is '.' unless it names the side to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_read_any(
    reader: *mut boardray_reader,
    piece: *const c_char,
    length: usize,
    last: bool,
    game: *mut boardray_othello_game,
    is_game: *mut bool,
    error: *mut boardray_text_error,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        let outputs = out(game).and_then(|game| Ok((game, out(is_game)?)));
        let want = Want::Any(Notation::Othello);
        read(reader, (piece, length, last), (want, error), outputs, |(game, is_game), item| {
            game.write(as_game(&item))?;
            is_game.write(matches!(item, Item::Game(_)))
        })
    }
}

/// The record of the last read.
unsafe fn record<'a>(reader: *const boardray_reader) -> Result<Record<'a, ()>> {
    // SAFETY: the contract in pointers.rs.
    let (state, buffer) = unsafe { open(reader) }?;
    require(state.piece.is_some(), Error::NoRecord)?;
    // SAFETY: it is initialised bytes, and no call that changes the reader runs meanwhile.
    Ok(state.stream.record(unsafe { &*buffer }, ()))
}

unsafe fn tags<'a>(
    reader: *const boardray_reader,
    names: *const boardray_wthor_names,
) -> Result<Tags<'a>> {
    // SAFETY: the contract in pointers.rs.
    let names = match unsafe { c::read(names) } {
        // SAFETY: the contract in pointers.rs.
        Ok(files) => unsafe {
            WthorNames::new(
                bytes(files.players, files.players_length)?,
                bytes(files.tournaments, files.tournaments_length)?,
            )?
        },
        Err(_) => WthorNames::default(),
    };
    // SAFETY: the contract in pointers.rs.
    Ok(unsafe { record(reader) }?.tags_with(names))
}

/// The number of the record that the last read gave, good or bad, and the line on which it begins.
/// Both count from 1. Like the next four, it gives BOARDRAY_ERROR_NO_RECORD if that read did.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_reader_place(
    reader: *const boardray_reader,
    number: *mut u64,
    line: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (number, line) = (out(number)?, out(line)?);
        let Record { number: its_number, line: its_line, .. } = record(reader)?;
        number.write(its_number)?;
        line.write(its_line)
    })
}

/// Writes the bytes of that record, as under "Writing text": EPD's operations, say. One that was
/// too long has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_reader_text(
    reader: *const boardray_reader,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        sink::write(buffer, capacity, length, |sink| {
            sink.put(record(reader)?.text);
            Ok(())
        })
    }
}

/// Writes the value of that game's tag, such as "Event", "Date", "Black" or "White", as under
/// "Writing text". It is empty if there is no such tag, and may hold control characters. It has the
/// encoding of its file; WTHOR's names come as UTF-8. name ends in a NUL, and names may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_reader_tag(
    reader: *const boardray_reader,
    names: *const boardray_wthor_names,
    name: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        sink::write(buffer, capacity, length, |sink| {
            c::read(name)?;
            // Compared byte by byte, so that the library needs no strlen, and never past the NUL.
            let is_wanted = |text: TagText| {
                let mut at = name.cast::<u8>();
                let mut next_is = |byte| {
                    let found = at.read();
                    at = at.wrapping_add(1);
                    found == byte
                };
                text.bytes().all(|byte| byte != 0 && next_is(byte)) && next_is(0)
            };
            if let Some(tag) = tags(reader, names)?.find(|tag| is_wanted(tag.name.clone())) {
                extras::put(sink, tag.value);
            }
            Ok(())
        })
    }
}

/// As boardray_reader_tag, for all the tags: names and values in turn, each ending in a NUL that
/// *length counts. That is the form which boardray_othello_write_game takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_reader_tags(
    reader: *const boardray_reader,
    names: *const boardray_wthor_names,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        sink::write(buffer, capacity, length, |sink| {
            extras::put_tags(sink, tags(reader, names)?);
            Ok(())
        })
    }
}

/// As boardray_reader_tags, for that record's notes: comments, variations, values, times, and fields
/// with no name. That is the form which boardray_othello_write_annotated takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_reader_notes(
    reader: *const boardray_reader,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        sink::write(buffer, capacity, length, |sink| {
            extras::put_notes(sink, record(reader)?.notes());
            Ok(())
        })
    }
}
