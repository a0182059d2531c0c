//! Measures the solvers on emulated processors. `.ci/counts` and `.ci/paths` run the programs in
//! `src/bin`.

#![no_std]

#[cfg(target_arch = "arm")]
pub mod instruments;
pub mod rows;
pub mod samples;
#[path = "../../../src/contest/solvers/mod.rs"]
pub mod solvers;
