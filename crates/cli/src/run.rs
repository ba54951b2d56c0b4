//! One run of a question, from opening its output to its exit status.

use crate::answer::Answer;
use crate::arguments::{Files, Games, Style};
use crate::console::{Console, Status, counted, file_name};
use crate::inputs::{self, Event, Names};
use crate::output;
use crate::printer::{Layout, Origin, Printer};
use crate::progress::Progress;
use crate::record::{Picked, Refusal, located};
use crate::selection::{self, Selection};
use crate::workers::Workers;
use boardray_core::Error;
use boardray_core::text::Notation;
use boardray_core::text::games::{Item, Record, RecordError, WthorNames};
use std::ops::ControlFlow;
use std::sync::Arc;

/// What a question does with a record. It is `dyn`, or each question would compile its own reading.
pub type Take<'a> = &'a mut dyn FnMut(&mut Run, &Picked) -> Result<(), Refusal>;

pub struct Run<'a> {
    game: Notation,
    pub files: &'a Files,
    games: &'a Games,
    pub style: Style,
    layout: Layout,
    pub printer: Arc<Printer>,
    progress: Progress,
    workers: Option<Workers>,
    /// The bytes to be read, if that is known.
    size: Option<u64>,
    /// The bytes of the records before this one.
    passed: u64,
    /// The records so far, bad ones too.
    seen: u64,
    /// Those of them that were selected or reported.
    taken: u64,
    refused: u64,
    /// The lines of comments and titles between them.
    pub comments: u64,
    /// Whether some of the input was never looked at.
    is_incomplete: bool,
    replaces_an_input: bool,
    /// Whether the output holds all that the selected records held.
    pub is_lossless: bool,
}

impl<'a> Run<'a> {
    /// Lets `ask` have the run, and gives the exit status.
    pub fn with(
        console: Console,
        (game, files, games): (Notation, &'a Files, &'a Games),
        style: Style,
        ask: impl FnOnce(&mut Self),
    ) -> Status {
        let layout = match &files.record {
            _ if style.json => Layout::Json,
            _ if style.svg => Layout::Svg,
            Some(range) if range.start() == range.end() => Layout::Full,
            None if files.inputs.len() == 1 && !Selection::new(games).is_filter() => {
                Layout::Undecided
            }
            _ => Layout::Lines,
        };
        let names = files.inputs.iter().map(|path| path.to_string_lossy().into()).collect();
        let mut run = Self {
            game,
            files,
            games,
            style,
            layout,
            progress: console.progress.clone(),
            printer: Arc::new(Printer::new(console, names, layout)),
            workers: None,
            size: inputs::size(&files.inputs).filter(|_| files.record.is_none()),
            passed: 0,
            seen: 0,
            taken: 0,
            refused: 0,
            comments: 0,
            is_incomplete: false,
            replaces_an_input: false,
            is_lossless: false,
        };
        match output::open(&run.printer, files) {
            Ok(replaces_an_input) => {
                run.replaces_an_input = replaces_an_input;
                ask(&mut run);
            }
            Err(cause) => run.fail(cause),
        }
        output::close(&run.printer, files, run.objection())
    }

    /// Hands each selected record to `take`. The result is false if the inputs hold nothing at all
    /// and no record was asked for, which has then not been reported.
    pub fn each(&mut self, take: Take) -> bool {
        let given = match Names::given(self.games) {
            Ok(names) => names,
            Err(cause) => {
                self.fail(cause);
                return true;
            }
        };
        if !inputs::is_typed(&self.files.inputs) {
            self.progress.set("Working".into());
            self.progress.start();
        }
        let (files, selection) = (self.files, Selection::new(self.games));
        let wanted = files.record.clone().unwrap_or(1..=u64::MAX);
        let mut needs_names =
            self.games.player.as_ref().is_some_and(|it| it.parse::<u16>().is_err());
        let mut passed_over = None;
        for (file, path) in files.inputs.iter().enumerate() {
            let warn = |cause| self.printer.complain(Status::Fine, cause);
            let found = inputs::is_wthor(path, files).then(|| given.beside(path, warn));
            if found.as_ref().is_some_and(Names::lack_players) && std::mem::take(&mut needs_names) {
                let cure = "put WTHOR.JOU beside it, or add --players";
                warn(format!("{}: its players have only numbers; {cure}", file_name(path)));
            }
            let names = found.as_ref().unwrap_or(&given).get();
            let flow = inputs::read(path, self.game, files, |event| {
                let record = match event {
                    Event::Record(record) => record,
                    Event::Pause => return self.flush(),
                    Event::End { comments } => {
                        self.comments += comments;
                        return ControlFlow::Continue(());
                    }
                };
                self.seen += 1;
                match (record, wanted.contains(&self.seen)) {
                    (Ok(record), true) => self.offer(record, file, names, &selection, take)?,
                    (Ok(_), false) => {}
                    (Err(RecordError { error, .. }), is_wanted) => {
                        let place = (error.line, error.column);
                        let message = located(path, place, self.seen, &error.message);
                        if is_wanted {
                            self.admit()?;
                            self.refuse(Status::Bad, message);
                        } else {
                            passed_over = Some(message);
                        }
                    }
                }
                self.passed += record.as_ref().map_or(0, |record| record.text.len() as u64);
                self.show_progress();
                go_on(self.seen < *wanted.end() && !self.is_hopeless())
            });
            match flow {
                Ok(ControlFlow::Break(())) => break,
                Ok(ControlFlow::Continue(())) => {}
                Err(error) => self.fail(format!("{}: {error}", file_name(path))),
            }
        }
        if self.taken > 0 || self.is_incomplete || self.flush().is_break() {
            return true;
        }
        let records = counted(self.seen, "record");
        if files.record.is_some() && self.seen < *wanted.start() {
            // A file that cannot be read at all counts as one bad record.
            passed_over.into_iter().for_each(|message| self.fail(message));
            self.fail(format!("there is no record {}: the input has {records}", wanted.start()));
        } else if selection.is_filter() {
            self.fail(format!("no game matches, in {records}"));
        }
        self.is_incomplete
    }

