//! The crate's solvers and those that a user would otherwise write, each in its fastest form.

mod others;
mod ours;
#[path = "../../../src/bin/water-jugs/bench/workloads.rs"]
pub mod workloads;

pub use others::{FlatTable, LiveWalk, Pathfinding, TextbookBfs, TightBfs};
pub use ours::{Arithmetic, ArithmeticOneAmount, LiveBfs, Table, TableOneAmount};

use workloads::Query;

pub trait Solver: Default {
    const NAME: &str;
    /// Its tables, plus the most working memory that any triple needs. `tests/sizes.rs` checks it.
    const BYTES: usize;

    /// Finds the answer in whatever form suits the solver, and gives a way to read it.
    fn solve(&mut self, query: Query) -> impl Fn(u8) -> bool;
}

/// A flag for each amount: quicker to write than a bitset, and kept in the solver to save a copy.
struct Flags([bool; 256]);

impl Default for Flags {
    fn default() -> Self {
        Self([false; _])
    }
}

impl Flags {
    #[inline]
    fn cleared(&mut self) -> &mut [bool; 256] {
        self.0.fill(false);
        &mut self.0
    }
}

pub trait Visitor {
    fn visit<S: Solver>(&mut self);
}

pub fn for_each_solver(visitor: &mut impl Visitor) {
    visitor.visit::<Table>();
    visitor.visit::<TableOneAmount>();
    visitor.visit::<Arithmetic>();
    visitor.visit::<ArithmeticOneAmount>();
    visitor.visit::<LiveBfs>();
    visitor.visit::<FlatTable>();
    visitor.visit::<LiveWalk>();
    visitor.visit::<TightBfs>();
    visitor.visit::<TextbookBfs>();
    visitor.visit::<Pathfinding>();
}

/// Checks every amount of every solver against the textbook BFS, on a part of each workload.
pub fn verify() {
    struct Verify;
    impl Visitor for Verify {
        fn visit<S: Solver>(&mut self) {
            let (mut solver, mut textbook) = (S::default(), TextbookBfs);
            for query @ [a, b, c, _] in
                workloads::small(300).into_iter().flat_map(|(_, queries)| queries)
            {
                let expected = textbook.solve(query);
                for amount in 0..=c {
                    let found = solver.solve([a, b, c, amount])(amount);
                    assert_eq!(found, expected(amount), "{}: {amount} in {a} {b} {c}", S::NAME);
                }
            }
        }
    }
    for_each_solver(&mut Verify);
}
