//! The judge's temporary folder and its processes, none of which outlives it.

use super::Unable;
use super::usage::{Meter, Usage};
use crate::console::printable;
use crate::progress::Progress;
use crate::signals;
use rustix::fs::{OFlags, fcntl_setfl};
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};
use std::io::{self, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};
use tempfile::TempDir;

pub struct Workshop {
    folder: TempDir,
    /// Whether every child of this process is one that a job has left.
    adopts_orphans: bool,
    pub progress: Progress,
}

pub struct Ending {
    /// None if the job was stopped.
    pub status: Option<ExitStatus>,
    pub out: String,
    pub err: String,
}

impl Workshop {
    pub fn open(progress: Progress) -> io::Result<Self> {
        signals::put_off()?;
        let parent = std::path::absolute(std::env::temp_dir())?;
        let folder = tempfile::Builder::new().prefix("boardray-").tempdir_in(parent)?;
        fs::create_dir(folder.path().join("work"))?;
        Ok(Self { folder, adopts_orphans: adopt_orphans(), progress })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> io::Result<PathBuf> {
        fs::write(self.path(name), content).map(|()| self.path(name))
    }

    /// Runs a command until it ends, or until `goes_on`, which is told what it has spent,
    /// says no. Then it ends all that the command started.
    pub fn run(
        &self,
        command: &mut Command,
        listens: bool,
        mut goes_on: impl FnMut(Usage) -> bool,
    ) -> Result<Ending, Unable> {
        let stream = || if listens { Stdio::piped() } else { Stdio::null() };
        command.stdin(Stdio::null()).stdout(stream()).stderr(stream());
        die_with_the_judge(command);
        let child = command.env("TMPDIR", self.path("work")).process_group(0).spawn();
        let child = child.map_err(|error| {
            let tool = printable(&command.get_program().to_string_lossy());
            Unable(format!("cannot run {tool}: {error}"))
        })?;
        let mut job = Job { child, workshop: self };
        let mut out = Listener::new(job.child.stdout.take())?;
        let mut err = Listener::new(job.child.stderr.take())?;
        let (started, mut meter) = (Instant::now(), Meter::new(job.child.id()));
        let has_ended = loop {
            let has_ended = job.has_ended()?;
            let heard = out.listen() | err.listen();
            if signals::has_come() {
                return Err(Unable("interrupted".into()));
            }
            if has_ended || !goes_on(meter.read()) {
                break has_ended;
            }
            if !heard {
                let pause = started.elapsed() / 16;
                thread::sleep(pause.clamp(Duration::from_millis(1), Duration::from_millis(10)));
            }
        };
        job.kill();
        let status = Some(job.child.wait()?).filter(|_| has_ended);
        Ok(Ending { status, out: out.text(), err: err.text() })
    }
}

/// A child, and the process group that it leads.
struct Job<'a> {
    child: Child,
    workshop: &'a Workshop,
}

impl Job<'_> {
    /// This leaves the child to be reaped, so that its number cannot yet pass to another process.
    fn has_ended(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?.is_some())
    }

    fn kill(&mut self) {
        if self.has_ended().is_ok() {
            let _ = process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
            let _ = self.child.kill();
        }
    }
}

impl Drop for Job<'_> {
    fn drop(&mut self) {
        self.kill();
        let _ = self.child.wait();
        while self.workshop.adopts_orphans
            && let Some(&orphan) = children().unwrap_or_default().first()
            && process::kill_process(orphan, Signal::KILL).is_ok()
        {
            let _ = process::waitpid(Some(orphan), WaitOptions::empty());
        }
    }
}

/// On Linux, a job does not outlive even a judge that is killed outright.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn die_with_the_judge(command: &mut Command) {
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code)]
    // SAFETY: between fork and exec this makes one system call, and neither allocates nor locks.
    unsafe {
        command.pre_exec(|| Ok(process::set_parent_process_death_signal(Some(Signal::KILL))?));
    }
}

/// On Linux, a process that leaves its job's group can still be found, as the judge's own child.
/// A judge that a shell has handed children of its own must not take them for such.
fn adopt_orphans() -> bool {
    #[cfg(target_os = "linux")]
    if children().is_some_and(|children| children.is_empty()) {
        return process::set_child_subreaper(Some(process::getpid())).is_ok();
    }
    false
}

fn children() -> Option<Vec<Pid>> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
    Some(list.ok()?.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect())
}

/// Keeps the start and the end of what comes through a pipe, however much that is.
struct Listener {
    pipe: Option<fs::File>,
    heard: Vec<u8>,
}

impl Listener {
    const KEPT: usize = 64 * 1024;

    fn new(pipe: Option<impl Into<OwnedFd> + AsFd>) -> io::Result<Self> {
        pipe.as_ref().map(|pipe| fcntl_setfl(pipe, OFlags::NONBLOCK)).transpose()?;
        Ok(Self { pipe: pipe.map(|pipe| pipe.into().into()), heard: Vec::new() })
    }

    /// Takes what is there, and says whether there was any.
    fn listen(&mut self) -> bool {
        let Some(pipe) = &self.pipe else { return false };
        let before = self.heard.len();
        // This ends with an error when the pipe is empty for now.
        let _ = pipe.take(1 << 20).read_to_end(&mut self.heard);
        let length = self.heard.len();
        if length > 2 * Self::KEPT {
            self.heard.drain(Self::KEPT..length - Self::KEPT);
        }
        length > before
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.heard).into_owned()
    }
}
