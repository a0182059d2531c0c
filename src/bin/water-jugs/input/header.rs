//! Finds the columns of the three numbers in a line of names.

use std::collections::HashSet;

use super::{
    cells::{self, Dialect, respell},
    columns::{Columns, comparable},
    layout::{FirstRow, Layout},
};
use crate::number::{self, Fields};

/// Longer cells are prose. Leaving them out keeps the time linear.
const LONGEST_NAME: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// The names differ only in an A, a B and a C, or the user has given them.
    Certain,
    /// The names have those letters, as a sentence might.
    Likely,
    /// The line is a title, which has words where the rows below might have their numbers.
    Title,
}

#[derive(Clone, Copy)]
pub struct Header {
    pub layout: Layout,
    pub trust: Trust,
}

impl Header {
    /// The surest way to read `line` as names. `layout` is for rows that have no header.
    pub fn of(line: &str, layout: Layout, choice: Option<&Columns>) -> Option<Self> {
        // Only the rule below a header shows that it is Markdown, where this is no separator.
        let written = line.replace("\\|", "/");
        let mut found = Vec::new();
        for line in [&*written, &*respell(&written)] {
            for dialect in Dialect::all_of(line) {
                // Next to marks, a `#` may be part of a name, as in `# of pours`.
                for text_cells in [if dialect == Dialect::Spaces { 0 } else { usize::MAX }, 0] {
                    let cells = cells::split(line, dialect, text_cells).unwrap_or_default();
                    found.extend(Self::among(&cells, dialect, layout, choice));
                }
            }
        }
        found
            .into_iter()
            .min_by_key(|header| (header.trust, header.layout.dialect == Some(Dialect::Spaces)))
    }

    /// The header as it counts in a comment, where `remark` is all that follows the `#`.
    pub fn in_comment(mut self, remark: &str) -> Self {
        (self.layout.is_in_comment, self.layout.starts_with_a_bar) = (true, false);
        if remark.starts_with('\t') && self.layout.first_row == FirstRow::Alike {
            self.layout.first_row = FirstRow::MayHaveNumber;
        }
        if remark.matches(char::is_alphanumeric).count() == 3 {
            self.trust = Trust::Certain;
        }
        self
    }

    fn among(
        cells: &[cells::Cell],
        dialect: Dialect,
        mut layout: Layout,
        choice: Option<&Columns>,
    ) -> Option<Self> {
        let named = &cells[..cells::width(cells)];
        let names = &Vec::from_iter(named.iter().map(|cell| comparable(cell.text)));
        let (columns, trust) = match choice {
            Some(Columns::Names(wanted)) => (
                one_each(wanted.each_ref().map(|wanted| places(names, |name| name == wanted)))?,
                Trust::Certain,
            ),
            Some(&Columns::Places(places)) => {
                let trust = by_letters(names, layout.fields).map(|(_, trust)| trust);
                (places, trust.or(are_words(names, places).then_some(Trust::Title))?)
            }
            None => by_letters(names, layout.fields).or_else(|| {
                let last_three = [3, 2, 1].map(|back| names.len().wrapping_sub(back));
                let has_just_three = places(names, |name| !name.is_empty()) == last_three;
                (has_just_three && are_words(names, last_three))
                    .then_some((last_three, Trust::Title))
            })?,
        };
        if layout.first_row == FirstRow::Alike && named.iter().all(|cell| cell.is_quoted) {
            layout.first_row = FirstRow::MayHaveQuotedName;
        }
        (layout.columns, layout.dialect) = (columns, Some(dialect));
        (layout.width, layout.cells) = (layout.width.max(named.len()), cells.len());
        layout.starts_with_a_bar = names.first()?.is_empty();
        Some(Self { layout, trust })
    }
}

fn by_letters(names: &[String], fields: Fields) -> Option<([usize; 3], Trust)> {
    if fields == Fields::Riddle {
        let names = &Vec::from_iter(names.iter().map(|name| name.replace("target", "x")));
        return by_rules(names, ["a", "b", "x"]).or_else(|| by_rules(names, ["a", "b", "c"]));
    }
    by_rules(names, ["a", "b", "c"])
}

/// Where the two rules differ, as in `A,B,Jug C,opta,optb,optc`, the one that gives a note counts.
fn by_rules(names: &[String], letters: [&str; 3]) -> Option<([usize; 3], Trust)> {
    match (alike(names, letters), with_letters(names, letters)) {
        (alike, Some(columns)) if alike != Some(columns) => Some((columns, Trust::Likely)),
        (alike, _) => Some((alike?, Trust::Certain)),
    }
}

/// Three names that differ only in their letter, such as `jugc`, `juga` and `jugb`.
fn alike(names: &[String], letters: [&str; 3]) -> Option<[usize; 3]> {
    let known = HashSet::<&str>::from_iter(names.iter().map(|name| &**name));
    let mut sets = names.iter().filter(|name| name.len() <= LONGEST_NAME).flat_map(|name| {
        let respelled =
            move |at: usize| letters.map(|letter| [&name[..at], letter, &name[at + 1..]].concat());
        name.match_indices(letters[0]).map(move |(at, _)| respelled(at))
    });
    let mut next = || sets.find(|set| set.iter().all(|name| known.contains(&**name)));
    let (Some(set), None) = (next(), next()) else { return None };
    one_each(set.map(|wanted| places(names, |name| name == wanted)))
}

/// Names in which the letters stand as words, such as `jug a`, `b_litres` and `c (ml)`.
fn with_letters(names: &[String], letters: [&str; 3]) -> Option<[usize; 3]> {
    if names.iter().any(|name| name.parse::<f64>().is_ok()) {
        return None;
    }
    let has_only = |wanted: &str, name: &str| {
        let words = name.split(|letter: char| !letter.is_alphanumeric());
        !name.contains(|letter: char| letter.is_ascii_digit())
            && words.filter(|word| letters.contains(word)).eq([wanted])
    };
    // `a` beats `is a sample`, which is tried only where no column is called just `a`.
    one_each(letters.map(|wanted| {
        let exact = places(names, |name| name == wanted);
        if exact.is_empty() { places(names, |name| has_only(wanted, name)) } else { exact }
    }))
}

fn are_words(names: &[String], places: [usize; 3]) -> bool {
    let is_word =
        |name: &String| !name.is_empty() && !name.starts_with('#') && !number::is_numeric(name);
    places.iter().all(|&place| names.get(place).is_some_and(is_word))
}

fn places(names: &[String], is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
    (0..names.len()).filter(|&place| is_wanted(&names[place])).collect()
}

fn one_each(places: [Vec<usize>; 3]) -> Option<[usize; 3]> {
    let [&[a], &[b], &[c]] = places.each_ref().map(Vec::as_slice) else { return None };
    Some([a, b, c])
}
