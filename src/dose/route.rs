//! Chooses a dose and counts the pours to it, on one path.
//!
//! This is `src/arithmetic/pours/route.rs` for the table's capacities, in a loop of fixed length.
//! The last section of `src/guide/arithmetic.md` explains it.

use crate::{
    one_path::branchless::{if_less, mask_if_less, min, min_of_low_bytes},
    table::reader::{Key, Reader, closest_point, layout::largest_y},
};

/// No puzzle of the table needs more. `55 89 142` needs them all.
const FOLDS: u32 = 9;

/// Some litres, and the signed steps that make them: the litres in the low byte, then a byte of
/// zeros, then the steps. So one product, or one difference, works out both.
type Distance = u32;

/// Twice the pours, plus 1 if there is no opening. So the lesser of two is the shorter route, and on
/// a tie the one that the search would find.
type Rank = u32;

const PLAIN: Rank = 1;
const OPENED: Rank = 2 * 2;

pub struct Route {
    /// The greatest amount within the wish, or else the least amount.
    pub amount: u32,
    /// An even number fills A from the third jug, and an odd number fills B.
    pub pours: u32,
    /// Whether the other jug is filled first.
    pub opens: bool,
}

impl Route {
    /// `None` if the table does not cover the triple.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub const fn within(reader: &Reader, a: u8, b: u8, c: u8, wish: u8) -> Option<Self> {
        let Some(Key { puzzle, .. }) = reader.key(a, b, c) else { return None };
        let t = closest_point(b, c, wish);
        // `+a` counts as 1 step, and `+b` as -1.
        let x_steps = (1 | mask_if_less(b as u32, a as u32)) << 16;
        let (mut x, mut y) = (puzzle.x | x_steps, puzzle.y.wrapping_sub(x_steps));
        // A fold takes as much from the water as from the two jugs, so this stays the same.
        let spare_room = puzzle.x.wrapping_add(puzzle.y).wrapping_sub(puzzle.c);

        // The point lies `short` below the water's level. It stays as far below the next member as
        // `t` was, even where that puts it below 0.
        let (mut short, mut folds) = (puzzle.c.wrapping_sub(t), FOLDS);
        while folds > 0 {
            // No fold makes a jug larger, so this only spares `divisor` its slower bounds test. Without
            // `short` here, the compiler would put off that sum and keep its terms on the stack.
            if litres(x) > reader.shape.max_capacity as u32 {
                return Some(Self { amount: short, pours: 0, opens: false });
            }
            let period = reader.divisor(litres(x), largest_y(0));
            let most = min_of_low_bytes(x.wrapping_add(y).wrapping_sub(spare_room), y);
            let cut = period.quotient_times(most, x);
            short = short.wrapping_sub(period.quotient_times(min_of_low_bytes(most, short), x));
            (x, y, folds) = (y.wrapping_sub(cut), x, folds - 1);
        }
        let water = x.wrapping_add(y).wrapping_sub(spare_room);
        // With water to fill both jugs, the steps from `c` are also steps from 0.
        let from_c = if_less(0, spare_room, OPENED, PLAIN);

        // The only members left are 0 and `water`, and the point moves up to the next of them.
        let round_trip = round_trip(if_less(0, litres(x), y, x));
        let way_up = if_less(litres(short), litres(water), short, short.wrapping_sub(water));
        let start = if_less(litres(short), litres(water), from_c, PLAIN);
        // Where `water` is 0 as well, a route with an opening leads to the same member.
        let rank = min(
            rank(way_up, round_trip, start),
            rank(short, round_trip, OPENED) | too_many_unless_zero(water),
        );
        let amount = (c as u32).wrapping_sub(t).wrapping_sub(litres(way_up));
        Some(Self { amount, pours: rank >> 1, opens: rank & PLAIN == 0 })
    }
}

#[cfg_attr(not(unoptimised), inline(always))]
const fn litres(distance: Distance) -> u32 {
    distance & 0xff
}

/// The pours that make the steps: `2n` for `n` steps from 0 up, and `-2n - 1` for `n` below 0.
#[cfg_attr(not(unoptimised), inline(always))]
const fn pours(distance: Distance) -> u32 {
    (distance as i32 >> 15 ^ distance as i32 >> 31) as u32
}

/// Steps that move no water are a loop. These are the pours of its two ways round together.
#[cfg_attr(not(unoptimised), inline(always))]
const fn round_trip(jug: Distance) -> u32 {
    pours(jug).wrapping_sub(1) | 1 | too_many_unless_zero(jug)
}

/// The rank of the route that makes these steps, or goes the other way round their loop if that is shorter.
#[cfg_attr(not(unoptimised), inline(always))]
const fn rank(distance: Distance, round_trip: u32, start: Rank) -> Rank {
    let pours = pours(distance);
    (min(pours, round_trip.wrapping_sub(pours)) << 1).wrapping_add(start)
}

/// `if litres(distance) == 0 { 0 } else { 0xfff }`, which is far more than any route's pours or rank.
#[cfg_attr(not(unoptimised), inline(always))]
const fn too_many_unless_zero(distance: Distance) -> u32 {
    litres(distance).wrapping_neg() >> 20
}
