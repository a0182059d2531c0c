//! Makes the table from BFS answers, confirms it on every triple, and writes it to `OUT_DIR`.
//!
//! Cargo compiles this script unoptimised for everyone who depends on the crate. That is why the
//! hot code that it shares with the library is plain loops and `#[inline(always)]`.

#![forbid(unsafe_code)]

#[path = "src/table/build/mod.rs"]
mod build;
#[allow(dead_code, reason = "the library uses the rest")]
#[path = "src/table/decode.rs"]
mod decode;
#[path = "src/table/layout.rs"]
mod layout;
#[allow(dead_code, reason = "the library uses the rest")]
#[path = "src/bfs/search.rs"]
mod search;

use std::{env, fs, path::Path, process::ExitCode};

use build::setting;
use layout::Layout;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), String> {
    // Cargo also reruns the script when it recompiles it, which covers the modules above.
    println!("cargo::rerun-if-env-changed={}", setting::NAME);
    let max_capacity = setting::max_capacity(
        env::var_os(setting::NAME).as_deref(),
        env::var("CARGO_CFG_TARGET_POINTER_WIDTH").is_ok_and(|bits| bits == "16"),
    )?;
    let threads = env::var("NUM_JOBS").map_or(1, |jobs| jobs.parse().unwrap_or(1));

    let layout = Layout::new(max_capacity);
    let table = build::encode(&layout, threads);
    build::confirm(&table, &layout, threads)?;

    write("table.bin", &table.to_bytes())?;
    write("shape.rs", format!("({max_capacity}, {})", table.words.len()).as_bytes())
}

fn write(name: &str, contents: &[u8]) -> Result<(), String> {
    let folder = env::var_os("OUT_DIR").ok_or("OUT_DIR is not set: build with Cargo")?;
    let path = Path::new(&folder).join(name);
    fs::write(&path, contents).map_err(|error| format!("cannot write {}: {error}", path.display()))
}
