//! Chooses the shortest way to an amount, and counts its pours.
//!
//! A shortest plan keeps filling one of the first two jugs from the third, pours it into the other,
//! and empties the other whenever that is full. So the water in those two jugs moves in steps of
//! `a` and `b`, which are the steps of the pattern in `src/guide/table.md`, and each step costs two
//! pours. The steps start from 0, or from `c` after an opening: a pour that fills the other jug.
//!
//! `+a` and `-b` are steps forward, which a plan that fills A makes, and `-a` and `+b` are steps
//! back. Every number in the folds is a sum of steps in one direction, so following `t` through the
//! folds adds up the steps to it without making them.

use super::count::Count;
use crate::arithmetic::fold::Puzzle;

#[derive(Clone, Copy)]
pub struct Route {
    pub pours: Count,
    /// Whether A is the jug that is filled, and B the one that is emptied.
    pub fills_a: bool,
    /// Whether the other jug is filled first, so that the steps start from `c`.
    pub opens: bool,
}

/// The steps in one direction. Those that make a puzzle's `x` and its `y` always go opposite ways.
#[derive(Clone, Copy)]
struct Steps {
    /// One less than the steps that make the jug, since there can be 2⁶⁴. Added up over both jugs,
    /// this times the other jug's size is the water that the folds have taken, so it cannot overflow.
    in_jug: u64,
    /// The steps the opposite way that the folds have taken from `t`. They are at most `in_jug`.
    against: u64,
}

impl Route {
    /// The route to an empty first jug and `t` in the second. `a` and `b` are from 1 to `c`.
    #[inline]
    pub const fn shortest(capacities @ &[a, b, _]: &[u64; 3], mut t: u64) -> Option<Self> {
        if t > b {
            return None;
        }
        let mut puzzle = Puzzle::new(capacities);
        let [mut x, mut y] = [Steps { in_jug: 0, against: 0 }; 2];
        let mut x_goes_forward = a <= b;
        while let Some(fold) = puzzle.fold() {
            let (periods, rest) = fold.divide(t);
            if rest > puzzle.c {
                return None;
            }
            y.against += periods * (x.in_jug + 1);
            y.in_jug += fold.times * (x.in_jug + 1);
            (t, x, y, x_goes_forward) = (rest, y, x, !x_goes_forward);
        }

        // Steps that add up to no water are a loop, which can be taken the other way round.
        let round_trip = if puzzle.x == 0 { Some(x.in_jug) } else { None };
        let (forward, back) = if x_goes_forward { (x, y) } else { (y, x) };
        let plain =
            Walk { forward: back.against, back: forward.against, round_trip }.fewest_pours();
        // The folds took as much from `c` as from the two jugs, so from `c` it is the other steps.
        let (forward, back) = (forward.in_jug - forward.against, back.in_jug - back.against);
        let from_c = Walk { forward, back, round_trip }.fewest_pours();
        let opened = Count { pairs: from_c.pairs + 1, ..from_c };
        let (pours, opens) = match (t == 0, t == puzzle.c) {
            // On a tie, the search finds the one with an opening first.
            (true, true) if plain.is_less_than(opened) => (plain, false),
            (_, true) => (opened, true),
            (true, false) => (plain, false),
            (false, false) => return None,
        };
        Some(Self { pours, fills_a: !pours.is_odd, opens })
    }
}

/// Steps in both directions.
struct Walk {
    forward: u64,
    back: u64,
    /// The pairs of pours in the two ways round a loop together.
    round_trip: Option<u64>,
}

impl Walk {
    /// The pours for what is left when the steps cancel out: `2n` for `n` steps forward, and `2n - 1`
    /// for `n` steps back, since the last filling of B needs no pour to move it there.
    #[inline]
    const fn fewest_pours(&self) -> Count {
        let (ahead, is_odd) = self.forward.overflowing_sub(self.back);
        let direct = Count { pairs: if is_odd { !ahead } else { ahead }, is_odd };
        let Some(both_ways) = self.round_trip else { return direct };
        let other_way = Count { pairs: both_ways - direct.pairs, is_odd: !is_odd };
        if other_way.is_less_than(direct) { other_way } else { direct }
    }
}
