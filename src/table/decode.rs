//! Reads answers from the table, for the library and for the build script's confirmation.
//!
//! `src/guide/table.md` explains the words and follows one lookup. Every valid triple takes the same
//! path. The early returns on a short table are never taken: each lets the compiler drop the bounds
//! checks of many reads. The masks with `0xff` change no value, and serve the same end.

use super::layout::{
    self, DIVISOR, FIRST_ROW, Layout, MARK, RECIPROCAL, ROW_WORDS, WAVE, WAVE_WORDS,
};

/// `?` for a `const fn`.
macro_rules! some {
    ($option:expr) => {
        match $option {
            Some(value) => value,
            None => return None,
        }
    };
}

/// An echo is less than [`MARK`], so it shifts by this many words at most.
const ECHO_WORDS: usize = MARK as usize / 32;

/// All that the table needs to know about a triple. Many triples share one.
#[derive(Clone, Copy, PartialEq)]
pub struct Key {
    /// The most that the smaller of the first two jugs ever holds.
    period: u32,
    /// The most that the other one ever holds.
    larger: u32,
    /// The water left when that one is full, as far as it matters.
    spare: u32,
    /// The most that the second jug ever holds.
    second: u32,
}

impl Key {
    #[inline(always)]
    pub const fn new(a: u8, b: u8, c: u8, layout: &Layout) -> Option<Self> {
        let (a, b, c) = (a as u32, b as u32, c as u32);
        let smaller = min(a, b);
        let bigger = a ^ b ^ smaller;
        let (period, larger) = (min(smaller, c), min(bigger, c));
        if period == 0 || bigger > layout.max_capacity || c > layout.max_capacity {
            return None;
        }
        Some(Self { period, larger, spare: min(c - larger, period), second: min(b, c) & 0xff })
    }
}

/// A reader whose bitsets have `WORDS` words.
pub struct Table<'a, const WORDS: usize> {
    pub words: &'a [u32],
    pub rulers: &'a [u8],
    pub layout: &'a Layout,
}

/// The pieces of the table that make up one answer.
struct Pieces {
    /// The bits where two windows on the wave start. The pattern is where the windows compare as
    /// they do at their bit 0, and the comb has a tooth.
    long: u32,
    short: u32,
    /// The word where the comb starts.
    comb: usize,
    /// How far the pattern's second copy lies from its first.
    echo: u32,
}

