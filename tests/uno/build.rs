fn main() {
    // A `RUSTFLAGS` variable replaces the flags in `.cargo/config.toml`.
    let flags = std::env::var("CARGO_ENCODED_RUSTFLAGS").unwrap();
    assert!(
        flags.contains("target-feature=-mul"),
        "add `-C target-feature=-mul` to RUSTFLAGS, or the compiler can lose a product"
    );
    // The boot loader has the last 512 bytes of the flash.
    println!("cargo::rustc-link-arg=-Wl,--defsym=__TEXT_REGION_LENGTH__=32256");
    println!("cargo::rerun-if-changed=build.rs");
}
