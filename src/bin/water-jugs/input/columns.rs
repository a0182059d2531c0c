//! The user's own choice of columns, from `--columns`.

use super::cells::{self, Dialect};
use crate::number::{self, normalise, quoted};

/// Which columns hold the three numbers.
#[derive(Clone, Debug)]
pub enum Columns {
    /// Counted from 0.
    Places([usize; 3]),
    /// As [`comparable`] gives them.
    Names([String; 3]),
}

impl Columns {
    pub fn parse(text: &str) -> Result<Self, String> {
        let usage = || {
            format!(
                "--columns takes three different columns, by number from 1 or by name, such as 2,3,1, not {}",
                quoted(text)
            )
        };
        let cells = cells::split(text, Dialect::Mark(','), usize::MAX).map_err(|_| usage())?;
        let names = Vec::from_iter(cells.iter().map(|cell| comparable(cell.text)));
        let names: [String; 3] = names.try_into().map_err(|_| usage())?;
        if !names.iter().all(|name| number::is_numeric(name)) {
            let is_valid = are_distinct(&names) && !names.contains(&String::new());
            return is_valid.then_some(Self::Names(names)).ok_or_else(usage);
        }
        match names.map(|name| name.parse::<u16>().ok().and_then(|place| place.checked_sub(1))) {
            [Some(a), Some(b), Some(c)] if are_distinct(&[a, b, c]) => {
                Ok(Self::Places([a, b, c].map(usize::from)))
            }
            _ => Err(usage()),
        }
    }
}

/// A name without the differences that do not matter: case, width and spacing.
pub fn comparable(name: &str) -> String {
    Vec::from_iter(normalise(name).split_whitespace()).join(" ").to_lowercase()
}

fn are_distinct<T: PartialEq>([a, b, c]: &[T; 3]) -> bool {
    a != b && b != c && a != c
}
