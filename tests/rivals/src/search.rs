//! Makes a solver of anything that meets the amounts in no order.

use crate::solvers::{Nearest, Query, Solver};

pub trait Search: Default {
    const NAME: &str;

    /// Shows `stop` each amount, perhaps more than once, until it returns `true`. Returns whether it did.
    fn search(&mut self, query: Query, stop: impl FnMut(u8) -> bool) -> bool;

    fn count_pours(&mut self, query: Query) -> Option<usize>;
}

#[derive(Default)]
pub struct Searching<S>(S);

const BITS: usize = usize::BITS as usize;

/// Bit `n` stands for the amount `n`.
#[derive(Clone, Copy, Default)]
pub struct Bitset(pub [usize; 256 / BITS]);

impl Bitset {
    #[inline(always)]
    pub fn insert(&mut self, amount: u8) {
        self.0[usize::from(amount) / BITS] |= 1 << (usize::from(amount) % BITS);
    }

    #[inline(always)]
    pub fn list(&self, mut take: impl FnMut(u8)) {
        for (index, mut word) in self.0.iter().copied().enumerate() {
            while word != 0 {
                take((index * BITS) as u8 + word.trailing_zeros() as u8);
                word &= word - 1;
            }
        }
    }
}

impl<S: Search> Solver for Searching<S> {
    const NAME: &str = S::NAME;
    const COUNTS_POURS: bool = true;

    #[inline(always)]
    fn contains(&mut self, query @ [.., wanted]: Query) -> bool {
        self.0.search(
            query,
            #[inline(always)]
            |amount| amount == wanted,
        )
    }

    #[inline(always)]
    fn nearest(&mut self, query: Query) -> u8 {
        let mut nearest = Nearest::new(query);
        self.0.search(
            query,
            #[inline(always)]
            |amount| nearest.consider(amount),
        );
        nearest.best
    }

    #[inline(always)]
    fn list(&mut self, query: Query, take: impl FnMut(u8)) {
        let mut found = Bitset::default();
        self.0.search(
            query,
            #[inline(always)]
            |amount| {
                found.insert(amount);
                false
            },
        );
        found.list(take);
    }

    #[inline(always)]
    fn count_pours(&mut self, query: Query) -> Option<usize> {
        self.0.count_pours(query)
    }
}
