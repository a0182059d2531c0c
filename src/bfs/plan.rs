//! Shortest sequences of pours, read from the trail that the search leaves.

use core::{fmt, iter::FusedIterator, mem};

use super::{
    prepare,
    search::{Jugs, Pour, START, State},
};
use crate::{Error, Jug, Step, text};

/// The fewest pours that leave the first jug empty and `amount` in the third, or `None` if none do.
///
/// This searches. [`pours`](crate::pours) gives the same steps with no search and no memory.
///
/// # Errors
/// [`Error::ZeroCapacity`], or [`Error::TooLittleMemory`] if `memory` is shorter than
/// [`bfs::memory_needed`](super::memory_needed).
///
/// # Examples
/// ```
/// let mut memory = [0; water_jugs::bfs::memory_needed(8, 9, 10)];
/// let plan = water_jugs::plan(8, 9, 10, 2, &mut memory)?.unwrap();
/// assert!(plan.map(|step| step.state).eq([[8, 0, 2], [0, 8, 2]]));
/// assert!(water_jugs::plan(8, 9, 10, 3, &mut memory)?.is_none());
/// # Ok::<(), water_jugs::Error>(())
/// ```
#[cfg_attr(target_arch = "avr", inline(always))]
pub fn plan(
    a: u64,
    b: u64,
    c: u64,
    amount: u64,
    memory: &mut [u8],
) -> Result<Option<Plan<'_>>, Error> {
    plan_until(a, b, c, |[first, _, third]| first == 0 && third == amount, memory)
}

/// The fewest pours to a state that `goal` accepts, or `None` if it accepts none.
///
/// `goal` is shown each reachable state once, nearest first and beginning with `[0, 0, c]`, until it
/// accepts one.
///
/// # Errors
/// As for [`plan`].
///
/// # Examples
/// ```
/// let mut memory = [0; water_jugs::bfs::memory_needed(3, 5, 8)];
/// let four_anywhere = |state: [u64; 3]| state.contains(&4);
/// let plan = water_jugs::plan_until(3, 5, 8, four_anywhere, &mut memory)?.unwrap();
/// assert_eq!(plan.len(), 6);
/// # Ok::<(), water_jugs::Error>(())
/// ```
#[cfg_attr(target_arch = "avr", inline(always))]
pub fn plan_until(
    a: u64,
    b: u64,
    c: u64,
    goal: impl FnMut([u64; 3]) -> bool,
    memory: &mut [u8],
) -> Result<Option<Plan<'_>>, Error> {
    // An optimiser that can see the goal may make arguments of all that it reads, and so fill the stack.
    #[cfg(target_arch = "avr")]
    let goal: &mut dyn FnMut([u64; 3]) -> bool = &mut { goal };
    #[cfg(target_arch = "avr")]
    let goal = core::hint::black_box(goal);
    search_until(&[a, b, c], goal, memory)
}

#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(any(unoptimised, target_arch = "avr")), inline(always))]
fn search_until<'a>(
    capacities @ &[_, _, c]: &[u64; 3],
    mut goal: impl FnMut([u64; 3]) -> bool,
    memory: &'a mut [u8],
) -> Result<Option<Plan<'a>>, Error> {
    let (jugs, visited) = prepare(capacities, memory)?;
    let end = jugs.search(visited, |state| goal(all_amounts(state, c)));
    Ok(end.and_then(|end| Plan::retrace(jugs, c, visited, end)))
}

/// A shortest sequence of pours, as an iterator over the memory that was lent. See [`plan`].
///
/// It is empty if the start already meets the goal. Clone it to go through it twice. `last` and `nth`
/// follow the trail, which takes less time than the search that left it.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Plan<'a> {
    jugs: Jugs,
    water: u64,
    /// The slot of each state on the way holds the pour to make from it.
    trail: &'a [u8],
    state: State,
    remaining: usize,
}

impl<'a> Plan<'a> {
    /// Walks back from `end`, and turns each "found by" on the way into a "go on by".
    ///
    /// The search only pours from one end of a line across the polygon to the other, so pouring
    /// back undoes it exactly.
    #[cfg_attr(target_arch = "avr", inline(always))]
    fn retrace(jugs: Jugs, water: u64, trail: &'a mut [u8], end: State) -> Option<Self> {
        let (mut state, mut onward, mut remaining) = (end, 0, 0);
        loop {
            onward = mem::replace(trail.get_mut(jugs.slot(state))?, onward);
            let Some((_, back, ..)) = read_pour(onward) else {
                return Some(Self { jugs, water, trail, state: START, remaining });
            };
            jugs.pour(&mut state, back);
            remaining += 1;
        }
    }
}

impl Iterator for Plan<'_> {
    type Item = Step;

    #[cfg_attr(target_arch = "avr", inline(never))]
    fn next(&mut self) -> Option<Step> {
        let (pour, _, from, to) = read_pour(*self.trail.get(self.jugs.slot(self.state))?)?;
        let before = all_amounts(self.state, self.water);
        self.jugs.pour(&mut self.state, pour);
        self.remaining -= 1;
        let state = all_amounts(self.state, self.water);
        // Two jugs change by the amount poured, and the third not at all.
        let amount = state[0].abs_diff(before[0]).max(state[1].abs_diff(before[1]));
        Some(Step { from, to, amount, state })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }

    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for Plan<'_> {
    #[inline]
    fn len(&self) -> usize {
        self.remaining
    }
}

impl FusedIterator for Plan<'_> {}

impl fmt::Debug for Plan<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::debug_list(formatter, self.clone())
    }
}

fn all_amounts(state: State, water: u64) -> [u64; 3] {
    let (first, second) = (state.first as u64, state.second as u64);
    [first, second, water - first - second]
}

/// The pour in a slot, the pour back, and its source and target.
fn read_pour(slot: u8) -> Option<(Pour, Pour, Jug, Jug)> {
    const POURS: [(Pour, Pour, Jug, Jug); 6] = [
        (Pour::AToB, Pour::BToA, Jug::A, Jug::B),
        (Pour::BToA, Pour::AToB, Jug::B, Jug::A),
        (Pour::AToC, Pour::CToA, Jug::A, Jug::C),
        (Pour::CToA, Pour::AToC, Jug::C, Jug::A),
        (Pour::BToC, Pour::CToB, Jug::B, Jug::C),
        (Pour::CToB, Pour::BToC, Jug::C, Jug::B),
    ];
    POURS.iter().copied().find(|&(pour, ..)| pour as u8 == slot)
}
