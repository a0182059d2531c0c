//! Makes the table from BFS answers, confirms it on every triple, and writes it to `OUT_DIR`.
//!
//! Cargo compiles this script unoptimised for everyone who depends on the crate. That is why the
//! hot code that it shares with the library is plain loops and `#[inline(always)]`.

#![forbid(unsafe_code)]
#![allow(dead_code, reason = "the library uses the rest of the shared modules")]

mod src {
    pub mod bfs {
        pub mod search;
    }
    pub mod build;
    pub mod one_path;
    pub mod processor;
    pub mod table {
        pub mod reader;
    }
}

use std::{env, fs, path::Path, process::ExitCode};

use build::{
    avr,
    confirm::{Share, confirm, confirm_with_helpers},
    rustflags, settings,
};
use src::*;

// Before 1.86, Cargo does not rerun a script for a change under `[env]`. It does recompile one that
// was compiled with another value.
const _: Option<&str> = option_env!("WATER_JUGS_MAX_CAPACITY");
const _: Option<&str> = option_env!("WATER_JUGS_MAX_BYTES");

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
    let from_cargo = |name| env::var(name).unwrap_or_default();
    let (flags, profile_level) = (from_cargo("CARGO_ENCODED_RUSTFLAGS"), from_cargo("OPT_LEVEL"));
    let opt_level = rustflags::opt_level(&flags, &profile_level);
    if from_cargo("CARGO_CFG_TARGET_ARCH") == "avr" {
        avr::check(rustflags::codegen_option(&flags, "target-cpu"), opt_level)?;
    }
    let table = settings::table(
        env::var_os(settings::MAX_CAPACITY).as_deref(),
        env::var_os(settings::MAX_BYTES).as_deref(),
        from_cargo("CARGO_CFG_TARGET_POINTER_WIDTH").parse().unwrap_or(usize::BITS),
    )?;
    if let Some(share) = Share::from_arguments() {
        return table.read(|reader| confirm(reader, share));
    }
    let jobs = from_cargo("NUM_JOBS").parse().unwrap_or(1);
    table.read(|reader| confirm_with_helpers(reader, jobs))?;

    // Cargo also reruns the script when it recompiles it, which covers the modules above.
    println!("cargo::rerun-if-env-changed={}", settings::MAX_CAPACITY);
    println!("cargo::rerun-if-env-changed={}", settings::MAX_BYTES);
    // The reader must be inlined to take one path, but unoptimised that makes a huge stack frame.
    if opt_level == "0" {
        println!("cargo::rustc-cfg=unoptimised");
    }
    write("table.bin", &table.bytes)?;
    write("shape.rs", format!("{:?}", table.shape).as_bytes())
}

fn write(name: &str, contents: &[u8]) -> Result<(), String> {
    let folder = env::var_os("OUT_DIR").ok_or("OUT_DIR is not set: build with Cargo")?;
    let path = Path::new(&folder).join(name);
    fs::write(&path, contents).map_err(|error| format!("cannot write {}: {error}", path.display()))
}
