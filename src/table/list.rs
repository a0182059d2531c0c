//! Writes out the amounts of a set, in the same steps for every set.
//!
//! Each candidate is written at the end of the list, and the end moves on only if its bit is set. A
//! small processor does that for one bit after another, and a 64-bit one for eight at once.

use super::reader::repeat::{Bitset, WORDS};
use crate::{
    one_path::unrolled,
    processor::{IS_64_BIT, Word},
};

/// Enough for the numbers 0 to 200.
const BYTES: usize = 200 / 8 + 1;

/// Writes `full - t` for each bit `t` of `set`, ascending, and returns how many there are.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn write(full: u8, set: &Bitset, buffer: &mut [u8; 256]) -> u8 {
    const WIDTH: usize = size_of::<Word>();
    let mut bytes = [0; WORDS * WIDTH];
    unrolled!(word in [0, 1, 2, 3, 4, 5, 6] {
        if word < WORDS {
            if let Some(part) = bytes.split_at_mut(word * WIDTH).1.first_chunk_mut() {
                *part = set[word].to_le_bytes();
            }
        }
    });
    let bytes = bytes.split_at(BYTES).0;
    // The amount of the last byte's top bit. It is below zero only for bits that are clear.
    let least = (full as isize).wrapping_sub(8 * BYTES as isize - 1);
    if IS_64_BIT { eight_at_once(bytes, least, buffer) } else { one_by_one(bytes, least, buffer) }
}

#[cfg_attr(not(unoptimised), inline(always))]
const fn one_by_one(mut bytes: &[u8], mut least: isize, buffer: &mut [u8; 256]) -> u8 {
    let mut len = 0;
    while let [rest @ .., bits] = bytes {
        // No list is this long. The test shows the compiler that eight more will fit.
        if len > buffer.len() - 8 {
            break;
        }
        let bits = *bits as usize;
        unrolled!(place in [0, 1, 2, 3, 4, 5, 6, 7] {
            buffer[len] = least.wrapping_add(place) as u8;
            len += bits >> (7 - place) & 1;
        });
        (bytes, least) = (rest, least.wrapping_add(8));
    }
    len as u8
}

/// Small processors need none of these rows.
const ROWS: usize = if IS_64_BIT { 256 } else { 0 };

/// For each byte: how far its set bits lie below bit 7, one in each byte from the lowest. Then how
/// many bits each byte has.
static PLACES: ([u64; ROWS], [u8; ROWS]) = {
    let (mut places, mut counts, mut bits) = ([0; ROWS], [0; ROWS], 1usize);
    while bits < places.len() {
        places[bits] = (places[bits ^ 1 << bits.ilog2()] << 8) | (7 - bits.ilog2() as u64);
        counts[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    (places, counts)
};

#[cfg_attr(not(unoptimised), inline(always))]
const fn eight_at_once(bytes: &[u8], least: isize, buffer: &mut [u8; 256]) -> u8 {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    // Below zero, each byte borrows from the next, and adding a member's place pays that back.
    let (mut least, mut len) = ((least.wrapping_sub(8) as u64).wrapping_mul(EACH_BYTE), 0);
    unrolled!(half in [13, 0] {
        unrolled!(byte in [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0] {
            least = least.wrapping_add(8 * EACH_BYTE);
            let bits = bytes[half + byte] as usize;
            // No list is this long. The test shows the compiler that eight more will fit.
            if len > buffer.len() - 8 {
                return 0;
            }
            if let Some(end) = buffer.split_at_mut(len).1.first_chunk_mut() {
                *end = least.wrapping_add(PLACES.0[bits]).to_le_bytes();
            }
            len += PLACES.1[bits] as usize;
        });
    });
    len as u8
}
