//! Finds a point's place in the pattern, for counting and listing.
//!
//! At every fold, the first pattern is a row of blocks of two lengths, `x` and `y`, and each block
//! starts as the current pattern does. The next fold cuts copies of the `x` block off the front of
//! every `y` block. When the puzzle is finished, each block has just the members 0 and `c`.

use core::mem;

use super::fold::{Puzzle, min};

/// One of the two kinds of block.
#[derive(Clone, Copy)]
pub struct Block {
    pub length: u64,
    /// How many there are in one period of the first pattern.
    pub per_period: u64,
    /// How many lie wholly before the point.
    pub passed: u64,
}

pub struct Place {
    /// The kind of block that a period ends with, and the other kind.
    pub closing: Block,
    pub leading: Block,
    /// How far into its block the point lies.
    pub offset: u64,
    /// Where each block has its second member, or 0 if it has none.
    pub inner: u64,
}

impl Place {
    #[inline]
    pub const fn of(t: u64, mut puzzle: Puzzle) -> Self {
        let (periods, mut offset) =
            if let Some(fold) = puzzle.fold() { fold.divide(t) } else { (0, t) };
        let mut x = Block { length: puzzle.x, per_period: 0, passed: 0 };
        let mut y = Block { length: puzzle.y, per_period: 1, passed: periods };
        let (mut is_in_y, mut y_closes) = (true, true);

        // The blocks have the puzzle's lengths, and `t` is the passed blocks plus `offset`.
        while let Some(fold) = puzzle.fold() {
            x.per_period += fold.times * y.per_period;
            x.passed += fold.times * y.passed;
            if is_in_y {
                let passed = min(fold.times, fold.divide(offset).0);
                x.passed += passed;
                offset -= passed * x.length;
                is_in_y = passed == fold.times;
            }
            // What is left of the `y` blocks is the next `x`.
            y.length = puzzle.x;
            mem::swap(&mut x, &mut y);
            (is_in_y, y_closes) = (!is_in_y, !y_closes);
        }

        if x.length == 0 {
            (x.per_period, x.passed, y_closes) = (0, 0, true);
        }
        let (closing, leading) = if y_closes { (y, x) } else { (x, y) };
        Self { closing, leading, offset, inner: if puzzle.c < y.length { puzzle.c } else { 0 } }
    }

    /// How many members there are above 0, up to the point. With 0 there could be 2⁶⁴.
    #[inline]
    pub const fn members_so_far(&self) -> u64 {
        let blocks = self.closing.passed + self.leading.passed;
        if self.inner == 0 { blocks } else { 2 * blocks + (self.offset >= self.inner) as u64 }
    }
}
