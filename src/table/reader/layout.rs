//! Where everything lies in the table: the one definition that writer and reader share.
//!
//! The table is the reciprocals and the rows, both as little-endian 16-bit numbers, and then
//! the bytes of the cores' answers. `src/guide/table.md` describes all three.

/// The most bytes that the reader takes at once. The last answer is padded to match.
pub const WINDOW: usize = 8;
/// The reader looks this many bytes back from a point. The first answer is padded to match.
pub const LEAD: u32 = 2;

pub const MOST_FOLDS: u8 = 6;

/// The largest `y` that a puzzle of the table has after this many folds.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn largest_y(folds: u8) -> u32 {
    match folds {
        0 => 200,
        1 => 100,
        2 => 66,
        3 => 39,
        4 => 24,
        5 => 14,
        _ => 8,
    }
}

/// What the encoder chose. The library gets it as a constant, so testing it costs nothing.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub max_capacity: u8,
    pub folds: u8,
    /// See [`Self::row`].
    pub x_shift: u8,
    pub y_shift: u8,
    /// How many 16-bit numbers each of the first two parts has.
    pub reciprocals_len: usize,
    pub rows_len: usize,
}

impl Shape {
    /// The place, among the rows, of the byte offset of the cores that have `x` and `y`.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn row(&self, x: u32, y: u32) -> u32 {
        (x << self.x_shift).wrapping_add(y << self.y_shift)
    }

    /// The bytes in the answer of a core, which has a bit for each amount from 0 to `y`.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn answer_bytes(&self, y: u32) -> u32 {
        // Where all are short, one length for all saves the reader a product.
        if largest_y(self.folds) < 16 { 2 } else { y / 8 + 1 }
    }
}

/// Fills `numbers` from the start of `bytes`, and returns the rest.
pub const fn read_numbers<'a>(mut bytes: &'a [u8], numbers: &mut [u16]) -> &'a [u8] {
    let mut place = 0;
    while let ([low, high, rest @ ..], true) = (bytes, place < numbers.len()) {
        numbers[place] = u16::from_le_bytes([*low, *high]);
        (bytes, place) = (rest, place + 1);
    }
    bytes
}
