//! The live breadth-first search: the same one that makes the table and confirms it.
//!
//! It takes jugs of any size, in time and lent memory proportional to `a + b`. It is here for
//! [plans](crate::plan) and for comparison: [`solve`](crate::solve) gives the same amounts sooner.

pub(crate) mod plan;
mod search;

use core::{fmt, iter::FusedIterator};

use crate::{Error, error::check_capacities};
use search::Jugs;

/// How many bytes a search or a plan must be lent: `2 * (min(a, c) + min(b, c) + 1)`.
///
/// That much also serves all smaller jugs. It is `usize::MAX` if no slice can be long enough.
///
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
/// ```
/// use water_jugs::bfs;
///
/// let mut memory = [0; bfs::memory_needed(8, 9, 10)];
/// assert_eq!(bfs::solve(8, 9, 10, &mut memory)?.to_string(), "1 2 8 9 10");
/// assert!(bfs::solve(80, 90, 100, &mut memory).is_err());
/// # Ok::<(), water_jugs::Error>(())
/// ```
#[inline]
pub fn solve(a: u64, b: u64, c: u64, memory: &mut [u8]) -> Result<Reached<'_>, Error> {
    let (jugs, visited) = prepare(a, b, c, memory)?;
    let mut len = 0;
    jugs.search(visited, |state| {
        len += usize::from(state.first == 0);
        false
    });
    let slots = visited.get(..=jugs.second).unwrap_or_default();
    Ok(Reached { slots, least: c - jugs.second as u64, len })
}

#[inline]
fn prepare(a: u64, b: u64, c: u64, memory: &mut [u8]) -> Result<(Jugs, &mut [u8]), Error> {
    check_capacities(a, b, c)?;
    let lent = memory.len();
    Jugs::new(a, b, c)
        .and_then(|jugs| Some((jugs, memory.get_mut(..jugs.slots())?)))
        .ok_or_else(|| Error::TooLittleMemory { needed: memory_needed(a, b, c), lent })
}

/// The amounts that [`solve`] found, read from the memory that it was lent.
///
/// `Display` writes them ascending, with single spaces.
#[derive(Clone, Copy)]
pub struct Reached<'a> {
    /// One for each amount from `least` up, not zero if it was reached.
    slots: &'a [u8],
    least: u64,
    len: usize,
}

impl<'a> Reached<'a> {
    /// Whether `amount` is one of the amounts.
    ///
    /// ```
    /// assert!(water_jugs::bfs::solve(8, 9, 10, &mut [0; 36])?.contains(2));
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn contains(&self, amount: u64) -> bool {
        let index = amount.checked_sub(self.least).and_then(|index| usize::try_from(index).ok());
        index.and_then(|index| self.slots.get(index)).is_some_and(|&slot| slot != 0)
    }

    /// How many amounts there are.
    ///
    /// ```
    /// assert_eq!(water_jugs::bfs::solve(8, 9, 10, &mut [0; 36])?.len(), 5);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Always `false`: the third jug can stay full, or fill the second.
    ///
    /// ```
    /// assert!(!water_jugs::bfs::solve(1, 1, 1, &mut [0; 6])?.is_empty());
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub fn is_empty(&self) -> bool {
        false
    }

    /// The amounts, ascending.
    ///
    /// ```
    /// assert!(water_jugs::bfs::solve(8, 9, 10, &mut [0; 36])?.iter().eq([1, 2, 8, 9, 10]));
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = u64> + FusedIterator + Clone + use<'a> {
        let least = self.least;
        let reached = self.slots.iter().enumerate().filter(|&(_, &slot)| slot != 0);
        reached.map(move |(index, _)| least + index as u64)
    }
}

impl fmt::Debug for Reached<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}

impl fmt::Display for Reached<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::write_spaced(formatter, self.iter())
    }
}
