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
//! fault, with BOARDRAY_ERROR_NULL, _LENGTH or _READER, reads nothing.

// An error holds its message, since nothing may be allocated.
#![allow(clippy::result_large_err)]

use super::library::boardray_status;
use super::pointers::{self as c, items, out, status};
use super::saved::boardray_othello_game;
use super::sink::{self, Sink};
use super::text::{boardray_text_error, report};
use crate::internal::require;
use crate::othello::Color;
use crate::text::Notation;
use crate::text::games::internal::{Buffer, Stream, Want};
use crate::text::games::{Item, Record, Setup, TagText, Tags, WthorNames};
use crate::{Error, Result};
use core::ffi::c_char;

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
    /// The length of the piece that is being read, and how much of it has been taken.
    piece: Option<(usize, usize)>,
}

/// Tells a reader in use from bytes that were never filled with zeros.
const MARK: u64 = u64::from_le_bytes(*b"boardray");
const BUFFER_AT: usize = size_of::<boardray_reader>() - size_of::<Buffer>();
const _: () = assert!(size_of::<State>() <= BUFFER_AT);

unsafe fn open(reader: *const boardray_reader) -> Result<(State, *mut Buffer)> {
    let state = match unsafe { c::read(reader.cast()) }? {
        0 => State { mark: MARK, stream: Stream::NEW, piece: None },
        MARK => unsafe { c::read(reader.cast()) }?,
        _ => return Err(Error::Reader),
    };
    Ok((state, unsafe { reader.cast_mut().byte_add(BUFFER_AT).cast() }))
}

unsafe fn bytes<'a>(start: *const c_char, length: usize) -> Result<&'a [u8]> {
    if length == 0 { Ok(&[]) } else { unsafe { items(start, length) } }
}

/// Reads a record, and gives it to `write` with the `outputs`, which are checked first.
unsafe fn read<T>(
    reader: *mut boardray_reader,
    (piece, length, last): (*const c_char, usize, bool),
    (want, error): (Want, *mut boardray_text_error),
    outputs: Result<T>,
    write: impl FnOnce(T, Item) -> Result<()>,
) -> boardray_status {
    let step = || unsafe {
        let (outputs, (mut state, buffer)) = (outputs?, open(reader)?);
        let (expected, taken) = state.piece.unwrap_or((length, 0));
        require(expected == length, Error::Reader)?;
        let mut rest = bytes(piece, length)?.get(taken..).unwrap_or_default();
        let found = state.stream.read(&mut *buffer, &mut rest, last, want);
        state.piece = found.is_some().then_some((length, length - rest.len()));
        reader.cast::<State>().write_unaligned(state);
        Ok((outputs, found))
    };
    status(|| match step() {
        Ok((outputs, Some(Ok(item)))) => write(outputs, item),
        Ok((_, Some(Err(bad)))) => Err(unsafe { report(bad.error, error) }),
        Ok((_, None)) => Err(Error::NoRecord),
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

/// Reads the next game of PGN, GGF, WTHOR, one game a line, or a table with a header. Every move
/// is checked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_read_game(
    reader: *mut boardray_reader,
    piece: *const c_char,
    length: usize,
    last: bool,
    game: *mut boardray_othello_game,
    error: *mut boardray_text_error,
) -> boardray_status {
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
    let (state, buffer) = unsafe { open(reader) }?;
    require(state.piece.is_some(), Error::NoRecord)?;
    Ok(state.stream.record(unsafe { &*buffer }, ()))
}

unsafe fn tags<'a>(
    reader: *const boardray_reader,
    names: *const boardray_wthor_names,
) -> Result<Tags<'a>> {
    let names = match unsafe { c::read(names) } {
        Ok(files) => unsafe {
            WthorNames::new(
                bytes(files.players, files.players_length)?,
                bytes(files.tournaments, files.tournaments_length)?,
            )?
        },
        Err(_) => WthorNames::default(),
    };
    Ok(unsafe { record(reader) }?.tags_with(names))
}

fn put(sink: &mut Sink, text: TagText) {
    text.for_each(|letter| sink.put(letter.encode_utf8(&mut [0; 4]).as_bytes()));
}

/// The number of the record that the last read gave, good or bad, and the line on which it begins.
/// Both count from 1. Like the next three, it gives BOARDRAY_ERROR_NO_RECORD if that read did.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_reader_place(
    reader: *const boardray_reader,
    number: *mut u64,
    line: *mut usize,
) -> boardray_status {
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
    unsafe {
        sink::write(buffer, capacity, length, |sink| {
            sink.put(record(reader)?.text);
            Ok(())
        })
    }
}

/// Writes the value of that game's tag, such as "Event", "Date", "Black" or "White", as UTF-8 and
/// as under "Writing text". It is empty if there is no such tag, and may hold control characters.
/// name ends in a NUL, and names may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_reader_tag(
    reader: *const boardray_reader,
    names: *const boardray_wthor_names,
    name: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    unsafe {
        sink::write(buffer, capacity, length, |sink| {
            c::read(name)?;
            // Compared byte by byte, so that the library needs no strlen.
            let is_wanted = |mut text: TagText| {
                let mut at = name.cast::<u8>();
                let mut next_is = |byte| {
                    let found = at.read();
                    at = at.wrapping_add(1);
                    found == byte
                };
                text.all(|letter| letter.encode_utf8(&mut [0; 4]).bytes().all(&mut next_is))
                    && next_is(0)
            };
            if let Some(tag) = tags(reader, names)?.find(|tag| is_wanted(tag.name.clone())) {
                put(sink, tag.value);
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
    unsafe {
        sink::write(buffer, capacity, length, |sink| {
            for text in tags(reader, names)?.flat_map(|tag| [tag.name, tag.value]) {
                put(sink, text);
                sink.put(&[0]);
            }
            Ok(())
        })
    }
}
