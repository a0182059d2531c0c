//! The user's own choice of columns, from `--columns`.

use super::cells::Separator;
use crate::number::{is_numeric, normalise, quoted};

#[derive(Clone, Debug)]
pub enum Columns {
    /// Counted from 0.
    Places([usize; 3]),
    Names([String; 3]),
}

impl Columns {
    pub fn parse(text: &str) -> Result<Self, String> {
        let place = |name: &String| Some(name.parse::<u16>().ok()?.checked_sub(1)?.into());
        let name = |name: &String| (!name.is_empty()).then(|| name.clone());
        let names = Vec::from_iter(Separator::Mark(',').cells(text).into_iter().map(comparable));
        let choice = match names.iter().all(|name| is_numeric(name)) {
            true => distinct(names.iter().map(place)).map(Self::Places),
            false => distinct(names.iter().map(name)).map(Self::Names),
        };
        let usage = "--columns takes three different columns, by number from 1 or by name";
        choice.ok_or_else(|| format!("{usage}, such as 2,3,1, not {}", quoted(text)))
    }
}

/// A name without the differences that do not matter: quotes, case, width and spacing.
pub fn comparable(name: &str) -> String {
    Vec::from_iter(normalise(name).replace('"', "").split_whitespace()).join(" ").to_lowercase()
}

/// The items, if there are three and all differ.
pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = Option<T>>) -> Option<[T; 3]> {
    let three = <[T; 3]>::try_from(items.into_iter().collect::<Option<Vec<_>>>()?).ok();
    three.filter(|[a, b, c]| a != b && b != c && a != c)
}
