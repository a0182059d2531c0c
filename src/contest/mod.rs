//! What the benchmarks share: the solvers that compete, their queries, and the timer.
//!
//! This is no part of the library. `water-jugs bench` and `tests/rivals` compile it, and
//! `tests/meter` compiles its solvers.

pub mod solvers;
pub mod timer;
pub mod workloads;
