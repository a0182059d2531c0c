//! Times queries in samples that all take about as long.
//!
//! A sample as long as the scheduler's turn would include other programs' work, so a busy machine
//! would inflate slow solvers and spare fast ones.

use std::{hint::black_box, time::Instant};

use super::solvers::{Litres, Query, Solver, Task};

const SAMPLE_NANOSECONDS: f64 = 150_000.0;
/// A sample has whole groups of queries. One query alone would show its own luck, not the solver's speed.
const GROUP: usize = 64;

/// Does one task for every query. Each task gets a loop of its own, with the solver inlined.
#[inline(always)]
pub fn for_each_query<T: Litres, S: Solver<T>>(task: Task, solver: &mut S, queries: &[Query<T>]) {
    // The compiler puts a method in the unit of its type, which keeps the solvers apart.
    trait Looping<T: Litres>: Solver<T> + Sized {
        #[inline(never)]
        fn run<const TASK: usize>(&mut self, queries: &[Query<T>]) {
            let list = &mut [T::default(); 256];
            for &query in queries {
                black_box(Task::ALL[TASK].perform(self, query, list));
                black_box(&list);
            }
        }
    }
    impl<T: Litres, S: Solver<T>> Looping<T> for S {}
    [S::run::<0>, S::run::<1>, S::run::<2>, S::run::<3>][task as usize](solver, queries);
}

/// Nanoseconds for each query.
pub fn time<T>(queries: &[T], work: impl FnOnce(&[T])) -> f64 {
    let start = Instant::now();
    work(black_box(queries));
    start.elapsed().as_secs_f64() * 1e9 / queries.len() as f64
}

pub type Sampler = Box<dyn FnMut() -> f64>;

/// Each call takes a sample on the next few queries, so a branch predictor cannot learn them.
pub fn sampler<T: Copy + 'static>(
    queries: Vec<T>,
    mut work: impl FnMut(&[T]) + 'static,
) -> Sampler {
    let group = GROUP.min(queries.len());
    let trials = queries.chunks(group).take(5).map(|few| time(few, &mut work));
    // A coarse clock can time a trial at nothing.
    let each = trials.fold(f64::MAX, f64::min).max(1.0);
    let size = ((SAMPLE_NANOSECONDS / each) as usize / group).max(1) * group;
    let queries = queries.repeat(size.div_ceil(queries.len()));
    let mut batches = (0..queries.len() / size).cycle();
    Box::new(move || {
        let mut next = || time(&queries[batches.next().unwrap_or(0) * size..][..size], &mut work);
        // Without this, each solver would pay for the cache that the one before it filled.
        next();
        next()
    })
}
