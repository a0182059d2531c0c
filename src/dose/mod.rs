//! A dose and its pours, each on one path. They are worked out, and not read from the table's answers.

mod chain;
mod route;
mod steps;

pub use steps::Dose;

use crate::table::READER;

/// The greatest amount up to `wish`, and the fewest pours that leave it in the third jug while the first
/// is empty. Choosing does the same work for every input, and so does each pour.
///
/// The amount and both `None`s are those of [`at_most`](crate::at_most), which is the quicker way to the
/// amount alone. The steps are those of [`pours`](crate::pours). To pour an amount that you chose in
/// another way, pass it as `wish`. This reads only the table's reciprocals, and none of its answers.
///
/// # Examples
/// ```
/// // The amounts are 1 2 8 9 10.
/// let dose = water_jugs::dose(8, 9, 10, 7).unwrap().unwrap();
/// assert_eq!((dose.amount(), dose.len()), (2, 2));
/// assert!(dose.map(|step| step.to_string()).eq(["pour 8 from C into A", "pour 8 from A into B"]));
///
/// assert_eq!(water_jugs::dose(8, 9, 10, 0), Some(None));
/// assert_eq!(water_jugs::dose(8, 0, 10, 7), None);
/// ```
#[inline(never)]
#[must_use]
pub const fn dose(a: u8, b: u8, c: u8, wish: u8) -> Option<Option<Dose>> {
    Dose::choose(READER, a, b, c, wish)
}
