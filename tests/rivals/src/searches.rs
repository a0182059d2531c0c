//! The breadth-first searches that a user would otherwise write.

use std::collections::VecDeque;

use crate::{search::Search, solvers::Query};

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

/// A search that knows how many pours each amount took.
pub trait Counting: Default {
    const NAME: &str;

    /// The pours to the first amount that `stop` accepts.
    fn pours_until(&mut self, query: Query, stop: impl FnMut(u8) -> bool) -> Option<usize>;
}

impl<C: Counting> Search for C {
    const NAME: &str = C::NAME;

    #[inline(always)]
    fn search(&mut self, query: Query, stop: impl FnMut(u8) -> bool) -> bool {
        self.pours_until(query, stop).is_some()
    }

    #[inline(always)]
    fn count_pours(&mut self, query @ [.., wanted]: Query) -> Option<usize> {
        self.pours_until(query, |amount| amount == wanted)
    }
}

/// A fresh 201 x 201 array and a `VecDeque`.
#[derive(Default)]
pub struct TextbookBfs;

impl Counting for TextbookBfs {
    const NAME: &str = "textbook BFS";

    #[inline(always)]
    fn pours_until(
        &mut self,
        [a, b, c, _]: Query,
        mut stop: impl FnMut(u8) -> bool,
    ) -> Option<usize> {
        let (mut seen, mut queue) = (vec![[false; 201]; 201], VecDeque::with_capacity(8));
        queue.push_back(([0, 0], 0u16));
        seen[0][0] = true;
        while let Some((state @ [first, second], depth)) = queue.pop_front() {
            if first == 0 && stop(c - second) {
                return Some(depth.into());
            }
            for next in pours([a, b, c], state) {
                let seen = &mut seen[usize::from(next[0])][usize::from(next[1])];
                if !*seen {
                    *seen = true;
                    queue.push_back((next, depth + 1));
                }
            }
        }
        None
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

impl Counting for TightBfs {
    const NAME: &str = "tight BFS";

    #[inline(always)]
    fn pours_until(
        &mut self,
        [a, b, c, _]: Query,
        mut stop: impl FnMut(u8) -> bool,
    ) -> Option<usize> {
        self.stamp += 1;
        let (stamps, stamp) = (&mut *self.stamps, self.stamp);
        let (mut queue, mut head, mut tail) = ([(0, 0, 0); 8], 0, 1);
        stamps[0][0] = stamp;
        let [first_most, second_most, water] = [a.min(c), b.min(c), c].map(usize::from);
        while head < tail {
            let (first, second, depth) = queue[head % 8];
            if first == 0 && stop(c - second as u8) {
                return Some(depth);
            }
            head += 1;
            let mut visit = |first: usize, second: usize| {
                let seen = &mut stamps[first % 256][second % 256];
                if *seen != stamp {
                    *seen = stamp;
                    queue[tail % 8] = (first, second, depth + 1);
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
        None
    }
}

#[derive(Default)]
pub struct Pathfinding;

impl Search for Pathfinding {
    const NAME: &str = "pathfinding";

    #[inline(always)]
    fn search(&mut self, [a, b, c, _]: Query, mut stop: impl FnMut(u8) -> bool) -> bool {
        let mut states = pathfinding::prelude::bfs_reach([0, 0], |&state| pours([a, b, c], state));
        states.any(|[first, second]| first == 0 && stop(c - second))
    }

    #[inline(always)]
    fn count_pours(&mut self, [a, b, c, amount]: Query) -> Option<usize> {
        let goal = [0, c.checked_sub(amount)?];
        let path = pathfinding::prelude::bfs(
            &[0, 0],
            |&state| pours([a, b, c], state),
            |&state| state == goal,
        );
        path.map(|states| states.len() - 1)
    }
}
