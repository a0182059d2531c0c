//! What the three kinds of set share, since each is an ascending list of amounts.

/// Whichever of `below` and `above` is nearer to `wanted`, or `below` if they are equally near.
#[inline]
pub const fn nearer(&[below, wanted, above]: &[u64; 3]) -> u64 {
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

/// Prints a set that has an `iter`, and lets `for` take it or a reference to it.
macro_rules! set_traits {
    ($set:ty, $iter:ty $(, $life:lifetime)?) => {
        impl<$($life)?> core::fmt::Debug for $set {
            fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::text::debug_set(formatter, self.iter())
            }
        }

        impl<$($life)?> core::fmt::Display for $set {
            fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::text::write_spaced(formatter, self.iter())
            }
        }

        $crate::ascending::into_iterator!($set, $iter $(, $life)?);
        $crate::ascending::into_iterator!(&$set, $iter $(, $life)?);
    };
}

macro_rules! into_iterator {
    ($set:ty, $iter:ty $(, $life:lifetime)?) => {
        impl<$($life)?> IntoIterator for $set {
            type Item = <$iter as Iterator>::Item;
            type IntoIter = $iter;

            #[cfg_attr(not(unoptimised), inline(always))]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }
    };
}

pub(crate) use {into_iterator, set_traits, shortcuts};
