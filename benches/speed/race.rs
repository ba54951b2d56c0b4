//! Times two contenders side by side, and prints a row of the table.

use std::cell::RefCell;
use std::hint::black_box;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

/// How long each race runs, and the fewest rounds that it has.
const DURATION: Duration = Duration::from_millis(1200);
const ROUNDS: usize = 5;

/// One side of a race. Each round does the same work on `items` items.
pub struct Contender<'a> {
    name: &'a str,
    items: usize,
    round: Box<dyn FnMut() -> Round + 'a>,
}

impl<'a> Contender<'a> {
    /// Work that returns the sum of its answers, which the other side must match.
    pub fn summing(name: &'a str, items: usize, mut work: impl FnMut() -> u64 + 'a) -> Self {
        let round = move || {
            let start = Instant::now();
            let sum = black_box(work());
            (start.elapsed(), Some(sum))
        };
        Self { name, items, round: Box::new(round) }
    }

    /// Work that writes an answer for each item. They are summed off the clock.
    pub fn filling<T: Copy + Default + Into<u64> + 'a>(
        name: &'a str,
        items: usize,
        mut work: impl FnMut(&mut [T]) + 'a,
    ) -> Self {
        let mut answers = Vec::new();
        let round = move || {
            answers.resize(items, T::default());
            let start = Instant::now();
            work(black_box(&mut answers));
            (start.elapsed(), Some(sum(answers.iter().map(|&answer| answer.into()))))
        };
        Self { name, items, round: Box::new(round) }
    }

    /// For a yardstick that does other work than its rival, and so has other answers.
    pub fn unchecked(mut self) -> Self {
        Self { round: Box::new(move || ((self.round)().0, None)), ..self }
    }
}

#[inline(always)]
pub fn sum(answers: impl Iterator<Item = u64>) -> u64 {
    answers.fold(0, u64::wrapping_add)
}

type Round = (Duration, Option<u64>);

/// Whom boardray's side of each race runs against.
pub enum Opponent {
    /// The other side that the race names.
    Peer,
    /// The same work on another build of boardray, which a second thread does on request.
    Build { name: String, requests: Sender<bool>, rounds: Receiver<Round> },
    /// Nobody: this is that second thread. It does a round for each `true`, until a `false`.
    Serving { requests: Receiver<bool>, rounds: Sender<Round> },
}

pub struct Table {
    filter: String,
    opponent: Opponent,
    /// The work of the last race, which two builds need not do twice.
    last: RefCell<String>,
}

impl Table {
    pub fn new(filter: &str, opponent: Opponent) -> Self {
        Self { filter: filter.to_owned(), opponent, last: RefCell::default() }
    }

    pub fn print_head(backend: &str) {
        println!(
            "Backend: {backend}. Times are nanoseconds per item, the best of alternating rounds.\n"
        );
        println!("| Work | boardray | Against | Its time | Ratio | Goal |");
        println!("|---|--:|---|--:|--:|---|");
    }

    pub fn wants(&self, name: &str) -> bool {
        self.filter.split(',').any(|word| name.contains(word))
    }

    /// The ratio is their time over ours, and `goal` is the least that it should be.
    pub fn race(&self, mut ours: Contender, theirs: Contender, goal: Option<f64>) {
        if !self.wants(ours.name) {
            return;
        }
        let is_repeat = self.last.replace(ours.name.to_owned()) == ours.name;
        match &self.opponent {
            Opponent::Peer => Self::time(ours, theirs, goal),
            _ if is_repeat => {}
            Opponent::Build { name, requests, rounds } => {
                let round = || {
                    let round = requests.send(true).ok().and_then(|()| rounds.recv().ok());
                    round.expect("the other build can do this work")
                };
                let rival = Contender { name, items: ours.items, round: Box::new(round) };
                Self::time(ours, rival, None);
                requests.send(false).expect("the other build waits");
            }
            Opponent::Serving { requests, rounds } => {
                while requests.recv() == Ok(true) && rounds.send((ours.round)()).is_ok() {}
            }
        }
    }

    fn time(mut ours: Contender, mut theirs: Contender, goal: Option<f64>) {
        let (start, mut rounds, mut best) = (Instant::now(), 0, [Duration::MAX; 2]);
        while rounds < ROUNDS || start.elapsed() < DURATION {
            let ((our_time, our_sum), (their_time, their_sum)) = ((ours.round)(), (theirs.round)());
            assert!(
                their_sum.is_none() || our_sum == their_sum,
                "{} disagrees with {}",
                ours.name,
                theirs.name
            );
            best = [best[0].min(our_time), best[1].min(their_time)];
            rounds += 1;
        }
        let our_time = best[0].as_nanos() as f64 / ours.items as f64;
        let their_time = best[1].as_nanos() as f64 / theirs.items as f64;
        let ratio = their_time / our_time;
        let goal =
            goal.map(|goal| format!("{goal}, {}", if ratio >= goal { "met" } else { "MISSED" }));
        let [our_time, their_time, ratio] = [our_time, their_time, ratio].map(three_figures);
        let goal = goal.unwrap_or_default();
        println!(
            "| {} | {our_time} | {} | {their_time} | {ratio} | {goal} |",
            ours.name, theirs.name
        );
    }
}

fn three_figures(number: f64) -> String {
    let decimals = (2.0 - number.log10().floor()).clamp(0.0, 3.0) as usize;
    format!("{number:.decimals$}")
}
