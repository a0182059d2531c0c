//! Gets the program's last words out of each kind of processor.

use core::fmt::{self, Display, Write};

struct Output;

impl Write for Output {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(port::send);
        Ok(())
    }
}

pub fn finish(message: &[&dyn Display]) -> ! {
    #[cfg(target_arch = "avr")]
    port::start();
    crate::text::show(&mut Output, message);
    port::send(b'\n');
    loop {
        port::stop();
    }
}

#[cfg(not(target_os = "linux"))]
#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    let place = info.location().unwrap();
    finish(&[
        &"wrong in ",
        &place.file(),
        &", line ",
        &place.line(),
        &": ",
        &info.message().as_str().unwrap_or(""),
    ])
}

#[cfg(target_os = "linux")]
mod port {
    pub fn send(byte: u8) {
        print!("{}", char::from(byte));
    }

    pub fn stop() {
        std::process::exit(0);
    }
}

#[cfg(target_arch = "wasm32")]
mod port {
    #[link(wasm_import_module = "port")]
    unsafe extern "C" {
        pub safe fn stop();
        safe fn print(byte: u8);
    }

    pub fn send(byte: u8) {
        print(byte);
    }
}

#[cfg(any(target_arch = "arm", target_arch = "riscv32"))]
mod port {
    const PORT: *mut u32 = 0x4000_0000 as _;

    #[unsafe(no_mangle)]
    extern "C" fn _start() {
        crate::main();
    }

    pub fn send(byte: u8) {
        // SAFETY: `emulate.py` listens there.
        unsafe { PORT.write_volatile(byte.into()) }
    }

    pub fn stop() {
        // SAFETY: as above.
        unsafe { PORT.add(1).write_volatile(0) }
    }
}

#[cfg(target_arch = "avr")]
use crate::avr_port as port;