impl<const WORDS: usize> Table<'_, WORDS> {
    /// The amounts that the second jug can hold while the first is empty, as a bitset.
    #[inline(always)]
    pub const fn second_amounts(&self, key: Key) -> Option<[u32; WORDS]> {
        let words = self.words;
        let Pieces { long, short, comb, echo } = some!(self.pieces(key));
        let range = some!(self.checked(self.layout.range(key.second), WORDS));
        let differ_at_0 = (window(words, long, 0) ^ window(words, short, 0)) << 31;
        let invert = !(differ_at_0 as i32 >> 31) as u32;

        // The zeros in front are what the echo shifts in.
        let mut pattern = [0; ECHO_WORDS + layout::MAX_BITSET_WORDS + 1];
        let mut index = 0;
        while index < WORDS {
            let alike = window(words, long, index) ^ window(words, short, index) ^ invert;
            pattern[ECHO_WORDS + index] = alike & read(words, comb + index);
            index += 1;
        }
        let echo_start = 32 * ECHO_WORDS as u32 - echo;
        let mut amounts = [0; WORDS];
        index = 0;
        while index < WORDS {
            let both = pattern[ECHO_WORDS + index] | window(&pattern, echo_start, index);
            amounts[index] = both & read(words, range + index);
            index += 1;
        }
        Some(amounts)
    }

    /// One bit of [`Self::second_amounts`]. An `amount` below zero is given in two's complement.
    #[inline(always)]
    pub const fn second_can_hold(&self, key: Key, amount: u32) -> Option<bool> {
        let pieces = some!(self.pieces(key));
        // An amount out of range reads some other bit, and is struck out at the end.
        let in_comb = self.layout.bitset_words as u32 * 32 - 1;
        let direct = amount & in_comb;
        // No echo comes from below zero, so there this asks about `direct` again.
        let echoed = (direct - (pieces.echo & !below(direct, pieces.echo))) & in_comb;
        let found = pieces.pattern_bit(self.words, direct) | pieces.pattern_bit(self.words, echoed);
        Some(found & below(amount & 0x1ff, key.second + 1) & 1 != 0)
    }

    #[inline(always)]
    const fn pieces(&self, key: Key) -> Option<Pieces> {
        let Key { period, larger, spare, .. } = key;
        let header = read(self.words, some!(self.checked(self.layout.header(period), 1)));

        // The drift is the distance from the larger jug to the nearest multiple of the period.
        let half = 1 << (RECIPROCAL.bits - 1);
        let multiple = period * ((larger * RECIPROCAL.get(header) + half) >> RECIPROCAL.bits);
        let falls_short = below(larger, multiple);
        let drift = (larger.wrapping_sub(multiple) ^ falls_short).wrapping_sub(falls_short);
        let row = FIRST_ROW.get(header) as usize + drift as usize * ROW_WORDS;
        let row = some!(self.checked(row, ROW_WORDS));
        let (entry, ruler) = (read(self.words, row), read(self.words, row + 1));

        let tick = some!(self.tick(ruler.wrapping_add(spare)));
        // The tick itself, or 0 at a mark: a tick below `MARK` borrows, and leaves a mask of ones.
        // With `below`, x86-64 would get a branch here, and one that is hard to guess.
        let echo = tick & tick.wrapping_sub(MARK as u32) >> const { 32 - MARK.ilog2() };
        let short = some!(self.tick(ruler.wrapping_add(spare).wrapping_sub(echo))) & !MARK as u32;
        // A short gap of 0 stands for the whole comb, which two equal windows give.
        let long = (period - spare + echo - short) & below(0, short) & 0xff;

        let wave = WAVE.get(entry) + (drift & falls_short);
        some!(self.checked((wave / 32) as usize, WAVE_WORDS));
        let comb = self.layout.comb(DIVISOR.get(entry));
        let comb = some!(self.checked(comb, self.layout.bitset_words));
        Some(Pieces { long: wave + long, short: wave + short, comb, echo })
    }

    /// `start`, if the table has `len` words from there on.
    #[inline(always)]
    const fn checked(&self, start: usize, len: usize) -> Option<usize> {
        let size = self.words.len();
        if len <= size && start <= size - len { Some(start) } else { None }
    }

    #[inline(always)]
    const fn tick(&self, index: u32) -> Option<u32> {
        let index = index as usize;
        if index < self.rulers.len() { Some(self.rulers[index] as u32) } else { None }
    }
}

impl Pieces {
    /// As bit 0 of a word whose other bits mean nothing.
    #[inline(always)]
    const fn pattern_bit(&self, words: &[u32], index: u32) -> u32 {
        let differ_at_0 = bit(words, 0, self.long) ^ bit(words, 0, self.short);
        let differ = bit(words, 0, self.long + index) ^ bit(words, 0, self.short + index);
        !(differ ^ differ_at_0) & bit(words, self.comb, index)
    }
}

/// Word `index` of the bits from bit `start` onward.
#[inline(always)]
const fn window(words: &[u32], start: u32, index: usize) -> u32 {
    let (at, skip) = ((start >> 5) as usize + index, start & 31);
    read(words, at) >> skip | read(words, at + 1) << 1 << (31 ^ skip)
}

/// The bit that lies `index` bits after word `base`, as bit 0 of a word whose others mean nothing.
#[inline(always)]
const fn bit(words: &[u32], base: usize, index: u32) -> u32 {
    read(words, base + (index >> 5) as usize).rotate_right(index)
}

/// Cannot panic at any optimisation level. At level 3 the test goes, as `Table::checked` implies it.
#[inline(always)]
const fn read(words: &[u32], index: usize) -> u32 {
    if index < words.len() { words[index] } else { 0 }
}

/// 64-bit processors choose between two values without a branch. Small cores cannot, so for them
/// the choice is spelled as arithmetic that the compiler does not turn back into one.
const CAN_SELECT: bool = usize::BITS == 64;

/// All ones if `left < right`, else zero. The two differ by less than 2^16.
#[inline(always)]
const fn below(left: u32, right: u32) -> u32 {
    (left.wrapping_sub(right) as i32 >> if CAN_SELECT { 31 } else { 16 }) as u32
}

#[inline(always)]
const fn min(left: u32, right: u32) -> u32 {
    if CAN_SELECT {
        if left < right { left } else { right }
    } else {
        right.wrapping_add(left.wrapping_sub(right) & below(left, right))
    }
}
