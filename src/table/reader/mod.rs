//! The questions that the table answers. The library and the build script both compile this folder.
//!
//! Each question folds the puzzle and looks up the core that is left. They count in what the
//! *second* jug holds while the first is empty, which `src/guide/table.md` calls `t`.
//!
//! Every valid triple takes the same path. The bounds checks never fail on a table that the build
//! script accepted: they are there so that no panic is linked. For the same reason the arithmetic
//! wraps, so that overflow checks add nothing.

mod fold;
pub mod layout;
pub mod repeat;

use crate::{
    one_path::{
        bits::{down_to_a_bit, highest_bit, lowest_bit},
        branchless::{if_less, mask_if_less, min, sorted, unless_less},
        products::{Divisor, small_product},
        unrolled,
    },
    processor::{IS_64_BIT, Word},
};
use fold::SmallPuzzle;
use layout::{LEAD, MOST_FOLDS, Shape, WINDOW, largest_y};
use repeat::{Bitset, Round, Rounds};

pub struct Reader<'a> {
    pub shape: Shape,
    pub reciprocals: &'a [u16],
    pub rows: &'a [u16],
    pub answers: &'a [u8],
}

/// All that the whole answer depends on. Many triples share one.
#[derive(Clone, Copy, PartialEq)]
pub struct Key {
    pub puzzle: SmallPuzzle,
    /// The most that the second jug ever holds.
    pub second: u32,
}

/// Folds `$puzzle` down to its core. After each fold, `$body` sees its number and its period.
macro_rules! each_fold {
    ($reader:ident, $puzzle:ident, $t:expr, |$fold:ident, $period:ident| $body:block) => {
        unrolled!($fold in [1, 2, 3, 4, 5, 6] {
            if $fold <= $reader.shape.folds {
                let $period = $reader.fold(&mut $puzzle, $t, $fold);
                $body
            }
        });
    };
}

