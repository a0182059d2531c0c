//! The table's code as a 64-bit Arm runs it.

mod common;
mod every_form;
mod processor {
    pub type Word = u64;
    pub const IS_64_BIT: bool = true;
    pub const HAS_MULTIPLIER: bool = true;
    pub const FINDS_BITS_BY_FLOAT: bool = false;
    pub const LOSES_SHORT_PRODUCTS: bool = false;
}

use every_form::src::*;
