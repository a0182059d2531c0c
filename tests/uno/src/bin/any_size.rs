//! A doser for jugs of any size, which does sums with the lengths that the crate gives it.

#![no_std]
#![no_main]

use core::hint::black_box;

use ufmt::{uwrite, uwriteln};
use uno::Serial;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    uno::run(|| {
        for [a, b, c, wish] in black_box([[3, 5, 8, 4], [3_000, 5_000, 8_000, 4_500]]) {
            let Ok(solution) = water_jugs::solve(a, b, c) else { continue };
            let Some(amount) = solution.at_most(wish) else { continue };
            let Ok(Some(mut pours)) = water_jugs::pours(a, b, c, amount) else { continue };

            #[expect(
                clippy::manual_div_ceil,
                reason = "the compiler gets a plain sum wrong in 128 bits"
            )]
            let pages = (solution.len() + 3) / 4;
            uwrite!(Serial, "{} pages, ", pages as u16)?;

            let mut done = 0;
            for _ in pours.clone() {
                done += 1;
            }
            uwrite!(Serial, "{}, {} by ", done == pours.len(), amount as u16)?;

            for _ in 0..pours.len() {
                uno::open_valve(pours.next().unwrap())?;
            }
            uwriteln!(Serial, ";")?;
        }
        Ok(())
    })
}
