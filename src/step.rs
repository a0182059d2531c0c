use core::fmt;

use crate::{Jug, text};

/// One pour, from a [`Dose`](crate::Dose), [`Pours`](crate::Pours) or a [`Plan`](crate::Plan).
///
/// # Examples
/// ```
/// let step = water_jugs::pours(3, 5, 8, 4)?.unwrap().next().unwrap();
/// assert_eq!(step.state, [0, 5, 3]);
/// assert_eq!(step.to_string(), "pour 5 from C into B");
/// # Ok::<(), water_jugs::Error>(())
/// ```
#[derive(Clone, Copy, Eq, Hash)]
#[cfg_attr(not(target_arch = "avr"), derive(PartialEq))]
#[non_exhaustive]
pub struct Step {
    /// The jug that is poured from.
    pub from: Jug,
    /// The jug that is poured into.
    pub to: Jug,
    /// How much is poured.
    pub amount: u64,
    /// What the three jugs hold afterwards.
    pub state: [u64; 3],
}

impl Step {
    /// A step of your own, such as one to test a valve driver with. Nothing checks it against the rules.
    ///
    /// # Examples
    /// ```
    /// use water_jugs::{Jug, Step};
    ///
    /// const FIRST: Step = Step::new(Jug::C, Jug::B, 5, [0, 5, 3]);
    /// assert_eq!(water_jugs::pours(3, 5, 8, 4)?.unwrap().next(), Some(FIRST));
    /// # Ok::<(), water_jugs::Error>(())
    /// ```
    #[must_use]
    pub const fn new(from: Jug, to: Jug, amount: u64, state: [u64; 3]) -> Self {
        Self { from, to, amount, state }
    }
}

// The derived form calls `memcmp`, which Rust 1.88 gets wrong there.
#[cfg(target_arch = "avr")]
impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        let Self { from, to, amount, state } = self;
        (from, to, amount) == (&other.from, &other.to, &other.amount)
            && state.iter().eq(&other.state)
    }
}

// The derived form would pass all the fields in one call, which on AVR takes the stack.
impl fmt::Debug for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, to, amount, state } = self;
        formatter
            .debug_struct("Step")
            .field("from", from)
            .field("to", to)
            .field("amount", amount)
            .field("state", state)
            .finish()
    }
}

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_number(formatter, "pour ", self.amount)?;
        let rest = [" from ", self.from.letter(), " into ", self.to.letter()];
        rest.into_iter().try_for_each(|part| formatter.write_str(part))
    }
}
