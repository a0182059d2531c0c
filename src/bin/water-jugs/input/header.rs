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
    /// Tabs separate names that have those letters. Or spaces separate A, B and a riddle's target.
    Inferred,
    /// The names have those letters, as a sentence might.
    Likely,
    /// The line is a title, which has words where the rows below might have their numbers.
    Title,
}

#[derive(Clone, Copy)]
pub struct Header {
    pub layout: Layout,
    pub trust: Trust,
    /// Where names seem to have spaces in them, the layout that they have if they do not.
    pub at_spaces: Option<Layout>,
}

impl Header {
    /// The surest way to read `line` as names. `layout` is for rows that have no header.
    pub fn of(line: &str, layout: Layout, choice: Option<&Columns>) -> Option<Self> {
        // Only the rule below a header shows that it is Markdown, where this is no separator.
        let written = line.replace("\\|", "/");
        let mut found = Vec::new();
        for line in [&*written, &*respell(&written)] {
            let count = |dialect| cells::split(line, dialect, 0).unwrap_or_default().len();
            let has_spaced_names = (3..count(Dialect::Spaces)).contains(&count(Dialect::Gaps));
            for dialect in Dialect::all_of(line) {
                let is_in_doubt = dialect == Dialect::Spaces && has_spaced_names;
                if is_in_doubt {
                    found.extend(Self::split_by(line, Dialect::Gaps, layout, choice));
                }
                let least = if is_in_doubt { Trust::Likely } else { Trust::Certain };
                let headers = Self::split_by(line, dialect, layout, choice);
                found.extend(headers.map(|it| Self { trust: it.trust.max(least), ..it }));
            }
        }
        let is_at_spaces = |header: &&Self| header.layout.dialect == Some(Dialect::Spaces);
        let best = found.iter().min_by_key(|header| (header.trust, is_at_spaces(header)))?;
        let at_spaces = found.iter().find(is_at_spaces);
        let at_spaces = at_spaces.map(|it| Layout { first_row: FirstRow::Alike, ..it.layout });
        Some(Self { at_spaces: at_spaces.filter(|other| other.width > best.layout.width), ..*best })
    }

    fn split_by(
        line: &str,
        dialect: Dialect,
        layout: Layout,
        choice: Option<&Columns>,
    ) -> impl Iterator<Item = Self> {
        // Next to marks, a `#` may be part of a name, as in `# of pours`.
        let text_cells = [if dialect.hides_empty_cells() { 0 } else { usize::MAX }, 0];
        text_cells.into_iter().filter_map(move |text_cells| {
            Self::among(&cells::split(line, dialect, text_cells).ok()?, dialect, layout, choice)
        })
    }

    /// The header as it counts in a comment, where `remark` is all that follows the `#`.
    pub fn in_comment(mut self, remark: &str) -> Self {
        (self.layout.is_in_comment, self.layout.starts_with_a_bar) = (true, false);
        let last_words = remark.rsplit(cells::MARKS).take(1).flat_map(str::split_whitespace);
        if self.layout.first_row == FirstRow::Alike {
            if remark.starts_with('\t') {
                self.layout.first_row = FirstRow::MayHaveNumber;
            } else if self.layout.width > 3 && last_words.count() > 2 {
                self.layout.first_row = FirstRow::MustBeFull;
            }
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
                let trust = by_letters(names, layout.fields, dialect).map(|(_, trust)| trust);
                (places, trust.or(are_words(names, places).then_some(Trust::Title))?)
            }
            None => by_letters(names, layout.fields, dialect).or_else(|| {
                let last_three = [3, 2, 1].map(|back| names.len().wrapping_sub(back));
                let has_just_three = places(names, |name| !name.is_empty()) == last_three;
                (has_just_three && are_words(names, last_three))
                    .then_some((last_three, Trust::Title))
            })?,
        };
        // Prose has no tabs in it.
        let has_tabs = dialect == Dialect::Mark('\t');
        let trust = if has_tabs && trust == Trust::Likely { Trust::Inferred } else { trust };
        (layout.columns, layout.dialect) = (columns, Some(dialect));
        (layout.width, layout.cells) = (layout.width.max(named.len()), cells.len());
        layout.starts_with_a_bar = names.first()?.is_empty();
        if layout.first_row == FirstRow::Alike {
            if named.iter().all(|cell| cell.is_quoted) {
                layout.first_row = FirstRow::MayHaveQuotedName;
            } else if dialect == Dialect::Spaces && named.len() > 4 && !layout.reorders() {
                layout.first_row = FirstRow::MayBeJustThree;
            }
        }
        Some(Self { layout, trust, at_spaces: None })
    }
}

/// A name with a number in it, such as `C at 20 degrees`, may be prose unless tabs or gaps set it off.
fn by_letters(names: &[String], fields: Fields, dialect: Dialect) -> Option<([usize; 3], Trust)> {
    match (by_fields(names, fields, dialect), dialect) {
        (None, Dialect::Mark('\t') | Dialect::Gaps) => {
            let words = Vec::from_iter(names.iter().map(|name| name.replace(char::is_numeric, "")));
            Some((by_fields(&words, fields, dialect)?.0, Trust::Likely))
        }
        (found, _) => found,
    }
}

fn by_fields(names: &[String], fields: Fields, dialect: Dialect) -> Option<([usize; 3], Trust)> {
    if fields == Fields::Riddle {
        let names = &Vec::from_iter(names.iter().map(|name| name.replace("target", "x")));
        let found = by_rules(names, ["a", "b", "x"]).or_else(|| by_rules(names, ["a", "b", "c"]));
        return found.or_else(|| beside_a_and_b(names, dialect));
    }
    by_rules(names, ["a", "b", "c"])
}

/// Of three columns, the one that is neither A nor B is a riddle's target.
fn beside_a_and_b(names: &[String], dialect: Dialect) -> Option<([usize; 3], Trust)> {
    let named: [usize; 3] = places(names, |name| !name.is_empty()).try_into().ok()?;
    let is_at_spaces = dialect == Dialect::Spaces;
    // `A and B` is prose.
    let targets = named.into_iter().filter(|&place| !is_at_spaces || place != named[1]);
    let readings = targets.filter(|&place| are_words(names, [place; 3])).flat_map(|target| {
        // Under `jugx`, the rules also find `juga` and `jugb`.
        let like_b = named.map(|place| names[place].replace('b', "x"));
        like_b.into_iter().chain(["x".into()]).filter_map(move |name| {
            let mut names = names.to_vec();
            names[target] = name;
            by_rules(&names, ["a", "b", "x"])
        })
    });
    let (columns, trust) = readings.min_by_key(|&(_, trust)| trust)?;
    Some((columns, if is_at_spaces { trust.max(Trust::Inferred) } else { trust }))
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
