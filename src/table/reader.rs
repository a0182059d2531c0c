//! The three questions that the table answers, for the library and for the build script's check.
//!
//! Each folds the puzzle three times and looks up the core that is left. They count in what the
//! *second* jug holds while the first is empty, which `src/guide/table.md` calls `t`.
//!
//! Every valid triple takes the same path. The bounds checks never fail on a table that the build
//! script accepted: they are there so that no panic is linked.

use super::{
    branchless::{Divisor, IS_64_BIT, highest_bit, if_less, lowest_bit, mask_if_less, min},
    fold::Puzzle,
    layout::{self, LEAD, WINDOW},
    processor::Word,
    repeat::{self, Bitset, Round},
};

pub struct Reader<'a> {
    pub max_capacity: u8,
    pub index: &'a [u16],
    pub answers: &'a [u8],
}

/// All that the whole answer depends on. Many triples share one.
#[derive(Clone, Copy, PartialEq)]
pub struct Key {
    puzzle: Puzzle,
    /// The most that the second jug ever holds.
    pub second: u32,
}

impl Reader<'_> {
    /// `None` if the table does not cover the triple.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn key(&self, a: u8, b: u8, c: u8) -> Option<Key> {
        let (a, b, c, max) = (a as u32, b as u32, c as u32, self.max_capacity as u32);
        let smaller = min(a, b);
        let larger = if_less(a, b, b, a);
        let puzzle = Puzzle::new(smaller, larger, c);
        if puzzle.x == 0 || larger > max || c > max {
            return None;
        }
        Some(Key { puzzle, second: min(b, c) })
    }

    /// Whether the third jug can hold `amount`.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn contains(&self, a: u8, b: u8, c: u8, amount: u8) -> Option<bool> {
        let Some(Key { mut puzzle, .. }) = self.key(a, b, c) else { return None };
        let mut t = (c as u32).wrapping_sub(amount as u32);
        // `outside` turns negative once `t` has been below zero or above a jug's capacity.
        let mut outside = t | (b as u32).wrapping_sub(t);
        unrolled!(fold in [1, 2, 3] {
            let x = self.fold(&mut puzzle, fold);
            t = x.remainder(t);
            outside |= puzzle.y.wrapping_sub(t);
        });
        // A point outside reads the table's padding, which is zero.
        let at = ((self.core(&puzzle) + t / 8) & !mask_if_less(outside, 0)) as usize;
        if at < self.answers.len() { Some(self.answers[at] >> (t % 8) & 1 != 0) } else { None }
    }

    /// The amount in the third jug that is nearest to `wanted`, or the smaller of two.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn nearest(&self, a: u8, b: u8, c: u8, wanted: u8) -> Option<u8> {
        let Some(Key { mut puzzle, .. }) = self.key(a, b, c) else { return None };
        let start = min(c as u32 - min(wanted as u32, c as u32), b as u32);
        let (mut t, mut down, mut up) = (start, 0, 0);
        unrolled!(fold in [1, 2, 3] {
            let x = self.fold(&mut puzzle, fold);
            t = x.remainder(t);
            // Past `y`, there is no member until the next copy starts at `x`. Then `t` moves down to
            // `y`, which is a member, so nothing more is added to either distance.
            let inside = min(puzzle.y, t);
            down += t - inside;
            up += if_less(puzzle.y, t, x.value - t, 0);
            t = inside;
        });
        let Some(in_core) = self.distances(self.core(&puzzle), t) else { return None };
        let (down, up) = (down + in_core.0, up + in_core.1);
        let moved = if_less(down, up, down.wrapping_neg(), up);
        Some((c as u32 - start).wrapping_sub(moved) as u8)
    }

    /// Puts everything that the second jug can hold in `set`, and returns whether the table had it.
    /// Unoptimised, returning the set would copy it in every frame on the way.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn all(&self, key: &Key, set: &mut Bitset) -> bool {
        const UNSET: Round = Round { c: 0, period: 0 };
        let rounds = &mut [UNSET, UNSET, UNSET];
        let Some(core) = self.fold_to_core(key, rounds) else { return false };
        repeat::unfold(core, rounds, key.second, set);
        true
    }

    /// Returns the core's answer, and fills `rounds` with how to undo the folds, the last first.
    #[cfg_attr(not(unoptimised), inline(always))]
    const fn fold_to_core(&self, key: &Key, rounds: &mut [Round; 3]) -> Option<u64> {
        let mut puzzle = key.puzzle;
        unrolled!(fold in [1, 2, 3] {
            let x = self.fold(&mut puzzle, fold);
            rounds[3 - fold as usize] = Round { c: puzzle.c, period: x.value };
        });
        self.bits(self.core(&puzzle))
    }

    /// Makes the first, second or third fold, and returns the period that it divided by.
    #[cfg_attr(not(unoptimised), inline(always))]
    const fn fold(&self, puzzle: &mut Puzzle, fold: u8) -> Divisor {
        // Before the first fold no jug is empty, and after it none holds more than 100.
        let value = if fold == 1 { puzzle.x } else { puzzle.period() };
        let period = Divisor { value, reciprocal: self.number(value as usize), is_small: fold > 1 };
        puzzle.fold(&period);
        period
    }

    /// Where the answer of a core starts. Bits above its `y` belong to other cores.
    #[cfg_attr(not(unoptimised), inline(always))]
    const fn core(&self, &Puzzle { x, y, c }: &Puzzle) -> u32 {
        self.number(layout::row(self.max_capacity, x, y))
            + (c - y).wrapping_mul(layout::answer_bytes(y))
    }

    /// How far it is down and up from `t` to a member, in the answer that starts at `core`.
    ///
    /// A small processor looks only 16 bits each way, and gives 16 where it finds nothing. That is
    /// enough to find the nearer member, since no gap in a core is longer than 28.
    #[cfg_attr(not(unoptimised), inline(always))]
    const fn distances(&self, core: u32, t: u32) -> Option<(u32, u32)> {
        if IS_64_BIT {
            // The `min` changes no value. It lets the compiler drop a bounds test, with which this
            // took twice as long on an AMD Zen 3.
            let core = min(core, self.answers.len().saturating_sub(WINDOW) as u32);
            let Some(bits) = self.bits(core) else { return None };
            let down = highest_bit(bits.wrapping_shl(!t) as Word) ^ 63;
            return Some((down, lowest_bit(bits.wrapping_shr(t) as Word)));
        }
        let Some(bits) = self.bits(core + t / 8 - LEAD) else { return None };
        let around = bits as u32 >> (t % 8) | ((bits >> 32) as u32) << 24 << (8 - t % 8);
        let down = 16 - highest_bit((around & 0x1_ffff | 1) as Word);
        Some((down, lowest_bit((around >> 16 | 1 << 16) as Word)))
    }

    /// The index's length is a power of two, so the mask keeps any place in bounds without a test.
    #[cfg_attr(not(unoptimised), inline(always))]
    const fn number(&self, place: usize) -> u32 {
        let place = place & self.index.len().wrapping_sub(1);
        if place < self.index.len() { self.index[place] as u32 } else { 0 }
    }

    /// The [`WINDOW`] bytes from `start` on, the first in the lowest bits.
    #[cfg_attr(not(unoptimised), inline(always))]
    const fn bits(&self, start: u32) -> Option<u64> {
        let (start, len) = (start as usize, self.answers.len());
        if len < WINDOW || start > len - WINDOW {
            return None;
        }
        let bytes = self.answers;
        Some(u64::from_le_bytes([
            bytes[start],
            bytes[start + 1],
            bytes[start + 2],
            bytes[start + 3],
            bytes[start + 4],
            bytes[start + 5],
            bytes[start + 6],
            bytes[start + 7],
        ]))
    }
}
