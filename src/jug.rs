use core::fmt;

/// One of the three jugs. `jug as usize` is its place in a state.
///
/// # Examples
/// ```
/// use water_jugs::Jug;
///
/// let state = [0, 9, 1];
/// assert_eq!(state[Jug::B as usize], 9);
/// assert_eq!(Jug::B.to_string(), "B");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Jug {
    /// The first jug, which an answer leaves empty.
    A,
    /// The second jug.
    B,
    /// The third jug, which starts full.
    C,
}

impl Jug {
    pub(crate) const fn letter(self) -> &'static str {
        match self {
            Self::A => "A",
            Self::B => "B",
            Self::C => "C",
        }
    }
}

impl fmt::Display for Jug {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.letter())
    }
}
