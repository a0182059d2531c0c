//! Times queries in samples that all take about as long.
//!
//! A sample as long as the scheduler's turn includes other programs' work, so a busy machine inflates
//! it. Samples are therefore short, unless their fewest queries take longer.

use std::{hint::black_box, time::Duration, time::Instant};

use super::solvers::{Litres, Query, Solver, Task};

const SAMPLE_NANOSECONDS: f64 = 150_000.0;
/// In a sample. One query alone would show its own luck, not the solver's speed.
const FEWEST_QUERIES: usize = 64;

/// Does one task for every query. Each task gets a loop of its own, so that no query pays to choose it.
pub fn for_each_query<T: Litres, S: Solver<T>>(task: Task, solver: &mut S, queries: &[Query<T>]) {
    fn run<T: Litres, S: Solver<T>, const TASK: usize>(solver: &mut S, queries: &[Query<T>]) {
        let list = &mut [T::default(); 256];
        for &query in queries {
            black_box(Task::ALL[TASK].perform(solver, query, list));
            black_box(&list);
        }
    }
    let loops = [run::<T, S, 0>, run::<T, S, 1>, run::<T, S, 2>, run::<T, S, 3>];
    loops[task as usize](solver, queries);
}

/// Nanoseconds for each query.
pub fn time<T>(queries: &[T], work: impl FnOnce(&[T])) -> f64 {
    let start = Instant::now();
    work(black_box(queries));
    nanoseconds_each(start.elapsed(), queries.len())
}

pub fn nanoseconds_each(all: Duration, count: usize) -> f64 {
    all.as_nanos() as f64 / count as f64
}

pub type Sampler = Box<dyn FnMut() -> f64>;

/// Each call takes a sample on the next few queries, so a branch predictor cannot learn them.
///
/// A sample has whole passes. Otherwise most would lack a rare slow triple, and so would their median.
pub fn sampler<T: Copy + 'static>(
    queries: Vec<T>,
    pass: usize,
    mut work: impl FnMut(&[T]) + 'static,
) -> Sampler {
    let group = FEWEST_QUERIES.next_multiple_of(pass).min(queries.len());
    let trials = queries.chunks(group).take(5).map(|few| time(few, &mut work));
    let size = sample_size(group, trials.fold(f64::MAX, f64::min));
    let queries = queries.repeat(size.div_ceil(queries.len()));
    let mut batches = (0..queries.len() / size).cycle();
    Box::new(move || {
        let mut next = || time(&queries[batches.next().unwrap_or(0) * size..][..size], &mut work);
        // Without this, each solver would pay for the cache that the one before it filled.
        next();
        next()
    })
}

/// How many queries a sample has, in whole groups, if each takes `nanoseconds`.
pub fn sample_size(group: usize, nanoseconds: f64) -> usize {
    // A coarse clock can time a trial at nothing.
    let fitting = (SAMPLE_NANOSECONDS / nanoseconds.max(1.0)) as usize;
    (fitting / group).max(1) * group
}
