//! The serial port of an ATmega328P, 1284P or 2560 at 16 MHz. `tests/processors` shares it.

const SLEEP_CONTROL: *mut u8 = 0x53 as _;
const UART_STATUS: *mut u8 = 0xc0 as _;
const UART_CONTROL: *mut u8 = 0xc1 as _;
const UART_SPEED: *mut u8 = 0xc4 as _;
const UART_DATA: *mut u8 = 0xc6 as _;

/// The speed is 1,000,000 baud divided by one more than this. That is the nearest to 57,600.
const DIVISOR: u8 = 16;

pub fn start() {
    // SAFETY: these are the UART's registers. Bit 3 lets it send.
    unsafe {
        UART_SPEED.write_volatile(DIVISOR);
        UART_CONTROL.write_volatile(1 << 3);
    }
}

pub fn send(byte: u8) {
    // SAFETY: these are the UART's registers. Bit 5 says that it is ready.
    unsafe {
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
