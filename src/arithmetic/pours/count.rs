//! A number of pours, which can need 65 bits.

use crate::length::{self, Length};

/// Twice `pairs`, and one more if it is odd.
#[derive(Clone, Copy, PartialEq)]
pub struct Count {
    pub pairs: u64,
    pub is_odd: bool,
}

impl Count {
    pub const ZERO: Self = Self::new(0);

    #[inline]
    pub const fn new(count: u64) -> Self {
        Self { pairs: count / 2, is_odd: count % 2 == 1 }
    }

    #[cfg_attr(target_arch = "avr", inline(always))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    pub const fn is_less_than(self, other: Self) -> bool {
        self.pairs < other.pairs || (self.pairs == other.pairs && !self.is_odd && other.is_odd)
    }

    /// `None` if this is 0.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn one_less(self) -> Option<Self> {
        match (self.is_odd, self.pairs) {
            (true, pairs) => Some(Self { pairs, is_odd: false }),
            (false, 0) => None,
            (false, pairs) => Some(Self { pairs: pairs - 1, is_odd: true }),
        }
    }

    #[inline]
    pub const fn widened(self) -> Length {
        length::of_65_bits(self.pairs << 1 | self.is_odd as u64, self.pairs >> 63 != 0)
    }
}
