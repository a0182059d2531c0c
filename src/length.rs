//! Lengths of lists that can have 2⁶⁴ items or more.

/// The compiler for AVR gets sums of `u128`s wrong, in the caller's code too, so it is given none.
#[cfg(target_arch = "avr")]
pub type Length = u64;
#[cfg(not(target_arch = "avr"))]
pub type Length = u128;

/// `low`, plus 2⁶⁴ if `high`. It stops at `Length::MAX`.
#[inline]
pub const fn of_65_bits(low: u64, high: bool) -> Length {
    #[cfg(target_arch = "avr")]
    return if high { u64::MAX } else { low };
    #[cfg(not(target_arch = "avr"))]
    return (high as u128) << 64 | low as u128;
}

/// A `size_hint` for a length that may not fit a `usize`.
#[inline]
pub fn size_hint(len: Length) -> (usize, Option<usize>) {
    let exact = usize::try_from(len).ok();
    (exact.unwrap_or(usize::MAX), exact)
}
