//! Answers for jugs of any size, with no table, no search and no memory from the caller.
//!
//! [The table](crate::guide::table) folds a puzzle a few times and looks up what is left. This
//! solver goes on folding until the pattern has only its two ends, which takes as many divisions
//! as Euclid's algorithm at most.

use crate::{
    Error, Solution,
    error::check_capacities,
    pattern::{
        Answer,
        fold::{Puzzle, min},
    },
};

/// Solves a puzzle of any size without the table, so a program that calls only this links none.
///
/// # Errors
/// [`Error::ZeroCapacity`], and nothing else.
///
/// # Examples
/// ```
/// let solution = water_jugs::arithmetic::solve(1, u64::MAX, u64::MAX)?;
/// assert_eq!(solution.len(), 1 << 64);
/// # Ok::<(), water_jugs::Error>(())
/// ```
#[inline]
pub const fn solve(a: u64, b: u64, c: u64) -> Result<Solution, Error> {
    if let Err(error) = check_capacities(a, b, c) {
        return Err(error);
    }
    // Through a constructor, a Cortex-M0 takes one more instruction to list each amount.
    Ok(Solution::from_arithmetic(Answer {
        puzzle: Puzzle::new(a, b, c),
        second: min(b, c),
        full: c,
    }))
}
