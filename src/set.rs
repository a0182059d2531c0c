//! What the three kinds of set, and the iterators, have in common.

use core::fmt::{self, Debug, Display, Formatter};

/// `Debug` prints this many items and then `..`, since a set can have 2⁶⁴.
const MOST_DEBUGGED: usize = 256;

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

/// Writes amounts as the judges want them: on one line, with single spaces.
pub fn write_spaced(
    formatter: &mut Formatter<'_>,
    amounts: impl Iterator<Item: Display>,
) -> fmt::Result {
    let mut separator = "";
    for amount in amounts {
        write!(formatter, "{separator}{amount}")?;
        separator = " ";
    }
    Ok(())
}

/// Writes `{1, 2, 8}`.
pub fn debug_set(
    formatter: &mut Formatter<'_>,
    mut amounts: impl Iterator<Item: Debug>,
) -> fmt::Result {
    let mut set = formatter.debug_set();
    set.entries(amounts.by_ref().take(MOST_DEBUGGED));
    if amounts.next().is_some() { set.finish_non_exhaustive() } else { set.finish() }
}

/// Writes what an iterator has left, as `[1, 2, 8]`.
pub fn debug_list(
    formatter: &mut Formatter<'_>,
    mut items: impl Iterator<Item: Debug>,
) -> fmt::Result {
    let mut list = formatter.debug_list();
    list.entries(items.by_ref().take(MOST_DEBUGGED));
    if items.next().is_some() { list.finish_non_exhaustive() } else { list.finish() }
}
