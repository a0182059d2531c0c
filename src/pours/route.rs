//! Chooses the shortest way to an amount, and counts its pours.
//!
//! A shortest plan keeps filling one of the first two jugs from the third, pours it into the other,
//! and empties the other whenever that is full. So the water in those two jugs moves in steps of
//! `a` and `b`, which are the steps of the pattern in `src/guide/table.md`, and each step costs two
//! pours. The steps start from 0, or from `c` after an opening: a pour that fills the other jug.
//!
//! Steps have a sign here: `+a` and `-b` count as +1, since a plan that fills A makes those, and
//! `-a` and `+b` count as -1. Every number in the folds is a sum of such steps, so following `t`
//! through the folds adds up the steps to it without making them.

use crate::pattern::fold::Puzzle;

#[derive(Clone, Copy)]
pub struct Route {
    pub pours: u128,
    /// Whether A is the jug that is filled, and B the one that is emptied.
    pub fills_a: bool,
    /// Whether the other jug is filled first, so that the steps start from `c`.
    pub opens: bool,
}

impl Route {
    /// The route to an empty first jug and `t` in the second. `a` and `b` are from 1 to `c`.
    pub const fn shortest(a: u64, b: u64, c: u64, mut t: u64) -> Option<Self> {
        if t > b {
            return None;
        }
        let mut puzzle = Puzzle::new(a, b, c);
        let (mut x_steps, mut y_steps) = if a <= b { (1, -1) } else { (-1, 1) };
        let mut steps = 0;
        // `x_steps` make `puzzle.x`, `y_steps` make `puzzle.y`, and `steps` lead from this `t` to
        // the first.
        while let Some(fold) = puzzle.fold() {
            let (periods, rest) = fold.divide(t);
            if rest > puzzle.c {
                return None;
            }
            (t, steps) = (rest, steps + times(periods, x_steps));
            (x_steps, y_steps) = (y_steps - times(fold.times, x_steps), x_steps);
        }

        // Steps that add up to no water are a loop, which can be taken the other way round.
        let in_loop = if puzzle.x == 0 { x_steps.abs() } else { 0 };
        let plain = Self::either_way(steps, in_loop, false);
        // Each fold takes as much from `c` as from `x + y`, and the first `x + y` counts as 0.
        let opened = Self::either_way(steps + x_steps + y_steps, in_loop, true);
        match (t == 0, t == puzzle.c) {
            // On a tie, the search finds the one with an opening first.
            (true, true) if plain.pours < opened.pours => Some(plain),
            (_, true) => Some(opened),
            (true, false) => Some(plain),
            (false, false) => None,
        }
    }

    const fn either_way(steps: i128, in_loop: i128, opens: bool) -> Self {
        let other_way = if steps < 0 { steps + in_loop } else { steps - in_loop };
        let steps = if pours(steps) <= pours(other_way) { steps } else { other_way };
        Self { pours: pours(steps) + 2 * opens as u128, fills_a: steps > 0, opens }
    }
}

/// A plan that fills B needs no pour to move its last filling there.
const fn pours(steps: i128) -> u128 {
    2 * steps.unsigned_abs() - (steps < 0) as u128
}

/// `count * steps`. It counts distinct amounts up to `c`, so 64 bits do, and are far quicker.
const fn times(count: u64, steps: i128) -> i128 {
    let product = (count * steps.unsigned_abs() as u64) as i128;
    if steps < 0 { -product } else { product }
}
