//! Answers for jugs of any size, with no table, no search and no memory from the caller.
//!
//! [The table](crate::guide::table) folds a puzzle a few times and looks up what is left. This
//! solver goes on folding until the pattern has only its two ends, which takes as many divisions
//! as Euclid's algorithm at most.

pub(crate) mod answer;
mod blocks;
mod fold;
pub(crate) mod iter;
pub(crate) mod pours;

use crate::{Error, Solution, error::check_capacities};
use answer::Answer;

/// Solves a puzzle of any size without the table, so a program that calls only this links none.
///
/// This call only checks and keeps the capacities. The methods of the [`Solution`] do the work, so a
/// benchmark must time one of them too.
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
#[cfg_attr(target_arch = "avr", inline(always))]
#[cfg_attr(not(target_arch = "avr"), inline)]
pub const fn solve(a: u64, b: u64, c: u64) -> Result<Solution, Error> {
    let capacities = &[a, b, c];
    match check_capacities(capacities) {
        Ok(()) => Ok(Solution::from_arithmetic(Answer::new(capacities))),
        Err(error) => Err(error),
    }
}
