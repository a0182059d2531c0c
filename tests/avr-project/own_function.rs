//! A caller's function with 24 bytes of arguments, which a Mega reads wrongly.

use core::hint::black_box;

pub fn is_right() -> bool {
    let [a, b, c] = black_box([3, 5, 8]);
    total(a, b, c) == 16
}

#[inline(never)]
fn total(a: u64, b: u64, c: u64) -> u64 {
    a + b + c
}
