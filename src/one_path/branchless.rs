//! Choices that take the same path for every value. Each comment gives the plain
//! equivalent, and `tests/every_form` compares the two.
//!
//! A 64-bit processor has an instruction for most of them. A Cortex-M0 would branch, so it gets
//! arithmetic that the compiler does not recognise, and so cannot turn back into a branch.

use crate::processor::IS_64_BIT;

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

/// `(left as u8).min(right as u8)`, for words whose second byte is 0.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn min_of_low_bytes(left: u32, right: u32) -> u32 {
    let difference = left.wrapping_sub(right);
    right.wrapping_add(difference & difference >> 8) & 0xff
}

/// `(left.min(right), left.max(right))`, for numbers below 2¹⁶.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn sorted(left: u32, right: u32) -> (u32, u32) {
    let smaller = min(left, right);
    if IS_64_BIT {
        (smaller, if_less(left, right, right, left))
    } else {
        (smaller, left.wrapping_add(right).wrapping_sub(smaller))
    }
}

/// `if value == 0 { fallback } else { value }`, for numbers below 128.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn nonzero_or(value: u32, fallback: u32) -> u32 {
    if IS_64_BIT {
        if value == 0 { fallback } else { value }
    } else {
        // A mask of just seven bits also shows the compiler that the result can index 128 places.
        value | fallback & value.wrapping_sub(1) >> 25
    }
}

/// `if value < 32 { value } else { 0 }`, for a value below 2¹⁶.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn zero_from_32(value: u32) -> u32 {
    value & value.wrapping_sub(32) >> 27
}

/// `if left < right { None } else { Some(value) }`, for `left` and `right` below 2¹⁶.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn unless_less(left: u32, right: u32, value: u8) -> Option<u8> {
    if mask_if_less(left, right) & 1 != 0 { None } else { Some(value) }
}
