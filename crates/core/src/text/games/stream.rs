//! The state of a reader, apart from its buffer so that C can keep both in plain bytes.

use super::bytes::{after, before, cut, first, is_break, number, skip_blanks, skip_while};
use super::ending::Ending;
use super::fault::refuse;
use super::fields::Header;
use super::item::{Item, Want};
use super::kind::Kind;
use super::layout::{self, Extent, Layout};
use super::reader::{Record, RecordError, Source};
use super::single::{is_comment, is_numbered_game, plain};
use super::split::{Form, Splitter, evident_form};
use super::window::{Buffer, Window};
use super::{ggf, table, wthor};
use crate::board::Error;
use crate::text::cursor::is_blank;
use crate::text::{MAX_LENGTH, TextError};

#[derive(Clone, Copy)]
enum Stage {
    /// Nothing is known of the input.
    New,
    /// It is text. Its layout is next judged when it has this many bytes of whole lines.
    Judging(usize),
    /// Its records have this form, unless they evidently have another.
    Text(Form),
    Wthor {
        year: u16,
    },
    /// The rest of the input is passed over.
    Done,
}

/// Where the last record lies in the buffer.
#[derive(Clone, Copy)]
struct Last {
    start: usize,
    length: usize,
    line: usize,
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
    stage: Stage,
    window: Window,
    splitter: Option<Splitter>,
    /// Whether the splitter is only finding the end of a record that was refused as too long.
    skipping: bool,
    /// The games that a WTHOR header, or the count on a GGF line, has still to give.
    promised: u32,
    /// Whether the last PGN game had a result after its moves.
    closed: bool,
    number: u64,
    last: Last,
}

impl Stream {
    pub const NEW: Self = Self {
        stage: Stage::New,
        window: Window::EMPTY,
        splitter: None,
        skipping: false,
        promised: 0,
        closed: false,
        number: 0,
        last: Last { start: 0, length: 0, line: 1 },
    };

    /// See [`Reader::read`](super::Reader::read).
    pub fn read(
        &mut self,
        buffer: &mut Buffer,
        input: &mut &[u8],
        is_last: bool,
        want: Want,
    ) -> Option<Result<Item, RecordError>> {
        self.last.length = 0;
        loop {
            let ended = is_last && input.is_empty();
            let step = match self.stage {
                Stage::New => self.open(buffer, ended, want),
                Stage::Judging(next) => self.judge(buffer, ended, want, next),
                Stage::Text(form) => self.next_text(buffer, ended, want, form),
                Stage::Wthor { .. } => self.next_binary(buffer, ended),
                Stage::Done => {
                    *input = after(input, input.len());
                    Step::NeedsMore
                }
            };
            match step {
                Step::Record(found) => {
                    self.number += 1;
                    return Some(found.map_err(|error| RecordError { number: self.number, error }));
                }
                Step::Again => {}
                Step::NeedsMore if input.is_empty() => {
                    if is_last {
                        *self = Self::NEW;
                    }
                    return None;
                }
                Step::NeedsMore => self.window.fill(buffer, input),
            }
        }
    }

