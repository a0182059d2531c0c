//! The one breadth-first search, run by the build script and by the library.
//!
//! A state is a point (first jug, second jug) in a convex polygon, and a pour slides it to the
//! border. From a point on a side, two pours run along that side to corners, and a third goes back
//! where the point came from. Every corner is at most two pours from the start, so after those
//! only the fourth pour can find anything new, and only that one is queued.
//!
//! Nothing here can overflow. The arithmetic wraps because the build script is compiled with
//! overflow checks, which would take a third of its time.

/// A pour between jugs A, B and C. The numbers are stored in visited slots, where 0 means unseen.
#[derive(Clone, Copy, Debug)]
pub enum Pour {
    AToB = 1,
    BToA,
    AToC,
    CToA,
    BToC,
    CToB,
}

/// The amounts in the first two jugs. The third holds the rest.
#[derive(Clone, Copy, Debug)]
pub struct State {
    pub first: usize,
    pub second: usize,
}

impl State {
    #[inline(always)]
    const fn set(&mut self, first: usize, second: usize, onward: Pour) -> Pour {
        self.first = first;
        self.second = second;
        onward
    }
}

pub const START: State = State { first: 0, second: 0 };

/// A puzzle without the room that water never reaches and the water that never moves.
#[derive(Clone, Copy, Debug)]
pub struct Jugs {
    pub first: usize,
    pub second: usize,
    water: usize,
    /// How many values `first - second` can have.
    diagonals: usize,
}

impl Jugs {
    /// `None` if no slice could hold the visited slots.
    #[inline(always)]
    pub const fn new(&[a, b, c]: &[u64; 3]) -> Option<Self> {
        let first = if a < c { a } else { c };
        let second = if b < c { b } else { c };
        let both = first.saturating_add(second);
        if both >= isize::MAX as u64 / 2 {
            return None;
        }
        Some(Self {
            first: first as usize,
            second: second as usize,
            water: (if both < c { both } else { c }) as usize,
            diagonals: both as usize + 1,
        })
    }

    /// How many visited slots the search needs.
    #[inline(always)]
    pub const fn slots(&self) -> usize {
        2 * self.diagonals
    }

    /// Each diagonal `first - second` meets the border twice, once where one of the two is empty.
    /// Slots `0..=self.second` are thus the answers, from the least in the third jug to the most.
    #[inline(always)]
    pub const fn slot(&self, state: State) -> usize {
        let diagonal = self.second.wrapping_sub(state.second).wrapping_add(state.first);
        let is_far_side = (state.first != 0) & (state.second != 0);
        diagonal.wrapping_add((is_far_side as usize).wrapping_mul(self.diagonals))
    }

    /// Makes the pour, and returns the one pour that leads onward from there.
    #[inline(always)]
    pub const fn pour(&self, state: &mut State, pour: Pour) -> Pour {
        let both = state.first.wrapping_add(state.second);
        match pour {
            Pour::AToC => state.set(0, state.second, Pour::BToA),
            Pour::BToC => state.set(state.first, 0, Pour::AToB),
            Pour::AToB if both <= self.second => state.set(0, both, Pour::CToA),
            Pour::AToB => state.set(both.wrapping_sub(self.second), self.second, Pour::BToC),
            Pour::BToA if both <= self.first => state.set(both, 0, Pour::CToB),
            Pour::BToA => state.set(self.first, both.wrapping_sub(self.first), Pour::AToC),
            Pour::CToA => match self.water.wrapping_sub(state.second) {
                all if all >= self.first => state.set(self.first, state.second, Pour::AToB),
                all => state.set(all, state.second, Pour::BToC),
            },
            Pour::CToB => match self.water.wrapping_sub(state.first) {
                all if all >= self.second => state.set(state.first, self.second, Pour::BToA),
                all => state.set(state.first, all, Pour::AToC),
            },
        }
    }

    /// Shows `stop` each reachable state once, nearest first, and returns the first that it accepts.
    ///
    /// `visited` has [`Self::slots`] bytes. Each state's byte is left holding the pour that found it.
    #[inline(always)]
    pub fn search(&self, visited: &mut [u8], mut stop: impl FnMut(State) -> bool) -> Option<State> {
        let slots = visited.len();
        visited.fill(0);
        *visited.get_mut(self.slot(START))? = u8::MAX;
        if stop(START) {
            return Some(START);
        }
        // Taking a pour off the queue adds at most one, so a ring of these four never overflows.
        // Indexing pairs of a state and a pour would take a product, which AVR can lose.
        let mut states = [
            START,
            START,
            State { first: self.first, second: 0 },
            State { first: 0, second: self.second },
        ];
        let mut pours = [Pour::CToA, Pour::CToB, Pour::CToB, Pour::CToA];
        let (mut head, mut tail) = (0usize, 4usize);
        while head != tail {
            let (mut state, pour) = (states[head & 3], pours[head & 3]);
            head = head.wrapping_add(1);
            let onward = self.pour(&mut state, pour);
            let slot = self.slot(state);
            if slot < slots && visited[slot] == 0 {
                visited[slot] = pour as u8;
                if stop(state) {
                    return Some(state);
                }
                states[tail & 3] = state;
                pours[tail & 3] = onward;
                tail = tail.wrapping_add(1);
            }
        }
        None
    }
}
