//! Measures the solvers on emulated processors. `.ci/counts` and `.ci/paths` run the programs in
//! `src/bin`.

#![no_std]

#[cfg(target_arch = "arm")]
pub mod instruments;
pub mod rows;
#[path = "../../../src/bin/water-jugs/bench/solvers/mod.rs"]
pub mod solvers;
