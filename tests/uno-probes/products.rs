//! Compares the products of `src/cures/short_products.rs` with sums, and counts the cycles of one.

#![no_std]
#![no_main]

use core::hint::black_box;

use ufmt::uwriteln;
use uno::Serial;

const TIMER_CONTROL: *mut u8 = 0x45 as _;
const TIMER_COUNT: *const u8 = 0x46 as _;

fn cycles(work: fn(u16, u16) -> u16) -> u8 {
    let work = black_box(work);
    // SAFETY: these are the registers of timer 0, which nothing else uses. 1 makes it count cycles.
    unsafe {
        TIMER_CONTROL.write_volatile(1);
        let start = TIMER_COUNT.read_volatile();
        work(300, 200);
        TIMER_COUNT.read_volatile().wrapping_sub(start)
    }
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    uno::run(|| {
        for left in (0..=u16::MAX).step_by(1_009) {
            let mut sum = 0u16;
            for right in 0..600 {
                assert!(black_box(left).wrapping_mul(black_box(right)) == sum);
                assert!(black_box(left as u8).wrapping_mul(black_box(right as u8)) == sum as u8);
                sum = sum.wrapping_add(left);
            }
        }
        uwriteln!(Serial, "{} cycles", cycles(u16::wrapping_mul) - cycles(|left, _| left))
    })
}
