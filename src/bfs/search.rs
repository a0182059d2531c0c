//! The one breadth-first search, run by the build script and by the library.
//!
//! A state is a point (first jug, second jug) in a convex polygon, and a pour slides it to the
//! border. From a point on a side, two pours run along that side to corners, and a third goes back
//! where the point came from. Every corner is at most two pours from the start, so after those
//! only the fourth pour can find anything new, and only that one is queued.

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

pub const START: State = State { first: 0, second: 0 };

/// A puzzle without the room that water never reaches and the water that never moves.
#[derive(Clone, Copy, Debug)]
pub struct Jugs {
    pub first: usize,
    pub second: usize,
    water: usize,
}

impl Jugs {
    /// `None` if no slice could hold the visited slots.
    #[inline(always)]
    pub const fn new(a: u64, b: u64, c: u64) -> Option<Self> {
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
        })
    }

    /// How many visited slots the search needs.
    #[inline(always)]
    pub const fn slots(&self) -> usize {
        2 * (self.first + self.second + 1)
    }

    /// Each diagonal `first - second` meets the border twice, once where one of the two is empty.
    /// Slots `0..=self.second` are thus the answers, from the least in the third jug to the most.
    #[inline(always)]
    pub const fn slot(&self, state: State) -> usize {
        let far_side = (state.first != 0) & (state.second != 0);
        self.second - state.second
            + state.first
            + far_side as usize * (self.first + self.second + 1)
    }

    /// The state after `pour`, and the one pour that leads onward from there.
    #[inline(always)]
    pub const fn pour(&self, state: State, pour: Pour) -> (State, Pour) {
        let State { first, second } = state;
        let both = first + second;
        let (first, second, onward) = match pour {
            Pour::AToB if both <= self.second => (0, both, Pour::CToA),
            Pour::AToB => (both - self.second, self.second, Pour::BToC),
            Pour::BToA if both <= self.first => (both, 0, Pour::CToB),
            Pour::BToA => (self.first, both - self.first, Pour::AToC),
            Pour::AToC => (0, second, Pour::BToA),
            Pour::BToC => (first, 0, Pour::AToB),
            Pour::CToA if self.first + second <= self.water => (self.first, second, Pour::AToB),
            Pour::CToA => (self.water - second, second, Pour::BToC),
            Pour::CToB if first + self.second <= self.water => (first, self.second, Pour::BToA),
            Pour::CToB => (first, self.water - first, Pour::AToC),
        };
        (State { first, second }, onward)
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
        let mut queue = [
            (START, Pour::CToA),
            (START, Pour::CToB),
            (State { first: self.first, second: 0 }, Pour::CToB),
            (State { first: 0, second: self.second }, Pour::CToA),
        ];
        let (mut head, mut tail) = (0, 4);
        while head < tail {
            let (from, pour) = queue[head & 3];
            head += 1;
            let (state, onward) = self.pour(from, pour);
            let slot = self.slot(state);
            if slot < slots && visited[slot] == 0 {
                visited[slot] = pour as u8;
                if stop(state) {
                    return Some(state);
                }
                queue[tail & 3] = (state, onward);
                tail += 1;
            }
        }
        None
    }
}
