//! The live breadth-first search: the same one that makes the table and confirms it.
//!
//! It takes jugs of any size, in time and lent memory proportional to `a + b`. It is here for
//! [plans to any goal](crate::plan_until) and for comparison: [`solve`](crate::solve) gives the same
//! amounts sooner.

pub(crate) mod plan;
mod reached;
mod search;

pub use reached::{Reached, ReachedIter};

use crate::{Error, error::check_capacities};
use search::Jugs;

/// How many bytes a search or a plan must be lent: `2 * (min(a, c) + min(b, c) + 1)`.
///
/// That much also serves all smaller jugs. It is `usize::MAX` if no slice can be long enough.
///
/// # Examples
/// ```
/// let memory = [0u8; water_jugs::bfs::memory_needed(200, 200, 200)];
/// assert_eq!(memory.len(), 802);
/// ```
#[must_use]
pub const fn memory_needed(a: u64, b: u64, c: u64) -> usize {
    match Jugs::new(a, b, c) {
        Some(jugs) => jugs.slots(),
        None => usize::MAX,
    }
}

/// Finds every amount by searching. What `memory` holds beforehand does not matter.
///
/// # Errors
/// [`Error::ZeroCapacity`], or [`Error::TooLittleMemory`] if `memory` is shorter than
/// [`memory_needed`].
///
/// # Examples
/// ```
/// use water_jugs::bfs;
///
/// let mut memory = [0; bfs::memory_needed(8, 9, 10)];
/// assert_eq!(bfs::solve(8, 9, 10, &mut memory)?.to_string(), "1 2 8 9 10");
/// assert!(bfs::solve(80, 90, 100, &mut memory).is_err());
/// # Ok::<(), water_jugs::Error>(())
/// ```
#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline)]
pub fn solve(a: u64, b: u64, c: u64, memory: &mut [u8]) -> Result<Reached<'_>, Error> {
    let (jugs, visited) = prepare(a, b, c, memory)?;
    let mut len = 0;
    jugs.search(visited, |state| {
        len += usize::from(state.first == 0);
        false
    });
    let slots = visited.get(..=jugs.second).unwrap_or_default();
    Ok(Reached::new(slots, c - jugs.second as u64, len))
}

#[inline]
fn prepare(a: u64, b: u64, c: u64, memory: &mut [u8]) -> Result<(Jugs, &mut [u8]), Error> {
    check_capacities(a, b, c)?;
    let lent = memory.len();
    Jugs::new(a, b, c)
        .and_then(|jugs| Some((jugs, memory.get_mut(..jugs.slots())?)))
        .ok_or_else(|| Error::TooLittleMemory { needed: memory_needed(a, b, c), lent })
}
