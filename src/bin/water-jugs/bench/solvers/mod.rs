//! The tasks, and the solvers that `water-jugs bench` times. None needs `std`.

mod folds;
mod ours;

pub use folds::Folds;
pub use ours::{Arithmetic, Bfs, FromTable};

/// Three capacities, and an amount to ask about.
pub type Query<T = u8> = [T; 4];

/// The triples on which some solver is slowest. Each is also run with A and B swapped.
const HARD: [[u8; 3]; 7] = [
    [3, 199, 200],  // the most states
    [1, 200, 200],  // the most amounts
    [1, 199, 200],  // the longest plans
    [99, 101, 200], // long walks
    [99, 100, 198],
    [55, 89, 143], // the most folds
    [76, 123, 199],
];

pub fn hard_triples() -> impl Iterator<Item = [u8; 3]> {
    HARD.into_iter().flat_map(|[a, b, c]| [[a, b, c], [b, a, c]])
}

/// Each method goes from the capacities, all from 1 to 200, to an answer that a caller can use.
pub trait Solver {
    const NAME: &str;
    const COUNTS_POURS: bool = false;

    fn contains(&mut self, query: Query) -> bool;
    /// Of two equally near, the smaller.
    fn nearest(&mut self, query: Query) -> u8;
    /// Gives `take` every amount, ascending.
    fn list(&mut self, query: Query, take: impl FnMut(u8));
    /// Stores every amount, ascending, and returns how many there are.
    #[inline(always)]
    fn write(&mut self, query: Query, list: &mut [u8; 256]) -> usize {
        let mut len = 0u8;
        self.list(
            query,
            #[inline(always)]
            |amount| {
                list[usize::from(len)] = amount;
                len = len.wrapping_add(1);
            },
        );
        len.into()
    }
    fn count_pours(&mut self, _: Query) -> Option<usize> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    OneAmount,
    Nearest,
    List,
    Pours,
}

impl Task {
    pub const ALL: [Self; 4] = [Self::OneAmount, Self::Nearest, Self::List, Self::Pours];

    pub fn name(self) -> &'static str {
        ["one amount", "nearest", "list", "pours"][self as usize]
    }

    pub fn is_done_by<S: Solver>(self) -> bool {
        self != Self::Pours || S::COUNTS_POURS
    }

    /// The answer as a number. For a list that is its length, and the amounts are put in `list`.
    #[inline(always)]
    pub fn perform(self, solver: &mut impl Solver, query: Query, list: &mut [u8; 256]) -> usize {
        match self {
            Self::OneAmount => solver.contains(query).into(),
            Self::Nearest => solver.nearest(query).into(),
            Self::Pours => solver.count_pours(query).unwrap_or(usize::MAX),
            Self::List => solver.write(query, list),
        }
    }

    /// Whether two solvers give the same answer.
    pub fn agree(self, one: &mut impl Solver, other: &mut impl Solver, query: Query) -> bool {
        let (mut list, mut other_list) = ([0; 256], [0; 256]);
        let answer = self.perform(one, query, &mut list);
        answer == self.perform(other, query, &mut other_list)
            && (self != Self::List || list[..answer] == other_list[..answer])
    }
}

/// The best amount so far, for solvers that meet the amounts in no order.
pub struct Nearest {
    wanted: u8,
    pub best: u8,
}

impl Nearest {
    #[inline(always)]
    pub fn new([_, _, c, wanted]: Query) -> Self {
        Self { wanted, best: c }
    }

    /// Returns whether no amount can be better.
    #[inline(always)]
    pub fn consider(&mut self, amount: u8) -> bool {
        if (amount.abs_diff(self.wanted), amount) < (self.best.abs_diff(self.wanted), self.best) {
            self.best = amount;
        }
        amount == self.wanted
    }
}
