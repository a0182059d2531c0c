//! The amount that was chosen, and the pours to it.

use core::{
    fmt,
    hash::{Hash, Hasher},
    iter::FusedIterator,
};

use super::{chain, route::Route};
use crate::{
    Step,
    one_path::branchless::{mask_if_less, min},
    table::reader::Reader,
    text,
};

/// An amount for the third jug, and an iterator of the fewest pours to it. See [`dose`](crate::dose).
///
/// It takes at most 16 bytes, and has at most 200 pours, which `nth`, `last` and `==` walk through.
/// Two are equal when they have the same amount and the same steps remain, whichever jugs they came
/// from.
///
/// # Examples
/// The pours come in the same order in every release, so a doser can go on after a reset:
/// ```
/// let ([a, b, c], wish, pours_done) = ([3, 5, 8], 4, 5);
/// let rest = water_jugs::dose(a, b, c, wish).unwrap().unwrap().skip(pours_done);
/// assert!(rest.map(|step| step.state).eq([[3, 4, 1], [0, 4, 4]]));
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Dose {
    /// These two have a byte for each jug, from A in the lowest.
    holds: u32,
    capacities: u32,
    /// The place of the next pour's link.
    place: u8,
    pours: u8,
    amount: u8,
}

impl Dose {
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(crate) const fn choose(
        reader: &Reader,
        a: u8,
        b: u8,
        c: u8,
        wish: u8,
    ) -> Option<Option<Self>> {
        let Some(Route { amount, pours, opens }) = Route::within(reader, a, b, c, wish) else {
            return None;
        };
        let dose = Self {
            holds: u32::from_le_bytes([0, 0, c, 0]),
            capacities: u32::from_le_bytes([a, b, c, 0]),
            place: chain::start(pours & 1 != 0, opens),
            pours: pours as u8,
            amount: amount as u8,
        };
        Some(if mask_if_less(wish as u32, amount) & 1 != 0 { None } else { Some(dose) })
    }

    /// What the third jug holds after the last pour, when the first is empty.
    ///
    /// # Examples
    /// ```
    /// // The amounts are 1 2 8 9 10.
    /// assert_eq!(water_jugs::dose(8, 9, 10, 7).unwrap().unwrap().amount(), 2);
    /// ```
    #[inline]
    #[must_use]
    pub const fn amount(&self) -> u8 {
        self.amount
    }

    /// How many pours are left.
    ///
    /// # Examples
    /// ```
    /// const POURS: usize = water_jugs::dose(3, 5, 8, 4).unwrap().unwrap().len();
    /// assert_eq!(POURS, 7);
    /// ```
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        self.pours as usize
    }

    /// Whether no pours are left.
    ///
    /// # Examples
    /// ```
    /// assert!(water_jugs::dose(3, 5, 8, 8).unwrap().unwrap().is_empty());
    /// ```
    #[inline]
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.pours == 0
    }

    /// The next pour. This is [`Iterator::next`] as a `const fn`.
    ///
    /// # Examples
    /// ```
    /// use water_jugs::{Step, dose};
    ///
    /// const FIRST: Step = dose(3, 5, 8, 4).unwrap().unwrap().next_pour().unwrap();
    /// assert_eq!(FIRST.to_string(), "pour 5 from C into B");
    /// ```
    // Inlined, it builds only the parts of a step that the caller reads. A debug build's caller is
    // often unoptimised, and an inlined copy would be too.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(any(unoptimised, debug_assertions, target_arch = "avr")), inline(always))]
    pub const fn next_pour(&mut self) -> Option<Step> {
        if self.pours == 0 {
            return None;
        }
        let link = chain::link(self.place);
        let (source, target) = ((link.from as u32) << 3, (link.to as u32) << 3);
        let held = self.holds >> source & 0xff;
        let room = self.capacities.wrapping_sub(self.holds) >> target & 0xff;
        let amount = min(held, room);
        self.holds = self.holds.wrapping_sub(amount << source).wrapping_add(amount << target);
        self.place = link.next[mask_if_less(held, room) as usize & 1];
        self.pours -= 1;
        let [a, b, c, _] = self.holds.to_le_bytes();
        Some(Step::new(link.from, link.to, amount as u64, [a as u64, b as u64, c as u64]))
    }
}

impl Iterator for Dose {
    type Item = Step;

    #[cfg_attr(not(unoptimised), inline(always))]
    fn next(&mut self) -> Option<Step> {
        self.next_pour()
    }

    // An adapter's `len` asserts that the two are equal, which links a panic unless it can see them.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for Dose {}

impl FusedIterator for Dose {}

impl PartialEq for Dose {
    fn eq(&self, other: &Self) -> bool {
        self.amount == other.amount && self.clone().eq(other.clone())
    }
}

impl Eq for Dose {}

impl Hash for Dose {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.amount, self.pours).hash(state);
    }
}

impl fmt::Debug for Dose {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_number(formatter, "", self.amount.into())?;
        formatter.write_str(" by ")?;
        text::debug_list(formatter, self.clone())
    }
}
