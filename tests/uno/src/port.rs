//! The serial port of an ATmega328P or 1284P. `tests/processors` shares it.
//!
//! It keeps the speed that a reset sets, which is 1,000,000 baud on an Uno.

const SLEEP_CONTROL: *mut u8 = 0x53 as _;
const UART_STATUS: *mut u8 = 0xc0 as _;
const UART_CONTROL: *mut u8 = 0xc1 as _;
const UART_DATA: *mut u8 = 0xc6 as _;

pub fn send(byte: u8) {
    // SAFETY: these are the UART's registers. Bit 3 turns it on, and bit 5 says that it is ready.
    unsafe {
        UART_CONTROL.write_volatile(1 << 3);
        while UART_STATUS.read_volatile() & 1 << 5 == 0 {}
        UART_DATA.write_volatile(byte);
    }
}

/// The simulator ends when the chip sleeps with its interrupts off.
pub fn stop() {
    // SAFETY: nothing is left to do.
    unsafe {
        SLEEP_CONTROL.write_volatile(1);
        core::arch::asm!("cli", "sleep");
    }
}