    /// The record that the last call of [`Self::read`] gave, with this value.
    pub fn record<'a, T>(&self, buffer: &'a Buffer, value: T) -> Record<'a, T> {
        let text = first(after(buffer, self.last.start), self.last.length);
        let source = match (self.stage, self.header(buffer)) {
            _ if text.is_empty() => Source::Text,
            (Stage::Wthor { year }, _) => Source::Wthor { year },
            (_, Some(header)) => Source::Row(header),
            _ => Source::Text,
        };
        Record { value, number: self.number, line: self.last.line, text, source }
    }

    fn header<'a>(&self, buffer: &'a Buffer) -> Option<Header<'a>> {
        let Stage::Text(Form::Row(delimiter)) = self.stage else { return None };
        Some(Header { line: self.window.kept(buffer), delimiter })
    }

    /// Refuses the rest of the input.
    fn stop(&mut self, error: TextError) -> Step {
        self.stage = Stage::Done;
        self.refuse_here(error)
    }

    fn refuse_here(&mut self, error: TextError) -> Step {
        self.last.line = self.window.line;
        Step::Record(Err(self.placed(error)))
    }

    /// An error whose place counted from the window's start, with its place in the input.
    fn placed(&self, mut error: TextError) -> TextError {
        if error.line == 1 {
            error.column = error.column.saturating_add(self.window.column - 1);
        }
        TextError { line: error.line.saturating_add(self.window.line - 1), ..error }
    }

    fn open(&mut self, buffer: &Buffer, ended: bool, want: Want) -> Step {
        let bytes = self.window.bytes(buffer);
        if bytes.len() < wthor::HEADER && !ended {
            return Step::NeedsMore;
        }
        match Kind::of(bytes, want) {
            Ok(Kind::Wthor { games, year }) => {
                (self.stage, self.promised) = (Stage::Wthor { year }, games);
                self.window.skip(wthor::HEADER);
            }
            Ok(Kind::Text { mark }) => {
                self.stage = Stage::Judging(1);
                self.window.skip(mark);
            }
            Err(error) => return self.stop(error),
        }
        Step::Again
    }

    fn next_binary(&mut self, buffer: &Buffer, ended: bool) -> Step {
        let bytes = self.window.bytes(buffer);
        match (bytes.first_chunk(), self.promised) {
            (_, 0) if !bytes.is_empty() => self.stop(refuse(
                Error::Syntax,
                "the file goes on after the games that its header counts",
            )),
            (Some(game), _) => {
                self.promised -= 1;
                self.last = Last { start: self.window.start(), length: wthor::GAME, line: 1 };
                self.window.skip(wthor::GAME);
                Step::Record(wthor::read(game).map(Item::Game))
            }
            (None, 1..) if ended => self.stop(self.games_missing("its header")),
            (None, _) => Step::NeedsMore,
        }
    }

    fn games_missing(&self, counter: &str) -> TextError {
        let error =
            refuse(Error::Truncated, "the file is cut short: ").say(counter).say(" counts ");
        error.count(self.promised as usize, "more game")
    }

    fn judge(&mut self, buffer: &mut Buffer, ended: bool, want: Want, next: usize) -> Step {
        let bytes = self.window.bytes(buffer);
        let (head, extent) = if ended && bytes.len() <= MAX_LENGTH {
            (plain(bytes), Extent::All)
        } else if bytes.len() > MAX_LENGTH {
            (first(bytes, MAX_LENGTH), Extent::Plenty)
        } else if self.window.lines_length() >= next {
            (first(bytes, self.window.lines_length()), Extent::Part)
        } else {
            return Step::NeedsMore;
        };
        match layout::of(head, extent, want) {
            None => {
                // Growing by a share keeps the cost of all the tries in proportion to the length.
                self.stage = Stage::Judging(head.len() + head.len() / 4 + 1);
                return Step::NeedsMore;
            }
            Some(Layout::Each(form)) => self.stage = Stage::Text(form),
            Some(Layout::Table(Header { line, delimiter })) => {
                let (title, length) = (before(bytes, line).len(), line.len());
                let is_table = delimiter != b' ' && want.takes_games()
                    || table::board_column(b"", Header { line, delimiter }, want).is_some();
                self.stage = Stage::Text(if is_table { Form::Row(delimiter) } else { Form::Line });
                self.window.pass(buffer, title);
                self.window.keep(buffer, length);
            }
            Some(Layout::Whole) => {
                self.stage = Stage::Done;
                return self.take(buffer, bytes.len(), true, want, Form::Line);
            }
            Some(Layout::Refused(error)) => return self.stop(error),
        }
        Step::Again
    }

    fn next_text(&mut self, buffer: &Buffer, ended: bool, want: Want, usual: Form) -> Step {
        let Some(mut splitter) = self.splitter else {
            return self.begin_record(buffer, ended, want, usual);
        };
        let bytes = self.window.bytes(buffer);
        let limit = if ended { bytes.len() } else { self.window.lines_length() };
        let mut length = splitter.length(bytes, limit);
        self.splitter = Some(splitter);
        if length.is_none() && (ended || self.window.is_full()) {
            if !ended && self.window.take_long_line() {
                return Step::Again;
            }
            length = splitter.retreat().or(ended.then_some(bytes.len()));
        } else if length.is_none() {
            return Step::NeedsMore;
        }
        let fits =
            length.is_some_and(|length| first(bytes, length).trim_ascii_end().len() <= MAX_LENGTH);
        let was_skipping = core::mem::replace(&mut self.skipping, length.is_none());
        if let Some(length) = length.filter(|_| fits && !was_skipping) {
            self.splitter = None;
            let is_final = ended && skip_blanks(after(bytes, length)).is_empty();
            return self.take(buffer, length, is_final, want, splitter.form);
        }
        let step = match was_skipping {
            true => Step::Again,
            false => self
                .refuse_here(refuse(Error::TextTooLong, "the record is longer than 65536 bytes")),
        };
        self.window.pass(buffer, length.unwrap_or_else(|| splitter.forget()));
        self.splitter = self.skipping.then_some(splitter);
        step
    }

    /// Moves to the start of a record, and sees what form it has.
    fn begin_record(&mut self, buffer: &Buffer, ended: bool, want: Want, usual: Form) -> Step {
        let bytes = self.window.bytes(buffer);
        let lines = if ended { bytes } else { first(bytes, self.window.lines_length()) };
        // In a table, a tab may be the end of an empty field.
        let is_table = matches!(usual, Form::Row(_));
        let rest = skip_while(lines, |letter| {
            (is_blank(letter) || letter == '\0') && !(is_table && letter == '\t')
        });
        let blanks = before(lines, rest);
        if blanks.iter().any(|&byte| is_break(byte)) {
            self.promised = 0;
        }
        self.window.pass(buffer, blanks.len());
        if rest.is_empty() {
            return match ended {
                true if self.promised > 0 => self.stop(self.games_missing("its last line")),
                false if self.window.is_full() && self.window.take_long_line() => Step::Again,
                _ => Step::NeedsMore,
            };
        }
        let text = self.window.bytes(buffer);
        let evident = evident_form(text).filter(|_| want.takes_games() && !is_table);
        let form = match (evident, usual) {
            (Some(form), _) => form,
            _ if is_comment(cut(first(text, 16), is_break).0) && !is_table => Form::Line,
            (None, Form::Ggf) => Form::Stray,
            (None, form) => form,
        };
        if let (Form::Ggf, Some(game)) = (form, ggf::opening(text)) {
            self.promised =
                number(text).map_or(self.promised, |(count, _)| count).saturating_sub(1);
            self.window.pass(buffer, before(text, game).len());
        }
        self.splitter = Some(Splitter::new(form));
        Step::Again
    }

    /// Reads the record of this length. `is_final` is whether the input ends with it.
    fn take(
        &mut self,
        buffer: &Buffer,
        length: usize,
        is_final: bool,
        want: Want,
        form: Form,
    ) -> Step {
        let raw = first(self.window.bytes(buffer), length);
        let text = plain(raw);
        let text =
            if matches!(form, Form::Row(_)) { without_break(text) } else { text.trim_ascii_end() };
        let found = match self.header(buffer) {
            Some(header) if header.is_no_row(text) => None,
            Some(header) => Some(table::read(text, header, want)),
            None if form == Form::Line
                && !matches!(self.stage, Stage::Done)
                && is_comment(text)
                && !(want.takes_games() && is_numbered_game(text)) =>
            {
                None
            }
            None if form == Form::Pgn && text == b"[" => {
                Some(Err(
                    refuse(Error::Truncated, "the game is cut short in its first tag").on(text)
                ))
            }
            None => {
                Some(want.read(text)).filter(|found| !found.is_ok_and(|found| found.is_blank()))
            }
        };
        let is_cut = is_final && !raw.last().is_some_and(|&byte| is_break(byte));
        let step = found.map_or(Step::Again, |found| {
            let closed = (form == Form::Pgn).then_some(&mut self.closed);
            let found = Ending { text, is_final, is_cut }.check(found, closed);
            let start = self.window.start() + before(raw, text).len();
            self.last = Last { start, length: text.len(), line: self.window.line };
            Step::Record(found.map_err(|fault| self.placed(fault.within(text))))
        });
        if matches!(step, Step::Record(Err(_))) {
            self.promised = 0;
        }
        self.window.pass(buffer, length);
        step
    }
}

fn without_break(line: &[u8]) -> &[u8] {
    line.strip_suffix(b"\n").or_else(|| line.strip_suffix(b"\r")).unwrap_or(line)
}
