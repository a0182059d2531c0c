//! Lists the amounts of a set, from either end.

use core::{fmt, iter::FusedIterator};

use super::reader::repeat::{Bitset, WORDS};
use crate::{
    ascending,
    one_path::bits::{highest_bit, lowest_bit},
    processor::{IS_64_BIT, Word},
    text,
};

/// The iterator of [`Amounts::iter`](crate::Amounts::iter).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct AmountsIter {
    /// What is left of the word that `next` has come to. It is reversed, so that the least amount is
    /// the lowest bit, which is the quickest to find and to clear.
    front: Word,
    /// The amount that bit 0 of `front` stands for, modulo 256.
    base: u32,
    /// The words that `next` has yet to come to are `words[..waiting]`. It takes the last first.
    words: Bitset,
    waiting: usize,
    full: u8,
}

impl AmountsIter {
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) const fn new(full: u8, in_second: Bitset) -> Self {
        Self { front: 0, base: 0, words: in_second, waiting: WORDS, full }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    const fn amount_at(&self, word: usize, bit: u32) -> u32 {
        (self.full as u32).wrapping_sub(word as u32 * Word::BITS + bit)
    }

    /// `next`, as a `const fn`. A debug build keeps it out of its caller, which is often unoptimised.
    #[cfg_attr(not(any(unoptimised, debug_assertions)), inline(always))]
    pub(super) const fn next_amount(&mut self) -> Option<u8> {
        while self.front == 0 {
            let index = self.waiting.wrapping_sub(1);
            if index >= WORDS {
                return None;
            }
            self.waiting = index;
            if self.words[index] != 0 {
                self.front = self.words[index].reverse_bits();
                self.base = self.amount_at(index, Word::BITS - 1);
            }
        }
        if IS_64_BIT {
            let bit = lowest_bit(self.front);
            self.front &= self.front - 1;
            return Some(self.base.wrapping_add(bit) as u8);
        }
        // With no instruction that finds a bit, stepping to it has the best worst case.
        loop {
            let (bit, amount) = (self.front & 1, self.base);
            (self.front, self.base) = (self.front >> 1, amount.wrapping_add(1));
            if bit != 0 {
                return Some(amount as u8);
            }
        }
    }
}

impl Iterator for AmountsIter {
    type Item = u8;

    #[cfg_attr(not(unoptimised), inline(always))]
    fn next(&mut self) -> Option<u8> {
        self.next_amount()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }

    ascending::shortcuts!();
}

impl DoubleEndedIterator for AmountsIter {
    #[inline]
    fn next_back(&mut self) -> Option<u8> {
        let mut waiting = self.words.iter_mut().take(self.waiting).enumerate();
        let amount = if let Some((place, word)) = waiting.find(|(_, word)| **word != 0) {
            let bit = lowest_bit(*word);
            *word ^= 1 << bit;
            self.amount_at(place, bit)
        } else {
            let bit = (self.front != 0).then(|| highest_bit(self.front))?;
            self.front ^= 1 << bit;
            self.base.wrapping_add(bit)
        };
        Some(amount as u8)
    }
}

impl ExactSizeIterator for AmountsIter {
    // The default has an assertion, which a build for size would link.
    #[inline]
    fn len(&self) -> usize {
        let words = self.words.iter().take(self.waiting).chain([&self.front]);
        words.map(|word| word.count_ones() as usize).sum()
    }
}

impl FusedIterator for AmountsIter {}

impl fmt::Debug for AmountsIter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::debug_list(formatter, self.clone())
    }
}
