//! The state of a reader, apart from its buffer so that C can keep both in plain bytes.

use super::detect::{self, Format, Layout, Want};
use super::file::{Cut, File, Gap};
use super::game::line::Found;
use super::game::moves::{Spans, span};
use super::game::pgn::Passed;
use super::game::table::Header;
use super::game::words::contains;
use super::game::wthor;
use super::lex::{BYTE_ORDER_MARK, Fault, Scan, find};
use super::record::{Item, Record, RecordError, Source};
use super::window::{Buffer, VIEW, Window};
use super::{MAX_LENGTH, TextError, ending, position};
use crate::board::Error;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// Nothing has been read. The last file's count of comments is still there.
    New,
    /// It is not yet known whether the input is text.
    Opening,
    Detecting,
    Text,
    /// The input is one record, which ends with it.
    Whole,
    /// The rest of a record that was too long is being passed over.
    Skipping(Passed),
    /// `is_counted` is whether the games have been as many as the header says, so far.
    Wthor {
        year: u16,
        is_counted: bool,
    },
    /// The rest of the input is passed over.
    Done,
}

/// What a step came to.
#[allow(clippy::large_enum_variant)]
enum Step {
    Record(Result<Item, TextError>),
    Again,
    NeedsMore,
}

#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Stream {
    named: Option<Format>,
    format: Format,
    stage: Stage,
    window: Window,
    /// The length of a table's header, and what parts its fields.
    header: (usize, u8),
    gap: Gap,
    /// How many bytes were too few for the next record.
    tried: usize,
    /// Whether the last PGN game had a result after its moves.
    closed: bool,
    number: u64,
    /// Where the last record lies in the buffer, its line, and how it was read.
    last: ([usize; 2], usize, Source, Spans),
}

impl Stream {
    pub const NEW: Self = Self {
        named: None,
        format: Format::Lines,
        stage: Stage::New,
        window: Window::EMPTY,
        header: (0, b','),
        gap: Gap::NEW,
        tried: 0,
        closed: false,
        number: 0,
        last: ([0; 2], 1, Source::Plain, Spans::NONE),
    };

    /// Names the format, unless a file is being read.
    pub const fn name(&mut self, format: Format) -> bool {
        if matches!(self.stage, Stage::New) {
            self.named = Some(format);
        }
        matches!(self.stage, Stage::New)
    }

    pub const fn comments(&self) -> u64 {
        self.gap.comments
    }

    /// See [`Reader::read`](super::games::Reader::read).
    pub fn read(
        &mut self,
        buffer: &mut Buffer,
        input: &mut &[u8],
        is_last: bool,
        want: Want,
    ) -> Option<Result<Item, RecordError>> {
        (self.last.0, self.last.2) = ([0; 2], Source::Plain);
        let mut is_worth_a_try = self.tried == 0;
        loop {
            let ended = is_last && input.is_empty();
            let step = if is_worth_a_try || ended {
                self.step(buffer, ended, want)
            } else {
                Step::NeedsMore
            };
            if !matches!(step, Step::NeedsMore) {
                (self.tried, is_worth_a_try) = (0, true);
            } else if is_worth_a_try {
                self.tried = self.window.bytes(buffer).len();
            }
            match step {
                Step::Record(found) => {
                    self.number += 1;
                    return Some(found.map_err(|error| RecordError { number: self.number, error }));
                }
                Step::Again => {}
                Step::NeedsMore if input.is_empty() => {
                    if is_last {
                        *self = Self { named: self.named, gap: self.gap, ..Self::NEW };
                    }
                    return None;
                }
                Step::NeedsMore => {
                    // A try starts from the top of its record. So that small pieces cost time in
                    // proportion to the length, a long record must grow by a share before the next.
                    let piece = self.window.fill(buffer, input);
                    let length = self.window.bytes(buffer).len();
                    is_worth_a_try = match length {
                        ..128 | VIEW => true,
                        ..4096 => find(piece, *b"\n\r)}").is_some(),
                        _ => length > self.tried + self.tried / 8,
                    };
                }
            }
        }
    }

