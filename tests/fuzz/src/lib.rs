//! The command's parsers and the properties, gathered for the fuzzers.

#![allow(dead_code, reason = "the command uses the rest of its modules")]

#[path = "../../robustness/properties.rs"]
pub mod properties;

use properties::command::*;
