//! Enters each solver for each task, and checks its answers against the search's.

use water_jugs::{MAX_CAPACITY, bfs};

use super::{
    effort::Allowance,
    report::{LeftOut, Row},
    solvers::{
        Arithmetic, Bfs, Folds, FromTable, Litres, Query, Solve, Solver, Task, WideArithmetic,
        WideSolve,
    },
    timer,
    workloads::{Workload, asked_by},
};
use crate::search;

/// One solver at one task on one workload, with a sampler for each part of the workload.
pub struct Contest {
    pub row: Row,
    pub samplers: Vec<Box<dyn FnMut() -> f64>>,
}

#[derive(Default)]
pub struct Contests {
    pub entered: Vec<Contest>,
    pub left_out: Vec<LeftOut>,
}

/// What all the solvers are asked at one task on one workload.
struct Questions<'a, T> {
    workload: &'a Workload<T>,
    task: Task,
    parts: Vec<Vec<Query<T>>>,
    /// It has the right answers. It is `None` if the search is left out.
    referee: Option<Bfs<Vec<u8>>>,
}

impl Contests {
    /// For capacities up to 200.
    pub fn add_small(&mut self, workload: &Workload) -> Result<(), String> {
        let mut queries = workload.parts.iter().flatten();
        let is_in_table = queries.all(|&[a, b, c, _]| a.max(b).max(c) <= MAX_CAPACITY);
        for task in Task::ALL {
            let parts = workload.parts.iter().map(|part| asked_by(task, part)).collect();
            let referee = Some(search_for([200; 3])?);
            let questions = &mut Questions { workload, task, parts, referee };
            if is_in_table {
                self.enter(questions, || Ok(FromTable))?;
            }
            self.enter(questions, || Ok(Folds::default()))?;
            self.enter(questions, || Ok(Solve))?;
            self.enter(questions, || Ok(Arithmetic))?;
            self.enter(questions, || Ok(Bfs::default()))?;
        }
        Ok(())
    }

    /// For capacities of any size, where a search or a list can be too long.
    pub fn add_large(
        &mut self,
        workload: &Workload<u64>,
        allowance: Allowance,
    ) -> Result<(), String> {
        let queries = workload.parts.concat();
        let can_search = self.admit(workload, "bfs", allowance.check_searches(&queries));
        let can_list = self.admit(workload, "list", allowance.check_lists(&queries));
        let triples = queries.iter().map(|&[a, b, c, _]| [a, b, c]);
        let largest = triples.max_by_key(|&[a, b, c]| bfs::memory_needed(a, b, c));
        let search = || search_for(largest.unwrap_or_default());

        for task in Task::ALL.into_iter().filter(|&task| task != Task::List || can_list) {
            let parts = vec![asked_by(task, allowance.cut(&queries, task, can_search))];
            let referee = can_search.then(search).transpose()?;
            let questions = &mut Questions { workload, task, parts, referee };
            self.enter(questions, || Ok(WideSolve))?;
            self.enter(questions, || Ok(WideArithmetic))?;
            if can_search {
                self.enter(questions, search)?;
            }
        }
        Ok(())
    }

    /// Returns whether the solver or the task called `name` fits, and notes the reason if not.
    fn admit(
        &mut self,
        workload: &Workload<u64>,
        name: &'static str,
        fit: Result<(), String>,
    ) -> bool {
        let Err(reason) = fit else { return true };
        self.left_out.push(LeftOut { workload: workload.name, name, reason });
        false
    }

    fn enter<T: Litres + 'static, S: Solver<T> + 'static>(
        &mut self,
        questions: &mut Questions<T>,
        new_solver: impl Fn() -> Result<S, String>,
    ) -> Result<(), String> {
        let task = questions.task;
        if !task.is_done_by::<T, S>() {
            return Ok(());
        }
        let mut samplers = Vec::new();
        for queries in &questions.parts {
            let mut solver = new_solver()?;
            let is_referee = S::NAME == <Bfs as Solver>::NAME;
            if let Some(referee) = questions.referee.as_mut().filter(|_| !is_referee) {
                let wrong = queries.iter().find(|&&query| !task.agree(&mut solver, referee, query));
                if let Some([a, b, c, _]) = wrong.map(|query| query.map(T::into)) {
                    return Err(format!("{} and bfs disagree on {a} {b} {c}", S::NAME));
                }
            }
            let work =
                move |queries: &[Query<T>]| timer::for_each_query(task, &mut solver, queries);
            samplers.push(timer::sampler(queries.clone(), work));
        }
        self.entered.push(Contest { row: Row::new(questions.workload, S::NAME, task), samplers });
        Ok(())
    }
}

fn search_for(largest: [u64; 3]) -> Result<Bfs<Vec<u8>>, String> {
    search::memory(largest, "time smaller jugs").map(Bfs)
}
