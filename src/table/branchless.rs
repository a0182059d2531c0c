//! Small operations that take the same path for every value. Each comment gives the plain
//! equivalent, and `tests/both_forms.rs` compares the two.
//!
//! A 64-bit processor has an instruction for most of them. A Cortex-M0 would branch, so it gets
//! arithmetic that the compiler does not recognise, and so cannot turn back into a branch.

#![allow(clippy::unnecessary_cast, reason = "a `Word` is a `u32` on some targets only")]

use super::processor::Word;

pub const IS_64_BIT: bool = Word::BITS > 32;

/// `if left < right { u32::MAX } else { 0 }`, for numbers that differ by less than 2¹⁶.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn mask_if_less(left: u32, right: u32) -> u32 {
    (left.wrapping_sub(right) as i32 >> 16) as u32
}

/// `if left < right { then } else { otherwise }`, for `left` and `right` below 2¹⁶.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn if_less(left: u32, right: u32, then: u32, otherwise: u32) -> u32 {
    if IS_64_BIT {
        if left < right { then } else { otherwise }
    } else {
        otherwise.wrapping_add(then.wrapping_sub(otherwise) & mask_if_less(left, right))
    }
}

/// `left.min(right)`, for numbers below 2¹⁶.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn min(left: u32, right: u32) -> u32 {
    if_less(left, right, left, right)
}

/// `if value == 0 { fallback } else { value }`, for a value below 2¹⁶.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn nonzero_or(value: u32, fallback: u32) -> u32 {
    if IS_64_BIT {
        if value == 0 { fallback } else { value }
    } else {
        value | fallback & mask_if_less(value, 1)
    }
}

/// A number below 256, ready to divide by.
#[derive(Clone, Copy)]
pub struct Divisor {
    pub value: u32,
    /// From [`reciprocal`].
    pub reciprocal: u32,
    /// Whether it, and whatever it divides, is below 128.
    pub is_small: bool,
}

/// `1 / divisor` as a 16-bit fraction, rounded up.
#[allow(dead_code, reason = "the library reads these from the table")]
pub const fn reciprocal(divisor: u8) -> u16 {
    if divisor == 0 { 0 } else { (u16::MAX / divisor as u16).wrapping_add(1) }
}

impl Divisor {
    /// `number % self.value`, or 0 if the divisor is 0, for a number below 256.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn remainder(&self, number: u32) -> u32 {
        const ROWS: usize = if IS_64_BIT { 128 } else { 0 };
        static REMAINDERS: [[u8; 128]; ROWS] = {
            let (mut rows, mut place) = ([[0; 128]; ROWS], 128);
            while place / 128 < rows.len() {
                rows[place / 128][place % 128] = (place % 128 % (place / 128)) as u8;
                place += 1;
            }
            rows
        };
        if IS_64_BIT && self.is_small {
            // Each fold waits for the one before, and one load is quicker than two products.
            REMAINDERS[self.value as usize % 128][number as usize % 128] as u32
        } else {
            // The first product is the quotient's fractional part (Lemire, Kaser and Kurz, 2019).
            (number.wrapping_mul(self.reciprocal) & 0xffff).wrapping_mul(self.value) >> 16
        }
    }
}

/// `word.trailing_zeros()`, for a word that is not 0.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn lowest_bit(word: Word) -> u32 {
    if IS_64_BIT { word.trailing_zeros() } else { top_of_run((word ^ word.wrapping_sub(1)) as u32) }
}

/// `word.ilog2()`, for a word that is not 0.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn highest_bit(word: Word) -> u32 {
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

/// `run.ilog2()`, for a run of ones that starts at bit 0.
#[cfg_attr(not(unoptimised), inline(always))]
const fn top_of_run(run: u32) -> u32 {
    /// A de Bruijn sequence: its products with the 32 runs all differ in their top five bits.
    const SPREAD: u32 = 0x07c4_acdd;
    static TOPS: [u8; 32] = {
        let (mut tops, mut top) = ([0; 32], 0);
        while top < 32 {
            tops[((u32::MAX >> (31 - top)).wrapping_mul(SPREAD) >> 27) as usize] = top;
            top += 1;
        }
        tops
    };
    TOPS[(run.wrapping_mul(SPREAD) >> 27) as usize] as u32
}
