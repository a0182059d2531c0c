//! Logs steps and errors with `defmt`, which needs no feature of the crate and no `core::fmt`.

#![no_std]
#![no_main]

mod no_panic;

use core::hint::black_box;

use water_jugs::{Error, Jug, Step};

fn letter(jug: Jug) -> char {
    char::from(b'A' + jug as u8)
}

fn log_step(step: Step) {
    defmt::println!("pour {} from {} into {}", step.amount, letter(step.from), letter(step.to));
}

fn log_error(error: Error) {
    match error {
        Error::ZeroCapacity(jug) => defmt::println!("jug {} has capacity 0", letter(jug)),
        Error::TooLittleMemory { needed, lent, .. } => {
            defmt::println!("the search needs {} bytes, but was lent {}", needed, lent);
        }
        _ => defmt::println!("water-jugs gave an error that is newer than this firmware"),
    }
}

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
            Ok(pours) => pours.into_iter().flatten().for_each(log_step),
            Err(error) => log_error(black_box(error)),
        }
    }
}
