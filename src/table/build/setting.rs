//! The one build-time setting: how large a table to make.

use std::ffi::OsStr;

pub const NAME: &str = "WATER_JUGS_MAX_CAPACITY";
const MOST: u8 = 200;

pub fn max_capacity(value: Option<&OsStr>, is_16_bit: bool) -> Result<u8, String> {
    // A 16-bit target can address the full table, but AVR would copy it into RAM that it lacks.
    let default = if is_16_bit { 50 } else { MOST };
    let text = value.unwrap_or_default().to_string_lossy();
    if text.trim().is_empty() {
        return Ok(default);
    }
    let capacity = text.trim().parse().ok().filter(|&capacity| capacity <= MOST);
    capacity.ok_or_else(|| {
        format!("{NAME} must be a whole number from 0 to {MOST}, but it is {text:?}")
    })
}
