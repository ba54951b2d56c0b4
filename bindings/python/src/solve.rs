//! The endgame solver, with its table, its threads and Ctrl-C.

use crate::arrays::{In, Out, done, stopped, zeros};
use crate::errors::{Result, made_by};
use crate::signals;
use crate::values::Int;
use boardray_core::othello::solve::{FREE_IN_A_MINUTE, Solver, table_size};
use boardray_core::othello::{Color, Position};
use boardray_core::{Bitboard, Error};
use pyo3::prelude::*;
use std::cell::OnceCell;
use std::iter::zip;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::thread;

pub fn free(position: Position) -> u32 {
    64 - (position.player() | position.opponent()).len()
}

/// The free squares that there are to search, or why they are too many.
fn depth(position: Position, max_empties: Option<Int>) -> Result<u32, String> {
    let free = position.turn().map_or(0, |_| free(position));
    let limit = max_empties.map_or(FREE_IN_A_MINUTE, |Int(limit)| limit.max(0) as u32);
    if free <= limit {
        return Ok(free);
    }
    Err(format!(
        "the position has {free} free squares, and the limit is {limit}; max_empties={free} lifts \
         it, but each further square takes two to three times as long"
    ))
}

fn table(free: u32) -> Result<Vec<u8>> {
    let mut table = Vec::new();
    table.try_reserve_exact(table_size(free))?;
    Ok(table)
}

/// Asks a solver about one position.
pub fn ask<T: Send>(
    py: Python,
    position: Position,
    max_empties: Option<Int>,
    question: impl Send + FnOnce(&mut Solver, Bitboard, Bitboard) -> Result<T, Error>,
) -> Result<T> {
    let too_deep = |message| made_by("refusal", (Error::Limit as i32, message));
    let mut table = table(depth(position, max_empties).map_err(too_deep)?)?;
    let answer = py.detach(|| {
        let (look, raised) = (signals::watcher(), OnceCell::new());
        let stop = || look().map_err(|error| raised.set(error)).is_err();
        let mut solver = Solver::new_uninit(table.spare_capacity_mut()).stop_when(&stop);
        let answer = question(&mut solver, position.player(), position.opponent());
        raised.into_inner().map_or(Ok(answer), Err)
    });
    Ok(answer??)
}

/// Every position is checked before the first is solved.
#[pyfunction]
pub fn solve_batch<'py>(
    players: In<'py, u64>,
    opponents: In<u64>,
    threads: Option<usize>,
    max_empties: Option<Int>,
) -> Result<Out<'py, i8>> {
    let (py, players, opponents) = (players.py(), players.as_slice()?, opponents.as_slice()?);
    let mut deepest = 0;
    for (item, (&player, &opponent)) in zip(players, opponents).enumerate() {
        let position = Position::from_mover(Bitboard(player), Bitboard(opponent), Color::Black);
        let free = position
            .map_err(|error| (error, error.to_string()))
            .and_then(|it| depth(it, max_empties).map_err(|why| (Error::Limit, why)));
        match free {
            Ok(free) => deepest = deepest.max(free),
            Err((error, why)) => {
                let none = done(zeros::<i8>(py, &[0])?);
                return Err(stopped(item, error, format!("item {item}: {why}"), &none));
            }
        }
    }
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let threads = threads.unwrap_or(cores).min(cores).min(players.len());
    let tables = (0..threads).map(|_| table(deepest)).collect::<Result<_>>()?;
    let mut scores = zeros(py, &[players.len()])?;
    let out = scores.as_slice_mut()?;
    py.detach(|| spread(players, opponents, out, tables))?;
    Ok(done(scores))
}

/// Solves on a thread for each table, while this one looks for Ctrl-C.
fn spread(players: &[u64], opponents: &[u64], out: &mut [i8], tables: Vec<Vec<u8>>) -> Result<()> {
    // Positions differ widely in cost, so each thread takes many small parts.
    let size = (out.len() / (32 * tables.len()).max(1)).clamp(1, 1024);
    let parts = zip(zip(players.chunks(size), opponents.chunks(size)), out.chunks_mut(size));
    let (parts, enough) = (Mutex::new(parts), AtomicBool::new(false));
    let stop = || enough.load(Relaxed);
    let next_part = || parts.lock().ok()?.next().filter(|_| !stop());
    let work = |table: &mut Vec<u8>| {
        let mut solver = Solver::new_uninit(table.spare_capacity_mut()).stop_when(&stop);
        while let Some(((players, opponents), out)) = next_part() {
            solver.solve_batch(players, opponents, out).map_err(|it| it.error)?;
        }
        Result::<_, Error>::Ok(())
    };
    thread::scope(|scope| {
        let run = || {
            let (report, reports) = mpsc::channel();
            for mut table in tables {
                let report = report.clone();
                let worker = move || report.send(work(&mut table));
                thread::Builder::new().spawn_scoped(scope, worker).map_err(PyErr::from)?;
            }
            drop(report);
            loop {
                match reports.recv_timeout(signals::INTERVAL) {
                    Ok(outcome) => outcome?,
                    Err(mpsc::RecvTimeoutError::Timeout) => {
                        Python::attach(|py| py.check_signals())?
                    }
                    Err(mpsc::RecvTimeoutError::Disconnected) => return Ok(()),
                }
            }
        };
        let outcome = run();
        enough.store(true, Relaxed);
        outcome
    })
}
