//! Measures the solvers on emulated processors. `.ci/counts` and `.ci/paths` run the programs in
//! `src/bin`.

#![no_std]

#[path = "../../rivals/src/by_the_set.rs"]
mod by_the_set;
#[cfg(target_arch = "arm")]
pub mod instruments;
pub mod rows;
pub mod samples;
#[path = "../../rivals/src/search.rs"]
mod search;
#[path = "../../../src/bin/water-jugs/bench/solvers/mod.rs"]
pub mod solvers;
#[cfg(target_arch = "arm")]
pub mod tally;
