//! Answers for jugs of any size, with no table, no search and no memory from the caller.
//!
//! The amounts in the third jug are a *pattern* and its *echo*, as [the table's
//! guide](crate::guide::table) explains. The pattern's gaps have at most two lengths. It starts as
//! the multiples of the smaller jug, and is refined by cutting copies of the shorter gap off the
//! front of each longer one, until both are less than the *overlap*, `a + b - c`. That is Euclid's
//! algorithm, stopped early. Following one point through the cuts tells which gap it ends up in and
//! how many come before, which answers every question in O(log) divisions.

use core::{mem, num::NonZeroU64};

use crate::{Error, Solution, error::check_capacities};

/// Solves a puzzle of any size without the table, so a program that calls only this links none.
///
/// # Errors
/// [`Error::ZeroCapacity`], and nothing else.
///
/// ```
/// let solution = water_jugs::arithmetic::solve(1, u64::MAX, u64::MAX)?;
/// assert_eq!(solution.len(), 1 << 64);
/// # Ok::<(), water_jugs::Error>(())
/// ```
#[inline]
pub fn solve(a: u64, b: u64, c: u64) -> Result<Solution, Error> {
    check_capacities(a, b, c)?;
    let (first, second) = (a.min(c), b.min(c));
    let overlap = second.saturating_sub(c - first);
    let water = first.saturating_add(second).min(c);
    Ok(Solution::from_arithmetic(Puzzle {
        period: NonZeroU64::new(first.min(second)).unwrap_or(NonZeroU64::MIN),
        larger: first.max(second),
        overlap,
        least: c - second,
        unmoved: c - water,
        full: c,
    }))
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Puzzle {
    period: NonZeroU64,
    larger: u64,
    overlap: u64,
    /// Water that the other two jugs have no room for. The pattern starts at this amount.
    unmoved: u64,
    pub least: u64,
    pub full: u64,
}

/// One of the pattern's two kinds of gap.
#[derive(Clone, Copy, Debug)]
struct Gap {
    length: u64,
    per_period: u64,
    /// How many lie before the point being followed.
    passed: u64,
}

/// An amount's place in the pattern.
#[derive(Clone, Copy, Debug)]
struct Place {
    /// The gap that the amount lies in, and the other kind.
    gap: Gap,
    other: Gap,
    /// Whether `gap` is the kind that a period ends with.
    gap_ends_period: bool,
    /// How far into the gap the amount lies.
    offset: u64,
    echo: u64,
}

impl Puzzle {
    /// `amount` is at least `self.unmoved`.
    fn locate(&self, amount: u64) -> Place {
        let point = amount - self.unmoved;
        let mut long =
            Gap { length: self.period.get(), per_period: 1, passed: point / self.period };
        let mut short = Gap { length: self.larger % self.period, per_period: 0, passed: 0 };
        let mut offset = point % self.period;
        let (mut in_long, mut long_ends_period) = (true, true);

        while let Some(piece) = NonZeroU64::new(short.length) {
            let Some(excess) = long.length.checked_sub(self.overlap.max(short.length + 1)) else {
                break;
            };
            let cuts = excess / piece + 1;
            long.length -= cuts * short.length;
            short.per_period += cuts * long.per_period;
            short.passed += cuts * long.passed;
            if in_long {
                let passed = cuts.min(offset / piece);
                short.passed += passed;
                offset -= passed * short.length;
                in_long = passed == cuts;
            }
            mem::swap(&mut long, &mut short);
            in_long = !in_long;
            long_ends_period = !long_ends_period;
        }

        let (gap, other) = if in_long { (long, short) } else { (short, long) };
        let reach = long.length + short.length - self.overlap;
        Place {
            gap,
            other,
            gap_ends_period: in_long == long_ends_period,
            offset,
            // Only a pattern of equal gaps has a reach longer than they are.
            echo: reach.checked_rem(gap.length).unwrap_or(0),
        }
    }

    /// The amounts on either side of `wanted`, which is in `least..=full`. Both are `wanted` itself
    /// if it is an amount.
    pub fn around(&self, wanted: u64) -> (u64, u64) {
        let Place { gap, offset, echo, .. } = self.locate(wanted);
        let start = wanted - offset;
        if offset == 0 || offset == echo {
            (wanted, wanted)
        } else if offset < echo {
            (start, start + echo)
        } else {
            (start + echo, start + gap.length)
        }
    }

    /// Pattern and echo mirror each other, so the amounts can be counted from the pattern's start.
    /// That stretch ends on the pattern, at a full second jug, so each gap in it holds one echo.
    pub fn len(&self) -> u128 {
        let Place { gap, other, echo, .. } = self.locate(self.unmoved + (self.full - self.least));
        let gaps = u128::from(gap.passed + other.passed);
        1 + gaps + if echo == 0 { 0 } else { gaps }
    }

    pub fn iter(&self) -> Iter {
        Iter {
            low: self.least,
            high: self.full,
            remaining: self.len(),
            upward: Steps::new(self.locate(self.least)),
            downward: Steps::new(self.locate(self.unmoved)),
        }
    }
}

/// The distances from one amount to the next, in O(1) each.
#[derive(Clone, Debug)]
struct Steps {
    /// The gap that a period ends with, and the one that it starts with.
    closing: Gap,
    opening: Gap,
    /// As in Bresenham's line: it rises with each gap of one kind and falls with each of the other.
    balance: u64,
    echo: u64,
    on_echo: bool,
}

impl Steps {
    fn new(place: Place) -> Self {
        let (closing, opening) =
            if place.gap_ends_period { (place.gap, place.other) } else { (place.other, place.gap) };
        // The products can overflow, but the result is less than a period's gaps.
        let balance = (closing.per_period - 1)
            .wrapping_add(opening.passed.wrapping_mul(closing.per_period))
            .wrapping_sub(closing.passed.wrapping_mul(opening.per_period));
        Self { closing, opening, balance, echo: place.echo, on_echo: place.offset != 0 }
    }

    #[inline]
    fn next(&mut self) -> u64 {
        self.on_echo = !self.on_echo && self.echo != 0;
        if self.on_echo {
            self.echo
        } else if self.balance < self.opening.per_period {
            self.balance += self.closing.per_period;
            self.opening.length - self.echo
        } else {
            self.balance -= self.opening.per_period;
            self.closing.length - self.echo
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Iter {
    low: u64,
    high: u64,
    pub remaining: u128,
    upward: Steps,
    downward: Steps,
}

impl Iter {
    #[inline]
    pub fn next(&mut self) -> Option<u64> {
        self.remaining = self.remaining.checked_sub(1)?;
        let following = self.low.wrapping_add(self.upward.next());
        Some(mem::replace(&mut self.low, following))
    }

    #[inline]
    pub fn next_back(&mut self) -> Option<u64> {
        self.remaining = self.remaining.checked_sub(1)?;
        let following = self.high.wrapping_sub(self.downward.next());
        Some(mem::replace(&mut self.high, following))
    }
}
