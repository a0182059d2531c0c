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
#[cfg_attr(target_arch = "avr", inline(always))]
#[must_use]
pub const fn memory_needed(a: u64, b: u64, c: u64) -> usize {
    match Jugs::new(&[a, b, c]) {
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
#[cfg_attr(target_arch = "avr", inline(always))]
#[cfg_attr(not(target_arch = "avr"), inline)]
pub fn solve(a: u64, b: u64, c: u64, memory: &mut [u8]) -> Result<Reached<'_>, Error> {
    search_all(&[a, b, c], memory)
}

#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(any(unoptimised, target_arch = "avr")), inline(always))]
fn search_all<'a>(
    capacities @ &[_, _, c]: &[u64; 3],
    memory: &'a mut [u8],
) -> Result<Reached<'a>, Error> {
    let (jugs, visited) = prepare(capacities, memory)?;
    let mut len = 0;
    jugs.search(visited, |state| {
        len += usize::from(state.first == 0);
        false
    });
    let slots = visited.get(..=jugs.second).unwrap_or_default();
    Ok(Reached::new(slots, c - jugs.second as u64, len))
}

#[inline]
fn prepare<'a>(
    capacities @ &[a, b, c]: &[u64; 3],
    memory: &'a mut [u8],
) -> Result<(Jugs, &'a mut [u8]), Error> {
    check_capacities(capacities)?;
    let lent = memory.len();
    Jugs::new(capacities)
        .and_then(|jugs| Some((jugs, memory.get_mut(..jugs.slots())?)))
        .ok_or_else(|| Error::TooLittleMemory { needed: memory_needed(a, b, c), lent })
}
