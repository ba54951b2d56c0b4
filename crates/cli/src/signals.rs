//! Ctrl-C and its like, put off until the command has tidied up.

use signal_hook::consts::signal::*;
use signal_hook::{flag, low_level};
use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{io, process, thread};

#[cfg(unix)]
const STOPS: [c_int; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
#[cfg(not(unix))]
const STOPS: [c_int; 2] = [SIGINT, SIGTERM];

/// The signal that has asked the command to stop, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on, a signal to stop runs `tidy` on a thread of its own, and only then ends the process.
pub fn on_stop(tidy: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().stack_size(256 << 10).spawn(|| {
        while !has_come() {
            thread::sleep(Duration::from_millis(25));
        }
        tidy();
        obey();
    })?;
    put_off()?;
    // Past the limit on a file's size, a write then fails as it does on a full disk.
    #[cfg(unix)]
    flag::register(SIGXFSZ, Arc::default())?;
    Ok(())
}

/// From now on, a signal to stop only makes [`has_come`] true.
pub fn put_off() -> io::Result<()> {
    for signal in STOPS.into_iter().filter(|&signal| !is_ignored(signal)) {
        flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
    }
    Ok(())
}

pub fn has_come() -> bool {
    SIGNAL.load(Ordering::SeqCst) != 0
}

/// Dies of the signal that has come, so that a shell's loop stops too.
pub fn obey() -> ! {
    let signal = SIGNAL.load(Ordering::SeqCst) as c_int;
    let _ = low_level::emulate_default_handler(signal);
    process::exit(128 + signal)
}

/// Whether the caller wants the command to live through it, as `nohup` does.
#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}
