//! Any bytes give the same records in pieces of any size, and every game survives being written
//! and read again in every format.

#![no_main]
#![allow(clippy::result_large_err)]

use boardray::Error;
use boardray::text::games::{Format, Item, Reader, RecordError, Tag, write_game};
use boardray::text::{Notation, MAX_LENGTH};

type Tags = Vec<(String, String)>;
type Records = Vec<Result<(Item, usize, Tags), RecordError>>;

fn read<T: boardray::text::games::Value>(
    mut reader: Reader<T>,
    item: fn(T) -> Item,
    bytes: &[u8],
    size: usize,
) -> Records {
    let mut records = Vec::new();
    for (mut piece, is_last) in
        bytes.chunks(size).map(|piece| (piece, false)).chain([(&[][..], true)])
    {
        while let Some(record) = reader.read(&mut piece, is_last) {
            records.push(
                record
                    .map(|record| {
                        let tags =
                            record.tags().map(|tag| (tag.name.to_string(), tag.value.to_string()));
                        (tags.collect(), record.line, item(record.value))
                    })
                    .map(|(tags, line, item)| (item, line, tags)),
            );
        }
    }
    records
}

fn check_round_trip(game: &boardray::text::games::Game, tags: &Tags) {
    for format in [Format::Lines, Format::Pgn, Format::Ggf] {
        let (given, mut text) =
            (tags.iter().map(|(name, value)| Tag::new(name, value)), Vec::new());
        match write_game(game, given, format, |piece| text.extend(piece)) {
            Ok(()) => {}
            Err(Error::Tag | Error::TextTooLong) => continue,
            Err(other) => panic!("{other}"),
        }
        let tags = if format == Format::Lines { Vec::new() } else { tags.clone() };
        let again = read(Reader::games(), Item::Game, &text, usize::MAX);
        assert_eq!(again, [Ok((Item::Game(*game), 1, tags))], "{}", String::from_utf8_lossy(&text));
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [choice, size, bytes @ ..] = input else { return };
    // Now and then the end is repeated until it passes the limit of a record.
    let tail = &bytes[bytes.len().saturating_sub(usize::from(*size) + 1)..];
    let copies = if *choice >= 252 && *size >= 250 && tail.len() > 250 {
        2 * MAX_LENGTH / tail.len()
    } else {
        0
    };
    let bytes = &[bytes, &tail.repeat(copies), if copies > 0 { bytes } else { &[] }].concat();
    let records = |size| match choice % 8 {
        0 => read(Reader::positions(Notation::Othello), Item::Position, bytes, size),
        1 => read(Reader::any(Notation::Chess), |item| item, bytes, size),
        2 | 4 => read(Reader::any(Notation::Othello), |item| item, bytes, size),
        _ => read(Reader::games(), Item::Game, bytes, size),
    };
    let whole = records(usize::MAX);
    assert!(whole == records(usize::from(*size) + 1), "the size of the pieces matters");
    for record in whole.iter().take(8) {
        match record {
            Ok((Item::Game(game), _, tags)) => check_round_trip(game, tags),
            Ok(_) => {}
            Err(RecordError { error, .. }) => {
                assert!(error.line >= 1 && error.column >= 1, "{error}");
                // A message of 127 bytes may have been cut short.
                assert!((1..127).contains(&error.message.len()), "{error}");
                assert!(error.message.bytes().all(|byte| (b' '..=b'~').contains(&byte)), "{error}");
            }
        }
    }
});
