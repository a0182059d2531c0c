//! Measures the solvers on an emulated Cortex-M0. `.ci/counts` runs the programs in `src/bin`.

#![no_std]

pub mod instruments;
pub mod rows;
pub mod samples;
#[path = "../../rivals/src/search.rs"]
pub mod search;
#[path = "../../../src/bin/water-jugs/bench/solvers/mod.rs"]
pub mod solvers;
