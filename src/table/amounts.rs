//! The set that a lookup returns.

use super::{
    amounts_iter::AmountsIter,
    list,
    reader::repeat::{Bitset, WORDS},
};
use crate::{
    ascending,
    one_path::{
        bits::{highest_bit, lowest_bit},
        branchless::min,
    },
    processor::Word,
};

/// The amounts that the third jug can hold while the first is empty. See [`lookup`](crate::lookup).
///
/// Two sets are equal when they hold the same amounts, whichever jugs they came from. `Display`
/// writes them ascending with single spaces, as the online judges want.
///
/// # Examples
/// ```
/// use water_jugs::lookup;
///
/// assert_eq!(lookup(2, 5, 10), lookup(1, 5, 10));
/// assert_eq!(format!("{:?}", lookup(8, 9, 10).unwrap()), "{1, 2, 8, 9, 10}");
/// ```
#[derive(Clone, Copy, Eq, Hash)]
#[cfg_attr(not(target_arch = "avr"), derive(PartialEq))]
#[repr(Rust, packed(4))] // With 64-bit words, this saves four bytes of padding.
pub struct Amounts {
    /// Bit `n` stands for the amount `full - n`. Bit 0 is always set, so the form is canonical.
    in_second: Bitset,
    full: u8,
    /// The highest bit that is set.
    second: u8,
}

// A debug build inlines few of these. Its caller is often unoptimised, and an inlined copy would be too.
impl Amounts {
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(crate) const fn new(full: u8, second: u8, in_second: &Bitset) -> Self {
        Self { in_second: *in_second, full, second }
    }

    /// Whether `amount` is in the set.
    ///
    /// # Examples
    /// ```
    /// let amounts = water_jugs::lookup(8, 9, 10).unwrap();
    /// assert!(amounts.contains(2) && !amounts.contains(3));
    /// ```
    #[cfg_attr(not(debug_assertions), inline)]
    #[must_use]
    pub const fn contains(&self, amount: u8) -> bool {
        let Some(bit) = self.full.checked_sub(amount) else {
            return false;
        };
        let bit = bit as u32;
        self.word(bit / Word::BITS) >> (bit % Word::BITS) & 1 != 0
    }

    /// How many amounts there are.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(water_jugs::lookup(8, 9, 10).unwrap().len(), 5);
    /// ```
    #[cfg_attr(not(debug_assertions), inline)]
    #[must_use]
    pub const fn len(&self) -> usize {
        let (mut len, mut index) = (0, 0);
        while index < WORDS {
            len += self.in_second[index].count_ones();
            index += 1;
        }
        len as usize
    }

