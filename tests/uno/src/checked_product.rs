//! Every AVR needs this. Without it, a checked product of `i32`s overwrites two bytes of the stack,
//! since the compiler's own routine takes its 16-bit flag for one of 32.

use core::{ffi::c_int, hint::black_box};

// It is here, and not in the file that it names, so that every project has it.
#[cfg(target_feature = "mul")]
compile_error!(
    "this chip has a multiplier, so the compiler can lose a product: \
    add short_products.rs, and `-C target-feature=-mul` to rustflags or RUSTFLAGS"
);

#[unsafe(no_mangle)]
extern "C" fn __mulosi4(left: i32, right: i32, has_overflowed: &mut c_int) -> i32 {
    // Without `black_box`, the compiler could see a checked product here, and so call this again.
    let product = black_box(i64::from(left) * i64::from(right));
    *has_overflowed = i32::try_from(product).is_err().into();
    product as i32
}
