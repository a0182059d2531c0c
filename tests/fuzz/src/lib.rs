//! The command's parsers and the properties, gathered for the fuzzers.

#![allow(dead_code, reason = "the command uses the rest of its modules")]

#[path = "../../../src/bin/water-jugs"]
mod command {
    pub mod args;
    pub mod failure;
    pub mod goal;
    pub mod hint;
    pub mod input;
    pub mod number;
    pub mod source;
    pub mod steps;
}
#[path = "../../robustness/properties.rs"]
pub mod properties;

use command::*;