    /// The record that the last call of [`Self::read`] gave, with this value.
    pub fn record<'a, T>(&self, buffer: &'a Buffer, value: T) -> Record<'a, T> {
        let ([from, to], line, source, spans) = self.last;
        let (text, header) = (buffer.get(from..to).unwrap_or_default(), self.header(buffer));
        Record { value, number: self.number, line, text, source, spans, header }
    }

    fn header<'a>(&self, buffer: &'a Buffer) -> Header<'a> {
        let line = buffer.get(VIEW..VIEW + self.header.0).unwrap_or_default();
        Header { line: Scan::new(line), delimiter: self.header.1 }
    }

    fn step(&mut self, buffer: &mut Buffer, ended: bool, want: Want) -> Step {
        let mut bytes = self.window.bytes(buffer);
        let (length, is_full) = (bytes.len(), bytes.len() == VIEW);
        let ended = ended && !is_full;
        if let Stage::Wthor { year, is_counted } = self.stage {
            return self.next_binary(bytes, ended, year, is_counted);
        }
        while let ([rest @ .., 0], true) = (bytes, ended) {
            bytes = rest;
        }
        let (text, is_all) = (Scan::new(bytes), ended || is_full);
        let file = File { header: self.header(buffer), ..File::new(self.format, want) };
        match self.stage {
            Stage::New if length > 0 => (self.stage, self.gap) = (Stage::Opening, Gap::NEW),
            Stage::Opening if ended || length >= wthor::HEADER => return self.open(buffer, want),
            Stage::Detecting => return self.detect(buffer, bytes.len(), ended, want),
            Stage::Text => return self.next_text(buffer, file, text, ended),
            Stage::Whole if is_all => {
                self.stage = Stage::Done;
                return match text.check_plain() {
                    _ if length > MAX_LENGTH => self.refuse(text, too_long(text)),
                    Err(fault) => self.refuse(text, fault),
                    Ok(()) => self.take(file, file.whole(text, true), text, true),
                };
            }
            Stage::Skipping(passed) if is_all && length > 0 => {
                self.skip(buffer, file, passed, ended)
            }
            Stage::Done if length > 0 => self.window.skip(length),
            _ => return Step::NeedsMore,
        }
        Step::Again
    }

    /// Refuses what is at the start of the window.
    fn refuse(&mut self, text: Scan, fault: Fault) -> Step {
        let ((line, column), mut error) = (self.window.place, fault.report(text.rest()));
        error.column = error.column.saturating_add(if error.line == 1 { column - 1 } else { 0 });
        (error.line, self.last.1) = (error.line.saturating_add(line - 1), line);
        Step::Record(Err(error))
    }

    /// Refuses the rest of the input.
    fn stop(&mut self, text: Scan, fault: Fault) -> Step {
        self.stage = Stage::Done;
        self.refuse(text, fault)
    }

    fn open(&mut self, buffer: &Buffer, want: Want) -> Step {
        let bytes = self.window.bytes(buffer);
        match detect::is_binary(bytes, self.named, want) {
            Ok(true) => return self.next_header(bytes),
            Ok(false) => self.stage = Stage::Detecting,
            Err(fault) => return self.stop(Scan::EMPTY, fault),
        }
        self.window.skip(BYTE_ORDER_MARK.len() * usize::from(bytes.starts_with(BYTE_ORDER_MARK)));
        Step::Again
    }

    fn next_header(&mut self, bytes: &[u8]) -> Step {
        match wthor::header(bytes) {
            Ok((games, year)) => {
                (self.gap.promised, self.stage) = (games, Stage::Wthor { year, is_counted: true })
            }
            Err(fault) => return self.stop(Scan::EMPTY, fault),
        }
        self.window.skip(wthor::HEADER);
        Step::Again
    }

    #[inline]
    fn next_binary(&mut self, bytes: &[u8], ended: bool, year: u16, is_counted: bool) -> Step {
        let (promised, is_header) = (self.gap.promised, wthor::is_next_header(bytes));
        let fault = match bytes.first_chunk() {
            None if !ended => return Step::NeedsMore,
            _ if is_header && promised == 0 => return self.next_header(bytes),
            Some(game) if !is_header && (promised > 0 || !is_counted) => {
                self.gap.promised = promised.saturating_sub(1);
                let at = self.window.start;
                self.last = ([at, at + wthor::GAME], 1, Source::Wthor { year }, Spans::NONE);
                self.window.skip(wthor::GAME);
                return Step::Record(
                    wthor::read(game).map(Item::Game).map_err(|it| it.report(&[])),
                );
            }
            _ if promised > 0 => self.games_missing("its header"),
            _ if is_counted && !bytes.is_empty() => Scan::EMPTY
                .fault(Error::Syntax, "the file goes on after the games that its header counts"),
            _ => return Step::NeedsMore,
        };
        self.stage = Stage::Wthor { year, is_counted: false };
        self.refuse(Scan::EMPTY, fault)
    }

    fn games_missing(&mut self, counter: &'static str) -> Fault {
        let fault =
            Scan::EMPTY.fault(Error::Truncated, "the file is cut short: %t counts %n more game%s");
        fault.naming(counter).with([core::mem::take(&mut self.gap.promised)])
    }

    fn detect(&mut self, buffer: &mut Buffer, length: usize, ended: bool, want: Want) -> Step {
        let text = Scan::new(self.window.bytes(buffer)).take(length);
        let mut file = File::new(want.lines(), want);
        let named = self.named;
        let tell = |is_all| match named {
            None => detect::detect(text, is_all, want),
            Some(Format::Table) => detect::header(text, is_all),
            Some(named) => Some(Ok(Layout::Each(named, text))),
        };
        let (mut layout, mut rest) = (tell(ended), text);
        if layout.is_none() && length == VIEW {
            // Comments at the top of a full window make room, or else what it has must tell.
            file.skip_gap(&mut rest, false, &mut self.gap);
            if rest.at() > 0 {
                self.window.pass(buffer, rest.at());
                return Step::Again;
            }
            layout = tell(true);
        }
        let Some(layout) = layout else { return Step::NeedsMore };
        let has_content =
            text.lines().any(|line| !line.trimmed().is_empty() && !detect::is_comment(line));
        let layout = match layout {
            Ok(Layout::Each(Format::Pgn, _)) if !want.takes_games() && !ended && length < VIEW => {
                return Step::NeedsMore;
            }
            Ok(Layout::Each(Format::Pgn, _))
                if !want.takes_games() && contains(text, &["[FEN"]) =>
            {
                Layout::One
            }
            Ok(Layout::Each(Format::Pgn, _)) if !want.takes_games() => {
                let cause = "the text is PGN, which holds games; give positions, one a line";
                return self.stop(text, text.fault(Error::Format, cause));
            }
            Ok(layout) => layout,
            Err(fault) => return self.stop(text, fault),
        };
        let is_whole = matches!(layout, Layout::One)
            || matches!(layout, Layout::Unknown) && want != Want::Games && has_content && ended;
        let (passed, [from, to]) =
            (file.open(layout, text, &mut self.gap).at(), span(file.header.line));
        (self.format, self.header) = (file.format, (to - from, file.header.delimiter));
        self.stage = if is_whole { Stage::Whole } else { Stage::Text };
        let (held, room) = buffer.split_at_mut(VIEW);
        room.iter_mut()
            .zip(held.iter().skip(self.window.start + from).take(to - from))
            .for_each(|(to, from)| *to = *from);
        self.window.pass(buffer, passed);
        Step::Again
    }

    #[inline]
    fn next_text(&mut self, buffer: &Buffer, file: File, text: Scan, ended: bool) -> Step {
        let (mut rest, is_all) = (text, ended || text.rest().len() == VIEW);
        file.skip_gap(&mut rest, ended, &mut self.gap);
        if rest.at() > 0 {
            self.window.pass(buffer, rest.at());
            return Step::Again;
        } else if text.is_empty() {
            let cause =
                "the text holds no game or position: all of it is a title, a header or comments";
            return match ended {
                true if self.gap.promised > 0 => {
                    let fault = self.games_missing("its last line");
                    self.stop(text, fault)
                }
                true if self.gap.lists > 0 => self.stop(
                    text,
                    text.fault(Error::Truncated, "the file is cut short: its list is never closed"),
                ),
                true if self.number == 0 && self.gap.has_content => {
                    self.stop(text, text.fault(Error::NoBoard, cause))
                }
                _ => Step::NeedsMore,
            };
        }
        let Some(cut) = file.cut(text, is_all) else { return Step::NeedsMore };
        self.gap.promised = self.gap.promised.saturating_sub(1) * u32::from(cut.found.is_ok());
        self.gap.lists *= u32::from(cut.found.is_ok());
        let step = if cut.text.rest().len() > MAX_LENGTH || !ended && cut.end == VIEW {
            let step = self.refuse(text, too_long(text));
            if !ended && cut.end > MAX_LENGTH + 2 {
                self.skip(buffer, file, Passed::Nothing, ended);
                return step;
            }
            step
        } else {
            rest.skip(cut.end);
            self.take(file, cut, text, ended && rest.trimmed().is_empty())
        };
        self.window.pass(buffer, cut.end);
        self.gap.starts_line = self.window.place.1 == 1;
        step
    }

    /// Passes over what the window has of a record that is too long. Its last line, or the last
    /// bracket of a long line, is left for the next try, since a record may start there.
    fn skip(&mut self, buffer: &Buffer, file: File, mut passed: Passed, ended: bool) {
        let mut text = Scan::new(self.window.bytes(buffer));
        let tail = text.rest().iter().rev().take(2048).position(|byte| b"[({\n\r".contains(byte));
        let seen = text.take(
            text.rest().len()
                - tail.filter(|_| !ended).map_or(0, |it| it + 2).min(text.rest().len()),
        );
        let next = file.resume(seen, &mut passed);
        self.stage = if next.is_some() { Stage::Text } else { Stage::Skipping(passed) };
        self.window.pass(buffer, next.unwrap_or(text).at());
    }

    /// Gives a record. `is_final` is whether the input ends with it.
    #[inline]
    fn take(&mut self, file: File, cut: Cut, text: Scan, is_final: bool) -> Step {
        let is_cut =
            is_final && find(text.after(span(cut.text)[1]).rest(), [b'\n', b'\r']).is_none();
        let found = cut.found.and_then(|found| match (found, file.want) {
            (Found::Position(setup, spans), Want::Any(_) | Want::Positions(_)) => {
                Ok(Some((Item::Position(setup), spans)))
            }
            (Found::Game(played), Want::Positions(_)) => {
                Ok(Some((Item::Position(position::of_game(&played, cut.text)?), played.spans)))
            }
            _ => {
                let played = file.game(found, cut.text, &self.gap)?;
                if cut.is_blank(&played) {
                    return Ok(None);
                }
                let should_close = core::mem::replace(&mut self.closed, played.closed);
                if is_final {
                    ending::check(&played, cut, is_cut, should_close)?;
                }
                Ok(Some((Item::Game(played.agreed()?), played.spans)))
            }
        });
        let place = span(cut.text).map(|offset| self.window.start + offset);
        (self.last.0, self.last.1) = (place, self.window.place.0);
        (self.gap.has_start, self.closed) = (false, self.closed && found.is_ok());
        match found {
            Ok(Some((item, spans))) => {
                (self.last.2, self.last.3) = (cut.source, spans.within(cut.text));
                Step::Record(Ok(item))
            }
            Ok(None) => {
                self.gap.pass(cut.text);
                self.last.0 = [0; 2];
                Step::Again
            }
            Err(fault) => {
                self.refuse(text, if is_cut { ending::as_cut_short(fault, text) } else { fault })
            }
        }
    }
}

fn too_long(place: Scan) -> Fault {
    place.fault(Error::TextTooLong, "the record is longer than 65536 bytes")
}
