//! Where everything lies in the table: the one definition that writer and reader share.
//!
//! The table is an index of little-endian 16-bit numbers, and then the bytes of the cores' answers.
//! `src/guide/table.md` describes both. The layout is private and may change in any release.

/// The most bytes that the reader takes at once. The last answer is padded to match.
pub const WINDOW: usize = 8;
/// The reader looks this many bytes back from a point. The first answer is padded to match.
pub const LEAD: u32 = 2;

/// The index starts with a reciprocal for each capacity from 0. This is the place, after those, of
/// the byte offset of the cores that have `x` and `y`.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn row(max_capacity: u8, x: u32, y: u32) -> usize {
    // A core has at most a seventh of the largest capacity as its `x`.
    let x_bits = match max_capacity {
        0..28 => 2,
        28..56 => 3,
        56..112 => 4,
        112.. => 5,
    };
    (max_capacity as u32 + 1 + (y << x_bits) + x) as usize
}

/// The bytes in the answer of a core, which has a bit for each amount from 0 to `y`.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn answer_bytes(y: u32) -> u32 {
    y / 8 + 1
}

/// Fills `index` from the start of a table's bytes, and returns the rest.
pub const fn read_index<'a>(mut bytes: &'a [u8], index: &mut [u16]) -> &'a [u8] {
    let mut place = 0;
    while let ([low, high, rest @ ..], true) = (bytes, place < index.len()) {
        index[place] = u16::from_le_bytes([*low, *high]);
        (bytes, place) = (rest, place + 1);
    }
    bytes
}
