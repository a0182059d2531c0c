//! Undoes the folds on a bitset: from a core's answer to the whole answer.
//!
//! A 64-bit processor repeats bits by multiplying, and a small one by copying words. Each form takes
//! one path for all inputs. The casts to `u8` change no value, but show that an index is in bounds.

use super::{
    branchless::{IS_64_BIT, if_less, min},
    processor::Word,
};

/// Enough for the numbers 0 to 200.
pub const WORDS: usize = 200 / Word::BITS as usize + 1;

/// Bit `n` of word `w` stands for `w * Word::BITS + n`.
pub type Bitset = [Word; WORDS];

/// Undoes one fold: keep the bits that are up to `c` and below `period`, and repeat them every
/// `period` bits. A period of 0 may leave anything above bit 0, since the next round drops it.
#[derive(Clone, Copy)]
pub struct Round {
    pub c: u32,
    pub period: u32,
}

/// Does the rounds in order, and then puts the bits up to `last` in `set`.
///
/// With capacities up to 200, the rounds keep at most 40, 67 and 101 bits.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn unfold(core: u64, rounds: &[Round; 3], last: u32, set: &mut Bitset) {
    if IS_64_BIT {
        by_multiplying(core, rounds, last, set)
    } else {
        by_copying(core, rounds, last, set)
    }
}

/// Small processors need none of these rows.
const ROWS: usize = if IS_64_BIT { 256 } else { 0 };

/// Row `n` has the bits `0..=n`.
static UP_TO: [[u64; 4]; ROWS] = {
    let (mut rows, mut last) = ([[1, 0, 0, 0]; ROWS], 1);
    while last < rows.len() {
        rows[last] = rows[last - 1];
        rows[last][last / 64] |= 1 << (last % 64);
        last += 1;
    }
    rows
};

static MULTIPLES: [[u64; 4]; ROWS] = {
    let (mut rows, mut period) = ([[0; 4]; ROWS], 0);
    while period < rows.len() {
        rows[period] = multiples(period);
        period += 1;
    }
    rows
};

/// The bits at the multiples of `period`.
const fn multiples(period: usize) -> [u64; 4] {
    let (mut bits, mut multiple) = ([1, 0, 0, 0], period);
    while 0 < multiple && multiple < 256 {
        bits[multiple / 64] |= 1 << (multiple % 64);
        multiple += period;
    }
    bits
}

#[cfg_attr(not(unoptimised), inline(always))]
const fn by_multiplying(
    core: u64,
    [first, second, third]: &[Round; 3],
    last: u32,
    set: &mut Bitset,
) {
    let bits = multiply(core, 0, first);
    let bits = multiply(bits[0], bits[1], second);
    let bits = multiply(bits[0], bits[1], third);
    let keep = &UP_TO[last as u8 as usize];
    unrolled!(word in [0, 1, 2, 3] {
        set[word] = (bits[word] & keep[word]) as Word;
    });
}

/// Multiplying by the multiples of a period lays a copy at each. No two overlap, so nothing carries.
#[cfg_attr(not(unoptimised), inline(always))]
const fn multiply(low: u64, high: u64, round: &Round) -> [u64; 4] {
    let keep = &UP_TO[last_kept(round) as usize];
    let (low, high) = (low & keep[0], high & keep[1]);
    let by = &MULTIPLES[round.period as u8 as usize];
    // Where `high` is not 0 the period is above 64, so `by[0]` is 1.
    [
        low.wrapping_mul(by[0]),
        spill(low, by[0]) | low.wrapping_mul(by[1]) | high,
        spill(low, by[1]) | low.wrapping_mul(by[2]) | high.wrapping_mul(by[1]),
        spill(low, by[2]) | spill(high, by[1]) | low.wrapping_mul(by[3]) | high.wrapping_mul(by[2]),
    ]
}

/// The part of a product that falls in the next word.
///
/// Each product is split at once. Joining them as `u128`s first lost the top word when optimised by
/// Rust 1.85.
#[cfg_attr(not(unoptimised), inline(always))]
const fn spill(left: u64, right: u64) -> u64 {
    ((left as u128 * right as u128) >> 64) as u64
}

#[cfg_attr(not(unoptimised), inline(always))]
const fn last_kept(round: &Round) -> u8 {
    min(round.c, round.period.wrapping_sub(1)) as u8
}

/// The bitset starts here in the buffer, after enough zeros to read any period before it.
const START: usize = 8;
/// There is also room to clear six words after any bit.
type Buffer = [u32; START + 8 + 6];

#[cfg_attr(not(unoptimised), inline(always))]
const fn by_copying(core: u64, [first, second, third]: &[Round; 3], last: u32, set: &mut Bitset) {
    // Zeros that the compiler could see would become calls to `memset`, which is slower.
    let o = first.period >> 16;
    let (low, high) = (core as u32, (core >> 32) as u8 as u32);
    let buffer = &mut [o, o, o, o, o, o, o, o, low, high, o, o, o, o, o, o, o, o, o, o, o, o];
    keep(buffer, 2, last_kept(first), o);
    copy(buffer, 3, first.period, multiples_in_a_word(first.period));
    keep(buffer, 3, last_kept(second), o);
    copy(buffer, 4, second.period, multiples_in_a_word(second.period));
    keep(buffer, 4, last_kept(third), o);
    copy(buffer, 7, third.period, multiples_in_a_word(third.period));
    keep(buffer, 7, last as u8, o);
    take(buffer, set);
}

/// Clears the bits above `last`, in a bitset of `len` words.
#[cfg_attr(not(unoptimised), inline(always))]
const fn keep(buffer: &mut Buffer, len: usize, last: u8, zero: u32) {
    let at = START + last as usize / 32;
    buffer[at] &= u32::MAX >> (!last % 32);
    unrolled!(word in [1, 2, 3, 4, 5, 6] {
        if word < len {
            buffer[at + word] = zero;
        }
    });
}

/// Repeats the bits below `period` through `len` words.
///
/// At each word's turn, all the words before it are complete. It takes the 32 bits that lie one
/// period back. A period below 32 supplies only one copy that way, and `multiples` makes the rest.
#[cfg_attr(not(unoptimised), inline(always))]
const fn copy(buffer: &mut Buffer, len: usize, period: u32, multiples: u32) {
    // The bit of the buffer that lies one period before the bitset.
    let back = period.wrapping_neg() as u8;
    buffer[START] = buffer[START].wrapping_mul(multiples);
    unrolled!(word in [1, 2, 3, 4, 5, 6] {
        if word < len {
            let from = back as usize / 32 + word;
            let bits = buffer[from] >> (back % 32) | buffer[from + 1] << 1 << (!back % 32);
            buffer[START + word] = (buffer[START + word] | bits).wrapping_mul(multiples);
        }
    });
}

/// `multiples(period)[0] as u32`.
#[cfg_attr(not(unoptimised), inline(always))]
const fn multiples_in_a_word(period: u32) -> u32 {
    static BELOW_32: [u32; 32] = {
        let (mut words, mut period) = ([0; 32], 0);
        while period < 32 {
            words[period] = multiples(period)[0] as u32;
            period += 1;
        }
        words
    };
    BELOW_32[if_less(period, 32, period, 0) as usize % 32]
}

/// Copies the bitset out of the buffer.
#[cfg_attr(not(unoptimised), inline(always))]
const fn take(buffer: &Buffer, set: &mut Bitset) {
    unrolled!(word in [0, 1, 2, 3, 4, 5, 6] {
        if word < WORDS {
            set[word] = buffer[START + word] as Word;
        }
    });
}
