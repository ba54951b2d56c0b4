//! Making a failure as small as it can be. Each try has a process of its own, so that nothing is
//! left over from the one before.

use super::Unable;
use super::problem::Case;
use super::program::{Failure, Fault, Pace, Program};

/// The tries that are spent on a failure that takes several calls; a long try counts as several. A
/// failure of one call is always shrunk to the end.
const HISTORY_TRIES: usize = 300;

/// The earlier calls of a failure are shrunk, and shown, if they are no more than this.
pub const FEW_CALLS: usize = 3;

pub struct Finding {
    /// The calls that must come first, in the same process.
    pub earlier: Vec<Case>,
    pub case: Case,
    pub failure: Failure,
    /// Whether the same calls failed each time that they were made.
    pub is_steady: bool,
}

pub fn shrink(program: &Program, cases: &[Case], failure: Failure) -> Result<Finding, Unable> {
    let calls = &cases[..=failure.index];
    if failure.fault == Fault::Hang {
        let finding = shrink_at(Pace::Hasty, program, calls, failure.clone())?;
        if finding.is_steady {
            return Ok(finding);
        }
    }
    shrink_at(Pace::Usual, program, calls, failure)
}

fn shrink_at(
    pace: Pace,
    program: &Program,
    calls: &[Case],
    failure: Failure,
) -> Result<Finding, Unable> {
    let mut best = Best { program, pace, tries: HISTORY_TRIES, calls: calls.to_vec(), failure };
    if best.keep_the_latest_calls()? {
        best.drop_earlier_calls()?;
        while best.drop_pieces()? {
            best.drop_earlier_calls()?;
        }
    }
    best.confirm()
}

/// The smallest list of calls so far whose last one fails.
struct Best<'a> {
    program: &'a Program<'a>,
    pace: Pace,
    tries: usize,
    calls: Vec<Case>,
    failure: Failure,
}

impl Best<'_> {
    /// Takes these calls in place of the best ones, if the last of them fails. `None` if the tries
    /// are used up.
    fn attempt(&mut self, calls: Vec<Case>) -> Result<Option<bool>, Unable> {
        if calls.len() > 1 {
            let Some(left) = self.tries.checked_sub(1 + calls.len() / 2000) else {
                return Ok(None);
            };
            self.tries = left;
        }
        let failure = self.program.run(&calls, self.pace)?;
        let Some(failure) = failure.filter(|failure| failure.index == calls.len() - 1) else {
            return Ok(Some(false));
        };
        (self.calls, self.failure) = (calls, failure);
        Ok(Some(true))
    }

    /// Tries the last call alone, then the last 2, 4, 8 and so on. False if none fails again.
    fn keep_the_latest_calls(&mut self) -> Result<bool, Unable> {
        let mut length = 1;
        loop {
            let start = self.calls.len().saturating_sub(length);
            if let Some(failure) = self.program.run(&self.calls[start..], self.pace)? {
                self.calls = self.calls[start..=start + failure.index].to_vec();
                self.failure = failure;
                return Ok(true);
            }
            if start == 0 {
                return Ok(false);
            }
            length *= 2;
        }
    }

    fn drop_earlier_calls(&mut self) -> Result<(), Unable> {
        let mut earlier = self.calls.clone();
        let last = earlier.split_off(earlier.len() - 1);
        reduce(earlier, |kept| self.attempt([kept, &last].concat()))
    }

    /// Whether any piece went.
    fn drop_pieces(&mut self) -> Result<bool, Unable> {
        let before = self.calls.clone();
        let shown = if before.len() <= FEW_CALLS + 1 { before.len() } else { 1 };
        for (index, case) in before.iter().enumerate().rev().take(shown) {
            reduce(case.pieces(), |kept| {
                let mut calls = self.calls.clone();
                calls[index] = case.with_only(kept);
                self.attempt(calls)
            })?;
        }
        Ok(before.len() > 1 && self.calls != before)
    }

    /// Makes the calls again, for the details and to see that the failure is no matter of chance.
    fn confirm(mut self) -> Result<Finding, Unable> {
        let last = self.calls.len() - 1;
        let pace = if self.failure.fault == Fault::Hang { Pace::Listening } else { Pace::Thorough };
        let again = self.program.run(&self.calls, pace)?;
        let again = again.filter(|failure| failure.index == last);
        let mut is_steady = again.is_some();
        self.failure = again.unwrap_or(self.failure);
        if (1..=FEW_CALLS).contains(&last) && self.failure.fault != Fault::Hang {
            for _ in 0..4 {
                is_steady = is_steady
                    && self.program.run(&self.calls[last..], Pace::Usual)?.is_none()
                    && self.program.run(&self.calls, Pace::Usual)?.is_some();
            }
        }
        let case = self.calls.remove(last);
        let earlier = if is_steady { self.calls } else { Vec::new() };
        Ok(Finding { earlier, case, failure: self.failure, is_steady })
    }
}

/// Drops items while `fails` holds for the rest: all, then halves, quarters and so on, until no
/// single one can go or `fails` gives up.
fn reduce<T: Clone>(
    mut items: Vec<T>,
    mut fails: impl FnMut(&[T]) -> Result<Option<bool>, Unable>,
) -> Result<(), Unable> {
    let mut size = items.len();
    while !items.is_empty() {
        let (before, mut start) = (items.len(), 0);
        while start < items.len() {
            let rest = [&items[..start], &items[items.len().min(start + size)..]].concat();
            match fails(&rest)? {
                Some(true) => items = rest,
                Some(false) => start += size,
                None => return Ok(()),
            }
        }
        if size == 1 && items.len() == before {
            break;
        }
        size = size.min(items.len()).div_ceil(2);
    }
    Ok(())
}
