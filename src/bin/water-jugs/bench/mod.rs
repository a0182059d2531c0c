//! Times the solvers against each other on this machine, task by task.
//!
//! `tests/rivals` shares the solvers, the timed loop, the clock and the workloads, and `tests/meter`
//! the solvers.

mod batch;
mod clock;
mod contest;
mod effort;
mod own;
mod report;
mod rounds;
mod sampler;
mod solvers;
mod statistics;
#[cfg(test)]
mod tests;
mod workloads;

use std::{hint::black_box, io::Write};

use crate::{args::BenchOptions, failure::Failure, source::Source};
use {clock::Clock, report::Report, rounds::Rounds};

/// More than a branch predictor can learn. A debug build's figures mean nothing, so it hurries.
const QUERIES: usize = if cfg!(debug_assertions) { 1_024 } else { 32_768 };
const ROOM_TO_TIME: usize = 16 << 20;
const FEWEST_ROUNDS: usize = 9;

pub fn run(
    BenchOptions { source, seconds, json, all }: BenchOptions,
    clock: impl Clock,
    mut show_progress: impl FnMut(&str),
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut report = Report::default();
    let (small, large) = match source {
        None if all || json => (workloads::small(QUERIES), workloads::huge(QUERIES)),
        None => (vec![workloads::random(QUERIES), workloads::worst(QUERIES / 8)], Vec::new()),
        Some(source) => own::workloads(QUERIES, read_triples(source, out)?, &mut report),
    };
    let mut last = clock.now();
    let mut rounds = Rounds::new(clock.clone(), report);
    for workload in &small {
        contest::enter_small(workload, &mut rounds)?;
    }
    for workload in &large {
        contest::enter_large(workload, seconds, &mut rounds)?;
    }
    let mut elapsed = clock.lap(&mut last).as_secs_f64();
    while rounds.report.rounds < FEWEST_ROUNDS || elapsed < seconds {
        show_progress(&format!("measuring: {elapsed:.0} of {seconds} s"));
        rounds.take_one();
        elapsed += clock.lap(&mut last).as_secs_f64();
    }
    show_progress("");

    let as_text = if all { Report::write_all } else { Report::write_summary };
    let write = if json { Report::write_json } else { as_text };
    Ok(write(&rounds.report, out)?)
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
