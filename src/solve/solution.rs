//! The answer for jugs of any size, whichever solver gave it.

use super::{SolutionIter, iter::SourceIter, narrow};
use crate::{Amounts, arithmetic::answer::Answer, ascending, length::Length};

/// The amounts that the third jug can hold while the first is empty. See [`solve`](crate::solve).
///
/// There can be 2⁶⁴ of them, so they are never stored: each method takes time logarithmic in the
/// capacities at most. `Display` writes them all, ascending, with single spaces.
///
/// # Comparing two solutions
/// There is no `==`, since different jugs can have the same amounts, and only listing them shows it.
/// Compare the iterators. That stops at the first difference, but lists equal solutions to the end,
/// so check `len` first if they may be huge.
/// ```
/// use water_jugs::{Solution, solve};
///
/// let same = |left: Solution, right: Solution| left.len() == right.len() && left.iter().eq(right);
/// assert!(same(solve(1, 500, 1000)?, solve(3, 500, 1000)?));
/// assert!(!same(solve(1, 500, 1000)?, solve(1, 500, 1001)?));
/// # Ok::<(), water_jugs::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Solution(Source);

/// With `repr(C)`, the words of both kinds line up. Otherwise the compiler stores them in halves and
/// loads them whole, which stalls a desktop processor for as long as a short list takes.
#[derive(Clone, Copy)]
#[repr(C)]
enum Source {
    Table(Amounts),
    Arithmetic(Answer),
}

impl Solution {
    #[inline]
    pub(crate) const fn from_table(amounts: Amounts) -> Self {
        Self(Source::Table(amounts))
    }

    #[inline]
    pub(crate) const fn from_arithmetic(answer: Answer) -> Self {
        Self(Source::Arithmetic(answer))
    }

    /// Whether the table gave this answer.
    ///
    /// # Examples
    /// ```
    /// assert!(water_jugs::solve(8, 9, 10)?.is_from_table());
    /// assert!(!water_jugs::solve(8, 9, 201)?.is_from_table());
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub const fn is_from_table(&self) -> bool {
        matches!(self.0, Source::Table(_))
    }

    /// Whether `amount` is one of the amounts.
    ///
    /// # Examples
    /// ```
    /// let solution = water_jugs::solve(800, 900, 1000)?;
    /// assert!(solution.contains(200) && !solution.contains(300));
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn contains(&self, amount: u64) -> bool {
        match &self.0 {
            Source::Table(amounts) => amounts.contains(narrow(amount)),
            Source::Arithmetic(answer) => answer.contains(amount),
        }
    }

    /// How many amounts there are.
    ///
    /// On AVR this is a `u64`, which stops at `u64::MAX`.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(water_jugs::solve(1, u64::MAX, u64::MAX)?.len(), 1 << 64);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub const fn len(&self) -> Length {
        match &self.0 {
            Source::Table(amounts) => amounts.len() as Length,
            Source::Arithmetic(answer) => answer.len(),
        }
    }

    /// Always `false`: the third jug can stay full, or fill the second.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        false
    }

    /// The least amount.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(water_jugs::solve(800, 900, 1000)?.first(), 100);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub const fn first(&self) -> u64 {
        match &self.0 {
            Source::Table(amounts) => amounts.first() as u64,
            Source::Arithmetic(answer) => answer.least(),
        }
    }

    /// The greatest amount, which is the capacity of the third jug.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(water_jugs::solve(800, 900, 1000)?.last(), 1000);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub const fn last(&self) -> u64 {
        match &self.0 {
            Source::Table(amounts) => amounts.last() as u64,
            Source::Arithmetic(answer) => answer.full,
        }
    }

    /// The amount nearest to `wanted`. Of two equally near, the smaller.
    ///
    /// # Examples
    /// ```
    /// let solution = water_jugs::solve(800, 900, 1000)?; // 100 200 800 900 1000
    /// assert_eq!([0, 500, 501].map(|wanted| solution.nearest(wanted)), [100, 200, 800]);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn nearest(&self, wanted: u64) -> u64 {
        let (below, above) = self.around(wanted);
        ascending::nearer(&[below, wanted, above])
    }

    /// The greatest amount that is `limit` or less.
    ///
    /// # Examples
    /// ```
    /// let solution = water_jugs::solve(800, 900, 1000)?; // 100 200 800 900 1000
    /// assert_eq!([99, 799].map(|limit| solution.at_most(limit)), [None, Some(200)]);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub const fn at_most(&self, limit: u64) -> Option<u64> {
        if limit >= self.first() { Some(self.around(limit).0) } else { None }
    }

    /// The least amount that is `limit` or more.
    ///
    /// # Examples
    /// ```
    /// let solution = water_jugs::solve(800, 900, 1000)?; // 100 200 800 900 1000
    /// assert_eq!([201, 1001].map(|limit| solution.at_least(limit)), [Some(800), None]);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub const fn at_least(&self, limit: u64) -> Option<u64> {
        if limit <= self.last() { Some(self.around(limit).1) } else { None }
    }

    /// The amounts, ascending. Each takes constant time, from either end.
    ///
    /// The iterator's `count`, `last`, `min`, `max`, `is_sorted`, `nth` and `nth_back` list nothing.
    /// A `count` too large for a `usize` is `usize::MAX`.
    ///
    /// # Examples
    /// ```
    /// let solution = water_jugs::solve(1, u64::MAX, u64::MAX)?;
    /// assert!(solution.iter().take(3).eq([0, 1, 2]));
    /// assert_eq!(solution.iter().next_back(), Some(u64::MAX));
    /// assert!(solution.iter().is_sorted());
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn iter(&self) -> SolutionIter {
        SolutionIter(match &self.0 {
            Source::Table(amounts) => SourceIter::Table(amounts.iter()),
            Source::Arithmetic(answer) => SourceIter::Arithmetic(answer.iter()),
        })
    }

    /// The amounts on either side of `wanted`. Where one side has none, both are from the other.
    #[inline]
    const fn around(&self, wanted: u64) -> (u64, u64) {
        match &self.0 {
            Source::Table(amounts) => {
                let (below, above) = amounts.around(narrow(wanted));
                (below as u64, above as u64)
            }
            Source::Arithmetic(answer) => answer.around(wanted),
        }
    }
}

impl From<Amounts> for Solution {
    #[inline]
    fn from(amounts: Amounts) -> Self {
        Self::from_table(amounts)
    }
}

ascending::set_traits!(Solution, SolutionIter);
