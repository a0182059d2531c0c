//! The command's parsers and the properties, gathered for the fuzzers.

#![allow(dead_code, reason = "the command uses the rest of its modules")]

#[path = "../../../src/bin/water-jugs/args.rs"]
mod args;
#[path = "../../../src/bin/water-jugs/input/mod.rs"]
mod input;
#[path = "../../../src/bin/water-jugs/number.rs"]
mod number;
#[path = "../../robustness/properties.rs"]
pub mod properties;
