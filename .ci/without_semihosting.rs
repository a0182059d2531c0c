// `.ci/recipes` gives these to the starter, in place of its own. The registers are a micro:bit's.

const UART_START: *mut u32 = 0x4000_2008 as _;
const UART_HAS_SENT: *mut u32 = 0x4000_211c as _;
const UART_ENABLE: *mut u32 = 0x4000_2500 as _;
const UART_DATA: *mut u32 = 0x4000_251c as _;
const RESET_CONTROL: *mut u32 = 0xe000_ed0c_usize as _;

fn print(text: &[u8]) -> Option<()> {
    // SAFETY: nothing else uses the UART.
    unsafe {
        UART_ENABLE.write_volatile(4);
        UART_START.write_volatile(1);
        for &byte in text {
            UART_HAS_SENT.write_volatile(0);
            UART_DATA.write_volatile(byte.into());
            while UART_HAS_SENT.read_volatile() == 0 {}
        }
    }
    Some(())
}

/// With `-no-reboot`, a reset ends the emulator.
fn stop(_: Option<()>) -> ! {
    loop {
        // SAFETY: nothing is left to do.
        unsafe { RESET_CONTROL.write_volatile(0x05fa_0004) }
    }
}
