//! Answering each record of an input, and converting each.

use crate::answer::Answer;
use crate::arguments::Style;
use crate::console::{Console, Status};
use crate::input::Input;
use boardray_core::Error;
use boardray_core::othello::{Color, Position};
use boardray_core::text::TextError;
use boardray_core::text::games::{Format, Game, Item, Record, Setup, WthorNames, write_game};
use serde_json::{Map, Value};
use std::time::{Duration, Instant};

/// Why a record that was read has no answer.
pub struct Refusal {
    pub status: Status,
    pub cause: String,
    /// From the record's start.
    pub place: (usize, usize),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::of_record(Status::Bad, error)
    }
}

impl From<TextError> for Refusal {
    fn from(TextError { line, column, message, .. }: TextError) -> Self {
        Self { status: Status::Bad, cause: message.to_string(), place: (line, column) }
    }
}

impl Refusal {
    /// Blames the record as a whole.
    pub fn of_record(status: Status, cause: impl ToString) -> Self {
        Self { status, cause: cause.to_string(), place: (1, 1) }
    }

    fn report(self, console: &mut Console, input: &Input, record: &Record<Item>) {
        let place = (record.line + self.place.0 - 1, self.place.1);
        input.report_at(console, self.status, place, record.number, &self.cause);
    }
}

pub struct Asking<'a> {
    pub input: Input<'a>,
    pub style: Style,
    /// Whether an illegal move spoils the exit status.
    pub check: bool,
    /// Whether an answer may take long enough to be worth printing at once.
    pub is_slow: bool,
    /// The answer for an input with no record, if it has one.
    pub if_empty: Option<Answer>,
}

impl Asking<'_> {
    pub fn answer_each(
        self,
        console: &mut Console,
        ask: impl Fn(&Record<Item>) -> Result<Answer, Refusal>,
    ) {
        let Self { input, style, check, is_slow, if_empty } = self;
        // How the first answer is shown depends on whether a second record follows.
        let mut first: Option<Answer> = None;
        let (mut count, mut flushed) = (0_u64, Instant::now());
        let was_read = input.each_record(console, |console, record| {
            count += 1;
            if let Some(answer) = first.take().filter(|_| !style.svg) {
                console.print(format!("1: {}\n", answer.line()));
            }
            if style.svg && count > 1 {
                let cause = "there are several records, and --svg draws one";
                console.complain(Status::Bad, &format!("{}: {cause}", input.name));
                return false;
            }
            match record.map(|record| (ask(&record), record)) {
                Err(refused) => input.report(console, Status::Bad, &refused),
                Ok((Err(refusal), record)) => refusal.report(console, &input, &record),
                Ok((Ok(answer), record)) => {
                    if check && answer.is_illegal_move() {
                        console.raise(Status::Bad);
                    }
                    if style.json {
                        console.print_json(&with_origin(
                            answer.json(),
                            &record,
                            WthorNames::default(),
                        ));
                    } else if count == 1 {
                        first = Some(answer);
                    } else {
                        console.print(format!("{count}: {}\n", answer.line()));
                    }
                }
            }
            if is_slow && flushed.elapsed() > Duration::from_millis(100) {
                flushed = Instant::now();
                console.flush();
                console.progress.set(format!("{count} records"));
            }
            true
        });
        if count == 0 && was_read {
            if if_empty.is_none() {
                console.complain(Status::Bad, &format!("{}: there is no board in it", input.name));
            }
            first = if_empty.filter(|_| !style.json);
        }
        if let Some(answer) = first {
            console.print(if style.svg { answer.svg() } else { answer.in_full() });
        }
    }
}

pub fn convert_each(
    console: &mut Console,
    input: &Input,
    to: Format,
    names: WthorNames,
    json: bool,
) {
    let mut text = Vec::new();
    input.each_record(console, |console, record| {
        let record = match record {
            Ok(record) => record,
            Err(refused) => {
                input.report(console, Status::Bad, &refused);
                return true;
            }
        };
        text.clear();
        let written = as_game(record.value).and_then(|game| {
            write_game(&game, record.tags_with(names), to, |piece| text.extend(piece))
        });
        match written {
            Err(error) => Refusal::from(error).report(console, input, &record),
            Ok(()) if json => {
                let object = serde_json::json!({"text": String::from_utf8_lossy(&text)});
                console.print_json(&with_origin(object, &record, names));
            }
            Ok(()) => console.print(&text),
        }
        true
    });
}

/// A board is a game with no moves yet.
pub fn as_game(item: Item) -> Result<Game, Error> {
    match item {
        Item::Game(game) => Ok(game),
        Item::Position(Setup { board, color }) => {
            Position::new(&board, color.unwrap_or(Color::Black)).map(Game::new)
        }
    }
}

fn with_origin(mut object: Value, record: &Record<Item>, names: WthorNames) -> Value {
    object["record"] = record.number.into();
    object["line"] = record.line.into();
    if let Item::Game(_) = record.value {
        let tags = record.tags_with(names);
        let tags = tags.map(|tag| (tag.name.to_string(), tag.value.to_string().into()));
        object["tags"] = tags.collect::<Map<_, _>>().into();
    }
    object
}
