//! The crate's solvers and those that a user would otherwise write, each in its fastest form.

#[path = "../../../src/bin/water-jugs/bench"]
mod bench {
    pub mod batch;
    pub mod clock;
    pub mod solvers;
    pub mod workloads;
}
mod flat;
mod search;
mod searches;
#[cfg(test)]
mod tests;

pub use bench::{batch, clock, solvers, workloads};

use flat::FlatTable;
use search::Searching;
use searches::{Pathfinding, TextbookBfs, TightBfs};
use solvers::{Arithmetic, Bfs, Folds, FromTable, Solve, Solver, Task};

pub trait Visitor {
    fn visit<S: Solver + Default + 'static>(&mut self);
}

pub fn for_each_solver(visitor: &mut impl Visitor) {
    visitor.visit::<FromTable>();
    visitor.visit::<Solve>();
    visitor.visit::<Arithmetic>();
    visitor.visit::<Bfs>();
    visitor.visit::<Folds>();
    visitor.visit::<FlatTable>();
    visitor.visit::<Searching<TightBfs>>();
    visitor.visit::<Searching<TextbookBfs>>();
    visitor.visit::<Searching<Pathfinding>>();
}

/// Checks every solver against the textbook BFS, at every task, on a part of each workload.
pub fn verify() {
    struct Verify;
    impl Visitor for Verify {
        fn visit<S: Solver + Default>(&mut self) {
            let (mut solver, mut textbook) = (S::default(), Searching::<TextbookBfs>::default());
            let queries =
                workloads::small(64).into_iter().flat_map(|workload| workload.parts).flatten();
            for query in queries.flat_map(|[a, b, c, _]| {
                (0..=c + 1).step_by(3).map(move |amount| [a, b, c, amount])
            }) {
                for task in Task::ALL.into_iter().filter(|task| task.is_done_by::<u8, S>()) {
                    assert!(
                        task.agree(&mut solver, &mut textbook, query),
                        "{}: {task:?} {query:?}",
                        S::NAME
                    );
                }
            }
        }
    }
    for_each_solver(&mut Verify);
}
