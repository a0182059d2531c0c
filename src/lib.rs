//! The three-jug puzzle, answered in constant time from a table made at build time.
//!
//! Three jugs hold `a`, `b` and `c` litres. The third starts full and the others empty. A pour goes
//! on until its source is empty or its target is full. Which amounts can be in the third jug while
//! the first is empty?
//!
//! | you want | call | capacities | time | links the table |
//! |---|---|---|---|---|
//! | whether one amount can be reached | [`can_reach`] | 1 to [`MAX_CAPACITY`] | constant | yes |
//! | the amount nearest to the one you want | [`nearest`] | 1 to [`MAX_CAPACITY`] | constant | yes |
//! | the nearest that is not too much, or not too little | [`at_most`], [`at_least`] | 1 to [`MAX_CAPACITY`] | constant | yes |
//! | the most that is not too much, and the pours to it | [`dose`] | 1 to [`MAX_CAPACITY`] | constant, and constant for each pour | a small part |
//! | every amount, or many questions about the same jugs | [`lookup`] | 1 to [`MAX_CAPACITY`] | constant | yes |
//! | every amount in order, in an array | [`lookup`], then [`Amounts::write_to`] | 1 to [`MAX_CAPACITY`] | constant | yes |
//! | the amounts for jugs of any size | [`solve`] | any | logarithmic at most | yes |
//! | the same without a table | [`arithmetic::solve`] | any | logarithmic | no |
//! | the fewest pours to an amount | [`pours`] | any | logarithmic, then constant for each pour | no |
//! | the fewest pours to any other goal | [`plan_until`] | as memory allows | linear | no |
//! | the amounts, or the pours to one, by a live search | [`bfs::solve`], [`plan`] | as memory allows | linear | no |
//!
//! All but the last two rows are `const fn`s. The sets that [`lookup`], [`solve`] and [`bfs::solve`]
//! return all have `contains`, `nearest`, `at_most`, `at_least`, `first`, `last`, `len` and `iter`.
//! Only [`Amounts`] has `write_to` and `to_bits`, and only [`Solution`] has `is_from_table`.
//!
//! **A library needs a fallback.** The application chooses the table's size, and past that size the
//! table's own functions give `None`. [`solve`] and [`arithmetic::solve`] answer at every size, and
//! the README says which suits which machine. To dose at every size, call `at_most` on
//! [`arithmetic::solve`], and then [`pours`].
//!
//! The library is `no_std`, never allocates, has no `unsafe`, and does not panic on any input.
//! The [guides](guide) cover firmware and its costs, how the table and the arithmetic work, the
//! command, and working on the crate.
//!
//! # List the amounts
//! ```
//! let amounts = water_jugs::lookup(8, 9, 10).unwrap();
//! assert_eq!(amounts.to_string(), "1 2 8 9 10");
//! ```
//!
//! # Find the nearest dose, and pour it
//! ```
//! let amount = water_jugs::nearest(8, 9, 10, 3).unwrap();
//! assert_eq!(amount, 2);
//! let steps = water_jugs::dose(8, 9, 10, amount).unwrap().unwrap();
//! assert!(steps.map(|step| step.to_string()).eq(["pour 8 from C into A", "pour 8 from A into B"]));
//! ```
//!
//! # Find the jugs for some doses
//! The table is quick enough to try every triple. These are the smallest jugs that measure four doses.
//! ```
//! let sizes = || 1..=water_jugs::MAX_CAPACITY;
//! let triples = sizes().flat_map(|a| sizes().flat_map(move |b| sizes().map(move |c| [a, b, c])));
//! let measures = |[a, b, c]: [u8; 3], dose| water_jugs::can_reach(a, b, c, dose).unwrap();
//! let matches = triples.filter(|&jugs| [15, 25, 40, 60].iter().all(|&dose| measures(jugs, dose)));
//! assert_eq!(matches.min_by_key(|jugs| jugs.map(u32::from).iter().sum::<u32>()), Some([1, 45, 60]));
//! ```
//!
//! # Answer at compile time
//! A program that looks up only in a `const` holds no table.
//! ```
//! const BEST_DOSE: u8 = water_jugs::nearest(8, 9, 10, 7).unwrap();
//! assert_eq!(BEST_DOSE, 8);
//! ```
//! [`Pours::next_pour`] shows how to make a whole sequence of pours at compile time.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

pub mod arithmetic;
mod ascending;
pub mod bfs;
mod dose;
mod error;
#[cfg(any(doc, doctest))]
pub mod guide;
mod jug;
mod length;
mod one_path;
mod processor;
mod solve;
mod step;
mod table;
mod text;

pub use arithmetic::pours::{Pours, pours};
pub use bfs::plan::{Plan, plan, plan_until};
pub use dose::{Dose, dose};
pub use error::Error;
pub use jug::Jug;
pub use solve::{Solution, SolutionIter, solve};
pub use step::Step;
pub use table::{MAX_CAPACITY, TABLE_BYTES, at_least, at_most, can_reach, lookup, nearest};
pub use table::{amounts::Amounts, amounts_iter::AmountsIter};
