//! Finds a set bit, by the same path for every word. Each comment gives the plain equivalent, and
//! `tests/every_form` compares the two.

#![allow(clippy::unnecessary_cast, reason = "a `Word` is a `u32` on some targets only")]

use crate::processor::{FINDS_BITS_BY_FLOAT, HAS_MULTIPLIER, IS_64_BIT, Word};

/// `word.trailing_zeros()`, for a word that is not 0.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn lowest_bit(word: Word) -> u32 {
    if IS_64_BIT { word.trailing_zeros() } else { top_of_run((word ^ word.wrapping_sub(1)) as u32) }
}

/// `word.ilog2()`, for a word that is not 0.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn highest_bit(word: Word) -> u32 {
    if IS_64_BIT && FINDS_BITS_BY_FLOAT {
        // With the bit below the highest clear, rounding cannot raise the exponent.
        return exponent((word & !(word >> 1)) as f64);
    }
    if IS_64_BIT {
        return (Word::BITS - 1) ^ word.leading_zeros();
    }
    let run = word as u32;
    let run = run | run >> 1;
    let run = run | run >> 2;
    let run = run | run >> 4;
    let run = run | run >> 8;
    top_of_run(run | run >> 16)
}

/// How far it is down from bit `from` to a set bit, for a word that has one within 52 bits.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn down_to_a_bit(word: Word, from: u32) -> u32 {
    let at_the_top = word.wrapping_shl(!from);
    if IS_64_BIT && FINDS_BITS_BY_FLOAT {
        // A float holds 53 bits exactly, and a signed number is the quicker to convert.
        return 52u32.wrapping_sub(exponent((at_the_top >> 11) as i64 as f64));
    }
    highest_bit(at_the_top) ^ (Word::BITS - 1)
}

/// `number.log2().floor()`, for a number from 1 up.
#[cfg_attr(not(unoptimised), inline(always))]
const fn exponent(number: f64) -> u32 {
    ((number.to_bits() >> 52) as u32).wrapping_sub(1023)
}

/// `run.ilog2()`, for a run of ones that starts at bit 0.
#[cfg_attr(not(unoptimised), inline(always))]
const fn top_of_run(run: u32) -> u32 {
    /// A de Bruijn sequence: its products with the 32 runs all differ in their top five bits.
    const SPREAD: u32 = 0x07c4_acdd;
    /// With just 32 bytes it would be pooled with other crates' constants, where a linker script
    /// cannot find it by name.
    static TOPS: [u8; 33] = {
        let (mut tops, mut top) = ([0; 33], 0);
        while top < 32 {
            tops[((u32::MAX >> (31 - top)).wrapping_mul(SPREAD) >> 27) as usize] = top;
            top += 1;
        }
        tops
    };
    if HAS_MULTIPLIER {
        return TOPS[(run.wrapping_mul(SPREAD) >> 27) as usize] as u32;
    }
    count_ones(run >> 1)
}

/// `word.count_ones()`: in each pair of bits, then in each four, each byte, and the whole.
#[cfg_attr(not(unoptimised), inline(always))]
const fn count_ones(word: u32) -> u32 {
    let counts = word.wrapping_sub(word >> 1 & 0x5555_5555);
    let counts = (counts & 0x3333_3333) + (counts >> 2 & 0x3333_3333);
    let counts = (counts + (counts >> 4)) & 0x0f0f_0f0f;
    let counts = counts + (counts >> 8);
    (counts + (counts >> 16)) & 0x3f
}
