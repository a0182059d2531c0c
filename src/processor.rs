//! The choices between kinds of processor.
//!
//! Each `tests/form_*.rs` puts its own module in this one's place, to run any form on any host.

/// A piece of a bitset.
#[cfg(target_pointer_width = "64")]
pub type Word = u64;
#[cfg(not(target_pointer_width = "64"))]
pub type Word = u32;

pub const IS_64_BIT: bool = Word::BITS > 32;

/// On RV32I and RV32E a product is a call to a loop, whose length depends on the numbers.
pub const HAS_MULTIPLIER: bool = !cfg!(all(target_arch = "riscv32", not(target_feature = "m")));

/// Without `lzcnt`, x86 finds a highest bit with `bsr`, which is slow on AMD before Zen 4.
pub const FINDS_BITS_BY_FLOAT: bool =
    cfg!(all(target_arch = "x86_64", target_feature = "sse2", not(target_feature = "lzcnt")));

/// In a large stack frame on AVR, Rust 1.95 can save the status flags in `r0` while that still holds a
/// product of 8 or 16 bits.
pub const LOSES_SHORT_PRODUCTS: bool = cfg!(target_arch = "avr");
