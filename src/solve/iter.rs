//! Lists the amounts of a solution, whichever solver gave it.

use core::{fmt, iter::FusedIterator, iter::from_fn};

use crate::{AmountsIter, arithmetic::iter::Iter, ascending, text};

/// The iterator of [`Solution::iter`](crate::Solution::iter).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct SolutionIter(pub(super) SourceIter);

/// `repr(C)` gives it a tag of its own. A tag that hides in a field which every step writes would keep
/// the compiler from moving the `match` out of a loop.
#[derive(Clone)]
#[repr(C)]
pub(super) enum SourceIter {
    Table(AmountsIter),
    Arithmetic(Iter),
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

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        match &self.0 {
            SourceIter::Table(amounts) => amounts.size_hint(),
            SourceIter::Arithmetic(amounts) => amounts.size_hint(),
        }
    }

    fn nth(&mut self, skipped: usize) -> Option<u64> {
        match &mut self.0 {
            SourceIter::Table(amounts) => amounts.nth(skipped).map(u64::from),
            SourceIter::Arithmetic(amounts) => amounts.nth(skipped),
        }
    }

    #[inline]
    fn fold<B, F: FnMut(B, u64) -> B>(self, start: B, step: F) -> B {
        match self.0 {
            SourceIter::Table(amounts) => amounts.map(u64::from).fold(start, step),
            SourceIter::Arithmetic(mut amounts) => from_fn(|| amounts.next()).fold(start, step),
        }
    }

    ascending::shortcuts!();
}

impl DoubleEndedIterator for SolutionIter {
    #[inline]
    fn next_back(&mut self) -> Option<u64> {
        match &mut self.0 {
            SourceIter::Table(amounts) => amounts.next_back().map(u64::from),
            SourceIter::Arithmetic(amounts) => amounts.next_back(),
        }
    }

    fn nth_back(&mut self, skipped: usize) -> Option<u64> {
        match &mut self.0 {
            SourceIter::Table(amounts) => amounts.nth_back(skipped).map(u64::from),
            SourceIter::Arithmetic(amounts) => amounts.nth_back(skipped),
        }
    }
}

impl FusedIterator for SolutionIter {}

impl fmt::Debug for SolutionIter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::debug_list(formatter, self.clone())
    }
}
