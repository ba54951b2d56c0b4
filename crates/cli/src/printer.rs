//! Answers and complaints, from any thread, in the order of their records.

use crate::answer::Answer;
use crate::console::{Console, Status, printable};
use crate::json::{self, Object};
use crate::signals;
use crate::target::Draft;
use serde_json::{Map, Value};
use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// The most records that wait behind a slow one.
const WINDOW: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// In full, unless a second record follows.
    Undecided,
    Full,
    Lines,
    Json,
    Svg,
}

/// Where a record stood, and what the layout shows of its tags.
#[derive(Default)]
pub struct Origin {
    /// An index into the inputs.
    pub file: usize,
    pub number: u64,
    pub line: usize,
    pub tags: Option<Box<Map<String, Value>>>,
    pub players: Option<Box<[String; 2]>>,
}

impl Origin {
    pub fn put(&self, object: &mut Object, files: &[String]) {
        object.put("file", &files[self.file]).put("record", self.number).put("line", self.line);
        if let Some(tags) = &self.tags {
            object.put("tags", tags);
        }
    }
}

enum Slot {
    /// A worker has it.
    Reserved,
    Answer(Box<(Origin, Answer)>),
    Complaint(Status, String),
}

/// The place of an answer that is still to come.
pub struct Ticket(usize);

pub struct Printer {
    state: Mutex<State>,
    moved_on: Condvar,
}

pub struct State {
    pub console: Console,
    /// The inputs, as they were named.
    pub files: Vec<String>,
    pub draft: Option<Draft>,
    layout: Layout,
    queue: VecDeque<Slot>,
    /// The number of slots that have left the queue.
    shown: usize,
}

impl Printer {
    pub fn new(console: Console, files: Vec<String>, layout: Layout) -> Self {
        let state = State { console, files, draft: None, layout, queue: VecDeque::new(), shown: 0 };
        Self { state: Mutex::new(state), moved_on: Condvar::new() }
    }

    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Once `length` slots or fewer are waiting, or nothing more can be printed.
    fn lock_at(&self, length: usize) -> MutexGuard<'_, State> {
        let is_longer =
            |state: &mut State| state.queue.len() > length && !state.console.is_closed();
        self.moved_on.wait_while(self.lock(), is_longer).unwrap_or_else(PoisonError::into_inner)
    }

    /// Says that a second record has come.
    pub fn expect_many(&self) {
        let mut state = self.lock();
        if state.layout == Layout::Undecided {
            state.layout = Layout::Lines;
            state.show_ready();
        }
    }

    pub fn answer(&self, origin: Origin, answer: &Answer) {
        let mut state = self.lock_at(WINDOW);
        if state.queue.is_empty() && !state.holds_answers() {
            state.show(&origin, answer);
        } else {
            state.queue.push_back(Slot::Answer(Box::new((origin, answer.clone()))));
        }
    }

    pub fn complain(&self, status: Status, message: String) {
        let mut state = self.lock_at(WINDOW);
        state.queue.push_back(Slot::Complaint(status, message));
        state.show_ready();
    }

    pub fn reserve(&self) -> Ticket {
        let mut state = self.lock_at(WINDOW);
        state.console.flush();
        state.queue.push_back(Slot::Reserved);
        Ticket(state.shown + state.queue.len() - 1)
    }

    pub fn fill(&self, Ticket(place): Ticket, outcome: Result<(Origin, Answer), String>) {
        let mut state = self.lock();
        let index = place - state.shown;
        state.queue[index] = match outcome {
            Ok(answer) => Slot::Answer(Box::new(answer)),
            Err(message) => Slot::Complaint(Status::Bad, message),
        };
        state.show_ready();
        state.console.flush();
        self.moved_on.notify_one();
    }

    /// Takes back the answer that was held for a picture.
    pub fn forget_answers(&self) {
        self.lock().queue.retain(|slot| !matches!(slot, Slot::Answer(_)));
    }

    /// Waits for every answer, and prints it.
    pub fn finish(&self) -> MutexGuard<'_, State> {
        let is_working = |state: &mut State| {
            state.queue.iter().any(|slot| matches!(slot, Slot::Reserved))
                && !state.console.is_closed()
        };
        let waited = self.moved_on.wait_while(self.lock(), is_working);
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        state.show_finished();
        state
    }

    /// Prints all the answers that are finished, drops the draft, and obeys the signal.
    pub fn interrupt(&self) -> ! {
        self.lock().die()
    }
}

impl State {
    /// Whether the first answer must wait, since how it is shown depends on what follows.
    fn holds_answers(&self) -> bool {
        matches!(self.layout, Layout::Undecided | Layout::Svg)
    }

    fn show_ready(&mut self) {
        while match self.queue.front() {
            None | Some(Slot::Reserved) => false,
            Some(Slot::Answer(_)) => !self.holds_answers(),
            Some(Slot::Complaint(..)) => true,
        } {
            self.shown += 1;
            if let Some(slot) = self.queue.pop_front() {
                self.show_slot(slot);
            }
        }
    }

    /// Goes past the answers that are still to come.
    fn show_finished(&mut self) {
        for index in 0..self.queue.len() {
            let slot = std::mem::replace(&mut self.queue[index], Slot::Reserved);
            self.show_slot(slot);
        }
        self.console.flush();
    }

    fn show_slot(&mut self, slot: Slot) {
        match slot {
            Slot::Reserved => {}
            Slot::Answer(both) => self.show(&both.0, &both.1),
            Slot::Complaint(status, message) => self.console.complain(status, &message),
        }
    }

    fn show(&mut self, origin: &Origin, answer: &Answer) {
        let Self { console, files, .. } = self;
        match self.layout {
            Layout::Undecided | Layout::Full => console.print(answer.in_full()),
            Layout::Svg => console.print(answer.svg()),
            Layout::Json => console.print_json_with(|out| {
                json::object(out, |object| {
                    answer.put(object);
                    origin.put(object, files);
                });
            }),
            Layout::Lines => console.print_with(|out| {
                out.extend(itoa::Buffer::new().format(origin.number).as_bytes());
                out.extend(b": ");
                answer.write_line(out);
                if let Some([black, white]) = origin.players.as_deref() {
                    out.extend(printable(&format!(" ({black} - {white})")).as_bytes());
                }
                out.push(b'\n');
            }),
        }
    }

    pub fn obey_signal(&mut self) {
        if signals::has_come() {
            self.die();
        }
    }

    fn die(&mut self) -> ! {
        self.draft = None;
        self.console.progress.stop();
        self.show_finished();
        signals::obey()
    }
}
