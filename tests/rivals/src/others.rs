use std::collections::VecDeque;

use crate::{Flags, Solver, workloads::Query};

fn reader(found: [bool; 256]) -> impl Fn(u8) -> bool {
    move |amount| found[usize::from(amount)]
}

/// The first two jugs after each of the six pours.
#[inline(always)]
fn pours([a, b, c]: [u8; 3], [first, second]: [u8; 2]) -> [[u8; 2]; 6] {
    let third = c - first - second;
    let (rightward, leftward) = (first.min(b - second), second.min(a - first));
    [
        [first - rightward, second + rightward],
        [first + leftward, second - leftward],
        [0, second],
        [first, 0],
        [first + third.min(a - first), second],
        [first, second + third.min(b - second)],
    ]
}

/// A fresh 201 x 201 array and a `VecDeque`.
#[derive(Default)]
pub struct TextbookBfs;

impl Solver for TextbookBfs {
    const NAME: &str = "textbook BFS";
    const BYTES: usize = 40_417;

    #[inline(always)]
    fn solve(&mut self, [a, b, c, _]: Query) -> impl Fn(u8) -> bool {
        let (mut seen, mut found) = (vec![[false; 201]; 201], [false; 256]);
        let mut queue = VecDeque::with_capacity(8);
        queue.push_back([0, 0]);
        seen[0][0] = true;
        while let Some(state @ [first, second]) = queue.pop_front() {
            found[usize::from(c - first - second)] |= first == 0;
            for next in pours([a, b, c], state) {
                let seen = &mut seen[usize::from(next[0])][usize::from(next[1])];
                if !*seen {
                    *seen = true;
                    queue.push_back(next);
                }
            }
        }
        reader(found)
    }
}

/// All six pours, and a visited array that is stamped instead of cleared.
pub struct TightBfs {
    /// The spare column keeps a column of states from crowding into a few sets of the cache.
    stamps: Box<[[u32; 257]; 256]>,
    stamp: u32,
}

impl Default for TightBfs {
    fn default() -> Self {
        Self { stamps: vec![[0; 257]; 256].try_into().unwrap(), stamp: 0 }
    }
}

impl Solver for TightBfs {
    const NAME: &str = "tight BFS";
    const BYTES: usize = 263_184;

    #[inline(always)]
    fn solve(&mut self, [a, b, c, _]: Query) -> impl Fn(u8) -> bool {
        self.stamp += 1;
        let (stamps, stamp) = (&mut *self.stamps, self.stamp);
        let (mut queue, mut head, mut tail) = ([(0, 0); 8], 0, 1);
        stamps[0][0] = stamp;
        let [first_most, second_most, water] = [a.min(c), b.min(c), c].map(usize::from);
        while head < tail {
            let (first, second) = queue[head % 8];
            head += 1;
            let mut visit = |first: usize, second: usize| {
                let seen = &mut stamps[first % 256][second % 256];
                if *seen != stamp {
                    *seen = stamp;
                    queue[tail % 8] = (first, second);
                    tail += 1;
                }
            };
            // Branches beat `min` here, as the processor runs ahead on its guess.
            let both = first + second;
            if first > 0 {
                if both <= second_most {
                    visit(0, both)
                } else {
                    visit(both - second_most, second_most)
                }
                visit(0, second);
            }
            if second > 0 {
                if both <= first_most {
                    visit(both, 0)
                } else {
                    visit(first_most, both - first_most)
                }
                visit(first, 0);
            }
            if both < water {
                if first_most + second <= water {
                    visit(first_most, second)
                } else {
                    visit(water - second, second)
                }
                if first + second_most <= water {
                    visit(first, second_most)
                } else {
                    visit(first, water - first)
                }
            }
        }
        let first_empty = &stamps[0];
        move |amount| amount <= c && first_empty[usize::from(c - amount)] == stamp
    }
}

#[derive(Default)]
pub struct Pathfinding;

impl Solver for Pathfinding {
    const NAME: &str = "pathfinding::bfs_reach";
    const BYTES: usize = 15_376;

    #[inline(always)]
    fn solve(&mut self, [a, b, c, _]: Query) -> impl Fn(u8) -> bool {
        let mut found = [false; 256];
        for [first, second] in
            pathfinding::prelude::bfs_reach([0, 0], |&state| pours([a, b, c], state))
        {
            found[usize::from(c - first - second)] |= first == 0;
        }
        reader(found)
    }
}

/// Steps down by one jug where it can and up by the other where it cannot, with no visited set.
#[derive(Default)]
pub struct LiveWalk(Flags);

impl Solver for LiveWalk {
    const NAME: &str = "live walk";
    const BYTES: usize = size_of::<Self>();

    #[inline(always)]
    fn solve(&mut self, [a, b, c, _]: Query) -> impl Fn(u8) -> bool {
        let [a, b, c] = [a.min(c), b.min(c), c].map(usize::from);
        let (found, mirrors) = (self.0.cleared(), a + b > c);
        for (up, down) in [(a, b), (b, a)] {
            let mut point = 0;
            loop {
                found[(c - point) % 256] = true;
                found[if mirrors { point % 256 } else { c }] = true;
                point = if point >= down { point - down } else { point + up };
                if point == 0 || point > c {
                    break;
                }
            }
            // A walk that comes back to its start has seen everything.
            if point == 0 {
                break;
            }
        }
        move |amount| usize::from(amount) >= c - b && found[usize::from(amount)]
    }
}

/// Aligned, so that an answer never spans two cache lines.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bitset([u64; 4]);

/// Every answer, uncompressed.
pub struct FlatTable(Vec<Bitset>);

impl FlatTable {
    fn index([a, b, c]: [u8; 3]) -> usize {
        [a, b, c].iter().fold(0, |index, &capacity| index * 200 + usize::from(capacity - 1))
    }
}

impl Default for FlatTable {
    fn default() -> Self {
        let mut table = vec![Bitset::default(); 200 * 200 * 200];
        for (index, set) in table.iter_mut().enumerate() {
            let [a, b, c] = [200 * 200, 200, 1].map(|place| (index / place % 200 + 1) as u8);
            for amount in water_jugs::lookup(a, b, c).unwrap() {
                set.0[usize::from(amount / 64)] |= 1 << (amount % 64);
            }
        }
        Self(table)
    }
}

impl Solver for FlatTable {
    const NAME: &str = "flat table";
    const BYTES: usize = 256_000_024;

    #[inline(always)]
    fn solve(&mut self, [a, b, c, _]: Query) -> impl Fn(u8) -> bool {
        let set = self.0[Self::index([a, b, c])];
        move |amount| set.0[usize::from(amount / 64)] >> (amount % 64) & 1 != 0
    }
}
