//! The two build-time settings: which capacities the table covers, and in how many bytes.

use std::{ffi::OsStr, str::FromStr};

use super::{Encoded, encode::encode_within};

pub const MAX_CAPACITY: &str = "WATER_JUGS_MAX_CAPACITY";
pub const MAX_BYTES: &str = "WATER_JUGS_MAX_BYTES";

/// The table that the two variables ask for.
pub fn table(
    max_capacity: Option<&OsStr>,
    max_bytes: Option<&OsStr>,
    pointer_bits: u32,
) -> Result<Encoded, String> {
    let (default_capacity, default_bytes) = match pointer_bits {
        // AVR copies the table into RAM, of which an ATmega328P has 2 KB.
        16 => (50, 750),
        // The fastest table would cost firmware 20 KB of flash, to save some 50 instructions.
        32 => (200, 1_500),
        _ => (200, usize::MAX),
    };
    let max_capacity = number(max_capacity, |&capacity| capacity <= 200)
        .map_err(|text| {
            format!("{MAX_CAPACITY} must be a whole number from 0 to 200, but it is {text:?}")
        })?
        .unwrap_or(default_capacity);
    let max_bytes = number(max_bytes, |_| true)
        .map_err(|text| {
            format!("{MAX_BYTES} must be a whole number of bytes, such as 1500, but it is {text:?}")
        })?
        .unwrap_or(default_bytes);
    encode_within(max_capacity, max_bytes).map_err(|fewest| {
        format!(
            "{MAX_BYTES} is {max_bytes}, but capacities up to {max_capacity} need at least {fewest} bytes; raise it, or lower {MAX_CAPACITY}"
        )
    })
}

/// `None` if the variable is unset or empty. An error has its text.
fn number<T: FromStr>(
    value: Option<&OsStr>,
    is_allowed: fn(&T) -> bool,
) -> Result<Option<T>, String> {
    let text = value.unwrap_or_default().to_string_lossy();
    if text.trim().is_empty() {
        return Ok(None);
    }
    text.trim().parse().ok().filter(is_allowed).map(Some).ok_or(text.into())
}
