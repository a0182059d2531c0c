//! Undoes the folds on a bitset: from a core's answer to the whole answer.
//!
//! A 64-bit processor repeats bits by multiplying, and a small one by copying words. Each form takes
//! one path for all inputs. The casts to `u8` change no value, but show that an index is in bounds.

use super::layout::MOST_FOLDS;
use crate::{
    one_path::{
        branchless::zero_from_32,
        products::{multiples, repeat_by_stride, repeat_in_word, stride},
        unrolled,
    },
    processor::{IS_64_BIT, Word},
};

/// Enough for the numbers 0 to 200.
pub const WORDS: usize = 200 / Word::BITS as usize + 1;

/// Bit `n` of word `w` stands for `w * Word::BITS + n`.
pub type Bitset = [Word; WORDS];

/// Undoes one fold: keep the bits up to `last`, and repeat them every `period` bits. A period of 0
/// may leave anything above bit 0, since the next round drops it.
#[derive(Clone, Copy)]
pub struct Round {
    pub last: u32,
    pub period: u32,
}

/// In the order of the folds, so they are done from the back.
pub type Rounds = [Round; MOST_FOLDS as usize];

/// Undoes each fold after the third, where there were `folds` in all.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn short_rounds(mut bits: u64, rounds: &Rounds, folds: u8) -> u64 {
    unrolled!(fold in [6, 5, 4] {
        if fold <= folds {
            bits = short_round(bits, &rounds[fold as usize - 1]);
        }
    });
    bits
}

/// Undoes a fold after the third, whose period is below 32.
#[cfg_attr(not(unoptimised), inline(always))]
const fn short_round(bits: u64, round: &Round) -> u64 {
    if IS_64_BIT {
        return multiply(bits, 0, round)[0];
    }
    let (unused, period) = (!round.last, round.period);
    let low = repeat_in_word((bits as u32).wrapping_shl(unused).wrapping_shr(unused), period);
    let high = repeat_in_word(low.wrapping_shr(period.wrapping_neg()), period);
    (high as u64) << 32 | low as u64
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

/// Undoes the first three folds on a 64-bit processor, and puts the bits up to `last` in `set`.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn by_multiplying(bits: u64, rounds: &Rounds, last: u32, set: &mut Bitset) {
    let bits = multiply(bits, 0, &rounds[2]);
    let bits = multiply(bits[0], bits[1], &rounds[1]);
    let bits = multiply(bits[0], bits[1], &rounds[0]);
    let keep = &UP_TO[last as u8 as usize];
    unrolled!(word in [0, 1, 2, 3] {
        set[word] = (bits[word] & keep[word]) as Word;
    });
}

/// Multiplying by the multiples of a period lays a copy at each. No two overlap, so nothing carries.
#[cfg_attr(not(unoptimised), inline(always))]
const fn multiply(low: u64, high: u64, round: &Round) -> [u64; 4] {
    let keep = &UP_TO[round.last as u8 as usize];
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
/// Each product is split at once, since Rust 1.85 can lose a word of products that are joined as
/// `u128`s: its vectoriser cuts a shared sum to 64 bits, though the next word needs the high half.
#[cfg_attr(not(unoptimised), inline(always))]
const fn spill(left: u64, right: u64) -> u64 {
    ((left as u128 * right as u128) >> 64) as u64
}

/// The bitset starts here in the buffer, after enough zeros to read any period before it.
const START: usize = 8;
/// There is also room to clear six words after any bit.
type Buffer = [u32; START + 8 + 6];

/// The same as [`by_multiplying`] on a small processor. With capacities up to 200, the three rounds
/// keep at most 40, 67 and 101 bits.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn by_copying(
    bits: u64,
    [first, second, third, ..]: &Rounds,
    last: u32,
    set: &mut Bitset,
) {
    // Zeros that the compiler could see would become calls to `memset`, which is slower. No
    // period reaches back to the first two words.
    let o = last >> 16;
    let low = bits as u32;
    let high = (bits >> 32) as u32;
    let buffer = &mut [low, low, o, o, o, o, o, o, low, high, o, o, o, o, o, o, o, o, o, o, o, o];
    keep(buffer, 2, third.last as u8, o);
    copy(buffer, 3, third.period);
    keep(buffer, 3, second.last as u8, o);
    copy(buffer, 4, second.period);
    keep(buffer, 4, first.last as u8, o);
    copy(buffer, 7, first.period);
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
/// period back. A period below 32 supplies only one copy that way, which is then repeated.
#[cfg_attr(not(unoptimised), inline(always))]
const fn copy(buffer: &mut Buffer, len: usize, period: u32) {
    let short_period = zero_from_32(period);
    let stride = stride(short_period);
    // The bit of the buffer that lies a whole number of periods before the bitset.
    let back = short_period.wrapping_sub(stride).wrapping_sub(period) as u8;
    buffer[START] = repeat_in_word(buffer[START], short_period);
    unrolled!(word in [1, 2, 3, 4, 5, 6] {
        if word < len {
            let bits = buffer[START + word] | bits_from(buffer, back, word);
            buffer[START + word] = repeat_by_stride(bits, stride);
        }
    });
}

/// The 32 bits of the buffer that start `words` words after the bit `start`.
#[cfg_attr(not(unoptimised), inline(always))]
const fn bits_from(buffer: &Buffer, start: u8, words: usize) -> u32 {
    let from = start as usize / 32 + words;
    buffer[from] >> (start % 32) | buffer[from + 1] << 1 << (!start % 32)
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