    /// Always `false`: the third jug can stay full, or fill the second.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        false
    }

    /// The least amount.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(water_jugs::lookup(8, 9, 10).unwrap().first(), 1);
    /// ```
    #[inline]
    #[must_use]
    pub const fn first(&self) -> u8 {
        self.full - self.second
    }

    /// The greatest amount, which is the capacity of the third jug.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(water_jugs::lookup(8, 9, 10).unwrap().last(), 10);
    /// ```
    #[inline]
    #[must_use]
    pub const fn last(&self) -> u8 {
        self.full
    }

    /// The amount nearest to `wanted`. Of two equally near, the smaller.
    ///
    /// # Examples
    /// ```
    /// let amounts = water_jugs::lookup(8, 9, 10).unwrap(); // 1 2 8 9 10
    /// assert_eq!([5, 6, 9, 255].map(|wanted| amounts.nearest(wanted)), [2, 8, 9, 10]);
    /// ```
    #[cfg_attr(not(debug_assertions), inline)]
    #[must_use]
    pub const fn nearest(&self, wanted: u8) -> u8 {
        let (below, above) = self.around(wanted);
        ascending::nearer(&[below as u64, wanted as u64, above as u64]) as u8
    }

    /// The greatest amount that is `limit` or less.
    ///
    /// # Examples
    /// ```
    /// let amounts = water_jugs::lookup(8, 9, 10).unwrap(); // 1 2 8 9 10
    /// assert_eq!([0, 7, 8].map(|limit| amounts.at_most(limit)), [None, Some(2), Some(8)]);
    /// ```
    #[cfg_attr(not(debug_assertions), inline)]
    #[must_use]
    pub const fn at_most(&self, limit: u8) -> Option<u8> {
        if limit >= self.first() { Some(self.around(limit).0) } else { None }
    }

    /// The least amount that is `limit` or more.
    ///
    /// # Examples
    /// ```
    /// let amounts = water_jugs::lookup(8, 9, 10).unwrap(); // 1 2 8 9 10
    /// assert_eq!([2, 3, 11].map(|limit| amounts.at_least(limit)), [Some(2), Some(8), None]);
    /// ```
    #[cfg_attr(not(debug_assertions), inline)]
    #[must_use]
    pub const fn at_least(&self, limit: u8) -> Option<u8> {
        if limit <= self.last() { Some(self.around(limit).1) } else { None }
    }

    /// The amounts, ascending.
    ///
    /// # Examples
    /// ```
    /// let amounts = water_jugs::lookup(8, 9, 10).unwrap();
    /// assert!(amounts.iter().rev().eq([10, 9, 8, 2, 1]));
    /// ```
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn iter(&self) -> AmountsIter {
        AmountsIter::new(self.full, self.in_second)
    }

    /// Writes the amounts to the start of `buffer`, ascending, and returns them.
    ///
    /// Unlike a loop over [`iter`](Self::iter), this takes the same steps for every set. It may
    /// overwrite any of the rest of `buffer`.
    ///
    /// # Examples
    /// ```
    /// let mut buffer = [0; 256];
    /// let list = water_jugs::lookup(8, 9, 10).unwrap().write_to(&mut buffer);
    /// assert_eq!(list, [1, 2, 8, 9, 10]);
    ///
    /// const THIRD_DOSE: u8 = water_jugs::lookup(8, 9, 10).unwrap().write_to(&mut [0; 256])[2];
    /// assert_eq!(THIRD_DOSE, 8);
    /// ```
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(any(debug_assertions, target_arch = "avr")), inline)]
    #[must_use]
    pub const fn write_to<'a>(&self, buffer: &'a mut [u8; 256]) -> &'a [u8] {
        let len = list::write(self.full, &{ self.in_second }, buffer);
        buffer.split_at(len as usize).0
    }

    /// The set as plain bits, for set operations: the amount `n` is bit `n % 32` of word `n / 32`.
    ///
    /// # Examples
    /// ```
    /// use water_jugs::lookup;
    ///
    /// let (one, other) = (lookup(8, 9, 10).unwrap().to_bits(), lookup(2, 5, 10).unwrap().to_bits());
    /// assert_eq!(one[0] & other[0], 1 << 8 | 1 << 9 | 1 << 10);
    /// ```
    #[must_use]
    pub const fn to_bits(self) -> [u32; 8] {
        let (mut bits, mut amounts) = ([0; 8], self.iter());
        while let Some(amount) = amounts.next_amount() {
            bits[amount as usize / 32] |= 1 << (amount % 32);
        }
        bits
    }

    /// The amounts on either side of `wanted`. Where one side has none, both are from the other.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    pub(crate) const fn around(&self, wanted: u8) -> (u8, u8) {
        let t = min(self.full.saturating_sub(wanted) as u32, self.second as u32);
        let (home, bit) = (t / Word::BITS, t % Word::BITS);
        let from_t = self.word(home) & Word::MAX << bit;
        let up_to_t = self.word(home) & Word::MAX >> (Word::BITS - 1 - bit);

        // The words that have a member on each side. Bits 0 and `second` are set, so both have some.
        let others = self.occupied() & !(1 << home);
        let next = lowest_bit((others | ((from_t != 0) as Word) << home) & Word::MAX << home);
        let previous = highest_bit((others | ((up_to_t != 0) as Word) << home) & ((2 << home) - 1));
        let (in_next, in_previous) = (self.word(next), self.word(previous));
        (
            self.amount_at(next, lowest_bit(if from_t != 0 { from_t } else { in_next })),
            self.amount_at(previous, highest_bit(if up_to_t != 0 { up_to_t } else { in_previous })),
        )
    }

    #[inline]
    const fn word(&self, index: u32) -> Word {
        let index = index as usize % WORDS.next_power_of_two();
        if index < WORDS { self.in_second[index] } else { 0 }
    }

    /// A bit for each word that is not empty. Searching this saves branches that are hard to guess.
    #[inline]
    const fn occupied(&self) -> Word {
        let (mut occupied, mut index) = (0, 0);
        while index < WORDS {
            occupied |= ((self.in_second[index] != 0) as Word) << index;
            index += 1;
        }
        occupied
    }

    #[inline]
    const fn amount_at(&self, word: u32, bit: u32) -> u8 {
        self.full - (word * Word::BITS + bit) as u8
    }
}

// The derived form calls `memcmp`, which Rust 1.88 gets wrong there.
#[cfg(target_arch = "avr")]
impl PartialEq for Amounts {
    fn eq(&self, other: &Self) -> bool {
        self.full == other.full && self.in_second.iter().eq(&other.in_second)
    }
}

ascending::set_traits!(Amounts, AmountsIter);
