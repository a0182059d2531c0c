//! The set that a search returns.

use core::{
    fmt,
    iter::{Enumerate, FusedIterator},
    slice,
};

use crate::{ascending, text};

/// The amounts that [`solve`](super::solve) found, read from the memory that it was lent.
///
/// `Display` writes them ascending, with single spaces.
#[derive(Clone, Copy)]
pub struct Reached<'a> {
    /// One for each amount from `least` up, not zero if it was reached.
    slots: &'a [u8],
    least: u64,
    len: usize,
}

impl<'a> Reached<'a> {
    #[inline]
    pub(super) fn new(slots: &'a [u8], least: u64, len: usize) -> Self {
        Self { slots, least, len }
    }

    /// Whether `amount` is one of the amounts.
    ///
    /// # Examples
    /// ```
    /// assert!(water_jugs::bfs::solve(8, 9, 10, &mut [0; 36])?.contains(2));
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn contains(&self, amount: u64) -> bool {
        let index = amount.checked_sub(self.least).and_then(|index| usize::try_from(index).ok());
        index.and_then(|index| self.slots.get(index)).is_some_and(is_reached)
    }

    /// How many amounts there are.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(water_jugs::bfs::solve(8, 9, 10, &mut [0; 36])?.len(), 5);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Always `false`: the third jug can stay full, or fill the second.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        false
    }

    /// The least amount.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(water_jugs::bfs::solve(8, 9, 10, &mut [0; 36])?.first(), 1);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub fn first(&self) -> u64 {
        self.least
    }

    /// The greatest amount, which is the capacity of the third jug.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(water_jugs::bfs::solve(8, 9, 10, &mut [0; 36])?.last(), 10);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub fn last(&self) -> u64 {
        self.least + (self.slots.len() as u64).saturating_sub(1)
    }

    /// The amount nearest to `wanted`. Of two equally near, the smaller.
    ///
    /// # Examples
    /// ```
    /// let mut memory = [0; 36];
    /// let reached = water_jugs::bfs::solve(8, 9, 10, &mut memory)?; // 1 2 8 9 10
    /// assert_eq!([5, 6].map(|wanted| reached.nearest(wanted)), [2, 8]);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub fn nearest(&self, wanted: u64) -> u64 {
        let Some(below) = self.at_most(wanted) else { return self.first() };
        let Some(above) = self.at_least(wanted) else { return below };
        ascending::nearer(&[below, wanted, above])
    }

    /// The greatest amount that is `limit` or less.
    ///
    /// # Examples
    /// ```
    /// let mut memory = [0; 36];
    /// let reached = water_jugs::bfs::solve(8, 9, 10, &mut memory)?; // 1 2 8 9 10
    /// assert_eq!([0, 7].map(|limit| reached.at_most(limit)), [None, Some(2)]);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub fn at_most(&self, limit: u64) -> Option<u64> {
        let end = limit.min(self.last()).checked_sub(self.least)? as usize;
        let index = self.slots.get(..=end)?.iter().rposition(is_reached)?;
        Some(self.least + index as u64)
    }

    /// The least amount that is `limit` or more.
    ///
    /// # Examples
    /// ```
    /// let mut memory = [0; 36];
    /// let reached = water_jugs::bfs::solve(8, 9, 10, &mut memory)?; // 1 2 8 9 10
    /// assert_eq!([3, 11].map(|limit| reached.at_least(limit)), [Some(8), None]);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub fn at_least(&self, limit: u64) -> Option<u64> {
        let start = usize::try_from(limit.saturating_sub(self.least)).ok()?;
        let skipped = self.slots.get(start..)?.iter().position(is_reached)?;
        Some(self.least + (start + skipped) as u64)
    }

    /// The amounts, ascending.
    ///
    /// # Examples
    /// ```
    /// assert!(water_jugs::bfs::solve(8, 9, 10, &mut [0; 36])?.iter().eq([1, 2, 8, 9, 10]));
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[inline]
    pub fn iter(&self) -> ReachedIter<'a> {
        ReachedIter { slots: self.slots.iter().enumerate(), least: self.least, remaining: self.len }
    }
}

#[inline]
fn is_reached(slot: &u8) -> bool {
    *slot != 0
}

ascending::set_traits!(Reached<'a>, ReachedIter<'a>, 'a);

/// The iterator of [`Reached::iter`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct ReachedIter<'a> {
    slots: Enumerate<slice::Iter<'a, u8>>,
    least: u64,
    remaining: usize,
}

impl Iterator for ReachedIter<'_> {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        self.remaining = self.remaining.checked_sub(1)?;
        let (index, _) = self.slots.find(|(_, slot)| is_reached(slot))?;
        Some(self.least + index as u64)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }

    ascending::shortcuts!();
}

impl DoubleEndedIterator for ReachedIter<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<u64> {
        self.remaining = self.remaining.checked_sub(1)?;
        let (index, _) = self.slots.rfind(|(_, slot)| is_reached(slot))?;
        Some(self.least + index as u64)
    }
}

impl ExactSizeIterator for ReachedIter<'_> {
    #[inline]
    fn len(&self) -> usize {
        self.remaining
    }
}

impl FusedIterator for ReachedIter<'_> {}

impl fmt::Debug for ReachedIter<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::debug_list(formatter, self.clone())
    }
}
