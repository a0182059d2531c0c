//! The three-jug puzzle, answered in constant time from a table made at build time.
//!
//! Three jugs hold `a`, `b` and `c` litres. The third starts full and the others empty. A pour goes
//! on until its source is empty or its target is full. Which amounts can be in the third jug while
//! the first is empty?
//!
//! | you want | call | capacities | time | links the table |
//! |---|---|---|---|---|
//! | every amount | [`lookup`] | 1 to [`MAX_CAPACITY`] | constant | yes |
//! | one amount | [`can_reach`] | 1 to [`MAX_CAPACITY`] | constant | yes |
//! | any jugs | [`solve`] | any | logarithmic at most | yes |
//! | any jugs, in little flash | [`arithmetic::solve`] | any | logarithmic | no |
//! | a live search | [`bfs::solve`] | as memory allows | linear | no |
//! | the fewest pours | [`plan`], [`plan_until`] | as memory allows | linear | no |
//!
//! The library is `no_std`, never allocates, has no `unsafe`, and does not panic on any input.
//! The [guides](guide) cover firmware, how the table works, the command, and working on the crate.
//!
//! # List the amounts
//! ```
//! let amounts = water_jugs::lookup(8, 9, 10).unwrap();
//! assert_eq!(amounts.to_string(), "1 2 8 9 10");
//! ```
//!
//! # Answer at compile time
//! A program that looks up only in a `const` holds no table.
//! ```
//! const BEST_DOSE: u8 = water_jugs::lookup(8, 9, 10).unwrap().nearest(7);
//! assert_eq!(BEST_DOSE, 8);
//! ```
//!
//! # Find out how to pour
//! ```
//! let mut memory = [0; water_jugs::bfs::memory_needed(3, 5, 8)];
//! let plan = water_jugs::plan(3, 5, 8, 4, &mut memory)?.unwrap();
//! assert_eq!(plan.len(), 7);
//! for step in plan {
//!     println!("pour {} from {} into {}", step.amount, step.from, step.to);
//! }
//! # Ok::<(), water_jugs::Error>(())
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

pub mod arithmetic;
pub mod bfs;
mod error;
#[cfg(any(doc, doctest))]
pub mod guide;
mod jug;
mod solution;
mod table;

pub use bfs::plan::{Plan, Step, plan, plan_until};
pub use error::Error;
pub use jug::Jug;
pub use solution::{Solution, SolutionIter, solve};
pub use table::amounts::{Amounts, AmountsIter};
pub use table::{MAX_CAPACITY, TABLE_BYTES, can_reach, lookup};

/// Writes amounts as the judges want them: on one line, with single spaces.
fn write_spaced<T: core::fmt::Display>(
    formatter: &mut core::fmt::Formatter<'_>,
    amounts: impl Iterator<Item = T>,
) -> core::fmt::Result {
    let mut separator = "";
    for amount in amounts {
        write!(formatter, "{separator}{amount}")?;
        separator = " ";
    }
    Ok(())
}
