//! The state of a reader, apart from its buffer so that C can keep both in plain bytes.

use super::file::{Cut, File, Gap, TOO_LONG};
use super::format::{Format, Want};
use super::game::moves::{Spans, span};
use super::game::table::Header;
use super::game::wthor;
use super::lex::{BYTE_ORDER_MARK, Fault, Scan, find};
use super::record::{Item, Record, RecordError, Source};
use super::window::{Buffer, VIEW, Window};
use super::{MAX_LENGTH, detect, ending};
use crate::board::Error;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// It is not yet known whether the input is text.
    Opening,
    Detecting,
    /// Records of a format, or with none, one record that ends with the input.
    Text(Option<Format>),
    /// The year of the games, and whether they have been as many as the header says, so far.
    Wthor(u16, bool),
    /// The rest of the input is passed over.
    Done,
}

/// Why a step gave nothing. A fault's offset counts from the start of the window.
enum Stop {
    NeedsMore,
    Refused(Fault),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Refused(fault)
    }
}

/// A step that moves on without finding a record gives `None`.
type Step = Result<Option<Item>, Stop>;

fn need(has_enough: bool) -> Result<(), Stop> {
    has_enough.then_some(()).ok_or(Stop::NeedsMore)
}

#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Stream {
    named: Option<Format>,
    stage: Stage,
    window: Window,
    /// The length of a table's header, and what parts its fields.
    header: (usize, u8),
    gap: Gap,
    /// How many bytes were too few for the next record.
    tried: usize,
    /// Whether the last game had a result after its moves.
    was_closed: bool,
    /// Whether the record in the window has been refused already, for its length.
    is_too_long: bool,
    number: u64,
    /// The length of the last record, which starts the window, and how it was read.
    last: (usize, Source, Spans),
}

impl Stream {
    pub const NEW: Self = Self {
        named: None,
        stage: Stage::Opening,
        window: Window::EMPTY,
        header: (0, b','),
        gap: Gap::NEW,
        tried: 0,
        was_closed: false,
        is_too_long: false,
        number: 0,
        last: (0, Source::Plain, Spans::NONE),
    };

    /// Names the format, unless a file is being read.
    pub const fn name(&mut self, format: Format) -> bool {
        let is_new = matches!(self.stage, Stage::Opening) && self.tried == 0;
        if is_new {
            self.named = Some(format);
        }
        is_new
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
        self.last = Self::NEW.last;
        let mut is_worth_a_try = self.tried == 0;
        loop {
            let ended = is_last && input.is_empty();
            if is_worth_a_try || ended {
                if let Some(found) = self.next(buffer, ended, want) {
                    return Some(found);
                }
                self.tried = self.window.bytes(buffer).len();
            }
            if ended {
                *self = Self { named: self.named, gap: self.gap, ..Self::NEW };
            }
            input.first()?;
            // A try starts from the top of its record. So that small pieces cost time in
            // proportion to the length, a long record must grow by a share before the next.
            let piece = self.window.fill(buffer, input);
            is_worth_a_try = match self.window.bytes(buffer).len() {
                ..128 | VIEW => true,
                ..4096 => find(piece, [b'\n', b'\r']).is_some(),
                length => length > self.tried + self.tried / 8,
            };
        }
    }

