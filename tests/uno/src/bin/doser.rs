//! Pours as much of each wish as its jugs can measure.

#![no_std]
#![no_main]

use core::hint::black_box;

use ufmt::{uwrite, uwriteln};
use uno::Serial;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    uno::run(|| {
        for [a, b, c, wish] in black_box([[3, 5, 8, 4], [75, 125, 200, 120]]) {
            let Some(Some(dose)) = water_jugs::dose(a, b, c, wish) else { continue };
            uwrite!(Serial, "{} by ", dose.amount())?;
            for step in dose {
                uno::open_valve(step)?;
            }
            uwriteln!(Serial, ";")?;
        }
        Ok(())
    })
}
