//! What the user's `RUSTFLAGS` change about the build. Cargo passes them with `\x1f` between them.

/// The last level in the flags, in any of the ways that rustc lets it be written. Or else the
/// profile's, which Cargo puts before them.
pub fn opt_level<'a>(flags: &'a str, profile_level: &'a str) -> &'a str {
    let (mut flags, mut level) = (flags.split('\x1f'), profile_level);
    while let Some(flag) = flags.next() {
        let option = match flag {
            "-O" => Some("opt-level=3"),
            "-C" | "--codegen" => flags.next(),
            _ => flag.strip_prefix("-C").or(flag.strip_prefix("--codegen=")),
        };
        if let Some(("opt-level" | "opt_level", value)) = option.and_then(|it| it.split_once('=')) {
            level = value;
        }
    }
    level
}
