//! What the tests share.

#![allow(dead_code, unused_imports, reason = "each test file uses its own part")]

mod cases;
pub mod neighbours;
mod oracle;
mod replay;
mod rules;

pub use {cases::*, oracle::*, replay::*, rules::*};
