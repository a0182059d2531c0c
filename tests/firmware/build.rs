fn main() {
    // In a workspace, the linker would look for `memory.x` only in the workspace's folder.
    println!("cargo::rustc-link-search={}", env!("CARGO_MANIFEST_DIR"));
    // Not in `rustflags`, which a `RUSTFLAGS` variable would replace. That leaves an image with no code.
    println!("cargo::rustc-link-arg=-Tlink.x");
}
