//! What the three kinds of set share, since each is an ascending list of amounts.

/// Whichever of `below` and `above` is nearer to `wanted`, or `below` if they are equally near.
#[inline]
pub const fn nearer(wanted: u64, below: u64, above: u64) -> u64 {
    if wanted.abs_diff(below) <= wanted.abs_diff(above) { below } else { above }
}

/// The methods of `Iterator` that need no walk where the list is ascending and double-ended.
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
