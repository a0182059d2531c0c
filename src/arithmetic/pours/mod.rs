//! The fewest pours to an amount, without a search. `src/guide/arithmetic.md` explains them.

mod count;
mod route;
mod skip;

use core::{fmt, iter::FusedIterator};

use crate::{
    Error, Jug, Step,
    arithmetic::fold::min,
    error::check_capacities,
    length::{self, Length},
    text,
};
use count::Count;
use route::Route;

/// The fewest pours that leave the first jug empty and `amount` in the third, or `None` if none do.
///
/// This takes jugs of any size, needs no memory and links no table. Its steps are the same as those
/// of [`plan`](crate::plan), and [a guide](crate::guide::arithmetic) shows why no plan is shorter.
///
/// # Errors
/// [`Error::ZeroCapacity`], and nothing else.
///
/// # Examples
/// ```
/// let pours = water_jugs::pours(3_000, 5_000, 8_000, 4_000)?.unwrap();
/// assert_eq!(pours.len(), 7);
/// assert_eq!(pours.last().unwrap().state, [0, 4_000, 4_000]);
/// assert!(water_jugs::pours(3_000, 5_000, 8_000, 4_001)?.is_none());
/// # Ok::<(), water_jugs::Error>(())
/// ```
// A debug build's caller is often unoptimised, and an inlined copy would take 500 bytes of stack.
#[cfg_attr(target_arch = "avr", inline(always))]
#[cfg_attr(not(any(debug_assertions, target_arch = "avr")), inline)]
pub const fn pours(a: u64, b: u64, c: u64, amount: u64) -> Result<Option<Pours>, Error> {
    pours_to(&[a, b, c], amount)
}

#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(any(unoptimised, target_arch = "avr")), inline(always))]
const fn pours_to(capacities @ &[a, b, c]: &[u64; 3], amount: u64) -> Result<Option<Pours>, Error> {
    if let Err(error) = check_capacities(capacities) {
        return Err(error);
    }
    let (a, b) = (min(a, c), min(b, c));
    let Some(in_second) = c.checked_sub(amount) else { return Ok(None) };
    let Some(route) = Route::shortest(&[a, b, c], in_second) else { return Ok(None) };
    let (filled, emptied) = if route.fills_a { (a, b) } else { (b, a) };
    Ok(Some(Pours {
        route,
        filled: Vessel { capacity: filled, holds: 0 },
        emptied: Vessel { capacity: emptied, holds: 0 },
        third: c,
    }))
}

/// A shortest sequence of pours, as an iterator that takes constant time for each. See [`pours`].
///
/// It is empty if the start already meets the goal. Clone it to go through it twice. `count`, `last`
/// and `nth` skip without making the pours between, and a `count` too large for a `usize` is
/// `usize::MAX`.
///
/// Two are equal when the same steps remain, whichever jugs they came from. Comparing and skipping take
/// logarithmic time.
///
/// For jugs that the table covers, [`dose`](crate::dose) gives the same steps in far less flash.
///
/// # Examples
/// ```
/// use water_jugs::pours;
///
/// let endless = pours(1, u64::MAX, u64::MAX, 1 << 63)?.unwrap();
/// assert_eq!(endless.last().unwrap().state, [0, (1 << 63) - 1, 1 << 63]);
/// assert_eq!(pours(1, 9, 10, 8)?, pours(1, 7, 10, 8)?);
/// # Ok::<(), water_jugs::Error>(())
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Pours {
    /// The part of it that is left.
    route: Route,
    /// The jug that is filled from the third, and the jug that it is poured into.
    filled: Vessel,
    emptied: Vessel,
    third: u64,
}

#[derive(Clone, Copy)]
struct Vessel {
    capacity: u64,
    holds: u64,
}

