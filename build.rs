//! Makes the table from BFS answers, confirms it on every triple, and writes it to `OUT_DIR`.
//!
//! Cargo compiles this script unoptimised for everyone who depends on the crate. That is why the
//! hot code that it shares with the library is plain loops and `#[inline(always)]`.

#![forbid(unsafe_code)]
#![allow(dead_code, reason = "the library uses the rest of the shared modules")]

#[macro_use]
#[path = "src/table/unrolled.rs"]
mod unrolled;

#[path = "src/table/branchless.rs"]
mod branchless;
#[path = "src/table/build/mod.rs"]
mod build;
#[path = "src/table/fold.rs"]
mod fold;
#[path = "src/table/layout.rs"]
mod layout;
#[path = "src/table/processor.rs"]
mod processor;
#[path = "src/table/reader.rs"]
mod reader;
#[path = "src/table/repeat.rs"]
mod repeat;
#[path = "src/bfs/search.rs"]
mod search;

use std::{env, fs, path::Path, process::ExitCode};

use build::setting;

// Before 1.86, Cargo does not rerun a script for a change under `[env]`. It does recompile one that
// was compiled with another value.
const _: Option<&str> = option_env!("WATER_JUGS_MAX_CAPACITY");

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
    // The reader must be inlined to take one path, but unoptimised that makes a huge stack frame.
    if env::var("OPT_LEVEL").is_ok_and(|level| level == "0") {
        println!("cargo::rustc-cfg=unoptimised");
    }
    let max_capacity = setting::max_capacity(
        env::var_os(setting::NAME).as_deref(),
        env::var("CARGO_CFG_TARGET_POINTER_WIDTH").is_ok_and(|bits| bits == "16"),
    )?;
    let threads = env::var("NUM_JOBS").map_or(1, |jobs| jobs.parse().unwrap_or(1));

    let table = build::encode(max_capacity);
    build::confirm(&table, max_capacity, threads)?;

    write("table.bin", &table.bytes)?;
    write("shape.rs", format!("({max_capacity}, {})", table.index_len).as_bytes())
}

fn write(name: &str, contents: &[u8]) -> Result<(), String> {
    let folder = env::var_os("OUT_DIR").ok_or("OUT_DIR is not set: build with Cargo")?;
    let path = Path::new(&folder).join(name);
    fs::write(&path, contents).map_err(|error| format!("cannot write {}: {error}", path.display()))
}
