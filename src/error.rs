use core::fmt;

use crate::{Jug, text};

/// Why a puzzle was not solved.
///
/// # Examples
/// ```
/// use water_jugs::{Error, Jug};
///
/// let error = water_jugs::solve(8, 0, 10).unwrap_err();
/// assert_eq!(error, Error::ZeroCapacity(Jug::B));
/// assert_eq!(error.to_string(), "jug B has capacity 0, but must hold at least 1");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Error {
    /// This jug's capacity is zero. If several are, it is the first of them.
    ZeroCapacity(Jug),
    /// A search was lent less than [`bfs::memory_needed`](crate::bfs::memory_needed).
    #[non_exhaustive]
    TooLittleMemory {
        /// The bytes that the search needs, or `usize::MAX` if no slice can be that long.
        needed: usize,
        /// The bytes that it was lent.
        lent: usize,
    },
}

// The derived form would pass both fields in one call, which on AVR takes the stack.
impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ZeroCapacity(jug) => formatter.debug_tuple("ZeroCapacity").field(jug).finish(),
            Self::TooLittleMemory { needed, lent } => formatter
                .debug_struct("TooLittleMemory")
                .field("needed", needed)
                .field("lent", lent)
                .finish(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ZeroCapacity(jug) => {
                formatter.write_str("jug ")?;
                formatter.write_str(jug.letter())?;
                formatter.write_str(" has capacity 0, but must hold at least 1")
            }
            Self::TooLittleMemory { needed: usize::MAX, .. } => {
                formatter.write_str("the search needs more memory than this target can address")
            }
            Self::TooLittleMemory { needed, lent } => {
                text::write_number(formatter, "the search needs ", *needed as u64)?;
                text::write_number(formatter, " bytes of memory, but was lent ", *lent as u64)
            }
        }
    }
}

impl core::error::Error for Error {}

pub(crate) const fn check_capacities(&[a, b, c]: &[u64; 3]) -> Result<(), Error> {
    match (a, b, c) {
        (0, _, _) => Err(Error::ZeroCapacity(Jug::A)),
        (_, 0, _) => Err(Error::ZeroCapacity(Jug::B)),
        (_, _, 0) => Err(Error::ZeroCapacity(Jug::C)),
        _ => Ok(()),
    }
}
