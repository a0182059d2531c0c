//! What a multiplier does in one path, and the same by shifts and masks for processors that have
//! none. Each comment gives the plain equivalent, and `tests/every_form` compares the two.

use super::{
    branchless::{if_less, mask_if_less},
    unrolled,
};
use crate::processor::{HAS_MULTIPLIER, IS_64_BIT, LOSES_SHORT_PRODUCTS};

/// `left * right`, of which only the low 16 bits count.
#[cfg_attr(not(unoptimised), inline(always))]
const fn short_product(left: u32, right: u32) -> u32 {
    // The product is safe here, since this function has no stack frame.
    #[inline(never)]
    const fn on_avr(left: u16, right: u16) -> u16 {
        left.wrapping_mul(right)
    }
    if LOSES_SHORT_PRODUCTS {
        on_avr(left as u16, right as u16) as u32
    } else {
        left.wrapping_mul(right)
    }
}

/// `number * factor`, for a factor below 8 and a product below 2¹⁶.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn small_product(number: u32, factor: u32) -> u32 {
    if HAS_MULTIPLIER {
        return short_product(number, factor);
    }
    let mut sum = 0u32;
    unrolled!(bit in [0, 1, 2] {
        sum = sum.wrapping_add(number << bit & (factor >> bit & 1).wrapping_neg());
    });
    sum
}

/// A number below 256, ready to divide by.
#[derive(Clone, Copy)]
pub struct Divisor {
    pub value: u32,
    /// From [`reciprocal`].
    pub reciprocal: u32,
    /// The most that it, or a number that it divides, can be. It is known at compile time.
    pub limit: u32,
}

/// `1 / divisor` as a 16-bit fraction, rounded up. The reciprocal of 1 does not fit, so it is rounded
/// down. A divisor of 0 gets 0.
#[allow(dead_code, reason = "the library reads these from the table")]
pub const fn reciprocal(divisor: u8) -> u16 {
    if divisor == 0 { 0 } else { (u16::MAX / divisor as u16).saturating_add(1) }
}

impl Divisor {
    /// `number % self.value`. A divisor of 0 divides only 0, and leaves 0.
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
        if !HAS_MULTIPLIER {
            self.by_long_division(number)
        } else if IS_64_BIT && self.limit < 128 {
            // Each fold waits for the one before, and one load is quicker than two products.
            REMAINDERS[self.value as usize % 128][number as usize % 128] as u32
        } else {
            // The first product is the quotient's fractional part (Lemire, Kaser and Kurz, 2019).
            (short_product(number, self.reciprocal) & 0xffff).wrapping_mul(self.value) >> 16
        }
    }

    /// `(self.remainder(one), self.remainder(other))`.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn remainders(&self, one: u32, other: u32) -> (u32, u32) {
        if IS_64_BIT || !HAS_MULTIPLIER {
            return (self.remainder(one), self.remainder(other));
        }
        // One product gives both fractions. The first quotient spills into the second, but is too
        // small to change its remainder. It also saves stack: with two products, the compiler puts
        // off the second until after the last fold, and so has to keep every divisor.
        let fractions = (one | other << 16).wrapping_mul(self.reciprocal);
        (
            (fractions & 0xffff).wrapping_mul(self.value) >> 16,
            (fractions >> 16).wrapping_mul(self.value) >> 16,
        )
    }

    /// `(number / self.value).wrapping_mul(factor)`, for a number below 255. Dividing by 0 gives 0.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn quotient_times(&self, number: u32, factor: u32) -> u32 {
        if HAS_MULTIPLIER {
            // This makes the reciprocal of 1 exact. That of 2 gains too little to matter.
            let reciprocal = self.reciprocal.wrapping_add(self.reciprocal >> 15);
            return (number.wrapping_mul(reciprocal) >> 16).wrapping_mul(factor);
        }
        // A divisor of 0 becomes 255, which never fits.
        let (value, mut so_far) = (self.value | self.value.wrapping_sub(1) >> 24, (number, 0u32));
        unrolled!(bit in [7, 6, 5, 4, 3, 2, 1, 0] {
            let (rest, product) = so_far;
            let fits = !mask_if_less(rest, value << bit);
            so_far = (rest.wrapping_sub(value << bit & fits), product.wrapping_add(factor << bit & fits));
        });
        so_far.1
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    const fn by_long_division(&self, mut number: u32) -> u32 {
        unrolled!(bit in [7, 6, 5, 4, 3, 2, 1, 0] {
            if self.limit >> bit != 0 {
                let multiple = self.value << bit;
                number = if_less(number, multiple, number, number.wrapping_sub(multiple));
            }
        });
        number
    }
}

/// The bits at the multiples of `period`.
pub const fn multiples(period: usize) -> [u64; 4] {
    let (mut bits, mut multiple) = ([1, 0, 0, 0], period);
    while 0 < multiple && multiple < 256 {
        bits[multiple / 64] |= 1 << (multiple % 64);
        multiple += period;
    }
    bits
}

/// `bits | bits << period | bits << 2 * period | ...`, for a period below 32 and bits below it. A
/// period of 0 leaves any bits as they are.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn repeat_in_word(mut bits: u32, mut period: u32) -> u32 {
    static MULTIPLES: [u32; 32] = {
        let (mut words, mut period) = ([0; 32], 0);
        while period < 32 {
            words[period] = multiples(period)[0] as u32;
            period += 1;
        }
        words
    };
    if HAS_MULTIPLIER {
        return bits.wrapping_mul(MULTIPLES[period as usize % 32]);
    }
    unrolled!(_doubling in [1, 2, 3, 4] {
        bits |= bits.wrapping_shl(period);
        period = doubled_below_16(period);
    });
    repeat_by_stride(bits, period)
}

/// A multiple of a period below 32, which is itself below 32, and with which [`repeat_by_stride`] is
/// quickest.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn stride(mut period: u32) -> u32 {
    unrolled!(_doubling in [1, 2, 3, 4] {
        period = if HAS_MULTIPLIER { period } else { doubled_below_16(period) };
    });
    period
}

/// [`repeat_in_word`], for a period that [`stride`] gave.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn repeat_by_stride(bits: u32, stride: u32) -> u32 {
    if HAS_MULTIPLIER { repeat_in_word(bits, stride) } else { bits | bits.wrapping_shl(stride) }
}

#[cfg_attr(not(unoptimised), inline(always))]
const fn doubled_below_16(period: u32) -> u32 {
    period.wrapping_add(period & period.wrapping_sub(16) >> 27)
}
