//! The one choice between 64-bit processors and small ones.
//!
//! `tests/both_forms.rs` puts its own module in this one's place, to run either form on any host.

/// A piece of a bitset.
#[cfg(target_pointer_width = "64")]
pub type Word = u64;
#[cfg(not(target_pointer_width = "64"))]
pub type Word = u32;
