//! The lines of a long crash report that say what went wrong, and where in the user's file.

use super::site::Site;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

/// What the sanitizers, the C and C++ libraries, Go, Rust and Node.js say as they end a program.
const CAUSES: [&str; 9] = [
    "runtime error: ",
    "Assertion ",
    "terminate called",
    "what():",
    "AddressSanitizer: ",
    "fatal error: ",
    "panic: ",
    "memory allocation of ",
    "FATAL ERROR: ",
];

pub fn summary(site: &Site, status: ExitStatus, report: &str) -> String {
    let (mut causes, mut places) = (Vec::new(), Vec::new());
    let file = site.solution_name() + ":";
    for line in report.lines().map(str::trim) {
        if let Some((_, cause)) = line.split_once("ERROR: AddressSanitizer: ") {
            let kind = cause.split(" on ").next().unwrap_or(cause);
            causes.extend(causes.is_empty().then(|| format!("AddressSanitizer: {kind}")));
        } else if CAUSES.iter().any(|cause| line.contains(cause)) {
            // The C++ library's assertion comes after a long path and a longer signature.
            let line = line.find("Assertion ").map_or(line, |at| &line[at..]);
            causes.extend((places.is_empty() && !line.starts_with("SUMMARY")).then(|| line.into()));
        } else if let Some((_, rest)) = line.rsplit_once(&file) {
            let place = format!("at {file}{}", rest.split(' ').next().unwrap_or(rest));
            places.extend(Some(place).filter(|place| !places.contains(place)));
        }
    }
    if causes.is_empty() {
        causes.push(describe(status));
    }
    let lines: Vec<_> = causes.into_iter().take(4).chain(places.into_iter().take(4)).collect();
    site.renamed(&lines.join("\n"))
}

pub fn describe(status: ExitStatus) -> String {
    match status.signal() {
        Some(signal) => match signal_hook::low_level::signal_name(signal) {
            Some(name) => format!("the program was killed by {name}"),
            None => format!("the program was killed by signal {signal}"),
        },
        None => format!("the program exited with status {}", status.code().unwrap_or_default()),
    }
}
