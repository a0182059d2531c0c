//! Makes any panic that survives optimisation a link error. A debug build always has some, so there
//! a panic halts.

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn this_firmware_can_panic() -> !;
    }
    if !cfg!(debug_assertions) {
        this_firmware_can_panic()
    }
    loop {
        core::hint::spin_loop();
    }
}
