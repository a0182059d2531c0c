//! The answer for jugs of any size, whichever solver gave it.

use core::{fmt, iter::FusedIterator};

use crate::{Amounts, AmountsIter, Error, arithmetic, lookup};

/// Solves a puzzle of any size: from the table where it can, else by [`arithmetic::solve`].
///
/// # Errors
/// [`Error::ZeroCapacity`], and nothing else.
///
/// ```
/// assert_eq!(water_jugs::solve(8, 9, 10)?.to_string(), "1 2 8 9 10");
/// assert_eq!(water_jugs::solve(800, 900, 1000)?.to_string(), "100 200 800 900 1000");
/// # Ok::<(), water_jugs::Error>(())
/// ```
#[inline]
pub fn solve(a: u64, b: u64, c: u64) -> Result<Solution, Error> {
    match lookup(narrow(a), narrow(b), narrow(c)) {
        Some(amounts) => Ok(Solution(Source::Table(amounts))),
        None => arithmetic::solve(a, b, c),
    }
}

/// Neither the table nor its answers reach 255, so that can stand for anything larger.
#[inline]
fn narrow(litres: u64) -> u8 {
    u8::try_from(litres).unwrap_or(u8::MAX)
}

/// The amounts that the third jug can hold while the first is empty. See [`solve`].
///
/// There can be 2⁶⁴ of them, so they are never stored: each method takes time logarithmic in the
/// capacities at most. `Display` writes them all, ascending, with single spaces. To compare two
/// solutions, use `left.iter().eq(right)`.
#[derive(Clone, Copy, Debug)]
pub struct Solution(Source);

#[derive(Clone, Copy, Debug)]
enum Source {
    Table(Amounts),
    Arithmetic(arithmetic::Puzzle),
}

impl Solution {
    #[inline]
    pub(crate) fn from_arithmetic(puzzle: arithmetic::Puzzle) -> Self {
        Self(Source::Arithmetic(puzzle))
    }

    /// Whether the table gave this answer.
    ///
    /// ```
    /// assert!(water_jugs::solve(8, 9, 10)?.is_from_table());
    /// assert!(!water_jugs::solve(8, 9, 201)?.is_from_table());
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub fn is_from_table(&self) -> bool {
        matches!(self.0, Source::Table(_))
    }

    /// Whether `amount` is one of the amounts.
    ///
    /// ```
    /// let solution = water_jugs::solve(800, 900, 1000)?;
    /// assert!(solution.contains(200) && !solution.contains(300));
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn contains(&self, amount: u64) -> bool {
        match &self.0 {
            Source::Table(amounts) => amounts.contains(narrow(amount)),
            Source::Arithmetic(_) => self.at_most(amount) == Some(amount),
        }
    }

