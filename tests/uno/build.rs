fn main() {
    // The limit below, the size of the table and the registers in `src` are all this chip's.
    let flags = std::env::var("CARGO_ENCODED_RUSTFLAGS").unwrap();
    let chip = flags.rsplit('\x1f').find_map(|flag| Some(flag.split_once("target-cpu=")?.1));
    assert!(
        chip == Some("atmega328p"),
        "this project is only for `-C target-cpu=atmega328p`; for another chip, see the firmware guide"
    );
    // The boot loader has the last 512 bytes of the flash.
    println!("cargo::rustc-link-arg=-Wl,--defsym=__TEXT_REGION_LENGTH__=32256");
    println!("cargo::rerun-if-changed=build.rs");
}
