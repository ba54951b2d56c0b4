//! One line on standard error that shows how a long run is going, on a terminal only.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// A run that is shorter than this shows nothing.
const DELAY: Duration = Duration::from_millis(500);
const INTERVAL: Duration = Duration::from_millis(200);

#[derive(Clone, Default)]
pub struct Progress(Arc<Mutex<Line>>);

#[derive(Default)]
struct Line {
    words: String,
    /// The number of characters that are on the screen.
    width: usize,
    stopped: bool,
}

impl Progress {
    /// A thread draws the line, so that its clock runs on through one long step, such as a perft.
    pub fn start(&self) {
        if !io::stderr().is_terminal() {
            return;
        }
        let (progress, started) = (self.clone(), Instant::now());
        // The run goes on without the line if no thread can be had.
        let _ = thread::Builder::new().stack_size(64 << 10).spawn(move || {
            thread::sleep(DELAY);
            while progress.draw(started.elapsed()) {
                thread::sleep(INTERVAL);
            }
        });
    }

    pub fn set(&self, words: String) {
        self.line().words = words;
    }

    pub fn hide_during<T>(&self, write: impl FnOnce() -> T) -> T {
        let mut line = self.line();
        line.show("");
        write()
    }

    pub fn stop(&self) {
        let mut line = self.line();
        line.show("");
        line.stopped = true;
    }

    fn draw(&self, elapsed: Duration) -> bool {
        let mut line = self.line();
        if !line.stopped {
            let text = format!("{} ({} s)", line.words, elapsed.as_secs());
            line.show(&text);
        }
        !line.stopped
    }

    fn line(&self) -> MutexGuard<'_, Line> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Line {
    fn show(&mut self, text: &str) {
        if self.width > 0 || !text.is_empty() {
            let _ = io::stderr().write_all(format!("\r{text:0$}\r", self.width).as_bytes());
        }
        self.width = text.len();
    }
}
