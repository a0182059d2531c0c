//! The table's code as RV32I runs it.

mod common;
mod every_form;
mod processor {
    pub type Word = u32;
    pub const IS_64_BIT: bool = false;
    pub const HAS_MULTIPLIER: bool = false;
    pub const FINDS_BITS_BY_FLOAT: bool = false;
    pub const LOSES_SHORT_PRODUCTS: bool = false;
}

use every_form::src::*;
