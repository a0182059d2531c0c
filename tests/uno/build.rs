#[path = "src/cures/guards.rs"]
mod guards;

fn main() {
    // The limit below, the size of the table and the registers in `src` are all this chip's.
    assert!(
        guards::chip() == "atmega328p",
        "this project is only for `-C target-cpu=atmega328p`; for another chip, see the firmware guide"
    );
    // The boot loader has the last 512 bytes of the flash.
    println!("cargo::rustc-link-arg=-Wl,--defsym=__TEXT_REGION_LENGTH__=32256");
    guards::guard(1024);
}
