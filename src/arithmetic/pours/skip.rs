//! Skips pours without making them, and so compares plans of any length.
//!
//! After a few pours, a plan repeats a pair of pours: one between the first two jugs, and one that
//! fills or empties a jug. If their capacities are `f` and `e`, each pair adds `f` to the water in
//! them, or takes `e` away. Modulo `f + e` those are the same, so doubling and adding can make any
//! number of pairs in 64 rounds.

use super::{Pours, count::Count};
use crate::Step;

/// Where some pairs of pours lead from the present state.
#[derive(Clone, Copy)]
struct Leap {
    /// What the first two jugs then hold together.
    water: u64,
    /// How many of the pairs empty a jug.
    emptyings: u64,
}

impl Pours {
    /// Returns how many of the pairs that it leapt over had emptied a jug.
    #[inline(never)]
    pub(super) fn skip_pours(&mut self, mut count: Count) -> u64 {
        if !count.is_less_than(self.route.pours) {
            self.route.pours = Count::ZERO;
            return 0;
        }
        // One place makes the pours before and after the leap, since each copy of `next_pour` is large.
        let mut emptyings = 0;
        loop {
            if count.pairs > 0 && self.starts_a_pair() {
                (emptyings, count.pairs) = (self.skip_pairs(count.pairs), 0);
            }
            let Some(rest) = count.one_less() else { return emptyings };
            self.next_pour();
            count = rest;
        }
    }

    fn starts_a_pair(&self) -> bool {
        !self.route.opens && self.filled.holds > 0 && self.emptied.holds < self.emptied.capacity
    }

    fn skip_pairs(&mut self, mut pairs: u64) -> u64 {
        self.route.pours.pairs -= pairs;
        let before = self.filled.holds + self.emptied.holds;
        let mut done = Leap { water: before, emptyings: 0 };
        let mut stride = match before.checked_sub(self.emptied.capacity) {
            Some(water) => Leap { water, emptyings: 1 },
            None => Leap { water: before + self.filled.capacity, emptyings: 0 },
        };
        // What remains to be skipped is `pairs` strides.
        while pairs > 0 {
            if pairs % 2 == 1 {
                done = self.join(&[done, stride]);
            }
            (stride, pairs) = (self.join(&[stride, stride]), pairs / 2);
        }
        // Either the filled jug has just been filled, or the other one has just been emptied.
        self.filled.holds = done.water.min(self.filled.capacity);
        self.emptied.holds = done.water - self.filled.holds;
        self.third = self.third + before - done.water;
        done.emptyings
    }

    /// One leap after the other. `f + e` may overflow, but the water cannot while the plan lasts.
    fn join(&self, [one, other]: &[Leap; 2]) -> Leap {
        let (f, e) = (self.filled.capacity, self.emptied.capacity);
        let (water, carries) = one.water.overflowing_add(other.water);
        let (water, borrows) = water.overflowing_sub(self.filled.holds + self.emptied.holds);
        let emptyings = one.emptyings.wrapping_add(other.emptyings);
        if borrows && !carries {
            Leap {
                water: water.wrapping_add(f).wrapping_add(e),
                emptyings: emptyings.wrapping_sub(1),
            }
        } else if carries != borrows || (water >= f && water - f >= e) {
            Leap {
                water: water.wrapping_sub(f).wrapping_sub(e),
                emptyings: emptyings.wrapping_add(1),
            }
        } else {
            Leap { water, emptyings }
        }
    }

    /// A count of the emptyings before the last step, and that step.
    pub(super) fn ending(mut self) -> (u64, Option<Step>) {
        let Some(before_last) = self.route.pours.one_less() else { return (0, None) };
        (self.skip_pours(before_last), self.next_pour())
    }
}

impl PartialEq for Pours {
    fn eq(&self, other: &Self) -> bool {
        // Five steps reach past the start of a plan and through one pair, which shows one of the two
        // capacities. If equally many fillings and emptyings then leave the same water, the other
        // capacity is equal too, or is never used.
        self.route.pours == other.route.pours
            && self.clone().take(5).eq(other.clone().take(5))
            && self.clone().ending() == other.clone().ending()
    }
}

impl Eq for Pours {}
