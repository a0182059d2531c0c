//! A menu in millilitres. It multiplies beside a large buffer, where the compiler can lose a product.

#![no_std]
#![no_main]

use core::hint::black_box;

use ufmt::uwriteln;
use uno::Serial;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    uno::run(|| {
        let [a, b, c, wish, unit] = black_box([5u8, 8, 20, 9, 50]);
        let wish_ml = wish as u16 * unit as u16;
        let mut buffer = [0; 256];
        for &amount in water_jugs::lookup(a, b, c).unwrap().write_to(&mut buffer) {
            uwriteln!(Serial, "{} ml of {}", amount as u16 * unit as u16, wish_ml)?;
        }
        Ok(())
    })
}
