//! The user's own choice of columns, from `--columns`.

use super::{cells::Separator, letters::spaced};
use crate::number::{is_numeric, normalise, quoted};

#[derive(Clone, Debug)]
pub enum Columns {
    /// Counted from 0.
    Places([usize; 3]),
    /// In the form of [`comparable`].
    Names([String; 3]),
}

impl Columns {
    pub fn parse(text: &str) -> Result<Self, String> {
        let cells = Separator::Mark(',').cells(text);
        let names = Vec::from_iter(cells.into_iter().map(comparable));
        let choice = if names.iter().all(|name| is_numeric(name)) {
            distinct(names.iter().map(|name| place(name))).map(Self::Places)
        } else {
            let unless_empty = |name: String| (!name.is_empty()).then_some(name);
            distinct(names.into_iter().map(unless_empty)).map(Self::Names)
        };
        let usage = "--columns takes three different columns, by number from 1 or by name";
        choice.ok_or_else(|| format!("{usage}, such as 2,3,1, not {}", quoted(text)))
    }
}

/// Users count from 1.
fn place(number: &str) -> Option<usize> {
    number.parse::<u16>().ok()?.checked_sub(1).map(usize::from)
}

/// A name without the differences that do not matter: quotes, case, width and spacing.
pub fn comparable(name: &str) -> String {
    let name = normalise(name).replace('"', "").to_lowercase();
    spaced(name.split_whitespace())
}

/// The place of the one name that passes.
pub fn only(names: &[String], test: impl Fn(&str) -> bool) -> Option<usize> {
    let mut places = (0..names.len()).filter(|&at| test(&names[at]));
    let (first, second) = (places.next(), places.next());
    first.filter(|_| second.is_none())
}

/// The items, if there are three and all differ.
pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = Option<T>>) -> Option<[T; 3]> {
    let items = items.into_iter().collect::<Option<Vec<_>>>()?;
    <[T; 3]>::try_from(items).ok().filter(|[a, b, c]| a != b && b != c && a != c)
}
