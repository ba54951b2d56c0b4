//! Threads for the answers that take a while, one for each core.

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;

type Job = Box<dyn FnOnce() + Send>;

/// The threads are started as jobs come, and are not waited for.
pub struct Workers {
    sender: SyncSender<Job>,
    receiver: Arc<Mutex<Receiver<Job>>>,
    started: usize,
    most: usize,
}

impl Workers {
    pub fn new() -> Self {
        let most = thread::available_parallelism().map_or(1, NonZero::get);
        let (sender, receiver) = mpsc::sync_channel(2 * most);
        Self { sender, receiver: Arc::new(Mutex::new(receiver)), started: 0, most }
    }

    /// Waits while enough jobs are waiting already.
    pub fn give(&mut self, job: impl FnOnce() + Send + 'static) {
        if self.started < self.most {
            let receiver = Arc::clone(&self.receiver);
            let next = move || receiver.lock().ok()?.recv().ok();
            let work = || std::iter::from_fn(next).for_each(|job| job());
            match thread::Builder::new().stack_size(512 << 10).spawn(work) {
                Ok(_) => self.started += 1,
                Err(_) => self.most = self.started,
            }
        }
        if self.started == 0 {
            job();
        } else {
            self.sender.send(Box::new(job)).expect("the receiver is held here");
        }
    }
}

/// glibc reserves 64 MB of addresses for each thread's heap. Under `ulimit -v` that leaves less for
/// the solver's tables, or it fails and is tried again for every allocation. Call this before any
/// thread starts.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code)]
pub fn share_one_heap_if_limited() {
    if rustix::process::getrlimit(rustix::process::Resource::As).current.is_some() {
        // SAFETY: this takes two numbers, and glibc locks its heap while it changes the setting.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    }
}
