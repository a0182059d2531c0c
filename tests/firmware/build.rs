use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    // In a workspace, the linker would look for `memory.x` only in the workspace's folder.
    // The scripts go to `OUT_DIR`, the one path that Cargo keeps right in a copy of the project.
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for file in fs::read_dir(env::var("CARGO_MANIFEST_DIR")?)? {
        let file = file?;
        if file.path().extension().is_some_and(|extension| extension == "x") {
            fs::write(out.join(file.file_name()), fs::read(file.path())?)?;
        }
    }
    println!("cargo::rustc-link-search={}", out.display());
    // Not in `rustflags`, which a `RUSTFLAGS` variable would replace. That leaves an image with no code.
    println!("cargo::rustc-link-arg=-Tlink.x");
    Ok(())
}
