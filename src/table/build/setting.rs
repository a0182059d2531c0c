//! The one build-time setting: how large a table to make.

use std::ffi::OsStr;

pub const NAME: &str = "WATER_JUGS_MAX_CAPACITY";

pub fn max_capacity(value: Option<&OsStr>, is_16_bit: bool) -> Result<u8, String> {
    // No value on a 16-bit target may reach 32 KiB.
    let (default, most, place) =
        if is_16_bit { (50, 90, " on a 16-bit target") } else { (200, 200, "") };
    let Some(value) = value else {
        return Ok(default);
    };
    value
        .to_str()
        .and_then(|text| text.trim().parse().ok())
        .filter(|&capacity| capacity <= most)
        .ok_or_else(|| {
            format!("{NAME} must be a whole number from 0 to {most}{place}, but it is {value:?}")
        })
}
