//! What the tests share.

#![allow(dead_code, unused_imports, unused_macros, reason = "each test file uses its own part")]

mod cases;
mod model;
pub mod neighbours;
mod oracle;
mod replay;
mod rules;

pub(crate) use model::assert_matches_model;
pub use {cases::*, oracle::*, replay::*, rules::*};
