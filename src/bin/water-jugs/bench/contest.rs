//! Enters each solver for each task, and checks its answers against the search's.

use water_jugs::{MAX_CAPACITY, bfs};

use super::effort::{Allowance, Cost, steps_to_list, steps_to_search};
use super::report::{BFS, Row};
use super::solvers::{self, Bfs, Litres, Query, Solver, Task};
use super::workloads::{Workload, asked_by};
use super::{batch::for_each_query, clock::Clock, rounds::Rounds, sampler::sampler};
use crate::search;

/// With fewer for each triple, the time of a search shows where those amounts happen to lie.
const ENOUGH_AMOUNTS: usize = 64;

/// A workload, and what there is room for on it.
pub struct Contest<'a, T, C> {
    pub workload: &'a Workload<T>,
    pub tasks: Vec<Task>,
    /// The search that has the right answers, unless it is left out.
    pub referee: Option<Bfs<Vec<u8>>>,
    pub rounds: &'a mut Rounds<C>,
}

/// For capacities up to 200.
pub fn enter_small(workload: &Workload, rounds: &mut Rounds<impl Clock>) -> Result<(), String> {
    let (tasks, referee) = (Task::ALL.into(), Some(search_for([200; 3])?));
    let mut contest = Contest { workload, tasks, referee, rounds };
    if workload.parts.iter().flatten().all(|&[a, b, c, _]| a.max(b).max(c) <= MAX_CAPACITY) {
        contest.enter(|| Ok(solvers::FromTable))?;
    }
    contest.enter(|| Ok(solvers::Folds::default()))?;
    contest.enter(|| Ok(solvers::Solve))?;
    contest.enter(|| Ok(solvers::Arithmetic))?;
    contest.enter(|| Ok(Bfs::default()))
}

/// For capacities of any size, where a search or a list can be too long.
pub fn enter_large(
    all: &Workload<u64>,
    seconds: f64,
    rounds: &mut Rounds<impl Clock>,
) -> Result<(), String> {
    let (time, report) = (Allowance::of_seconds(seconds), &mut rounds.report);
    let fits = [(BFS, time.check_searches(all)), ("list", time.check_lists(all))];
    let [can_search, can_list] = fits
        .map(|(name, fit)| fit.map_err(|reason| report.leave_out(all.name, name, reason)).is_ok());
    // All the tasks get the queries that the slowest has time for.
    let slowest: Cost = match (can_search, can_list) {
        (true, _) => steps_to_search,
        (false, true) => steps_to_list,
        (false, false) => |_| 0,
    };
    let queries = time.cut(all, slowest);
    let amounts = queries.len() / all.pass;
    if amounts < ENOUGH_AMOUNTS && queries.len() < all.parts.iter().map(Vec::len).sum() {
        let reason = format!("there is time for only {amounts} with each triple");
        report.leave_out(all.name, "other amounts", reason);
    }

    let triples = queries.iter().map(|&[a, b, c, _]| [a, b, c]);
    let largest = triples.max_by_key(|&[a, b, c]| bfs::memory_needed(a, b, c));
    let search = || search_for(largest.unwrap_or_default());

    let workload = &Workload { parts: vec![queries], ..*all };
    let tasks = Task::ALL.into_iter().filter(|&task| can_list || task != Task::List).collect();
    let referee = can_search.then(search).transpose()?;
    let mut contest = Contest { workload, tasks, referee, rounds };
    contest.enter(|| Ok(solvers::Solve))?;
    contest.enter(|| Ok(solvers::Arithmetic))?;
    if can_search { contest.enter(search) } else { Ok(()) }
}

fn search_for(largest: [u64; 3]) -> Result<Bfs<Vec<u8>>, String> {
    search::memory(largest, "time smaller jugs").map(Bfs)
}

impl<T: Litres + 'static, C: Clock> Contest<'_, T, C> {
    pub fn enter<S: Solver<T> + 'static>(
        &mut self,
        new: impl Fn() -> Result<S, String>,
    ) -> Result<(), String> {
        for &task in self.tasks.iter().filter(|task| task.is_done_by::<T, S>()) {
            let (mut row, mut samplers) = (Row::new(self.workload, S::NAME, task), Vec::new());
            for part in &self.workload.parts {
                let (mut solver, queries) = (new()?, asked_by(task, part));
                if let Some(referee) = self.referee.as_mut().filter(|_| S::NAME != BFS) {
                    row.matched += count_matches(task, &mut solver, referee, &queries)?;
                }
                let work = move |some: &[Query<T>]| for_each_query(task, &mut solver, some);
                samplers.push(sampler(
                    self.rounds.clock.clone(),
                    queries,
                    self.workload.pass,
                    work,
                ));
            }
            self.rounds.add(row, samplers);
        }
        Ok(())
    }
}

/// An error names the first triple whose answers differ.
fn count_matches<T: Litres, S: Solver<T>>(
    task: Task,
    solver: &mut S,
    referee: &mut Bfs<Vec<u8>>,
    queries: &[Query<T>],
) -> Result<usize, String> {
    let wrong = queries.iter().find(|&&query| !task.agree(solver, referee, query));
    match wrong.map(|query| query.map(T::into)) {
        Some([a, b, c, _]) => Err(format!("{} and bfs disagree on {a} {b} {c}", S::NAME)),
        None => Ok(queries.len()),
    }
}
