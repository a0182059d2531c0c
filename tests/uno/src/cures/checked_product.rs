//! Every AVR needs these. Without them, a checked product of signed numbers overwrites two bytes of the
//! stack, since the compiler's own routines take their 16-bit flag for one of 32.

use core::{ffi::c_int, hint::black_box};

#[unsafe(no_mangle)]
extern "C" fn __mulosi4(left: i32, right: i32, has_overflowed: &mut c_int) -> i32 {
    // Without `black_box`, the compiler could see a checked product here, and so call this again.
    let product = black_box(i64::from(left) * i64::from(right));
    *has_overflowed = i32::try_from(product).is_err().into();
    product as i32
}

/// Rust 1.88 calls this, and 1.95 does not.
#[unsafe(no_mangle)]
extern "C" fn __mulodi4(left: i64, right: i64, has_overflowed: &mut c_int) -> i64 {
    let limit = if (left < 0) == (right < 0) { i64::MAX } else { i64::MIN };
    let size = left.unsigned_abs().checked_mul(right.unsigned_abs());
    *has_overflowed = size.is_none_or(|size| size > limit.unsigned_abs()).into();
    left.wrapping_mul(right)
}
