fn main() {
    // In a workspace, the linker would look for `memory.x` only in the workspace's folder.
    // Not by `env!`, which in a copy of the project can still give the old folder.
    println!("cargo::rustc-link-search={}", std::env::var("CARGO_MANIFEST_DIR").unwrap());
    // Not in `rustflags`, which a `RUSTFLAGS` variable would replace. That leaves an image with no code.
    println!("cargo::rustc-link-arg=-Tlink.x");
}
