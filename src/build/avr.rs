//! Refuses the builds for AVR whose answers cannot be trusted.

/// The chips with 16 registers. They are named here since Rust 1.88 has no `cfg` for them.
const REDUCED_CORES: [&str; 9] = [
    "attiny4",
    "attiny5",
    "attiny9",
    "attiny10",
    "attiny20",
    "attiny40",
    "attiny102",
    "attiny104",
    "avrtiny",
];

pub fn check(chip: Option<&str>, opt_level: &str) -> Result<(), String> {
    if let Some(chip) = chip.filter(|chip| REDUCED_CORES.contains(chip)) {
        return Err(format!(
            "the {chip} has only 16 registers, and this crate is untested on such an AVR; choose one with 32"
        ));
    }
    if opt_level == "0" {
        return Err(
            "for AVR, the compiler makes wrong code at opt-level 0; set opt-level = \"s\" in the profile".into(),
        );
    }
    Ok(())
}
