//! Shares the water equally between two jugs. It multiplies beside the memory that it lends to a
//! search, where the compiler can lose a product.

#![no_std]
#![no_main]

use core::hint::black_box;

use ufmt::{uwrite, uwriteln};
use uno::Serial;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    uno::run(|| {
        let [a, b, c, unit] = black_box([3u8, 5, 8, 50]);
        let all_ml = c as u16 * unit as u16;
        let mut memory = [0; 400];
        let is_shared = |[first, second, third]: [u64; 3]| first == 0 && second == third;
        let plan = water_jugs::plan_until(a.into(), b.into(), c.into(), is_shared, &mut memory);
        let Ok(Some(plan)) = plan else { return Ok(()) };
        for step in plan {
            uwrite!(Serial, "{} ", step.amount as u16 * unit as u16)?;
        }
        uwriteln!(Serial, "ml of {}", all_ml)
    })
}
