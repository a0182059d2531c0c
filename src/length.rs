//! Lengths of lists that can have 2⁶⁴ items or more.

/// Lengths are only ever put together and taken apart as `u128`s, since the compiler for AVR gets sums
/// of those wrong.
#[inline]
pub const fn of_65_bits(low: u64, high: bool) -> u128 {
    (high as u128) << 64 | low as u128
}

/// A `size_hint` for a length that may not fit a `usize`.
#[inline]
pub fn size_hint(len: u128) -> (usize, Option<usize>) {
    let exact = usize::try_from(len as u64).ok().filter(|_| (len >> 64) as u64 == 0);
    (exact.unwrap_or(usize::MAX), exact)
}
