fn main() {
    // In a workspace the linker runs in the workspace's folder, so it is handed a copy of the
    // script. Cargo never deletes that copy: run `cargo clean` if you stop making it.
    let out = std::env::var("OUT_DIR").unwrap();
    std::fs::write(format!("{out}/memory.x"), include_bytes!("memory.x")).unwrap();
    println!("cargo::rerun-if-changed=memory.x");
    println!("cargo::rustc-link-search={out}");

    // Without this, the image also loads its ELF header below the flash's origin, over a boot loader.
    println!("cargo::rustc-link-arg=--nmagic");
    // Not in `rustflags`, which a `RUSTFLAGS` variable would replace. That leaves an image with no code.
    println!("cargo::rustc-link-arg=-Tlink.x");
}
