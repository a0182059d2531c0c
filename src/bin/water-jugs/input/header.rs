//! Decides whether a line is a header, and how sure that is.

use super::{
    cells::{self, MARKS, Separator},
    columns::{Columns, comparable},
    names::{self, Found},
    table::Table,
};
use crate::number::{normalise, trim};

pub struct Header {
    pub table: Table,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The names differ only in an A, a B and a C, or the user has chosen the columns.
    Certain,
    /// The names have those letters, as a sentence might.
    Likely,
    /// The names say nothing about the jugs, so the line may be a title.
    Possible,
}

/// One way to split a line into names.
struct Reading {
    names: Vec<String>,
    /// All but its columns.
    table: Table,
}

impl Reading {
    fn new(
        line: &str,
        separator: Separator,
        is_respelled: bool,
        has_comment: bool,
    ) -> Option<Self> {
        let cells = cells::split(line, separator, if has_comment { 0 } else { usize::MAX }).ok()?;
        let cells = &cells[..cells::width(&cells)];
        let may_have_row_names = cells.iter().all(|cell| cell.is_quoted);
        Some(Self {
            names: cells.iter().map(|cell| comparable(cell.text)).collect(),
            table: Table {
                columns: [0; 3],
                width: cells.len(),
                separator,
                is_respelled,
                may_have_row_names,
            },
        })
    }

    /// With each separator that `line` has, the likeliest first. Next to marks, a `#` may be part of
    /// a name, as in `# of pours`.
    fn all(line: &str) -> Vec<Self> {
        let respelled = normalise(line);
        let mut readings = Vec::new();
        for (text, is_respelled) in [(line, false), (&*respelled, true)] {
            let is_new = |mark: char| text.contains(mark) && !(is_respelled && line.contains(mark));
            for mark in MARKS.iter().copied().map(char::from).filter(|&mark| is_new(mark)) {
                let split =
                    |has_comment| Self::new(text, Separator::Mark(mark), is_respelled, has_comment);
                readings.extend(split(false));
                readings.extend(text.contains('#').then(|| split(true)).flatten());
            }
        }
        if !Separator::of(line, MARKS).is_mark() {
            readings.extend(Self::new(line, Separator::AsciiSpaces, false, true));
        }
        if !line.is_ascii() && !Separator::of(&respelled, MARKS).is_mark() {
            readings.extend(Self::new(&respelled, Separator::AnySpaces, true, true));
        }
        readings
    }
}

impl Header {
    /// An error means that the line names the jugs, but not once each.
    pub fn of(line: &str, choice: Option<&Columns>) -> Option<Result<Self, String>> {
        let readings = &Reading::all(line);
        match choice {
            Some(Columns::Names(wanted)) => {
                Self::by(readings, Kind::Certain, |names| names::chosen(names, wanted))
            }
            Some(&Columns::Places(places)) => Self::over(readings, places).map(Ok),
            None => Self::guess(readings),
        }
    }

    /// The first reading that `rule` finds columns in, or else the first that it finds a fault in.
    fn by(
        readings: &[Reading],
        kind: Kind,
        rule: impl Fn(&[String]) -> Found,
    ) -> Option<Result<Self, String>> {
        let header =
            |reading: &Reading, columns| Self { table: Table { columns, ..reading.table }, kind };
        let found = readings.iter().filter_map(|reading| {
            Some(rule(&reading.names)?.map(|columns| header(reading, columns)))
        });
        found.min_by_key(Result::is_err)
    }

    /// The guide's three rules, in order.
    fn guess(readings: &[Reading]) -> Option<Result<Self, String>> {
        let alike = Self::by(readings, Kind::Certain, names::alike);
        let lettered = Self::by(readings, Kind::Likely, names::with_letters);
        let disagree =
            |one: &Table, other: &Table| one.width == other.width && one.columns != other.columns;
        match (alike, lettered) {
            // As in `A,B,Jug C,opta,optb,optc`, where the second rule gives a note.
            (Some(Ok(alike)), Some(Ok(lettered))) if disagree(&alike.table, &lettered.table) => {
                Some(Ok(lettered))
            }
            (Some(Ok(header)), _) | (_, Some(Ok(header))) => Some(Ok(header)),
            (alike, lettered) => {
                alike.or(lettered).or_else(|| Self::by(readings, Kind::Possible, names::any_three))
            }
        }
    }

    /// A header over the columns that the user gave by number. Those count cells in the rows,
    /// whatever the header has.
    fn over(readings: &[Reading], places: [usize; 3]) -> Option<Self> {
        let mut header =
            Self::by(readings, Kind::Certain, |names| names::alike(names).map(|_| Ok(places)))
                .or_else(|| {
                    Self::by(readings, Kind::Possible, |names| names::in_places(names, places))
                })?
                .ok()?;
        header.table.may_have_row_names = false;
        header.table.width = header.table.width.max(places.into_iter().max()? + 1);
        Some(header)
    }

    /// NumPy and gnuplot put the header in a comment, as in `# C,A,B`. Before a tab, the `#` may
    /// head a column of its own, so there can be two readings.
    pub fn in_comment(line: &str, choice: Option<&Columns>) -> Vec<Self> {
        let names = trim(line).trim_start_matches(['#', '＃']);
        let has_only_the_letters =
            names.chars().filter(|letter| letter.is_alphanumeric()).count() == 3;
        let texts = [Some(names.trim_start()), names.starts_with('\t').then_some(names)];
        let headers = texts.into_iter().flatten().filter_map(|text| Self::of(text, choice)?.ok());
        headers
            .filter(|header| {
                header.kind == Kind::Certain
                    || (header.kind == Kind::Likely && has_only_the_letters)
            })
            .collect()
    }
}
