//! The pattern of `src/guide/table.md` for jugs of any size, worked out by folding to the end.

use super::{
    blocks::Place,
    fold::{Puzzle, min},
    iter::{self, Iter},
};
use crate::length::Length;

/// The amounts `full - t`, for each member `t` of the puzzle's pattern up to `second`.
#[derive(Clone, Copy)]
pub struct Answer {
    pub puzzle: Puzzle,
    pub second: u64,
    pub full: u64,
}

impl Answer {
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    pub const fn new(capacities @ &[_, b, c]: &[u64; 3]) -> Self {
        Self { puzzle: Puzzle::new(capacities), second: min(b, c), full: c }
    }

    #[inline]
    pub const fn least(&self) -> u64 {
        self.full - self.second
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    pub const fn contains(&self, amount: u64) -> bool {
        amount >= self.least()
            && amount <= self.full
            && distances(self.puzzle, self.full - amount).0 == 0
    }

    /// The amounts on either side of `wanted`. Where one side has none, both are from the other.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    pub const fn around(&self, wanted: u64) -> (u64, u64) {
        let t = min(self.full.saturating_sub(wanted), self.second);
        let (down, up) = distances(self.puzzle, t);
        (self.full - t - up, self.full - t + down)
    }

    #[inline]
    pub const fn len(&self) -> Length {
        iter::len(Some(self.after_the_least()))
    }

    /// How many amounts there are beside the least.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    pub(super) const fn after_the_least(&self) -> u64 {
        Place::of(self.second, self.puzzle).members_so_far()
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn iter(&self) -> Iter {
        Iter::new(self)
    }
}

/// How far it is down and up from `t` to a member of the pattern. Both are 0 at a member.
#[inline]
const fn distances(mut puzzle: Puzzle, mut t: u64) -> (u64, u64) {
    // `t` is in `0..=puzzle.c`, and has the distances in this pattern that it had in the first.
    while t != 0 && t != puzzle.c {
        let Some(fold) = puzzle.fold() else { return (t, puzzle.c - t) };
        t = fold.divide(t).1;
        if t > puzzle.c {
            // The period is now `y`. There is no member from the end of one copy to the next.
            return (t - puzzle.c, puzzle.y - t);
        }
    }
    (0, 0)
}
