//! The tasks, and the solvers that `water-jugs bench` times. None needs `std`.

mod any_size;
mod folds;
mod ours;

use core::ops::Sub;

pub use any_size::{Arithmetic, Solve};
pub use folds::Folds;
pub use ours::{Bfs, FromTable};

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

/// The type of a caller's numbers: `u8` for capacities up to 200, and `u64` for any.
pub trait Litres: Copy + Default + Ord + Into<u64> + Sub<Output = Self> {
    /// `litres` must fit.
    fn narrow(litres: u64) -> Self;
}

impl Litres for u8 {
    fn narrow(litres: u64) -> Self {
        litres as u8
    }
}

impl Litres for u64 {
    fn narrow(litres: u64) -> Self {
        litres
    }
}

/// Each method goes from valid capacities to an answer that a caller can use.
pub trait Solver<T: Litres = u8> {
    const NAME: &str;
    const COUNTS_POURS: bool = false;

    fn contains(&mut self, query: Query<T>) -> bool;
    /// Of two equally near, the smaller.
    fn nearest(&mut self, query: Query<T>) -> T;
    /// Gives `take` every amount, ascending.
    fn list(&mut self, query: Query<T>, take: impl FnMut(T));
    /// Stores every amount, ascending, and returns where the next would go. A list that is too long
    /// starts again at the front.
    #[inline(always)]
    fn write(&mut self, query: Query<T>, list: &mut [T; 256]) -> usize {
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
    fn count_pours(&mut self, _: Query<T>) -> Option<usize> {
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

    pub fn is_done_by<T: Litres, S: Solver<T>>(self) -> bool {
        self != Self::Pours || S::COUNTS_POURS
    }

    /// The answer as a number. For a list that is its length, and the amounts are put in `list`.
    #[inline(always)]
    pub fn perform<T: Litres>(
        self,
        solver: &mut impl Solver<T>,
        query: Query<T>,
        list: &mut [T; 256],
    ) -> u64 {
        match self {
            Self::OneAmount => solver.contains(query).into(),
            Self::Nearest => solver.nearest(query).into(),
            Self::Pours => solver.count_pours(query).unwrap_or(usize::MAX) as u64,
            Self::List => solver.write(query, list) as u64,
        }
    }

    /// Whether two solvers give the same answer.
    pub fn agree<T: Litres>(
        self,
        one: &mut impl Solver<T>,
        other: &mut impl Solver<T>,
        query: Query<T>,
    ) -> bool {
        let [mut list, mut other_list] = [[T::default(); 256]; 2];
        let answer = self.perform(one, query, &mut list);
        let is_same = answer == self.perform(other, query, &mut other_list);
        let mut has_same_list = || {
            let len = answer as usize;
            list[..len] == other_list[..len] && checksum(one, query) == checksum(other, query)
        };
        is_same && (self != Self::List || has_same_list())
    }
}

/// Stands for a list that may be too long to store. This is FNV-1a, with amounts in place of bytes.
fn checksum<T: Litres>(solver: &mut impl Solver<T>, query: Query<T>) -> u64 {
    let mut sum = 0xcbf2_9ce4_8422_2325_u64;
    solver.list(query, |amount| sum = (sum ^ amount.into()).wrapping_mul(0x100_0000_01b3));
    sum
}

/// The best amount so far, for solvers that meet the amounts in no order.
pub struct Nearest<T = u8> {
    wanted: T,
    pub best: T,
}

impl<T: Litres> Nearest<T> {
    #[inline(always)]
    pub fn new([_, _, c, wanted]: Query<T>) -> Self {
        Self { wanted, best: c }
    }

    /// Returns whether no amount can be better.
    #[inline(always)]
    pub fn consider(&mut self, amount: T) -> bool {
        let rank = |it: T| (it.max(self.wanted) - it.min(self.wanted), it);
        if rank(amount) < rank(self.best) {
            self.best = amount;
        }
        amount == self.wanted
    }
}
