//! Skips pours without making them, and so compares plans of any length.
//!
//! After a few pours, a plan repeats a pair of pours: one between the first two jugs, and one that
//! fills or empties a jug. If their capacities are `f` and `e`, each pair adds `f` to the water in
//! them, or takes `e` away. Modulo `f + e` those are the same, so one division makes any number.

use super::Pours;
use crate::Step;

impl Pours {
    /// Returns how many of the pairs that it skipped by dividing had emptied a jug.
    pub(super) fn skip_pours(&mut self, mut count: u128) -> u128 {
        if count >= self.len() {
            self.route.pours = 0;
            return 0;
        }
        while count > 0 && !self.starts_a_pair() {
            self.next_pour();
            count -= 1;
        }
        let emptyings = if count >= 2 { self.skip_pairs(count / 2) } else { 0 };
        if count % 2 == 1 {
            self.next_pour();
        }
        emptyings
    }

    fn starts_a_pair(&self) -> bool {
        !self.route.opens && self.filled.holds > 0 && self.emptied.holds < self.emptied.capacity
    }

    fn skip_pairs(&mut self, pairs: u128) -> u128 {
        let Self { route, filled, emptied, third } = self;
        let (before, step) = (filled.holds + emptied.holds, u128::from(filled.capacity));
        // A shortest plan never has the same water twice, so there are at most 2⁶⁴ pairs, and this fits.
        let drawn = u128::from(before) + pairs * step;
        let both = (step + u128::from(emptied.capacity)).max(1);
        let after = (drawn % both) as u64;
        // Either the filled jug has just been filled, or the other one has just been emptied.
        filled.holds = after.min(filled.capacity);
        emptied.holds = after - filled.holds;
        *third = *third + before - after;
        route.pours -= 2 * pairs;
        drawn / both
    }

    /// The last step, and a count of the emptyings before it.
    pub(super) fn ending(mut self) -> (u128, Option<Step>) {
        (self.skip_pours(self.len().saturating_sub(1)), self.next_pour())
    }
}

impl PartialEq for Pours {
    fn eq(&self, other: &Self) -> bool {
        // Five steps cover those few and one pair, which shows one of the two capacities. If as many
        // fillings and emptyings then leave the same water, the other is equal too, or is never used.
        self.len() == other.len()
            && self.clone().take(5).eq(other.clone().take(5))
            && self.clone().ending() == other.clone().ending()
    }
}

impl Eq for Pours {}