    /// How many amounts there are.
    ///
    /// ```
    /// assert_eq!(water_jugs::solve(1, u64::MAX, u64::MAX)?.len(), 1 << 64);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub fn len(&self) -> u128 {
        match &self.0 {
            Source::Table(amounts) => amounts.len() as u128,
            Source::Arithmetic(puzzle) => puzzle.len(),
        }
    }

    /// Always `false`: the third jug can stay full, or fill the second.
    ///
    /// ```
    /// assert!(!water_jugs::solve(1, 1, 1)?.is_empty());
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub fn is_empty(&self) -> bool {
        false
    }

    /// The least amount.
    ///
    /// ```
    /// assert_eq!(water_jugs::solve(800, 900, 1000)?.first(), 100);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub fn first(&self) -> u64 {
        match &self.0 {
            Source::Table(amounts) => amounts.first().into(),
            Source::Arithmetic(puzzle) => puzzle.least,
        }
    }

    /// The greatest amount, which is the capacity of the third jug.
    ///
    /// ```
    /// assert_eq!(water_jugs::solve(800, 900, 1000)?.last(), 1000);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub fn last(&self) -> u64 {
        match &self.0 {
            Source::Table(amounts) => amounts.last().into(),
            Source::Arithmetic(puzzle) => puzzle.full,
        }
    }

    /// The amount nearest to `wanted`. Of two equally near, the smaller.
    ///
    /// ```
    /// let solution = water_jugs::solve(800, 900, 1000)?; // 100 200 800 900 1000
    /// assert_eq!([0, 500, 501].map(|wanted| solution.nearest(wanted)), [100, 200, 800]);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub fn nearest(&self, wanted: u64) -> u64 {
        let (below, above) = self.around(wanted);
        if wanted.abs_diff(below) <= wanted.abs_diff(above) { below } else { above }
    }

    /// The greatest amount that is `limit` or less.
    ///
    /// ```
    /// let solution = water_jugs::solve(800, 900, 1000)?; // 100 200 800 900 1000
    /// assert_eq!([99, 799].map(|limit| solution.at_most(limit)), [None, Some(200)]);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub fn at_most(&self, limit: u64) -> Option<u64> {
        Some(self.around(limit).0).filter(|&below| below <= limit)
    }

    /// The least amount that is `limit` or more.
    ///
    /// ```
    /// let solution = water_jugs::solve(800, 900, 1000)?; // 100 200 800 900 1000
    /// assert_eq!([201, 1001].map(|limit| solution.at_least(limit)), [Some(800), None]);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub fn at_least(&self, limit: u64) -> Option<u64> {
        Some(self.around(limit).1).filter(|&above| above >= limit)
    }

    /// The amounts, ascending. Each takes constant time, from either end.
    ///
    /// ```
    /// let solution = water_jugs::solve(1, u64::MAX, u64::MAX)?;
    /// assert!(solution.iter().take(3).eq([0, 1, 2]));
    /// assert_eq!(solution.iter().next_back(), Some(u64::MAX));
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[inline]
    pub fn iter(&self) -> SolutionIter {
        SolutionIter(match &self.0 {
            Source::Table(amounts) => SourceIter::Table(amounts.iter()),
            Source::Arithmetic(puzzle) => SourceIter::Arithmetic(puzzle.iter()),
        })
    }

    /// The amounts on either side of `wanted`. Where one side has none, both are from the other.
    fn around(&self, wanted: u64) -> (u64, u64) {
        let wanted = wanted.max(self.first()).min(self.last());
        match &self.0 {
            Source::Table(amounts) => (
                amounts.at_most(narrow(wanted)).map_or(wanted, u64::from),
                amounts.at_least(narrow(wanted)).map_or(wanted, u64::from),
            ),
            Source::Arithmetic(puzzle) => puzzle.around(wanted),
        }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::write_spaced(formatter, self.iter())
    }
}

impl IntoIterator for Solution {
    type Item = u64;
    type IntoIter = SolutionIter;

    #[inline]
    fn into_iter(self) -> SolutionIter {
        self.iter()
    }
}

impl IntoIterator for &Solution {
    type Item = u64;
    type IntoIter = SolutionIter;

    #[inline]
    fn into_iter(self) -> SolutionIter {
        self.iter()
    }
}

/// The iterator of [`Solution::iter`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct SolutionIter(SourceIter);

#[derive(Clone, Debug)]
enum SourceIter {
    Table(AmountsIter),
    Arithmetic(arithmetic::Iter),
}

impl Iterator for SolutionIter {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        match &mut self.0 {
            SourceIter::Table(amounts) => amounts.next().map(u64::from),
            SourceIter::Arithmetic(amounts) => amounts.next(),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let exact = match &self.0 {
            SourceIter::Table(amounts) => Some(amounts.len()),
            SourceIter::Arithmetic(amounts) => usize::try_from(amounts.remaining).ok(),
        };
        (exact.unwrap_or(usize::MAX), exact)
    }
}

impl DoubleEndedIterator for SolutionIter {
    #[inline]
    fn next_back(&mut self) -> Option<u64> {
        match &mut self.0 {
            SourceIter::Table(amounts) => amounts.next_back().map(u64::from),
            SourceIter::Arithmetic(amounts) => amounts.next_back(),
        }
    }
}

impl FusedIterator for SolutionIter {}
