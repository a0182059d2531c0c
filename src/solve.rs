//! Chooses between the table and arithmetic.

use crate::{Error, Solution, arithmetic, lookup, solution::narrow};

/// Solves a puzzle of any size: from the table where it can, else by [`arithmetic::solve`].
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
#[inline]
pub const fn solve(a: u64, b: u64, c: u64) -> Result<Solution, Error> {
    match lookup(narrow(a), narrow(b), narrow(c)) {
        Some(amounts) => Ok(Solution::from_table(amounts)),
        None => arithmetic::solve(a, b, c),
    }
}
