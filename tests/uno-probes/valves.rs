//! Prints each valve with its millilitres. The product is a checked one of `i32`s, which can overwrite
//! the dose beside it on the stack.

#![no_std]
#![no_main]

use core::hint::black_box;

use ufmt::{uwrite, uwriteln};
use uno::Serial;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    uno::run(|| {
        let unit = black_box(50);
        for step in water_jugs::dose(3, 5, 8, 4).unwrap().unwrap() {
            uno::open_valve(step)?;
            uwrite!(Serial, "{} ", (step.amount as i32).checked_mul(unit).unwrap())?;
        }
        uwriteln!(Serial, ";")
    })
}
