//! Links the `defmt` example, to show that it needs no `core::fmt`.

#![no_std]
#![no_main]

#[path = "../logging.rs"]
mod logging;
#[path = "../no_panic.rs"]
mod no_panic;

use core::hint::black_box;

/// Stands for a real transport, such as `defmt-rtt`.
#[defmt::global_logger]
struct Discard;

// SAFETY: it has no state, so there is nothing to guard.
unsafe impl defmt::Logger for Discard {
    fn acquire() {}
    unsafe fn flush() {}
    unsafe fn release() {}
    unsafe fn write(bytes: &[u8]) {
        black_box(bytes);
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        match water_jugs::pours(black_box(3), black_box(5), black_box(8), black_box(4)) {
            Ok(pours) => pours.into_iter().flatten().for_each(logging::log_step),
            Err(error) => logging::log_error(black_box(error)),
        }
    }
}
