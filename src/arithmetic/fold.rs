//! The fold of `src/guide/table.md`, for numbers of any size.

use core::num::NonZeroU64;

use crate::processor::IS_64_BIT;

/// Jugs of `x` and `y` litres that share `c` litres of water.
///
/// Unlike the table's puzzles, these leave a `y` above `c` as it is: it is the length of a stretch
/// of the first pattern, which counting and listing need.
#[derive(Clone, Copy)]
pub struct Puzzle {
    pub x: u64,
    pub y: u64,
    pub c: u64,
}

/// What one fold did: it took `period` from `y` and from `c`, `times` times.
pub struct Fold {
    period: NonZeroU64,
    pub times: u64,
}

impl Puzzle {
    /// Leaves out the room that water never reaches, and the water that never moves. If no capacity
    /// is 0, the result can be folded at least once.
    #[inline]
    pub const fn new(&[a, b, c]: &[u64; 3]) -> Self {
        let (smaller, larger) = if a < b { (a, b) } else { (b, a) };
        let (x, y) = (min(smaller, c), min(larger, c));
        Self { x, y, c: y + min(x, c - y) }
    }

    /// Folds the puzzle, unless it is finished: then its pattern is just 0 and `c`.
    ///
    /// Each fold is a step of Euclid's algorithm or the last fold, so there are fewer than 100.
    #[inline]
    pub const fn fold(&mut self) -> Option<Fold> {
        let Some(period) = NonZeroU64::new(self.x) else { return None };
        if self.x > self.c {
            return None;
        }
        let most = min(self.y, self.c);
        let (times, rest) = divide(most, period);
        let cut = most - rest;
        *self = Self { x: self.y - cut, y: self.x, c: self.c - cut };
        Some(Fold { period, times })
    }
}

impl Fold {
    /// How many whole periods lie before `t`, and where `t` is in the folded pattern.
    #[inline]
    pub const fn divide(&self, t: u64) -> (u64, u64) {
        divide(t, self.period)
    }
}

/// The quotient and the remainder.
#[inline]
const fn divide(number: u64, divisor: NonZeroU64) -> (u64, u64) {
    let divisor = divisor.get();
    // A small processor divides in software, and the puzzles with many folds have quotients of 0 and 1.
    match number.checked_sub(divisor) {
        None if !IS_64_BIT => (0, number),
        Some(rest) if !IS_64_BIT && rest < divisor => (1, rest),
        _ => (number / divisor, number % divisor),
    }
}

#[cfg_attr(not(unoptimised), inline(always))]
pub const fn min(left: u64, right: u64) -> u64 {
    if left < right { left } else { right }
}
