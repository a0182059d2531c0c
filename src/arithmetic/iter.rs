//! Lists the amounts from either end, in constant time for each.
//!
//! The pattern reads the same from both ends, so both ends of the list walk up it.

use super::{answer::Answer, blocks::Place, fold::Puzzle};
use crate::length::{self, Length};

/// Below this many, stepping over amounts is quicker than seeking.
const FEWEST_SOUGHT: usize = 256;

#[derive(Clone)]
pub struct Iter {
    puzzle: Puzzle,
    full: u64,
    /// How many amounts follow the next one, or `None` if there is no next one.
    after_next: Option<u64>,
    /// At the amount `full - (puzzle.c - t)`.
    front: Cursor,
    /// At the amount `full - t`.
    back: Cursor,
}

impl Iter {
    /// Inlined with its callers, the state can stay in registers, and `.ci/listing` shows the cost where it
    /// does not. AVR and unoptimised builds are the exceptions, for the reasons in `contributing.md`.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(any(unoptimised, target_arch = "avr")), inline(always))]
    pub(super) const fn new(answer: &Answer) -> Self {
        let puzzle = answer.puzzle;
        let front = Cursor::at(puzzle.c - answer.second, puzzle);
        let back = front.rewound();
        Self { puzzle, full: answer.full, after_next: Some(answer.after_the_least()), front, back }
    }

    #[inline]
    pub fn next(&mut self) -> Option<u64> {
        self.after_next = self.after_next?.checked_sub(1);
        Some(self.full - self.puzzle.c + self.front.step())
    }

    #[inline]
    pub fn next_back(&mut self) -> Option<u64> {
        self.after_next = self.after_next?.checked_sub(1);
        Some(self.full - self.back.step())
    }

    #[inline]
    pub fn size_hint(&self) -> (usize, Option<usize>) {
        length::size_hint(len(self.after_next))
    }

    pub fn nth(&mut self, skipped: usize) -> Option<u64> {
        self.discard(skipped)?;
        self.front.skip(skipped, self.puzzle);
        self.next()
    }

    pub fn nth_back(&mut self, skipped: usize) -> Option<u64> {
        self.discard(skipped)?;
        self.back.skip(skipped, self.puzzle);
        self.next_back()
    }

    /// `None` if that leaves no amount.
    fn discard(&mut self, count: usize) -> Option<()> {
        self.after_next = self.after_next?.checked_sub(count as u64);
        self.after_next.map(drop)
    }
}

/// The length of a list in which so many amounts follow the first.
#[inline]
pub const fn len(after_first: Option<u64>) -> Length {
    let Some(others) = after_first else { return 0 };
    length::of_65_bits(others.wrapping_add(1), others == u64::MAX)
}

/// A member of the pattern, and what it takes to find the next.
#[derive(Clone)]
struct Cursor {
    t: u64,
    is_on_inner: bool,
    inner: u64,
    /// For the closing and the leading kind of block: its length, and how many a period has.
    lengths: [u64; 2],
    per_period: [u64; 2],
    /// The two kinds are spread as evenly as can be, like the steps of Bresenham's line. This rises
    /// with each leading block and falls with each closing one, and stays below a period's blocks.
    balance: u64,
}

impl Cursor {
    /// `t` is a member.
    #[inline]
    const fn at(t: u64, puzzle: Puzzle) -> Self {
        let Place { closing, leading, offset, inner } = Place::of(t, puzzle);
        // The products can overflow, but the result cannot.
        let balance = (closing.per_period - 1)
            .wrapping_add(leading.passed.wrapping_mul(closing.per_period))
            .wrapping_sub(closing.passed.wrapping_mul(leading.per_period));
        Self {
            t,
            is_on_inner: offset != 0,
            inner,
            lengths: [closing.length, leading.length],
            per_period: [closing.per_period, leading.per_period],
            balance,
        }
    }

    /// The same as `Self::at(0, puzzle)`, with no folds.
    #[inline]
    const fn rewound(&self) -> Self {
        Self { t: 0, is_on_inner: false, balance: self.per_period[0] - 1, ..*self }
    }

    /// Returns this member, and moves to the next. Past the last one, `t` may wrap.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    fn step(&mut self) -> u64 {
        let [closing, leading] = self.per_period;
        self.is_on_inner = !self.is_on_inner && self.inner != 0;
        let distance = if self.is_on_inner {
            self.inner
        } else if self.balance < leading {
            self.balance += closing;
            self.lengths[1] - self.inner
        } else {
            self.balance -= leading;
            self.lengths[0] - self.inner
        };
        let t = self.t;
        self.t = t.wrapping_add(distance);
        t
    }

    /// Moves on by `count` members, which the pattern must have.
    #[cfg_attr(target_arch = "avr", inline(never))]
    fn skip(&mut self, count: usize, puzzle: Puzzle) {
        if count < FEWEST_SOUGHT {
            (0..count).for_each(|_| _ = self.step());
            return;
        }
        let members_to = |t| Place::of(t, puzzle).members_so_far();
        let wanted = members_to(self.t) + count as u64;
        // There are too few members up to `low`, and enough up to `high`.
        let (mut low, mut high) = (self.t, puzzle.c);
        while high - low > 1 {
            let middle = low + (high - low) / 2;
            if members_to(middle) < wanted { low = middle } else { high = middle }
        }
        *self = Self::at(high, puzzle);
    }
}
