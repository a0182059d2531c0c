//! The set that a lookup returns.

use core::{fmt, iter::FusedIterator};

use super::WORDS;

/// The amounts that the third jug can hold while the first is empty. See [`lookup`](crate::lookup).
///
/// Two sets are equal when they hold the same amounts, whichever jugs they came from. `Display`
/// writes them ascending with single spaces, as the online judges want.
///
/// ```
/// use water_jugs::lookup;
///
/// assert_eq!(lookup(2, 5, 10), lookup(1, 5, 10));
/// assert_eq!(format!("{:?}", lookup(8, 9, 10).unwrap()), "{1, 2, 8, 9, 10}");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Amounts {
    /// Bit `n` stands for the amount `full - n`. Bit 0 is always set, so the form is canonical.
    in_second: [u32; WORDS],
    full: u8,
}

impl Amounts {
    #[inline]
    pub(super) const fn new(full: u8, in_second: [u32; WORDS]) -> Self {
        Self { in_second, full }
    }

    /// Whether `amount` is in the set.
    ///
    /// ```
    /// let amounts = water_jugs::lookup(8, 9, 10).unwrap();
    /// assert!(amounts.contains(2) && !amounts.contains(3));
    /// ```
    #[inline]
    #[must_use]
    pub const fn contains(&self, amount: u8) -> bool {
        let Some(bit) = self.full.checked_sub(amount) else {
            return false;
        };
        let index = bit as usize / 32;
        index < WORDS && self.in_second[index] >> (bit % 32) & 1 != 0
    }

    /// How many amounts there are.
    ///
    /// ```
    /// assert_eq!(water_jugs::lookup(8, 9, 10).unwrap().len(), 5);
    /// ```
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        let (mut len, mut index) = (0, 0);
        while index < WORDS {
            len += self.in_second[index].count_ones();
            index += 1;
        }
        len as usize
    }

    /// Always `false`: the third jug can stay full, or fill the second.
    ///
    /// ```
    /// assert!(!water_jugs::lookup(1, 1, 1).unwrap().is_empty());
    /// ```
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        false
    }

    /// The least amount.
    ///
    /// ```
    /// assert_eq!(water_jugs::lookup(8, 9, 10).unwrap().first(), 1);
    /// ```
    #[inline]
    #[must_use]
    pub const fn first(&self) -> u8 {
        self.nearest(0)
    }

    /// The greatest amount, which is the capacity of the third jug.
    ///
    /// ```
    /// assert_eq!(water_jugs::lookup(8, 9, 10).unwrap().last(), 10);
    /// ```
    #[inline]
    #[must_use]
    pub const fn last(&self) -> u8 {
        self.full
    }

    /// The amount nearest to `wanted`. Of two equally near, the smaller.
    ///
    /// ```
    /// let amounts = water_jugs::lookup(8, 9, 10).unwrap(); // 1 2 8 9 10
    /// assert_eq!([5, 6, 9, 255].map(|wanted| amounts.nearest(wanted)), [2, 8, 9, 10]);
    /// ```
    #[must_use]
    pub const fn nearest(&self, wanted: u8) -> u8 {
        match (self.at_most(wanted), self.at_least(wanted)) {
            (Some(below), Some(above)) if wanted - below <= above - wanted => below,
            (_, Some(above)) => above,
            (_, None) => self.full,
        }
    }

    /// The greatest amount that is `limit` or less.
    ///
    /// ```
    /// let amounts = water_jugs::lookup(8, 9, 10).unwrap(); // 1 2 8 9 10
    /// assert_eq!([0, 7, 8].map(|limit| amounts.at_most(limit)), [None, Some(2), Some(8)]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn at_most(&self, limit: u8) -> Option<u8> {
        let bit = self.full.saturating_sub(limit);
        let (mut index, mut mask) = (bit as usize / 32, u32::MAX << (bit % 32));
        while index < WORDS {
            let word = self.in_second[index] & mask;
            if word != 0 {
                return Some(self.amount_at(index, word.trailing_zeros()));
            }
            (index, mask) = (index + 1, u32::MAX);
        }
        None
    }

    /// The least amount that is `limit` or more.
    ///
    /// ```
    /// let amounts = water_jugs::lookup(8, 9, 10).unwrap(); // 1 2 8 9 10
    /// assert_eq!([2, 3, 11].map(|limit| amounts.at_least(limit)), [Some(2), Some(8), None]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn at_least(&self, limit: u8) -> Option<u8> {
        let Some(bit) = self.full.checked_sub(limit) else {
            return None;
        };
        // No amount's bit is past `full`, so this starts inside the words, and wraps out of them.
        let (mut index, mut mask) = (bit as usize / 32, u32::MAX >> (31 - bit % 32));
        while index < WORDS {
            let word = self.in_second[index] & mask;
            if word != 0 {
                return Some(self.amount_at(index, 31 - word.leading_zeros()));
            }
            (index, mask) = (index.wrapping_sub(1), u32::MAX);
        }
        None
    }

    /// The amounts, ascending.
    ///
    /// ```
    /// let amounts = water_jugs::lookup(8, 9, 10).unwrap();
    /// assert!(amounts.iter().rev().eq([10, 9, 8, 2, 1]));
    /// ```
    #[inline]
    pub const fn iter(&self) -> AmountsIter {
        AmountsIter { left: *self, front: self.full as usize / 32, back: 0, remaining: self.len() }
    }

    #[inline]
    const fn amount_at(&self, word: usize, bit: u32) -> u8 {
        self.full - (word as u8 * 32 + bit as u8)
    }
}

impl fmt::Debug for Amounts {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self).finish()
    }
}

impl fmt::Display for Amounts {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::write_spaced(formatter, self.iter())
    }
}

impl IntoIterator for Amounts {
    type Item = u8;
    type IntoIter = AmountsIter;

    #[inline]
    fn into_iter(self) -> AmountsIter {
        self.iter()
    }
}

impl IntoIterator for &Amounts {
    type Item = u8;
    type IntoIter = AmountsIter;

    #[inline]
    fn into_iter(self) -> AmountsIter {
        self.iter()
    }
}

/// The iterator of [`Amounts::iter`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct AmountsIter {
    /// Each amount's bit is cleared as it is taken.
    left: Amounts,
    /// The words that each end has come to.
    front: usize,
    back: usize,
    remaining: usize,
}

impl AmountsIter {
    #[inline]
    fn take_bit(&mut self, index: usize, choose: impl Fn(u32) -> u32) -> Option<u8> {
        let word = self.left.in_second.get_mut(index)?;
        let bit = choose(*word);
        *word ^= 1 << bit;
        Some(self.left.amount_at(index, bit))
    }
}

impl Iterator for AmountsIter {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        self.remaining = self.remaining.checked_sub(1)?;
        while *self.left.in_second.get(self.front)? == 0 {
            self.front -= 1;
        }
        self.take_bit(self.front, |word| 31 - word.leading_zeros())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl DoubleEndedIterator for AmountsIter {
    #[inline]
    fn next_back(&mut self) -> Option<u8> {
        self.remaining = self.remaining.checked_sub(1)?;
        while *self.left.in_second.get(self.back)? == 0 {
            self.back += 1;
        }
        self.take_bit(self.back, u32::trailing_zeros)
    }
}

impl ExactSizeIterator for AmountsIter {}

impl FusedIterator for AmountsIter {}
