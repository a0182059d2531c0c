//! Runs the table on an ATmega328P, and sends the totals over the UART: for every triple of the
//! default table, or for a sample of a larger one.

#![no_std]
#![no_main]
#![feature(asm_experimental_arch)]

use core::{arch::asm, ptr};

use water_jugs::{MAX_CAPACITY, at_least, at_most, can_reach, dose, lookup, nearest};

const SLEEP_CONTROL: *mut u8 = 0x53 as _;
const UART_STATUS: *mut u8 = 0xc0 as _;
const UART_CONTROL: *mut u8 = 0xc1 as _;
const UART_DATA: *mut u8 = 0xc6 as _;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let (mut count, mut sum, mut pours, mut wanted) = (0u32, 0u32, 0u32, 0u8);
    for a in 1..=MAX_CAPACITY {
        for b in 1..=MAX_CAPACITY {
            for c in sample_of_c(a, b) {
                let amounts = lookup(a, b, c).unwrap();
                // A `%` would put a product in this frame.
                wanted = (wanted + 37).checked_sub(MAX_CAPACITY + 3).unwrap_or(wanted + 37);
                assert!(can_reach(a, b, c, wanted) == Some(amounts.contains(wanted)));
                assert!(nearest(a, b, c, wanted) == Some(amounts.nearest(wanted)));
                assert!(at_most(a, b, c, wanted) == Some(amounts.at_most(wanted)));
                assert!(at_least(a, b, c, wanted) == Some(amounts.at_least(wanted)));
                assert!(amounts.iter().eq(amounts.write_to(&mut [0; 256]).iter().copied()));
                pours += pour(a, b, c, wanted, amounts.at_most(wanted));
                for amount in amounts {
                    (count, sum) = (count + 1, sum + u32::from(amount));
                }
            }
        }
    }
    b"totals".iter().copied().for_each(send);
    for number in [MAX_CAPACITY.into(), count, sum, pours] {
        send(b' ');
        send_number(number);
    }
    stop()
}

/// Makes the dose's pours, which must end at `amount`, and returns how many there were.
fn pour(a: u8, b: u8, c: u8, wish: u8, amount: Option<u8>) -> u32 {
    let dose = dose(a, b, c, wish).unwrap();
    assert!(dose.as_ref().map(|dose| dose.amount()) == amount);
    let (Some(dose), Some(amount)) = (dose, amount) else { return 0 };
    let (count, end) = dose.fold((0, [0, 0, c.into()]), |(count, _), step| (count + 1, step.state));
    assert!(end[0] == 0 && end[2] == amount.into());
    count
}

/// A large table is sampled: every pair of A and B, with some of the values of C.
///
/// Its product stays out of `main`, for the reason in `src/processor.rs`.
#[inline(never)]
fn sample_of_c(a: u8, b: u8) -> impl Iterator<Item = u8> {
    let step = if MAX_CAPACITY > 50 { 67 } else { 1 };
    let first = (usize::from(a) + 3 * usize::from(b)) % step + 1;
    (first as u8..=MAX_CAPACITY).step_by(step)
}

fn send_number(number: u32) {
    if number >= 10 {
        send_number(number / 10);
    }
    send(b'0' + (number % 10) as u8);
}

fn send(byte: u8) {
    // SAFETY: these are the UART's registers. Bit 3 turns it on, and bit 5 says that it is ready.
    unsafe {
        ptr::write_volatile(UART_CONTROL, 1 << 3);
        while ptr::read_volatile(UART_STATUS) & 1 << 5 == 0 {}
        ptr::write_volatile(UART_DATA, byte);
    }
}

/// The simulator ends when the chip sleeps with its interrupts off.
fn stop() -> ! {
    send(b'\n');
    loop {
        // SAFETY: nothing is left to do.
        unsafe {
            ptr::write_volatile(SLEEP_CONTROL, 1);
            asm!("cli", "sleep");
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    stop()
}
