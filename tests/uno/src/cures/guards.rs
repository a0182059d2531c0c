//! For `build.rs`: fails a build for AVR that could give wrong answers.

use std::{env, fs, process::Command};

/// Keeps `stack_bytes` of RAM free for the stack, and chooses the cures that the chip needs.
pub fn guard(stack_bytes: u16) {
    assert!(
        env::var("OPT_LEVEL").unwrap() != "0",
        "the compiler makes wrong code at opt-level 0; set opt-level = \"s\" in the profile"
    );
    if has_multiplier() {
        let words = rustflags();
        assert!(
            words.iter().rfind(|word| word.ends_with("mul")).is_some_and(|word| word == "-mul"),
            "this chip has a multiplier, so the compiler can lose a product; \
            add `-C target-feature=-mul` to rustflags, or to RUSTFLAGS if that is set"
        );
        println!("cargo::rustc-cfg=has_multiplier");
    }
    keep_for_the_stack(stack_bytes);
    println!("cargo::rustc-cfg=guarded");
    println!("cargo::rustc-check-cfg=cfg(guarded, has_multiplier)");
    println!("cargo::rerun-if-changed=build.rs");
}

/// As in `atmega328p`.
pub fn chip() -> String {
    let words = rustflags();
    let option = words.windows(2).rfind(|pair| pair[0].ends_with("target-cpu"));
    option.expect("add `-C target-cpu=` and the chip's name to rustflags")[1].clone()
}

/// The flags, cut into the names of options and their values.
fn rustflags() -> Vec<String> {
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap();
    flags.split(['\x1f', '=', ',']).map(String::from).collect()
}

/// This asks the linker's own compiler, since Rust 1.88 does not say.
fn has_multiplier() -> bool {
    let gcc = env::var("RUSTC_LINKER").unwrap_or("avr-gcc".into());
    let mut list_macros = Command::new(gcc);
    list_macros.args([&format!("-mmcu={}", chip()), "-dM", "-E", "-xc", "-"]);
    let listed = list_macros.output().expect("avr-gcc must be installed");
    assert!(listed.status.success(), "{}", String::from_utf8_lossy(&listed.stderr));
    String::from_utf8_lossy(&listed.stdout).contains("__AVR_HAVE_MUL__")
}

/// The stack grows down from the end of RAM towards the statics, among which is the table.
fn keep_for_the_stack(bytes: u16) {
    let has_room = format!("(__stack & 0xffff) + 1 >= (__heap_start & 0xffff) + {bytes}");
    let message = format!("the statics leave the stack under {bytes} bytes of RAM");
    let script = format!("{}/stack.x", env::var("OUT_DIR").unwrap());
    fs::write(&script, format!("ASSERT({has_room}, \"{message}\");")).unwrap();
    println!("cargo::rustc-link-arg={script}");
}
