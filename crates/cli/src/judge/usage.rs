//! What a job spends. Time spent waiting for a CPU is not counted, so a busy machine makes no hang.

use std::fs;
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(50);
/// The unit of time in `/proc`.
const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// The time that it has run or slept.
    pub time: Duration,
    /// That of its largest process, now. Only Linux tells.
    pub megabytes: u64,
}

pub struct Meter {
    pid: u32,
    read_at: Instant,
    cpu: Duration,
    usage: Usage,
}

impl Meter {
    pub fn new(pid: u32) -> Self {
        Self { pid, read_at: Instant::now(), cpu: Duration::ZERO, usage: Usage::default() }
    }

    pub fn read(&mut self) -> Usage {
        let gap = self.read_at.elapsed();
        if gap >= INTERVAL {
            self.read_at = Instant::now();
            let mut sample = Sample::default();
            sample.add(self.pid);
            let cpu = sample.cpu.saturating_sub(std::mem::replace(&mut self.cpu, sample.cpu));
            // A long gap means that the whole machine stood still, which is not the job's fault.
            self.usage.time += if sample.is_busy { gap.min(cpu) } else { gap.min(2 * INTERVAL) };
            self.usage.megabytes = sample.kilobytes / 1024;
        }
        self.usage
    }
}

/// Without `/proc` a job seems always to sleep, so it is timed by the clock.
#[derive(Default)]
struct Sample {
    cpu: Duration,
    /// Whether a thread runs, or waits for a CPU or a disk.
    is_busy: bool,
    kilobytes: u64,
}

impl Sample {
    /// Adds a process and its descendants, any of which may end meanwhile.
    fn add(&mut self, pid: u32) {
        let read = |path: String| fs::read_to_string(path).unwrap_or_default();
        // The fields of `stat` that follow the name begin with the state. The four times, its own
        // and those of the children that it has reaped, begin at the twelfth.
        let fields = |path| read(path).rsplit_once(") ").unwrap_or_default().1.to_owned();
        let stat = fields(format!("/proc/{pid}/stat"));
        let ticks = stat.split(' ').skip(11).take(4).filter_map(|ticks| ticks.parse::<u32>().ok());
        self.cpu += TICK * ticks.sum();
        let status = read(format!("/proc/{pid}/status"));
        let resident = status.split("VmRSS:").nth(1).unwrap_or_default().split_whitespace().next();
        self.kilobytes = self.kilobytes.max(resident.and_then(|n| n.parse().ok()).unwrap_or(0));
        for thread in fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten() {
            let thread = thread.path().display().to_string();
            self.is_busy |= fields(format!("{thread}/stat")).starts_with(['R', 'D']);
            let children = read(format!("{thread}/children"));
            children.split_whitespace().flat_map(str::parse).for_each(|child| self.add(child));
        }
    }
}
