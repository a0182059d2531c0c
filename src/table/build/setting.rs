//! The one build-time setting: how large a table to make.

use std::ffi::OsStr;

pub const NAME: &str = "WATER_JUGS_MAX_CAPACITY";

const FULL: u8 = 200;
/// The full table is larger than a 16-bit address space.
const DEFAULT_ON_16_BIT: u8 = 50;

pub fn max_capacity(value: Option<&OsStr>, is_16_bit: bool) -> Result<u8, String> {
    let Some(value) = value else {
        return Ok(if is_16_bit { DEFAULT_ON_16_BIT } else { FULL });
    };
    value
        .to_str()
        .and_then(|text| text.trim().parse().ok())
        .filter(|&capacity| capacity <= FULL)
        .ok_or_else(|| {
            format!("{NAME} must be a whole number from 0 to {FULL}, but it is {value:?}")
        })
}
