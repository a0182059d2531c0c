//! The fold, which turns a puzzle into the smaller one whose answer it repeats.
//!
//! `src/guide/table.md` explains it and proves it.

use crate::{
    one_path::{
        branchless::{mask_if_less, min, nonzero_or},
        products::Divisor,
    },
    processor::IS_64_BIT,
};

/// Jugs of `x` and `y` litres that share `c` litres of water, where `x <= y <= c <= x + y`.
///
/// Folding ends at `0 0 0`, which folds to itself.
#[derive(Clone, Copy, PartialEq)]
pub struct SmallPuzzle {
    pub x: u32,
    pub y: u32,
    pub c: u32,
}

impl SmallPuzzle {
    /// Leaves out the room that water never reaches, and the water that never moves.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn new(smaller: u32, larger: u32, water: u32) -> Self {
        let (x, y) = (min(smaller, water), min(larger, water));
        Self { x, y, c: y.wrapping_add(min(x, water.wrapping_sub(y))) }
    }

    /// How often the pattern repeats: every `x`, except that `0 c c` is folded as `c c c`.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn period(&self) -> u32 {
        nonzero_or(self.x, self.y)
    }

    /// Takes the period from both `y` and `c` as often as it fits. A point `t` is moved to its place
    /// in the folded pattern.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn fold(&mut self, period: &Divisor, t: Option<&mut u32>) {
        match t {
            Some(t) => (*t, self.x) = period.remainders(*t, self.y),
            None => self.x = period.remainder(self.y),
        }
        // No remainder is above 100. Saying so spares a small processor the next fold's bounds test.
        self.x &= if IS_64_BIT { u32::MAX } else { 127 };
        self.c = self.c.wrapping_sub(self.y).wrapping_add(self.x);
        self.y = min(self.c, period.value);
    }

    /// After a fold by `period`, the last point that each copy of this pattern has to itself.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn end_of_copy(&self, period: u32) -> u32 {
        !mask_if_less(self.c, period).wrapping_sub(self.y)
    }
}
