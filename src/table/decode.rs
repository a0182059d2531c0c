//! Reads answers from the table, for the library and for the build script's confirmation.
//!
//! `src/guide/table.md` explains the words and follows one lookup. Nothing here branches on a valid
//! input. The early returns on a short table are never taken: they stand in for bounds checks,
//! which would link the panic machinery.

use super::layout::{self, BLOCK_SPARES, Layout};

/// `?` for a `const fn`.
macro_rules! some {
    ($option:expr) => {
        match $option {
            Some(value) => value,
            None => return None,
        }
    };
}

/// A reader whose bitsets have `WORDS` words.
pub struct Table<'a, const WORDS: usize> {
    pub words: &'a [u32],
    pub layout: &'a Layout,
}

/// The pieces of the table that make up one answer.
struct Pieces<'a, const WORDS: usize> {
    /// The pattern is where these two differ, or where they agree: whichever holds at bit 0.
    windows: [Window<'a>; 2],
    comb: &'a [u32],
    /// How far the pattern's second copy lies from its first.
    echo: u32,
    /// The most that the second jug ever holds.
    second: u32,
}

/// The bits of `words` from bit `skip` onward.
struct Window<'a> {
    words: &'a [u32],
    skip: u32,
}

impl Window<'_> {
    #[inline(always)]
    const fn word(&self, index: usize) -> u32 {
        self.words[index] >> self.skip | self.words[index + 1] << 1 << (31 - self.skip)
    }

    #[inline(always)]
    const fn bit(&self, index: u32) -> u32 {
        bit(self.words, self.skip + index)
    }
}

impl<'a, const WORDS: usize> Table<'a, WORDS> {
    /// The amounts that the second jug can hold while the first is empty, as a bitset.
    #[inline(always)]
    pub const fn second_amounts(&self, a: u8, b: u8, c: u8) -> Option<[u32; WORDS]> {
        let Pieces { windows: [long, short], comb, echo, second } = some!(self.pieces(a, b, c));
        let range = some!(self.run(self.layout.range(second), WORDS));
        let invert = ((long.word(0) ^ short.word(0)) & 1).wrapping_sub(1);

        // The zeros in front are what the echo shifts in.
        let mut padded = [0; 12];
        let mut index = 0;
        while index < WORDS {
            padded[4 + index] = (long.word(index) ^ short.word(index) ^ invert) & comb[index];
            index += 1;
        }
        let from = (echo / 32 % 4) as usize;
        let skip = echo % 32;
        let mut amounts = [0; WORDS];
        index = 0;
        while index < WORDS {
            let echoed =
                padded[4 - from + index] << skip | padded[3 - from + index] >> 1 >> (31 - skip);
            amounts[index] = (padded[4 + index] | echoed) & range[index];
            index += 1;
        }
        Some(amounts)
    }

    /// Whether the third jug can hold `amount` while the first is empty.
    #[inline(always)]
    pub const fn can_reach(&self, a: u8, b: u8, c: u8, amount: u8) -> Option<bool> {
        let Pieces { windows: [long, short], comb, echo, second } = some!(self.pieces(a, b, c));
        let wanted = (c as u32).wrapping_sub(amount as u32);
        let direct = min(wanted & 0x1ff, second);
        let echoed = direct - (echo & !below(direct, echo));
        let invert = !(long.bit(0) ^ short.bit(0));
        let found = (long.bit(direct) ^ short.bit(direct) ^ invert) & bit(comb, direct)
            | (long.bit(echoed) ^ short.bit(echoed) ^ invert) & bit(comb, echoed);
        Some((found & 1 != 0) & (direct == wanted))
    }

    #[inline(always)]
    const fn pieces(&self, a: u8, b: u8, c: u8) -> Option<Pieces<'a, WORDS>> {
        let (a, b, c) = (a as u32, b as u32, c as u32);
        let max = self.layout.max_capacity;
        if a == 0 || b == 0 || c == 0 || a > max || b > max || c > max {
            return None;
        }
        let (first, second) = (min(a, c), min(b, c));
        let period = min(first, second);
        let larger = first + second - period;
        let spare = min(c - larger, period);

        // The drift is the distance from the larger jug to the nearest multiple of the period.
        let header = some!(self.word(self.layout.header(period)));
        let half = 1 << (layout::RECIPROCAL.bits - 1);
        let multiple =
            period * ((larger * layout::RECIPROCAL.get(header) + half) >> layout::RECIPROCAL.bits);
        let falls_short = below(larger, multiple);
        let drift = (larger.wrapping_sub(multiple) ^ falls_short).wrapping_sub(falls_short);

        let row = some!(self.word((layout::FIRST_ROW.get(header) + drift) as usize));
        let first_block = some!(self.word(self.layout.first_block(period, spare)));
        let block = some!(self.word((first_block + drift) as usize));
        let (mark, next_mark) = marks_around(block, spare);

        // From the last mark on, the pattern is the whole comb, which two equal windows give.
        let has_gaps = below(next_mark, period);
        let wave = layout::WAVE.get(row) + (drift & falls_short);
        Some(Pieces {
            windows: [
                some!(self.window(wave + (period.wrapping_sub(next_mark) & has_gaps))),
                some!(self.window(wave + ((next_mark - mark) & has_gaps))),
            ],
            comb: some!(self.run(self.layout.comb(layout::DIVISOR.get(row)), WORDS)),
            echo: spare - mark,
            second,
        })
    }

    #[inline(always)]
    const fn word(&self, index: usize) -> Option<u32> {
        if index < self.words.len() { Some(self.words[index]) } else { None }
    }

    #[inline(always)]
    const fn run(&self, start: usize, len: usize) -> Option<&'a [u32]> {
        let (_, rest) = some!(self.words.split_at_checked(start));
        Some(some!(rest.split_at_checked(len)).0)
    }

    #[inline(always)]
    const fn window(&self, bit: u32) -> Option<Window<'a>> {
        Some(Window { words: some!(self.run((bit / 32) as usize, WORDS + 1)), skip: bit % 32 })
    }
}

/// The last mark at or before `spare`, and the first after it.
#[inline(always)]
const fn marks_around(block: u32, spare: u32) -> (u32, u32) {
    let place = spare % BLOCK_SPARES;
    let marks = layout::MARKS.get(block) | 1 << BLOCK_SPARES;
    let so_far = (2 << place) - 1;
    let last = 31 - (marks & so_far | 1).leading_zeros();
    let next = (marks & !so_far).trailing_zeros();
    (
        spare - place + last - (layout::BEHIND.get(block) & below(last, 1)),
        spare - place + next + layout::AHEAD.get(block) * (next / BLOCK_SPARES),
    )
}

/// The bit at `index`, as bit 0 of a word whose other bits mean nothing.
#[inline(always)]
const fn bit(words: &[u32], index: u32) -> u32 {
    words[(index / 32) as usize].rotate_right(index)
}

/// All ones if `left < right`, else zero, for numbers below 2^31.
#[inline(always)]
const fn below(left: u32, right: u32) -> u32 {
    ((left as i32 - right as i32) >> 31) as u32
}

#[inline(always)]
const fn min(left: u32, right: u32) -> u32 {
    if left < right { left } else { right }
}
