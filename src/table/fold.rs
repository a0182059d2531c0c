//! The fold, which turns a puzzle into the smaller one whose answer it repeats.
//!
//! `src/guide/table.md` explains it and proves it.

use super::branchless::{Divisor, min, nonzero_or};

/// Jugs of `x` and `y` litres that share `c` litres of water, where `x <= y <= c <= x + y`.
///
/// Folding ends at `0 0 0`, which folds to itself.
#[derive(Clone, Copy, PartialEq)]
pub struct Puzzle {
    pub x: u32,
    pub y: u32,
    pub c: u32,
}

impl Puzzle {
    /// Leaves out the room that water never reaches, and the water that never moves.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn new(smaller: u32, larger: u32, water: u32) -> Self {
        let (x, y) = (min(smaller, water), min(larger, water));
        Self { x, y, c: y + min(x, water - y) }
    }

    /// How often the pattern repeats: every `x`, except that `0 c c` is folded as `c c c`.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn period(&self) -> u32 {
        nonzero_or(self.x, self.y)
    }

    /// Takes the period from both `y` and `c` as often as it fits.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn fold(&mut self, period: &Divisor) {
        self.x = period.remainder(self.y);
        self.c = self.c - self.y + self.x;
        self.y = min(period.value, self.c);
    }
}
