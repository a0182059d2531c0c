//! Times the solvers against each other on this machine, task by task.
//!
//! `tests/rivals` shares the solvers, the timer and the workloads, and `tests/meter` the solvers.

mod contest;
mod effort;
mod own;
mod report;
mod solvers;
mod statistics;
#[cfg(test)]
mod tests;
mod timer;
mod workloads;

use std::{
    hint::black_box,
    io::{self, IsTerminal, Write},
    time::Instant,
};

use crate::{failure::Failure, source::Source};
use report::Report;

/// More than a branch predictor can learn. A debug build's figures mean nothing, so it hurries.
const QUERIES: usize = if cfg!(debug_assertions) { 1 << 10 } else { 1 << 15 };
const ROOM_TO_TIME: usize = 16 << 20;
const FEWEST_ROUNDS: usize = 9;

pub fn run(
    source: Option<Source>,
    seconds: f64,
    json: bool,
    all: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut report = Report::default();
    let (small, large) = match source {
        None if all || json => (workloads::small(QUERIES), workloads::huge(QUERIES)),
        None => (vec![workloads::random(QUERIES), workloads::worst(QUERIES / 8)], Vec::new()),
        Some(source) => own::workloads(QUERIES, read_triples(source, out)?, &mut report),
    };
    let start = Instant::now();
    for workload in &small {
        contest::enter_small(workload, &mut report)?;
    }
    for workload in &large {
        contest::enter_large(workload, seconds, &mut report)?;
    }

    // Every round samples every row, so that a busy moment slows them all alike.
    while report.rounds < FEWEST_ROUNDS || start.elapsed().as_secs_f64() < seconds {
        show_progress(&format!("measuring: {:.0} of {seconds} s", start.elapsed().as_secs_f64()));
        for (sampler, samples) in report.rows.iter_mut().flat_map(|row| &mut row.parts) {
            samples.push(sampler());
        }
        report.rounds += 1;
    }
    show_progress("");

    let as_text = if all { Report::write_all } else { Report::write_summary };
    let write = if json { Report::write_json } else { as_text };
    Ok(write(&report, out)?)
}

fn read_triples(source: Source, out: &mut impl Write) -> Result<Vec<[u64; 3]>, Failure> {
    let too_many = |_| "there is too little memory for so many triples".to_owned();
    // Held back while the triples come, so that the timings will have room.
    let (mut triples, mut room) = (Vec::new(), Vec::<u8>::new());
    black_box(&mut room).try_reserve(ROOM_TO_TIME).map_err(too_many)?;
    source.for_each(out, |triple, _| {
        triples.try_reserve(1).map_err(too_many)?;
        triples.push(triple);
        Ok(())
    })?;
    if triples.is_empty() {
        Err("there are no triples to time".to_owned().into())
    } else {
        Ok(triples)
    }
}

fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        // Progress that cannot be shown is no reason to lose the results.
        let _ = write!(io::stderr(), "\r{text:40}\r");
    }
}
