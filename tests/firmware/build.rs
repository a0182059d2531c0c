// Not in `rustflags`, which a `RUSTFLAGS` variable would replace. That leaves an image with no code.
fn main() {
    println!("cargo::rustc-link-arg=-Tlink.x");
}
