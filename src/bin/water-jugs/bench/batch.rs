//! The loop that is timed.

use std::hint::black_box;

use super::solvers::{Litres, Query, Solver, Task};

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
