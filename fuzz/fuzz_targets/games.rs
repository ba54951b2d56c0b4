//! Any bytes give the same records in pieces of any size, and every game survives being written
//! and read again in every format, with its tags and as many notes.

#![no_main]
#![allow(clippy::result_large_err)]

use boardray::Error;
use boardray::text::games::{
    Format, Game, Item, Outcome, Reader, Record, RecordError, Value, parse_record, write_annotated,
};
use boardray::text::{MAX_LENGTH, Notation};

type Tags = Vec<[Vec<u8>; 2]>;
type Records = Vec<Result<(Item, usize, Tags), RecordError>>;

fn tags<T>(record: &Record<T>) -> Tags {
    record.tags().map(|tag| [tag.name, tag.value].map(|text| text.bytes().collect())).collect()
}

fn read<T: Value + Copy>(
    (mut reader, item): (Reader<T>, fn(T) -> Item),
    format: Option<&Format>,
    bytes: &[u8],
    size: usize,
) -> Records {
    if let Some(&format) = format {
        reader = reader.with_format(format);
    }
    let mut records = Vec::new();
    for (mut piece, is_last) in
        bytes.chunks(size).map(|piece| (piece, false)).chain([(&[][..], true)])
    {
        while let Some(record) = reader.read(&mut piece, is_last) {
            if let Ok(record) = &record
                && let Item::Game(game) = item(record.value)
                && size == usize::MAX
                && records.len() < 4
            {
                check_round_trip(game, record);
            }
            records.push(record.map(|record| (item(record.value), record.line, tags(&record))));
        }
    }
    records
}

fn check_round_trip<T>(game: Game, record: &Record<T>) {
    let (mut scored, end) = (game, game.end());
    let score = end.turn().is_none().then(|| Outcome::Score(end.score()));
    if scored.set_result(game.result().or(score)).is_err() {
        scored = game;
    }
    for format in [Format::Lines, Format::Pgn, Format::Ggf] {
        let mut text = Vec::new();
        let sink = |piece: &[u8]| text.extend(piece);
        let lost = match write_annotated(&game, record.tags(), record.notes(), format, sink) {
            Err(Error::Tag | Error::TextTooLong) => continue,
            outcome => outcome.unwrap(),
        };
        let (mut reader, shown) = (Reader::games(), text.escape_ascii());
        let again = reader.read(&mut &text[..], true).unwrap();
        let again = again.unwrap_or_else(|error| panic!("{error} in {shown}"));
        assert_eq!(again.value, scored, "{shown}");
        assert!(lost.tags > 0 || tags(&again) == tags(record), "{shown}");
        let count = |record: &mut dyn Iterator<Item = bool>| record.filter(|&has| has).count();
        let [before, after] = [
            count(&mut record.notes().map(|mut note| note.text.next().is_some())),
            count(&mut again.notes().map(|_| true)),
        ];
        assert!(after + lost.notes >= before, "{shown}");
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [choice, size, bytes @ ..] = input else { return };
    if let Ok(record) = parse_record(bytes) {
        check_round_trip(record.value, &record);
    }
    // Now and then the end is repeated until it passes the limit of a record.
    let tail = &bytes[bytes.len().saturating_sub(usize::from(*size) + 1)..];
    let copies = if *choice >= 252 && *size >= 250 && tail.len() > 250 {
        2 * MAX_LENGTH / tail.len()
    } else {
        0
    };
    let bytes = &[bytes, &tail.repeat(copies), if copies > 0 { bytes } else { &[] }].concat();
    let format = Format::ALL.get(usize::from(choice / 8));
    let records = |size| match choice % 8 {
        0 => read((Reader::positions(Notation::Othello), Item::Position), format, bytes, size),
        1 => read((Reader::any(Notation::Chess), |item| item), format, bytes, size),
        2 | 4 => read((Reader::any(Notation::Othello), |item| item), format, bytes, size),
        _ => read((Reader::games(), Item::Game), format, bytes, size),
    };
    let whole = records(usize::MAX);
    assert!(whole == records(usize::from(*size) + 1), "the size of the pieces matters");
    for RecordError { error, .. } in whole.iter().filter_map(|record| record.as_ref().err()) {
        assert!(error.line >= 1 && error.column >= 1, "{error}");
        // A message of 127 bytes may have been cut short.
        assert!((1..127).contains(&error.message.len()), "{error}");
        assert!(error.message.bytes().all(|byte| (b' '..=b'~').contains(&byte)), "{error}");
    }
});