    fn offer(
        &mut self,
        record: &Record<Item>,
        file: usize,
        names: WthorNames,
        selection: &Selection,
        take: Take,
    ) -> ControlFlow<()> {
        if !selection.admits(&record.value, || record.tags_with(names)) {
            return ControlFlow::Continue(());
        }
        self.admit()?;
        let number = self.seen;
        let taken = match &selection.shortened(&record.value) {
            Err(cause) => Err(Refusal::new(Status::Bad, cause)),
            Ok(short) => {
                let item = short.as_ref().unwrap_or(&record.value);
                take(self, &Picked { record, item, names, file, number })
            }
        };
        let Err(Refusal { status, cause, place: (line, column), ends_the_run }) = taken else {
            return ControlFlow::Continue(());
        };
        let place = (record.line + line - 1, column);
        self.refuse(status, located(&self.files.inputs[file], place, number, &cause));
        self.is_incomplete |= ends_the_run;
        go_on(!ends_the_run)
    }

    fn show_progress(&self) {
        if self.workers.is_none() && self.seen.is_multiple_of(256) {
            self.progress.set(self.how_far());
        }
    }

    fn how_far(&self) -> String {
        match self.size.and_then(|size| (100 * self.passed).checked_div(size)) {
            Some(share @ 1..) => format!("Record {}, {}%", self.seen, share.min(100)),
            _ => format!("Record {}", self.seen),
        }
    }

    fn admit(&mut self) -> ControlFlow<()> {
        self.taken += 1;
        if self.taken == 2 {
            if self.style.svg {
                self.printer.forget_answers();
                self.fail("there are several records, and --svg draws one; add --record N".into());
                return ControlFlow::Break(());
            }
            self.printer.expect_many();
        }
        ControlFlow::Continue(())
    }

    /// The next read may wait for a program that is waiting for these answers.
    fn flush(&self) -> ControlFlow<()> {
        let console = &mut self.printer.lock().console;
        console.flush();
        go_on(!console.is_closed())
    }

    /// Whether slow work goes on for an output that has closed. Quick work finds out at a pause.
    fn is_hopeless(&self) -> bool {
        self.workers.is_some() && self.printer.lock().console.is_closed()
    }

    fn refuse(&mut self, status: Status, message: String) {
        self.refused += 1;
        self.printer.complain(status, message);
    }

    /// Reports something that leaves the output incomplete.
    pub fn fail(&mut self, message: String) {
        self.is_incomplete = true;
        self.printer.complain(Status::Bad, message);
    }

    pub fn fail_as_empty(&mut self, noun: &str) {
        self.fail(match &self.files.inputs[..] {
            [path] => format!("{}: there is no {noun} in it", file_name(path)),
            _ => format!("there is no {noun} in these files"),
        });
    }

    /// Says something about a record that has an answer all the same.
    pub fn remark(&self, picked: &Picked, words: &str) {
        let (path, place) = (&self.files.inputs[picked.file], (picked.record.line, 1));
        self.printer.complain(Status::Fine, located(path, place, picked.number, words));
    }

    pub fn origin(&self, picked: &Picked) -> Origin {
        let (file, number, line) = (picked.file, picked.number, picked.record.line);
        let mut origin = Origin { file, number, line, tags: None, players: None };
        if self.style.json && matches!(picked.item, Item::Game(_)) {
            let tags =
                picked.tags().map(|tag| (tag.name.collect(), tag.value.collect::<String>().into()));
            origin.tags = Some(Box::new(tags.collect()));
        } else if self.games.player.is_some() && self.layout == Layout::Lines {
            origin.players = Some(Box::new(selection::players(picked.tags())));
        }
        origin
    }

    pub fn answer(&self, picked: &Picked, answer: &Answer) {
        self.printer.answer(self.origin(picked), answer);
    }

    /// Has another core work the answer out, unless it `is_quick`.
    pub fn answer_with(
        &mut self,
        picked: &Picked,
        is_quick: bool,
        work: impl FnOnce() -> Result<Answer, Error> + Send + 'static,
    ) -> Result<(), Refusal> {
        if is_quick {
            self.answer(picked, &work()?);
            return Ok(());
        }
        let (printer, origin) = (Arc::clone(&self.printer), self.origin(picked));
        let (ticket, progress, how_far) =
            (printer.reserve(), self.progress.clone(), self.how_far());
        let path = self.files.inputs[picked.file].clone();
        self.workers.get_or_insert_with(Workers::new).give(move || {
            progress.set(how_far);
            let outcome = match work() {
                Ok(answer) => Ok((origin, answer)),
                Err(error) => {
                    Err(located(&path, (origin.line, 1), origin.number, &error.to_string()))
                }
            };
            printer.fill(ticket, outcome);
        });
        Ok(())
    }

    /// Why the output should not take a file's place.
    fn objection(&self) -> Option<&'static str> {
        if self.is_incomplete {
            Some("the output is incomplete")
        } else if self.refused > 0 && self.refused == self.taken {
            Some("no record has an answer")
        } else if self.replaces_an_input && self.refused > 0 {
            Some("it is an input, and its bad records would be lost")
        } else if self.replaces_an_input && (!self.is_lossless || self.style.json) {
            Some("it is an input, and part of it would be lost")
        } else {
            None
        }
    }
}

fn go_on(goes_on: bool) -> ControlFlow<()> {
    if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}
