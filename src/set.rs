//! What the three kinds of set, and the iterators, have in common.

/// Whichever of `below` and `above` is nearer to `wanted`, or `below` if they are equally near.
#[inline]
pub const fn nearer(wanted: u64, below: u64, above: u64) -> u64 {
    if wanted.abs_diff(below) <= wanted.abs_diff(above) { below } else { above }
}

/// A length of 65 bits. Lengths are only ever put together and taken apart as `u128`s, since the
/// compiler for AVR gets sums of those wrong.
#[inline]
pub const fn long_len(low: u64, high: bool) -> u128 {
    (high as u128) << 64 | low as u128
}

/// A `size_hint` for a length that may not fit a `usize`.
#[inline]
pub fn size_hint(len: u128) -> (usize, Option<usize>) {
    let exact = usize::try_from(len as u64).ok().filter(|_| (len >> 64) as u64 == 0);
    (exact.unwrap_or(usize::MAX), exact)
}

/// The methods of `Iterator` that an ascending, double-ended one need not walk for.
macro_rules! shortcuts {
    () => {
        fn count(self) -> usize {
            self.size_hint().0
        }

        fn last(mut self) -> Option<Self::Item> {
            self.next_back()
        }

        fn min(mut self) -> Option<Self::Item> {
            self.next()
        }

        fn max(mut self) -> Option<Self::Item> {
            self.next_back()
        }

        fn is_sorted(self) -> bool {
            true
        }
    };
}
pub(crate) use shortcuts;
