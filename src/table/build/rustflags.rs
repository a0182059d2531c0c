//! What the user's `RUSTFLAGS` change about the build. Cargo passes them with `\x1f` between them.

/// The last level in the flags, or else the profile's, which Cargo puts before them.
pub fn opt_level<'a>(flags: &'a str, profile_level: &'a str) -> &'a str {
    codegen_option(flags, "opt-level").unwrap_or(profile_level)
}

/// Whether code counts its own steps. Threads would then fight over the same counters.
pub fn is_instrumented(flags: &str) -> bool {
    let coverage = codegen_option(flags, "instrument-coverage");
    coverage.is_some_and(|value| !matches!(value, "n" | "no" | "off" | "false" | "0"))
        || codegen_option(flags, "profile-generate").is_some()
}

/// Given `--target`, Cargo keeps the flags from build scripts. It then has a folder of that name for
/// their output, but not for the scripts themselves.
pub fn reach_the_script(script: &str, out_dir: &str, target: &str) -> bool {
    out_dir.matches(target).count() <= script.matches(target).count()
}

/// The last value given to an option of `-C`, in any of the ways that rustc lets it be written.
fn codegen_option<'a>(flags: &'a str, wanted: &str) -> Option<&'a str> {
    let (mut flags, mut last) = (flags.split('\x1f'), None);
    while let Some(flag) = flags.next() {
        let option = match flag {
            "-O" => Some("opt-level=3"),
            "-C" | "--codegen" => flags.next(),
            _ => flag.strip_prefix("-C").or(flag.strip_prefix("--codegen=")),
        };
        let option = option.unwrap_or_default();
        let (name, value) = option.split_once('=').unwrap_or((option, ""));
        if name.replace('_', "-") == wanted {
            last = Some(value);
        }
    }
    last
}
