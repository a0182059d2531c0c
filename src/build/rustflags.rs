//! What the user's `RUSTFLAGS` change about the build. Cargo passes them with `\x1f` between them.

/// The level in the flags, or else the profile's, which Cargo puts before them.
pub fn opt_level<'a>(flags: &'a str, profile_level: &'a str) -> &'a str {
    codegen_option(flags, "opt-level").unwrap_or(profile_level)
}

/// The last value of an option of `-C`, in any of the ways that rustc lets it be written.
pub fn codegen_option<'a>(flags: &'a str, wanted: &str) -> Option<&'a str> {
    let (mut flags, mut found) = (flags.split('\x1f'), None);
    while let Some(flag) = flags.next() {
        let option = match flag {
            "-O" => Some("opt-level=3"),
            "-C" | "--codegen" => flags.next(),
            _ => flag.strip_prefix("-C").or(flag.strip_prefix("--codegen=")),
        };
        match option.and_then(|it| it.split_once('=')) {
            Some((name, value)) if name.replace('_', "-") == wanted => found = Some(value),
            _ => {}
        }
    }
    found
}
