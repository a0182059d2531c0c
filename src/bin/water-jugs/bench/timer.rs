//! Times queries in samples that all take about as long.
//!
//! A sample as long as the scheduler's turn would include other programs' work, so a busy machine
//! would inflate slow solvers and spare fast ones.

use std::{hint::black_box, time::Instant};

use super::solvers::{Query, Solver, Task};

const SAMPLE_NANOSECONDS: f64 = 150_000.0;

/// Does one task for every query. Each task gets a loop of its own, with the solver inlined.
#[inline(always)]
pub fn for_each_query<S: Solver>(task: Task, solver: &mut S, queries: &[Query]) {
    #[inline(never)]
    fn run<S: Solver, const TASK: usize>(solver: &mut S, queries: &[Query]) {
        let list = &mut [0; 256];
        for &query in queries {
            black_box(Task::ALL[TASK].perform(solver, query, list));
            black_box(&list);
        }
    }
    [run::<S, 0>, run::<S, 1>, run::<S, 2>, run::<S, 3>][task as usize](solver, queries);
}

/// Nanoseconds for each query.
pub fn time<T>(queries: &[T], work: impl FnOnce(&[T])) -> f64 {
    let start = Instant::now();
    work(black_box(queries));
    start.elapsed().as_secs_f64() * 1e9 / queries.len() as f64
}

/// Each call takes a sample on the next few queries, so a branch predictor cannot learn them.
pub fn sampler<'a, T: 'a>(
    queries: Vec<T>,
    mut work: impl FnMut(&[T]) + 'a,
) -> Box<dyn FnMut() -> f64 + 'a> {
    let trials = queries.chunks(64).take(5).map(|few| time(few, &mut work));
    let size =
        ((SAMPLE_NANOSECONDS / trials.fold(f64::MAX, f64::min)) as usize).clamp(1, queries.len());
    let mut batches = (0..queries.len() / size).cycle();
    Box::new(move || {
        let mut next = || time(&queries[batches.next().unwrap_or(0) * size..][..size], &mut work);
        // Without this, each solver would pay for the cache that the one before it filled.
        next();
        next()
    })
}
