//! Chooses between the table and arithmetic.

mod iter;
mod solution;

pub use {iter::SolutionIter, solution::Solution};

use crate::{Error, arithmetic, lookup};

/// Solves a puzzle of any size: from the table where it can, else by [`arithmetic::solve`].
///
/// Its answers do not depend on the size of the table, which the application chooses. It links both
/// solvers, and within the table it builds the whole set, even if you ask that set only one question.
///
/// # Errors
/// [`Error::ZeroCapacity`], and nothing else.
///
/// # Examples
/// ```
/// assert_eq!(water_jugs::solve(8, 9, 10)?.to_string(), "1 2 8 9 10");
/// assert_eq!(water_jugs::solve(800, 900, 1000)?.to_string(), "100 200 800 900 1000");
/// # Ok::<(), water_jugs::Error>(())
/// ```
#[cfg_attr(target_arch = "avr", inline(always))]
#[cfg_attr(not(target_arch = "avr"), inline)]
pub const fn solve(a: u64, b: u64, c: u64) -> Result<Solution, Error> {
    match lookup(narrow(a), narrow(b), narrow(c)) {
        Some(amounts) => Ok(Solution::from_table(amounts)),
        None => arithmetic::solve(a, b, c),
    }
}

/// Neither the table nor its answers reach 255, so that can stand for anything larger.
#[inline]
const fn narrow(litres: u64) -> u8 {
    if litres < 255 { litres as u8 } else { 255 }
}
