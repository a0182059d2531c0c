//! Writes numbers and lists for `Display` and `Debug`.
//!
//! The library never gives `write!` an argument. On AVR, Rust 1.95 takes arguments that happen to lie at
//! an odd address for a plain string, and prints whatever is in memory.

use core::fmt::{self, Debug, Formatter, Write};

/// `Debug` prints this many items and then `..`, since a set can have 2⁶⁴.
const MOST_DEBUGGED: usize = 256;

/// Writes `before`, and then `number` in decimal.
pub fn write_number(formatter: &mut Formatter<'_>, before: &str, number: u64) -> fmt::Result {
    match number / 10 {
        0 => formatter.write_str(before)?,
        tens => write_number(formatter, before, tens)?,
    }
    formatter.write_char(char::from(b'0' + (number % 10) as u8))
}

/// Writes amounts as the judges want them: on one line, with single spaces.
pub fn write_spaced(
    formatter: &mut Formatter<'_>,
    amounts: impl Iterator<Item: Into<u64>>,
) -> fmt::Result {
    let mut separator = "";
    for amount in amounts {
        write_number(formatter, separator, amount.into())?;
        separator = " ";
    }
    Ok(())
}

/// Writes `{1, 2, 8}`.
pub fn debug_set(
    formatter: &mut Formatter<'_>,
    mut amounts: impl Iterator<Item: Debug>,
) -> fmt::Result {
    let mut set = formatter.debug_set();
    set.entries(amounts.by_ref().take(MOST_DEBUGGED));
    if amounts.next().is_some() { set.finish_non_exhaustive() } else { set.finish() }
}

/// Writes what an iterator has left, as `[1, 2, 8]`.
pub fn debug_list(
    formatter: &mut Formatter<'_>,
    mut items: impl Iterator<Item: Debug>,
) -> fmt::Result {
    let mut list = formatter.debug_list();
    list.entries(items.by_ref().take(MOST_DEBUGGED));
    if items.next().is_some() { list.finish_non_exhaustive() } else { list.finish() }
}