impl Reader<'_> {
    /// `None` if the table does not cover the triple.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn key(&self, a: u8, b: u8, c: u8) -> Option<Key> {
        let (a, b, c, max) = (a as u32, b as u32, c as u32, self.shape.max_capacity as u32);
        let (smaller, larger) = sorted(a, b);
        let puzzle = SmallPuzzle::new(smaller, larger, c);
        if puzzle.x == 0 || larger > max || c > max {
            return None;
        }
        Some(Key { puzzle, second: min(b, c) })
    }

    /// Whether the third jug can hold `amount`.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn contains(&self, a: u8, b: u8, c: u8, amount: u8) -> Option<bool> {
        let Some(Key { mut puzzle, .. }) = self.key(a, b, c) else { return None };
        let wanted = (c as u32).wrapping_sub(amount as u32);
        // `outside` turns negative once `t` has been below zero or above a jug's capacity.
        let (mut t, mut outside) = (wanted as u8 as u32, wanted | (b as u32).wrapping_sub(wanted));
        each_fold!(self, puzzle, Some(&mut t), |fold, _period| {
            outside |= puzzle.y.wrapping_sub(t);
        });
        let Some(core) = self.core(&puzzle, t) else { return None };
        // A point outside reads the answers' padding, which is zero.
        let at = (core.wrapping_add(t / 8) & !mask_if_less(outside, 0)) as usize;
        if at < self.answers.len() { Some(self.answers[at] >> (t % 8) & 1 != 0) } else { None }
    }

    /// The amount in the third jug that is nearest to `wanted`, or the smaller of two.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn nearest(&self, a: u8, b: u8, c: u8, wanted: u8) -> Option<u8> {
        let Some(Key { mut puzzle, .. }) = self.key(a, b, c) else { return None };
        let start = closest_point(b, c, wanted);
        let (mut t, mut down, mut up) = (start, 0u32, 0u32);
        each_fold!(self, puzzle, Some(&mut t), |fold, period| {
            // Past `y`, there is no member until the next copy starts. Then `t` moves down to `y`,
            // which is a member, so nothing more is added to either distance.
            up = up.wrapping_add(if_less(puzzle.y, t, period.value.wrapping_sub(t), 0));
            let inside = min(puzzle.y, t);
            down = down.wrapping_add(t.wrapping_sub(inside));
            t = inside;
        });
        let Some(core) = self.core(&puzzle, down | up) else { return None };
        let Some(in_core) = self.distances(core, t) else { return None };
        let (down, up) = (down.wrapping_add(in_core.0), up.wrapping_add(in_core.1));
        let moved = if_less(down, up, down.wrapping_neg(), up);
        Some((c as u32).wrapping_sub(start).wrapping_sub(moved) as u8)
    }

    /// The greatest amount in the third jug that is `limit` or less.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn at_most(&self, a: u8, b: u8, c: u8, limit: u8) -> Option<Option<u8>> {
        let Some(Key { puzzle, .. }) = self.key(a, b, c) else { return None };
        let t = closest_point(b, c, limit);
        // The pattern reads the same from both ends, so the way up is its mirror image's way down.
        let Some(up) = self.down(puzzle, puzzle.c.wrapping_sub(t)) else { return None };
        let amount = (c as u32).wrapping_sub(t).wrapping_sub(up);
        Some(unless_less(limit as u32, amount, amount as u8))
    }

    /// The least amount in the third jug that is `limit` or more.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn at_least(&self, a: u8, b: u8, c: u8, limit: u8) -> Option<Option<u8>> {
        let Some(Key { puzzle, .. }) = self.key(a, b, c) else { return None };
        let t = closest_point(b, c, limit);
        let Some(down) = self.down(puzzle, t) else { return None };
        let amount = (c as u32).wrapping_sub(t).wrapping_add(down);
        Some(unless_less(amount, limit as u32, amount as u8))
    }

    /// Puts everything that the second jug can hold in `set`, and returns whether the table had it.
    /// Unoptimised, returning the set would copy it in every frame on the way.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn all(&self, key: &Key, set: &mut Bitset) -> bool {
        let rounds = &mut [Round { last: 0, period: 0 }; MOST_FOLDS as usize];
        let Some(core) = self.fold_to_core(key, rounds) else { return false };
        let bits = repeat::short_rounds(core, rounds, self.shape.folds);
        if IS_64_BIT {
            repeat::by_multiplying(bits, rounds, key.second, set);
        } else {
            repeat::by_copying(bits, rounds, key.second, set);
        }
        true
    }

    /// Returns the core's answer, and fills `rounds` with how to undo the folds.
    #[cfg_attr(not(unoptimised), inline(always))]
    const fn fold_to_core(&self, key: &Key, rounds: &mut Rounds) -> Option<u64> {
        let mut puzzle = key.puzzle;
        each_fold!(self, puzzle, None, |fold, period| {
            rounds[fold as usize - 1] =
                Round { last: puzzle.end_of_copy(period.value), period: period.value };
        });
        let Some(core) = self.core(&puzzle, 0) else { return None };
        self.answer(core)
    }

    /// How far it is down from `t`, which is at most `puzzle.c`, to a member of the pattern.
    #[cfg_attr(not(unoptimised), inline(always))]
    const fn down(&self, mut puzzle: SmallPuzzle, mut t: u32) -> Option<u32> {
        let mut down = 0u32;
        each_fold!(self, puzzle, Some(&mut t), |fold, _period| {
            let inside = min(puzzle.y, t);
            down = down.wrapping_add(t.wrapping_sub(inside));
            t = inside;
        });
        // Cores that reach past a word have no gap longer than 20, so their first byte can be spared.
        let spared = if self.cores_fit_a_word() { 0 } else { t / 32 };
        let Some(core) = self.core(&puzzle, down) else { return None };
        let Some(bits) = self.answer(core.wrapping_add(spared)) else { return None };
        Some(down.wrapping_add(down_to_a_bit(bits as Word, t.wrapping_sub(spared << 3))))
    }

    /// Makes the fold with this number, from 1, and returns the period that it divided by.
    #[cfg_attr(not(unoptimised), inline(always))]
    const fn fold(&self, puzzle: &mut SmallPuzzle, t: Option<&mut u32>, fold: u8) -> Divisor {
        // Before the first fold no jug is empty.
        let value = if fold == 1 { puzzle.x } else { puzzle.period() };
        let period = self.divisor(value, largest_y(fold - 1));
        puzzle.fold(&period, t);
        period
    }

    /// `value`, which is at most the largest capacity, ready to divide numbers up to `limit`.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn divisor(&self, value: u32, limit: u32) -> Divisor {
        // On a small processor, this is the form of the bounds test that spills no register.
        let all = self.reciprocals;
        let value = if IS_64_BIT || (value as usize) < all.len() { value } else { 1 };
        let reciprocal = if (value as usize) < all.len() { all[value as usize] as u32 } else { 0 };
        Divisor { value, reciprocal, limit }
    }

    /// Where the answer of a core starts.
    ///
    /// `sum` is something that the caller adds up during the folds. It is below 2¹⁶, so it changes
    /// nothing here. Using it makes the compiler finish that sum now, and free the stack that holds its terms.
    #[cfg_attr(not(unoptimised), inline(always))]
    const fn core(&self, core: &SmallPuzzle, sum: u32) -> Option<u32> {
        let zero = if IS_64_BIT { 0 } else { sum >> 16 };
        let row = self.shape.row(core.x, core.y).wrapping_add(zero) as usize;
        if row >= self.rows.len() {
            return None;
        }
        Some((self.rows[row] as u32).wrapping_add(self.in_row(core)))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    const fn in_row(&self, core: &SmallPuzzle) -> u32 {
        small_product(core.c.wrapping_sub(core.y), self.shape.answer_bytes(core.y))
    }

    /// How far it is down and up from `t` to a member, in the answer that starts at `core`.
    #[cfg_attr(not(unoptimised), inline(always))]
    const fn distances(&self, core: u32, t: u32) -> Option<(u32, u32)> {
        if self.cores_fit_a_word() { self.in_word(core, t) } else { self.in_window(core, t) }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    const fn in_word(&self, core: u32, t: u32) -> Option<(u32, u32)> {
        let Some(bits) = self.answer(core) else { return None };
        Some((down_to_a_bit(bits as Word, t), lowest_bit((bits as Word).wrapping_shr(t))))
    }

    /// This looks only 16 bits each way, and gives 16 where it finds nothing. That is enough to find
    /// the nearer member, since no gap is longer than 28.
    #[cfg_attr(not(unoptimised), inline(always))]
    const fn in_window(&self, core: u32, t: u32) -> Option<(u32, u32)> {
        let Some(bits) = self.bits(core.wrapping_add(t / 8).wrapping_sub(LEAD)) else {
            return None;
        };
        let around = bits as u32 >> (t % 8) | ((bits >> 32) as u32) << 24 << (8 - t % 8);
        let down = 16u32.wrapping_sub(highest_bit((around & 0x1_ffff | 1) as Word));
        Some((down, lowest_bit((around >> 16 | 1 << 16) as Word)))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    const fn cores_fit_a_word(&self) -> bool {
        largest_y(self.shape.folds) < Word::BITS
    }

    /// The answer that starts at `core`. Bits above its `y` may belong to other cores.
    #[cfg_attr(not(unoptimised), inline(always))]
    const fn answer(&self, core: u32) -> Option<u64> {
        let Some(bits) = self.bits(core) else { return None };
        // A small processor loads byte by byte, and leaves out those that the mask drops.
        let longest = self.shape.answer_bytes(largest_y(self.shape.folds));
        Some(if IS_64_BIT { bits } else { bits & !(u64::MAX << (8 * longest)) })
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

/// The `t` that leaves `wanted` in the third jug, or the closest that the second jug has room for.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn closest_point(b: u8, c: u8, wanted: u8) -> u32 {
    min((c as u32).wrapping_sub(min(wanted as u32, c as u32)), b as u32)
}
