//! Times the solvers against each other on this machine.

mod report;
mod workloads;

use std::{
    hint::black_box,
    io::{self, IsTerminal, Write},
    time::Instant,
};

use water_jugs::{MAX_CAPACITY, arithmetic, bfs, can_reach, lookup};

use crate::failure::Failure;
use workloads::Query;

/// More than a branch predictor can learn.
const QUERIES: usize = 1 << 15;
const FEWEST_ROUNDS: usize = 3;
const MEMORY: usize = bfs::memory_needed(200, 200, 200);

/// One solver on one workload.
struct Contest<'a> {
    workload: &'static str,
    solver: &'static str,
    /// Answers every query once, and returns the nanoseconds for each.
    time: Box<dyn FnMut() -> f64 + 'a>,
    samples: Vec<f64>,
}

impl<'a> Contest<'a> {
    fn new<T: Copy>(
        (workload, queries): &'a (&'static str, Vec<Query<T>>),
        solver: &'static str,
        mut answer: impl FnMut(Query<T>) + 'a,
    ) -> Self {
        let time = move || {
            let start = Instant::now();
            black_box(queries).iter().for_each(|&query| answer(query));
            start.elapsed().as_secs_f64() * 1e9 / queries.len() as f64
        };
        Self { workload, solver, time: Box::new(time), samples: Vec::new() }
    }
}

fn keep<T>(result: T) {
    black_box(&result);
}

pub fn run(
    _: Option<crate::source::Source>,
    seconds: f64,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let start = Instant::now();
    let (small, huge) = (workloads::small(QUERIES), workloads::huge(QUERIES));
    let mut contests = Vec::new();
    for workload @ (_, queries) in &small {
        queries.iter().try_for_each(|&query| verify(query))?;
        if queries.iter().all(|&[a, b, c, _]| a.max(b).max(c) <= MAX_CAPACITY) {
            contests.push(Contest::new(workload, "table", |[a, b, c, _]| keep(lookup(a, b, c))));
            contests.push(Contest::new(workload, "table, one amount", |[a, b, c, x]| {
                keep(can_reach(a, b, c, x))
            }));
        }
        contests.push(Contest::new(workload, "arithmetic", |[a, b, c, _]| {
            keep(
                arithmetic::solve(a.into(), b.into(), c.into())
                    .map(|solution| solution.iter().sum::<u64>()),
            );
        }));
        contests.push(Contest::new(workload, "arithmetic, one amount", |query| {
            ask_arithmetic(query.map(u64::from))
        }));
        let mut memory = [0; MEMORY];
        contests.push(Contest::new(workload, report::BASELINE, move |[a, b, c, _]| {
            keep(bfs::solve(a.into(), b.into(), c.into(), &mut memory));
        }));
    }
    contests.extend(
        huge.iter()
            .map(|workload| Contest::new(workload, "arithmetic, one amount", ask_arithmetic)),
    );

    // Every round runs every contest, so that a busy moment slows them all alike.
    while contests[0].samples.len() < FEWEST_ROUNDS || start.elapsed().as_secs_f64() < seconds {
        show_progress(&format!("measuring: {:.0} of {seconds} s", start.elapsed().as_secs_f64()));
        for contest in &mut contests {
            // Without this, the first solver of a workload would fill the cache for the others.
            (contest.time)();
            contest.samples.push((contest.time)());
        }
    }
    show_progress("");

    let rounds = contests[0].samples.len();
    let rows = contests
        .into_iter()
        .map(|contest| report::Row::new(contest.workload, contest.solver, contest.samples));
    let write = if json { report::write_json } else { report::write_text };
    Ok(write(&rows.collect::<Vec<_>>(), rounds, out)?)
}

fn ask_arithmetic([a, b, c, amount]: Query<u64>) {
    keep(arithmetic::solve(a, b, c).map(|solution| solution.contains(amount)));
}

fn verify(query: Query) -> Result<(), Failure> {
    let ([a, b, c, amount], mut memory) = (query.map(u64::from), [0; MEMORY]);
    let (searched, computed) = (bfs::solve(a, b, c, &mut memory)?, arithmetic::solve(a, b, c)?);
    let found = searched.contains(amount);
    let [a, b, c, small_amount] = query;
    let all_agree = computed.iter().eq(searched.iter())
        && computed.contains(amount) == found
        && lookup(a, b, c).is_none_or(|amounts| amounts.iter().map(u64::from).eq(searched.iter()))
        && can_reach(a, b, c, small_amount).is_none_or(|looked_up| looked_up == found);
    if all_agree { Ok(()) } else { Err(format!("the solvers disagree on {a} {b} {c}").into()) }
}

fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        // Progress that cannot be shown is no reason to lose the results.
        let _ = write!(io::stderr(), "\r{text:40}\r");
    }
}
