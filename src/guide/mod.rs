//! Guides. They exist only in the documentation.

#[doc = include_str!("firmware.md")]
pub mod firmware {}

#[doc = include_str!("table.md")]
pub mod table {}

#[doc = include_str!("arithmetic.md")]
pub mod arithmetic {}

#[doc = include_str!("command.md")]
pub mod command {}

#[doc = include_str!("benchmarks.md")]
pub mod benchmarks {}

#[doc = include_str!("contributing.md")]
pub mod contributing {}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
mod readme {}
