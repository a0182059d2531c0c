//! The table that the build script wrote, and the two questions that it answers.

pub mod amounts;
mod decode;
mod layout;

use amounts::Amounts;
use decode::{Key, Table};
use layout::Layout;

/// The largest capacity that the table covers.
///
/// It is 200, or 50 on a 16-bit target, unless `WATER_JUGS_MAX_CAPACITY` was set for the build. A
/// library that relies on the table can make the build check it:
///
/// ```
/// const _: () = assert!(water_jugs::MAX_CAPACITY >= 40, "set WATER_JUGS_MAX_CAPACITY to 40 or more");
/// ```
pub const MAX_CAPACITY: u8 = SHAPE.0;

/// The bytes that the table adds to a program that uses it at run time.
///
/// ```
/// assert!(water_jugs::TABLE_BYTES < 256 * 1024);
/// ```
pub const TABLE_BYTES: usize = FILE.len();

const FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/table.bin"));

/// The largest capacity, and how many words come before the rulers.
const SHAPE: (u8, usize) = include!(concat!(env!("OUT_DIR"), "/shape.rs"));

/// Aligned and in the target's byte order, so that a Cortex-M0 loads each in one instruction.
static TABLE_WORDS: [u32; SHAPE.1] = {
    let mut words = [0; SHAPE.1];
    let (mut rest, mut index) = (FILE.split_at(4 * SHAPE.1).0, 0);
    while let [a, b, c, d, tail @ ..] = rest {
        words[index] = *a as u32 | (*b as u32) << 8 | (*c as u32) << 16 | (*d as u32) << 24;
        (rest, index) = (tail, index + 1);
    }
    words
};

static TABLE_RULERS: [u8; TABLE_BYTES - 4 * SHAPE.1] = *FILE.last_chunk().unwrap();

const LAYOUT: Layout = Layout::new(MAX_CAPACITY);

/// Words in an answer. Vector units like whole vectors; small cores would rather skip an empty word.
const WORDS: usize =
    if usize::BITS == 64 { LAYOUT.bitset_words } else { MAX_CAPACITY as usize / 32 + 1 };

#[inline(always)]
const fn table() -> Table<'static, WORDS> {
    Table { words: &TABLE_WORDS, rulers: &TABLE_RULERS, layout: &LAYOUT }
}

/// Every amount that the third jug can hold while the first is empty, from the table alone.
///
/// Gives `None` if a capacity is 0 or above [`MAX_CAPACITY`]. The work is the same for every triple
/// in the table. That is a bound on time, not a defence against side channels.
///
/// ```
/// let amounts = water_jugs::lookup(2, 5, 10).unwrap();
/// assert!(amounts.iter().eq([5, 6, 7, 8, 9, 10]));
/// assert_eq!(water_jugs::lookup(2, 5, 201), None);
/// ```
#[inline(always)] // A call would copy the set twice.
#[must_use]
pub const fn lookup(a: u8, b: u8, c: u8) -> Option<Amounts> {
    let Some(key) = Key::new(a, b, c, &LAYOUT) else {
        return None;
    };
    match table().second_amounts(key) {
        Some(in_second) => Some(Amounts::new(c, in_second)),
        None => None,
    }
}

/// Whether the third jug can hold `amount` while the first is empty, from the table alone.
///
/// This reads single bits where [`lookup`] decodes the whole set, and is `None` where that is.
///
/// ```
/// assert_eq!(water_jugs::can_reach(8, 9, 10, 2), Some(true));
/// assert_eq!(water_jugs::can_reach(8, 9, 10, 3), Some(false));
/// assert_eq!(water_jugs::can_reach(8, 0, 10, 2), None);
/// ```
#[inline(always)]
#[must_use]
pub const fn can_reach(a: u8, b: u8, c: u8, amount: u8) -> Option<bool> {
    let Some(key) = Key::new(a, b, c, &LAYOUT) else {
        return None;
    };
    table().second_can_hold(key, (c as u32).wrapping_sub(amount as u32))
}