impl Vessel {
    /// Takes as much from `source` as fits, and returns how much that was.
    #[cfg_attr(not(unoptimised), inline(always))]
    const fn fill_from(&mut self, source: &mut u64) -> u64 {
        let amount = min(*source, self.capacity - self.holds);
        *source -= amount;
        self.holds += amount;
        amount
    }
}

impl Pours {
    /// How many pours are left.
    ///
    /// On AVR this is a `u64`, which stops at `u64::MAX`.
    ///
    /// # Examples
    /// ```
    /// let pours = water_jugs::pours(1, u64::MAX, u64::MAX, 1 << 63)?.unwrap();
    /// assert_eq!(pours.len(), (1 << 64) - 2);
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn len(&self) -> Length {
        self.route.pours.widened()
    }

    /// Whether no pours are left.
    ///
    /// # Examples
    /// ```
    /// assert!(water_jugs::pours(3, 5, 8, 8)?.unwrap().is_empty());
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.route.pours.one_less().is_none()
    }

    /// The next pour. This is [`Iterator::next`] as a `const fn`.
    ///
    /// # Examples
    /// Firmware with fixed vessels can hold its sequence of valves as an array, and no solver.
    /// ```
    /// use water_jugs::{Jug, Pours};
    ///
    /// const DOSE: Pours = match water_jugs::pours(300, 500, 800, 400) {
    ///     Ok(Some(pours)) => pours,
    ///     _ => panic!("these vessels cannot measure the dose"),
    /// };
    ///
    /// static VALVES: [(Jug, Jug); DOSE.len() as usize] = {
    ///     let mut valves = [(Jug::C, Jug::C); DOSE.len() as usize];
    ///     let (mut pours, mut index) = (DOSE, 0);
    ///     while let Some(step) = pours.next_pour() {
    ///         valves[index] = (step.from, step.to);
    ///         index += 1;
    ///     }
    ///     valves
    /// };
    ///
    /// assert_eq!(VALVES.len(), 7);
    /// assert_eq!(VALVES[..3], [(Jug::C, Jug::B), (Jug::B, Jug::A), (Jug::A, Jug::C)]);
    /// ```
    // Unless this is inlined, a small build copies each step by `memcpy`. A debug build's caller would
    // pay for that in stack, as for `pours`.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(any(unoptimised, debug_assertions, target_arch = "avr")), inline(always))]
    pub const fn next_pour(&mut self) -> Option<Step> {
        let Self { route, filled, emptied, third } = self;
        let Some(rest) = route.pours.one_less() else { return None };
        route.pours = rest;
        let (one, other) = if route.fills_a { (Jug::A, Jug::B) } else { (Jug::B, Jug::A) };
        let (from, to, amount) = if route.opens {
            route.opens = false;
            (Jug::C, other, emptied.fill_from(third))
        } else if filled.holds == 0 {
            (Jug::C, one, filled.fill_from(third))
        } else if emptied.holds == emptied.capacity {
            *third += emptied.holds;
            emptied.holds = 0;
            (other, Jug::C, emptied.capacity)
        } else {
            (one, other, emptied.fill_from(&mut filled.holds))
        };
        let (first, second) = if route.fills_a {
            (filled.holds, emptied.holds)
        } else {
            (emptied.holds, filled.holds)
        };
        Some(Step { from, to, amount, state: [first, second, *third] })
    }
}

impl Iterator for Pours {
    type Item = Step;

    #[cfg_attr(not(unoptimised), inline(always))]
    fn next(&mut self) -> Option<Step> {
        self.next_pour()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        length::size_hint(self.len())
    }

    fn count(self) -> usize {
        self.size_hint().0
    }

    fn nth(&mut self, skipped: usize) -> Option<Step> {
        self.skip_pours(Count::new(skipped as u64));
        self.next_pour()
    }

    fn last(self) -> Option<Step> {
        self.ending().1
    }
}

impl FusedIterator for Pours {}

impl fmt::Debug for Pours {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::debug_list(formatter, self.clone())
    }
}
