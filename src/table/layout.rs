//! Where everything lies in the table: the one definition that writer and reader share.
//!
//! The table is a run of 32-bit words, little-endian on disk. In order:
//!
//! | section   | one entry for each       | holds                                        |
//! |-----------|--------------------------|----------------------------------------------|
//! | directory | period                   | a header, then where each run of blocks is   |
//! | combs     | divisor                  | the bitset of its multiples                  |
//! | ranges    | capacity of the second   | the bitset of `0..=capacity`                 |
//! | tape      |                          | every wave, overlapping                      |
//! | rows      | period and drift         | its divisor, and where its wave starts       |
//! | blocks    | row and 16 spares        | the marks there, and the nearest outside     |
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

/// Row: the greatest common divisor of the two jugs.
pub const DIVISOR: Field = Field { shift: 0, bits: 8 };
/// Row: the bit of the table that is bit 0 of the wave.
pub const WAVE: Field = Field { shift: 8, bits: 24 };

/// Block: one bit for each spare. Bit 0 is always set, and stands for the mark [`BEHIND`].
pub const MARKS: Field = Field { shift: 0, bits: BLOCK_SPARES };
/// Block: how far back from the block's first spare the last mark is.
pub const BEHIND: Field = Field { shift: 16, bits: 8 };
/// Block: how far on from the next block's first spare the next mark is.
pub const AHEAD: Field = Field { shift: 24, bits: 8 };
pub const BLOCK_SPARES: u32 = 16;

/// The sections whose place follows from the largest capacity alone. All places count words.
pub struct Layout {
    pub max_capacity: u32,
    /// Words in a comb or a range: a power of two, so that vectors can load them whole.
    pub bitset_words: usize,
    entry_words: usize,
    combs: usize,
    ranges: usize,
}

impl Layout {
    pub const fn new(max_capacity: u8) -> Self {
        let count = max_capacity as usize;
        // A spare is at most the period, and at most the largest capacity less the period.
        let entry_words = 2 + count / 2 / BLOCK_SPARES as usize;
        let bitset_words = (count / 32 + 1).next_power_of_two();
        Self {
            max_capacity: max_capacity as u32,
            bitset_words,
            entry_words,
            combs: count * entry_words,
            ranges: count * (entry_words + bitset_words),
        }
    }

    #[inline(always)]
    pub const fn header(&self, period: u32) -> usize {
        (period - 1) as usize * self.entry_words
    }

    /// The word that says where the blocks that hold `spare` start, by ascending drift.
    #[inline(always)]
    pub const fn first_block(&self, period: u32, spare: u32) -> usize {
        self.header(period) + 1 + (spare / BLOCK_SPARES) as usize
    }

    #[inline(always)]
    pub const fn comb(&self, divisor: u32) -> usize {
        self.combs + divisor as usize * self.bitset_words - self.bitset_words
    }

    #[inline(always)]
    pub const fn range(&self, capacity: u32) -> usize {
        self.ranges + (capacity - 1) as usize * self.bitset_words
    }
}