    /// The record that the last call of [`Self::read`] gave, with this value.
    pub fn record<'a, T>(&self, buffer: &'a Buffer, value: T) -> Record<'a, T> {
        let (length, source, spans) = self.last;
        let text = self.window.bytes(buffer).get(..length).unwrap_or_default();
        let (number, line) = (self.number, self.window.place.0);
        Record { value, number, line, text, source, spans, header: self.header(buffer) }
    }

    fn header<'a>(&self, buffer: &'a Buffer) -> Header<'a> {
        let line = buffer.get(VIEW..VIEW + self.header.0).unwrap_or_default();
        Header { line: Scan::new(line), delimiter: self.header.1 }
    }

    /// The next record that the window holds.
    fn next(
        &mut self,
        buffer: &mut Buffer,
        ended: bool,
        want: Want,
    ) -> Option<Result<Item, RecordError>> {
        let found = loop {
            self.window.pass(buffer, !matches!(self.stage, Stage::Wthor(..)));
            let bytes = self.window.bytes(buffer);
            let ended = ended && bytes.len() < VIEW;
            let step = match self.stage {
                Stage::Opening => self.open(bytes, ended, want),
                Stage::Detecting => self.detect(buffer, ended, want),
                Stage::Text(format) => self.next_text(buffer, format, ended, want),
                Stage::Wthor(year, is_counted) => self.next_binary(bytes, ended, year, is_counted),
                Stage::Done => need(!bytes.is_empty()).and(self.skip(bytes.len())),
            };
            match step {
                Ok(None) => {}
                Ok(Some(item)) => break Ok(item),
                Err(Stop::Refused(fault)) => break Err(self.window.report(buffer, fault)),
                Err(Stop::NeedsMore) => return None,
            }
        };
        self.tried = 0;
        self.number += 1;
        Some(found.map_err(|error| RecordError { number: self.number, error }))
    }

    fn skip(&mut self, count: usize) -> Step {
        self.window.used = count;
        Ok(None)
    }

    /// Refuses the rest of the input.
    fn stop(&mut self, fault: Fault) -> Stop {
        self.stage = Stage::Done;
        Stop::Refused(fault)
    }

    fn open(&mut self, bytes: &[u8], ended: bool, want: Want) -> Step {
        need(bytes.len() >= if ended { 1 } else { wthor::HEADER })?;
        self.gap = Gap::NEW;
        if detect::is_binary(bytes, self.named, want).map_err(|fault| self.stop(fault))? {
            return self.next_header(bytes);
        }
        self.stage = Stage::Detecting;
        self.window.start +=
            BYTE_ORDER_MARK.len() * usize::from(bytes.starts_with(BYTE_ORDER_MARK));
        Ok(None)
    }

    fn next_header(&mut self, bytes: &[u8]) -> Step {
        let (games, year) = wthor::header(bytes).map_err(|fault| self.stop(fault))?;
        self.gap.promised = games;
        self.stage = Stage::Wthor(year, true);
        self.skip(wthor::HEADER)
    }

    #[inline]
    fn next_binary(&mut self, bytes: &[u8], ended: bool, year: u16, is_counted: bool) -> Step {
        need(ended || bytes.len() >= wthor::GAME)?;
        let (promised, is_header) = (self.gap.promised, wthor::is_next_header(bytes));
        match bytes.first_chunk() {
            _ if is_header && promised == 0 => self.next_header(bytes),
            Some(game) if !is_header && (promised > 0 || !is_counted) => {
                self.gap.promised = promised.saturating_sub(1);
                self.window.used = wthor::GAME;
                self.last = (wthor::GAME, Source::Wthor { year }, Spans::NONE);
                Ok(Some(Item::Game(wthor::read(game)?)))
            }
            _ => {
                need(promised > 0 || is_counted && !bytes.is_empty())?;
                self.stage = Stage::Wthor(year, false);
                self.gap.check_count("its header")?;
                let cause = "the file goes on after the games that its header counts";
                Err(Fault::new(0, Error::Syntax, cause).into())
            }
        }
    }

    fn detect(&mut self, buffer: &mut Buffer, ended: bool, want: Want) -> Step {
        let (held, room) = buffer.split_at_mut(VIEW);
        let mut text = self.window.text(held, ended);
        let is_full = text.rest().len() == VIEW;
        let mut layout = detect::detect(text, ended, self.named, want);
        if layout.is_none() && is_full {
            // Comments at the top of a full window make room, or else what it has must tell.
            File::new(None, want).skip_gap(&mut text, false, &mut self.gap);
            if text.at() > 0 {
                return self.skip(text.at());
            }
            layout = detect::detect(text, true, self.named, want);
        }
        let layout = layout.ok_or(Stop::NeedsMore)?.map_err(|fault| self.stop(fault))?;
        let header = layout.header.line.rest();
        room.iter_mut().zip(header).for_each(|(to, from)| *to = *from);
        self.header = (header.len(), layout.header.delimiter);
        // A text that shows nothing may still be one board, as a list with a line for each cell is.
        let may_be_board = layout.is_unknown
            && want != Want::Games
            && ended
            && text.lines().any(|it| detect::has_content(&it));
        let is_one_long_line = text.lines().next().is_some_and(|it| it.rest().len() > MAX_LENGTH);
        let format = layout.format.filter(|_| !may_be_board);
        self.stage = Stage::Text(format.or(is_one_long_line.then_some(Format::Lines)));
        let passed = self.gap.pass_top(text, &layout).at();
        self.skip(passed)
    }

    #[inline]
    fn next_text(
        &mut self,
        buffer: &mut Buffer,
        format: Option<Format>,
        ended: bool,
        want: Want,
    ) -> Step {
        let file = File { header: self.header(buffer), ..File::new(format, want) };
        let mut text = self.window.text(buffer, ended);
        if format.is_some() && !self.is_too_long {
            file.skip_gap(&mut text, ended, &mut self.gap);
        }
        if text.at() > 0 {
            return self.skip(text.at());
        } else if text.is_empty() {
            need(ended)?;
            self.stage = Stage::Done;
            return Ok(self.gap.check_end(self.number).map(|()| None)?);
        }
        let is_full = text.rest().len() == VIEW;
        let cut = file.cut(text, ended || is_full).ok_or(Stop::NeedsMore)?;
        let is_too_long = cut.text.rest().len() > MAX_LENGTH || is_full && cut.end == VIEW;
        let goes_on = is_too_long && is_full && cut.end > MAX_LENGTH + 2;
        self.gap.count(text.until(text.from(cut.end)), cut.found.is_ok());
        self.window.used = if goes_on { 0 } else { cut.end };
        if core::mem::replace(&mut self.is_too_long, goes_on) {
            if goes_on {
                self.window.shorten(buffer);
            }
            return Ok(None);
        }
        text.refuse_if(is_too_long, Error::TextTooLong, TOO_LONG)?;
        self.take(&file, &cut, text, ended)
    }

    #[inline]
    fn take(&mut self, file: &File, cut: &Cut, text: Scan, ended: bool) -> Step {
        let after = text.from(span(cut.text)[1]);
        let is_final = ended && after.trimmed().is_empty();
        let is_cut = is_final && find(after.rest(), [b'\n', b'\r']).is_none();
        let name = |fault| if is_cut { ending::as_cut_short(fault, text) } else { fault };
        let was_closed = core::mem::take(&mut self.was_closed);
        self.last.0 = after.at();
        let Some((item, spans, is_closed)) = file.item(cut, &mut self.gap).map_err(name)? else {
            self.was_closed = was_closed;
            self.last.0 = 0;
            return Ok(None);
        };
        if let (Item::Game(game), true) = (&item, is_final) {
            let is_open = cut.source == Source::Pgn && !is_closed;
            ending::check(game, cut.text, is_cut, is_open.then_some(was_closed))?;
        }
        self.was_closed = is_closed;
        self.last = (after.at(), cut.source, spans);
        Ok(Some(item))
    }
}
