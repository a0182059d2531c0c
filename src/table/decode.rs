//! Reads answers from the table, for the library and for the build script's confirmation.
//!
//! `src/guide/table.md` explains the words and follows one lookup. Every valid triple takes the same
//! path. The early returns on a short table are never taken: they stand in for bounds checks, which
//! would link the panic machinery.

use super::layout::{self, Layout, MARK, ROW_WORDS, WAVE_WORDS};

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

/// A reader whose bitsets have `WORDS` words.
pub struct Table<'a, const WORDS: usize> {
    pub words: &'a [u32],
    pub rulers: &'a [u8],
    pub layout: &'a Layout,
}

/// The pieces of the table that make up one answer.
struct Pieces<'a> {
    wave: &'a [u32],
    /// Where two windows on the wave start. The pattern is where they compare as they do at bit 0.
    long: u32,
    short: u32,
    comb: &'a [u32],
    /// How far the pattern's second copy lies from its first.
    echo: u32,
}

impl<'a, const WORDS: usize> Table<'a, WORDS> {
    /// The amounts that the second jug can hold while the first is empty, as a bitset.
    #[inline(always)]
    pub const fn second_amounts(&self, a: u8, b: u8, c: u8) -> Option<[u32; WORDS]> {
        let Pieces { wave, long, short, comb, echo } = some!(self.pieces(a, b, c));
        let range = some!(self.run(self.layout.range(min(b as u32, c as u32) & 0xff), WORDS));
        let invert = ((window(wave, long, 0) ^ window(wave, short, 0)) & 1).wrapping_sub(1);

        // The zeros in front are what the echo shifts in.
        let mut pattern = [0; ECHO_WORDS + layout::MAX_BITSET_WORDS + 1];
        let mut index = 0;
        while index < WORDS {
            pattern[ECHO_WORDS + index] =
                (window(wave, long, index) ^ window(wave, short, index) ^ invert) & comb[index];
            index += 1;
        }
        let mut amounts = [0; WORDS];
        index = 0;
        while index < WORDS {
            let echoed = window(&pattern, 32 * ECHO_WORDS as u32 - echo, index);
            amounts[index] = (pattern[ECHO_WORDS + index] | echoed) & range[index];
            index += 1;
        }
        Some(amounts)
    }

    /// Whether the third jug can hold `amount` while the first is empty.
    #[inline(always)]
    pub const fn can_reach(&self, a: u8, b: u8, c: u8, amount: u8) -> Option<bool> {
        let Pieces { wave, long, short, comb, echo } = some!(self.pieces(a, b, c));
        let in_second = (c as u32).wrapping_sub(amount as u32);
        // An amount out of range reads some other bit, and is struck out at the end.
        let in_comb = self.layout.bitset_words as u32 * 32 - 1;
        let direct = in_second & in_comb;
        // No echo comes from below zero, so there this asks about `direct` again.
        let echoed = (direct - (echo & !below(direct, echo))) & in_comb;
        let invert = !(bit(wave, long) ^ bit(wave, short));
        let found = (bit(wave, long + direct) ^ bit(wave, short + direct) ^ invert)
            & bit(comb, direct)
            | (bit(wave, long + echoed) ^ bit(wave, short + echoed) ^ invert) & bit(comb, echoed);
        Some(found & below(in_second & 0x1ff, b as u32 + 1) & 1 != 0)
    }

    #[inline(always)]
    const fn pieces(&self, a: u8, b: u8, c: u8) -> Option<Pieces<'a>> {
        let (a, b, c) = (a as u32, b as u32, c as u32);
        let max = self.layout.max_capacity;
        let smaller = min(a, b);
        let bigger = a ^ b ^ smaller;
        let (period, larger) = (min(smaller, c), min(bigger, c));
        if period == 0 || bigger > max || c > max {
            return None;
        }
        let spare = min(c - larger, period);

        // The drift is the distance from the larger jug to the nearest multiple of the period.
        let header = some!(self.run(self.layout.header(period), 1))[0];
        let fraction = layout::RECIPROCAL.bits;
        let multiple = period
            * ((larger * layout::RECIPROCAL.get(header) + (1 << (fraction - 1))) >> fraction);
        let falls_short = below(larger, multiple);
        let drift = (larger.wrapping_sub(multiple) ^ falls_short).wrapping_sub(falls_short);
        let row =
            some!(self.run(
                layout::FIRST_ROW.get(header) as usize + drift as usize * ROW_WORDS,
                ROW_WORDS
            ));

        let tick = row[1].wrapping_add(spare);
        let back = some!(self.ruler(tick));
        let echo = back & below(back, MARK as u32) & !MARK as u32;
        let short = some!(self.ruler(tick.wrapping_sub(echo))) & !MARK as u32;
        // A short gap of 0 stands for the whole comb, which two equal windows give.
        let long = (period - spare + echo - short) & below(0, short) & 0xff;

        let wave = layout::WAVE.get(row[0]) + (drift & falls_short);
        Some(Pieces {
            wave: some!(self.run((wave / 32) as usize, WAVE_WORDS)),
            long: wave % 32 + long,
            short: wave % 32 + short,
            comb: some!(
                self.run(self.layout.comb(layout::DIVISOR.get(row[0])), self.layout.bitset_words)
            ),
            echo,
        })
    }

    #[inline(always)]
    const fn run(&self, start: usize, len: usize) -> Option<&'a [u32]> {
        if len > self.words.len() || start > self.words.len() - len {
            return None;
        }
        Some(self.words.split_at(start).1.split_at(len).0)
    }

    #[inline(always)]
    const fn ruler(&self, tick: u32) -> Option<u32> {
        if (tick as usize) < self.rulers.len() {
            Some(self.rulers[tick as usize] as u32)
        } else {
            None
        }
    }
}

/// Word `index` of the bits from `start` onward.
#[inline(always)]
const fn window(words: &[u32], start: u32, index: usize) -> u32 {
    let (first, skip) = ((start / 32) as usize + index, start % 32);
    words[first] >> skip | words[first + 1] << 1 << (31 - skip)
}

/// The bit at `index`, as bit 0 of a word whose other bits mean nothing.
#[inline(always)]
const fn bit(words: &[u32], index: u32) -> u32 {
    words[(index / 32) as usize].rotate_right(index)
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
