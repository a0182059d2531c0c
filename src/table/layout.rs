//! Where everything lies in the table: the one definition that writer and reader share.
//!
//! The table is a run of little-endian 32-bit words, then a run of bytes:
//!
//! | section | one entry for each        | holds                                                   |
//! |---------|---------------------------|---------------------------------------------------------|
//! | headers | period                    | its reciprocal, and where its rows start                |
//! | combs   | divisor                   | the bitset of its multiples                             |
//! | ranges  | second jug's capacity     | the bitset of `0..=capacity`                            |
//! | tape    |                           | the waves of all rows, overlapping                      |
//! | rows    | period and drift          | its divisor and wave, then the byte where its ruler is  |
//! | bytes   |                           | the rulers of all rows, overlapping                     |
//!
//! `src/guide/table.md` explains the words. The layout is private and may change in any release.

/// Some neighbouring bits of a word.
#[derive(Clone, Copy)]
pub struct Field {
    pub shift: u32,
    pub bits: u32,
}

impl Field {
    #[inline(always)]
    pub const fn get(self, word: u32) -> u32 {
        word << (32 - self.shift - self.bits) >> (32 - self.bits)
    }
}

/// Header: the word where the period's rows start, by ascending drift.
pub const FIRST_ROW: Field = Field { shift: 0, bits: 16 };
/// Header: one over the period as a binary fraction, since small cores cannot divide.
pub const RECIPROCAL: Field = Field { shift: 16, bits: 16 };

pub const ROW_WORDS: usize = 2;
/// Row: the greatest common divisor of the two jugs.
pub const DIVISOR: Field = Field { shift: 0, bits: 8 };
/// Row: the bit of the table that is bit 0 of the wave.
pub const WAVE: Field = Field { shift: 8, bits: 24 };

/// Words in the largest comb or range.
pub const MAX_BITSET_WORDS: usize = Layout::new(u8::MAX).bitset_words;

/// The reader takes this many words from a wave's start: room for any `u8` window at any `u8` offset.
pub const WAVE_WORDS: usize = 17;

/// A ruler has a byte for each spare: the distance back to the last mark or, at a mark, this flag
/// and the pattern's short gap.
pub const MARK: u8 = 0x80;

/// The sections whose place follows from the largest capacity alone. All places count words.
pub struct Layout {
    pub max_capacity: u32,
    /// Words in a comb or a range: a power of two, so that vectors can load them whole.
    pub bitset_words: usize,
}

impl Layout {
    pub const fn new(max_capacity: u8) -> Self {
        let bitset_words = (max_capacity as usize / 32 + 1).next_power_of_two();
        Self { max_capacity: max_capacity as u32, bitset_words }
    }

    #[inline(always)]
    pub const fn header(&self, period: u32) -> usize {
        (period as usize).wrapping_sub(1)
    }

    #[inline(always)]
    pub const fn comb(&self, divisor: u32) -> usize {
        self.max_capacity as usize + divisor as usize * self.bitset_words - self.bitset_words
    }

    #[inline(always)]
    pub const fn range(&self, capacity: u32) -> usize {
        self.comb(self.max_capacity + capacity)
    }
}
