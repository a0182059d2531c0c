//! Finds the jugs among the names of a header.

use super::{cells::Separator, columns::*, grid::*, signs::values};
use crate::number::Fields;

/// The grids that `line` can be the header of. The first row picks one.
pub fn grids(line: &str, origin: Origin, fields: Fields, choice: &Option<Columns>) -> Vec<Grid> {
    let mut grids = Vec::new();
    let ways = Separator::likely(line).into_iter();
    for (separator, line) in
        ways.flat_map(|by| by.readings(line).into_iter().map(move |text| (by, text)))
    {
        let cells = separator.cells(line);
        let names = Vec::from_iter(cells.iter().map(|cell| comparable(cell)));
        let found = match choice {
            Some(Columns::Names(chosen)) => {
                distinct(chosen.each_ref().map(|it| only(&names, |name| name == it)))
            }
            _ if values(line) > 2 => None,
            _ => columns_of(&names, fields),
        };
        let Some(columns) = found else { continue };
        grids.push(Grid::new(origin, separator, cells.len(), columns));
        if separator == Separator::Spaces && cells.iter().all(|cell| cell.starts_with('"')) {
            let columns = columns.map(|column| column + 1);
            grids.push(Grid::new(Origin::RowNames, separator, cells.len() + 1, columns));
        }
    }
    grids
}

/// The place of the one name that passes.
fn only(names: &[String], test: impl Fn(&str) -> bool) -> Option<usize> {
    let mut places = (0..names.len()).filter(|&at| test(&names[at]));
    places.next().filter(|_| places.next().is_none())
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| !word.is_empty())
}

/// The columns whose names have an A, a B and a C. `juga` counts where there is a `jugb` beside it.
fn columns_of(names: &[String], fields: Fields) -> Option<[usize; 3]> {
    let some = || names.iter().flat_map(|name| words(name)).take(256);
    let stems = some().filter_map(|it| it.strip_suffix('a')).filter(|stem| !stem.is_empty());
    let stems = Vec::from_iter(stems.filter(|&a| some().any(|it| it.strip_suffix('b') == Some(a))));
    let stem = if let [stem] = stems[..] { stem } else { "" };
    let find = |letter: &str| {
        let is_letter = |word: &str| word.strip_prefix(stem).unwrap_or(word) == letter;
        let has_letter = |name: &str| words(name).count() < 5 && words(name).any(is_letter);
        only(names, |name| words(name).eq([letter])).or_else(|| only(names, has_letter))
    };
    let thirds = if fields == Fields::Riddle { &["x", "target", "goal", "c"][..] } else { &["c"] };
    distinct([find("a"), find("b"), thirds.iter().find_map(|name| find(name))])
}
