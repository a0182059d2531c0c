//! Under `-C target-feature=-mul`, the compiler calls these for products of 8 and 16 bits.
//!
//! They are **only for a chip with a multiplier**. On any other they would replace avr-gcc's own,
//! which keep registers that C code counts on.

unsafe extern "C" {
    /// The product of 32 bits from avr-gcc's library, which uses the chip's multiplier. A `*` here
    /// would be narrowed to 16 bits, and so call itself.
    safe fn __mulsi3(left: u32, right: u32) -> u32;
}

#[unsafe(no_mangle)]
extern "C" fn __mulqi3(left: u8, right: u8) -> u8 {
    __mulsi3(left.into(), right.into()) as u8
}

#[unsafe(no_mangle)]
extern "C" fn __mulhi3(left: u16, right: u16) -> u16 {
    __mulsi3(left.into(), right.into()) as u16
}
