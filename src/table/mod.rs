//! The table that the build script wrote, and the questions that it answers.

pub mod amounts;
pub mod amounts_iter;
mod list;
pub mod reader;

use crate::processor::IS_64_BIT;
use amounts::Amounts;
use reader::{
    Reader,
    layout::{self, Shape},
    repeat::{Bitset, WORDS},
};

/// The largest capacity that the table covers.
///
/// It is 200 unless the build [chose a smaller table](crate::guide::firmware#choose-a-table-size).
/// Firmware that relies on the table can make the build check it:
///
/// ```
/// const _: () = assert!(water_jugs::MAX_CAPACITY >= 40, "set WATER_JUGS_MAX_CAPACITY to 40 or more");
/// ```
pub const MAX_CAPACITY: u8 = SHAPE.max_capacity;

/// The size of the table in bytes, which is at most `WATER_JUGS_MAX_BYTES`.
///
/// The queries link all of it, beside their code and [some constants](crate::guide::table#the-layout).
/// [`dose`](crate::dose) links only a small part.
///
/// # Examples
/// ```
/// assert!(water_jugs::TABLE_BYTES < 30_000);
/// ```
pub const TABLE_BYTES: usize = FILE.len();

const FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/table.bin"));

const SHAPE: Shape = include!(concat!(env!("OUT_DIR"), "/shape.rs"));

// The parts are separate statics, so that a program which only doses links only the reciprocals.
static RECIPROCALS: [u16; SHAPE.reciprocals_len] = numbers_from(0);
static ROWS: [u16; SHAPE.rows_len] = numbers_from(SHAPE.reciprocals_len);
static ANSWERS: [u8; TABLE_BYTES - 2 * (SHAPE.reciprocals_len + SHAPE.rows_len)] =
    *FILE.last_chunk().unwrap();

pub const READER: &Reader =
    &Reader { shape: SHAPE, reciprocals: &RECIPROCALS, rows: &ROWS, answers: &ANSWERS };

/// Aligned and in the target's byte order, so that a Cortex-M0 loads each in one instruction.
const fn numbers_from<const LEN: usize>(first: usize) -> [u16; LEN] {
    let mut numbers = [0; LEN];
    layout::read_numbers(FILE.split_at(2 * first).1, &mut numbers);
    numbers
}

/// Every amount that the third jug can hold while the first is empty, from the table alone.
///
/// Gives `None` if a capacity is 0 or above [`MAX_CAPACITY`]. The work is the same for every triple
/// in the table. For a single question, [`can_reach`] and [`nearest`] do less.
///
/// # Examples
/// ```
/// let amounts = water_jugs::lookup(2, 5, 10).unwrap();
/// assert!(amounts.iter().eq([5, 6, 7, 8, 9, 10]));
/// assert_eq!(water_jugs::lookup(2, 5, 201), None);
/// ```
#[inline]
#[must_use]
pub const fn lookup(a: u8, b: u8, c: u8) -> Option<Amounts> {
    // Inlined, the set stays in a 64-bit processor's registers. Small ones keep one copy of the code.
    #[cfg_attr(target_arch = "avr", inline(never))]
    const fn called(a: u8, b: u8, c: u8) -> Option<Amounts> {
        inlined(a, b, c)
    }
    if IS_64_BIT || cfg!(unoptimised) { inlined(a, b, c) } else { called(a, b, c) }
}

#[cfg_attr(not(unoptimised), inline(always))]
const fn inlined(a: u8, b: u8, c: u8) -> Option<Amounts> {
    let Some(key) = &READER.key(a, b, c) else { return None };
    let in_second = &mut [0; WORDS];
    if READER.all(key, in_second) { found(c, key.second, in_second) } else { None }
}

/// Unoptimised, the copy that this makes would otherwise lie on the stack during the whole lookup.
#[cfg_attr(not(unoptimised), inline(always))]
const fn found(full: u8, second: u32, in_second: &Bitset) -> Option<Amounts> {
    Some(Amounts::new(full, second as u8, in_second))
}

/// Whether the third jug can hold `amount` while the first is empty, from the table alone.
///
/// This builds no set. It is `None` where [`lookup`] is, which means "not in the table" and not "no".
/// The application chooses the table's size, so a library needs a fallback, such as
/// [`arithmetic::solve`](crate::arithmetic::solve).
///
/// # Examples
/// ```
/// assert_eq!(water_jugs::can_reach(8, 9, 10, 2), Some(true));
/// assert_eq!(water_jugs::can_reach(8, 9, 10, 3), Some(false));
/// assert_eq!(water_jugs::can_reach(8, 0, 10, 2), None);
/// ```
#[cfg_attr(target_arch = "avr", inline(never))]
#[must_use]
pub const fn can_reach(a: u8, b: u8, c: u8, amount: u8) -> Option<bool> {
    READER.contains(a, b, c, amount)
}

/// The amount nearest to `wanted` that the third jug can hold while the first is empty, from the
/// table alone. Of two equally near, the smaller.
///
/// This builds no set. It is `None` where [`lookup`] is.
///
/// # Examples
/// ```
/// use water_jugs::nearest;
///
/// // The amounts are 1 2 8 9 10.
/// assert_eq!([5, 6, 255].map(|wanted| nearest(8, 9, 10, wanted)), [Some(2), Some(8), Some(10)]);
/// assert_eq!(nearest(8, 0, 10, 5), None);
/// ```
#[cfg_attr(target_arch = "avr", inline(never))]
#[must_use]
pub const fn nearest(a: u8, b: u8, c: u8, wanted: u8) -> Option<u8> {
    READER.nearest(a, b, c, wanted)
}

/// The greatest amount up to `wanted` that the third jug can hold while the first is empty, from the
/// table alone. A dose chosen this way is never too much.
///
/// This builds no set. It is `None` where [`lookup`] is, and `Some(None)` if every amount is greater.
///
/// # Examples
/// ```
/// use water_jugs::at_most;
///
/// // The amounts are 1 2 8 9 10.
/// assert_eq!(at_most(8, 9, 10, 7), Some(Some(2)));
/// assert_eq!(at_most(8, 9, 10, 0), Some(None));
/// assert_eq!(at_most(8, 0, 10, 7), None);
/// ```
#[inline(never)]
#[must_use]
pub const fn at_most(a: u8, b: u8, c: u8, wanted: u8) -> Option<Option<u8>> {
    READER.at_most(a, b, c, wanted)
}

/// The least amount from `wanted` up that the third jug can hold while the first is empty, from the
/// table alone.
///
/// This builds no set. It is `None` where [`lookup`] is, and `Some(None)` if every amount is less.
///
/// # Examples
/// ```
/// use water_jugs::at_least;
///
/// // The amounts are 1 2 8 9 10.
/// assert_eq!(at_least(8, 9, 10, 3), Some(Some(8)));
/// assert_eq!(at_least(8, 9, 10, 11), Some(None));
/// assert_eq!(at_least(8, 0, 10, 3), None);
/// ```
#[inline(never)]
#[must_use]
pub const fn at_least(a: u8, b: u8, c: u8, wanted: u8) -> Option<Option<u8>> {
    READER.at_least(a, b, c, wanted)
}
