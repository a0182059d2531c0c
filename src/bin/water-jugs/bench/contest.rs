//! Enters each solver for each task, and checks its answers against the search's.

use water_jugs::{MAX_CAPACITY, bfs};

use super::report::{BFS, LeftOut, Report, Row};
use super::solvers::{self, Bfs, Litres, Query, Solver, Task};
use super::{effort::Allowance, timer, workloads::Workload, workloads::asked_by};
use crate::search;

/// A workload, and what there is room for on it.
struct Contest<'a, T> {
    workload: &'a Workload<T>,
    tasks: Vec<Task>,
    /// The search that has the right answers, unless it is left out.
    referee: Option<Bfs<Vec<u8>>>,
    rows: &'a mut Vec<Row>,
}

/// For capacities up to 200.
pub fn enter_small(workload: &Workload, report: &mut Report) -> Result<(), String> {
    let (tasks, referee) = (Task::ALL.into(), Some(search_for([200; 3])?));
    let mut contest = Contest { workload, tasks, referee, rows: &mut report.rows };
    if workload.parts.iter().flatten().all(|&[a, b, c, _]| a.max(b).max(c) <= MAX_CAPACITY) {
        contest.enter(|| Ok(solvers::FromTable))?;
    }
    contest.enter(|| Ok(solvers::Folds::default()))?;
    contest.enter(|| Ok(solvers::Solve))?;
    contest.enter(|| Ok(solvers::Arithmetic))?;
    contest.enter(|| Ok(Bfs::default()))
}

/// For capacities of any size, where a search or a list can be too long.
pub fn enter_large(all: &Workload<u64>, seconds: f64, report: &mut Report) -> Result<(), String> {
    let time = Allowance::of_seconds(seconds);
    let queries = &all.parts.concat();
    let fits = [(BFS, time.check_searches(queries)), ("list", time.check_lists(queries))];
    let [can_search, can_list] = fits.each_ref().map(|(_, fit)| fit.is_ok());
    for (name, fit) in fits {
        let left_out = |reason| LeftOut { workload: all.name, name, reason };
        report.left_out.extend(fit.err().map(left_out));
    }
    let triples = queries.iter().map(|&[a, b, c, _]| [a, b, c]);
    let largest = triples.max_by_key(|&[a, b, c]| bfs::memory_needed(a, b, c));
    let search = || search_for(largest.unwrap_or_default());

    let workload = &Workload { parts: vec![time.cut(queries, can_search, can_list)], ..*all };
    let tasks = Task::ALL.into_iter().filter(|&task| can_list || task != Task::List).collect();
    let referee = can_search.then(search).transpose()?;
    let mut contest = Contest { workload, tasks, referee, rows: &mut report.rows };
    contest.enter(|| Ok(solvers::WideSolve))?;
    contest.enter(|| Ok(solvers::WideArithmetic))?;
    if can_search { contest.enter(search) } else { Ok(()) }
}

fn search_for(largest: [u64; 3]) -> Result<Bfs<Vec<u8>>, String> {
    search::memory(largest, "time smaller jugs").map(Bfs)
}

impl<T: Litres + 'static> Contest<'_, T> {
    fn enter<S: Solver<T> + 'static>(
        &mut self,
        new: impl Fn() -> Result<S, String>,
    ) -> Result<(), String> {
        for &task in self.tasks.iter().filter(|task| task.is_done_by::<T, S>()) {
            let mut row = Row::new(self.workload, S::NAME, task);
            for part in &self.workload.parts {
                let (mut solver, queries) = (new()?, asked_by(task, part));
                let referee = self.referee.as_mut().filter(|_| S::NAME != BFS);
                let wrong = referee.and_then(|bfs| {
                    queries.iter().find(|&&query| !task.agree(&mut solver, bfs, query))
                });
                if let Some([a, b, c, _]) = wrong.map(|query| query.map(T::into)) {
                    return Err(format!("{} and bfs disagree on {a} {b} {c}", S::NAME));
                }
                let work = move |some: &[Query<T>]| timer::for_each_query(task, &mut solver, some);
                row.parts.push((timer::sampler(queries, work), Vec::new()));
            }
            self.rows.push(row);
        }
        Ok(())
    }
}
