//! Rust 1.88 needs this. Without it, `==` can take different arrays, slices or strings for equal, since
//! the compiler's own routine returns 32 bits, of which its callers read the wrong 16.

use core::ffi::c_int;

/// # Safety
/// Both pointers lead to `len` bytes.
#[unsafe(no_mangle)]
unsafe extern "C" fn memcmp(left: *const u8, right: *const u8, len: usize) -> c_int {
    for at in 0..len {
        // SAFETY: `at` is below `len`.
        let [left, right] = unsafe { [*left.add(at), *right.add(at)] };
        if left != right {
            return c_int::from(left) - c_int::from(right);
        }
    }
    0
}
