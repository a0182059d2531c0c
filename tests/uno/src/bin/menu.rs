//! Lists the amounts that some jugs can measure.

#![no_std]
#![no_main]

use core::hint::black_box;

use ufmt::{uwrite, uwriteln};
use uno::Serial;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    uno::run(|| {
        for [a, b, c] in black_box([[8, 9, 10], [75, 125, 200], [123, 199, 200]]) {
            for amount in water_jugs::lookup(a, b, c).into_iter().flatten() {
                uwrite!(Serial, "{} ", amount)?;
            }
            uwriteln!(Serial, ";")?;
        }
        Ok(())
    })
}
