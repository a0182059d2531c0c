//! Times the solvers against each other on this machine, task by task.
//!
//! `tests/rivals` shares the solvers, the timer and the workloads, and `tests/meter` the solvers.

mod report;
mod solvers;
mod statistics;
mod timer;
mod workloads;

use std::{
    hint::black_box,
    io::{self, IsTerminal, Write},
    time::Instant,
};

use water_jugs::{MAX_CAPACITY, Pours, arithmetic, pours};

use crate::{failure::Failure, source::Source};
use report::Row;
use solvers::{Arithmetic, Bfs, Folds, FromTable, Query, Solver, Task};
use workloads::{Workload, asked_by};

/// More than a branch predictor can learn. A debug build's figures mean nothing, so it hurries.
const QUERIES: usize = if cfg!(debug_assertions) { 1 << 10 } else { 1 << 15 };
const ROOM_TO_TIME: usize = 16 << 20;
const FEWEST_ROUNDS: usize = 9;

/// One solver at one task on one workload, with a sampler for each part of the workload.
struct Contest {
    row: Row,
    samplers: Vec<Box<dyn FnMut() -> f64>>,
}

impl Contest {
    /// `None` if the solver does not do the task.
    fn small<S: Solver + Default + 'static>(
        workload: &Workload,
        task: Task,
    ) -> Option<Result<Self, String>> {
        let sampler = |queries: Vec<Query>| {
            let (mut solver, mut search) = (S::default(), Bfs::default());
            let wrong = queries.iter().find(|&&query| {
                S::NAME != Bfs::NAME && !task.agree(&mut solver, &mut search, query)
            });
            if let Some([a, b, c, _]) = wrong {
                return Err(format!("the solvers disagree on {a} {b} {c}"));
            }
            Ok(timer::sampler(queries, move |queries| {
                timer::for_each_query(task, &mut solver, queries)
            }))
        };
        task.is_done_by::<S>().then(|| {
            let samplers = workload
                .parts
                .iter()
                .map(|part| sampler(asked_by(task, part)))
                .collect::<Result<_, _>>()?;
            Ok(Self { row: Row::new(workload, S::NAME, task), samplers })
        })
    }

    fn huge<T>(
        workload: &Workload<u64>,
        task: Task,
        answer: impl Fn(Query<u64>) -> T + Copy + 'static,
    ) -> Self {
        let work = move |queries: &[Query<u64>]| {
            queries.iter().for_each(|&query| _ = black_box(answer(query)))
        };
        let samplers =
            workload.parts.iter().map(|part| timer::sampler(asked_by(task, part), work)).collect();
        Self { row: Row::new(workload, Arithmetic::NAME, task), samplers }
    }
}

pub fn run(
    source: Option<Source>,
    seconds: f64,
    json: bool,
    all: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (small, huge) = match source {
        None if all || json => (workloads::small(QUERIES), workloads::huge(QUERIES)),
        None => (vec![workloads::random(QUERIES), workloads::worst(QUERIES / 8)], Vec::new()),
        Some(source) => workloads::own(QUERIES, read_triples(source, out)?),
    };
    let start = Instant::now();
    let mut contests = contests(&small, &huge)?;

    // Every round runs every contest, so that a busy moment slows them all alike.
    let mut rounds = 0;
    while rounds < FEWEST_ROUNDS || start.elapsed().as_secs_f64() < seconds {
        show_progress(&format!("measuring: {:.0} of {seconds} s", start.elapsed().as_secs_f64()));
        for Contest { row, samplers } in &mut contests {
            row.samples
                .iter_mut()
                .zip(samplers)
                .for_each(|(samples, sampler)| samples.push(sampler()));
        }
        rounds += 1;
    }
    show_progress("");

    let rows = Vec::from_iter(contests.into_iter().map(|contest| contest.row));
    let write = match (json, all) {
        (true, _) => report::write_json,
        (false, true) => report::write_all,
        (false, false) => report::write_summary,
    };
    Ok(write(&rows, rounds, out)?)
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

fn contests(small: &[Workload], huge: &[Workload<u64>]) -> Result<Vec<Contest>, String> {
    let mut contests = Vec::new();
    for workload in small {
        let is_in_table =
            workload.parts.iter().flatten().all(|&[a, b, c, _]| a.max(b).max(c) <= MAX_CAPACITY);
        let entrants = [
            Contest::small::<FromTable>,
            Contest::small::<Folds>,
            Contest::small::<Arithmetic>,
            Contest::small::<Bfs>,
        ];
        for task in Task::ALL {
            contests.extend(
                entrants[usize::from(!is_in_table)..]
                    .iter()
                    .filter_map(|enter| enter(workload, task)),
            );
        }
    }
    for workload in huge {
        let count_pours = |[a, b, c, amount]: Query<u64>| {
            pours(a, b, c, amount).map(|pours| pours.as_ref().map(Pours::len))
        };
        contests.extend(
            [
                Contest::huge(workload, Task::OneAmount, |[a, b, c, x]| {
                    arithmetic::solve(a, b, c).map(|set| set.contains(x))
                }),
                Contest::huge(workload, Task::Nearest, |[a, b, c, x]| {
                    arithmetic::solve(a, b, c).map(|set| set.nearest(x))
                }),
                Contest::huge(workload, Task::Pours, count_pours),
            ]
            .map(Ok),
        );
    }
    contests.into_iter().collect()
}

fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        // Progress that cannot be shown is no reason to lose the results.
        let _ = write!(io::stderr(), "\r{text:40}\r");
    }
}
