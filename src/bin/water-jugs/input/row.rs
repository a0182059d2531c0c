//! Reads the three numbers from a row of a table.

use super::{
    cells::{self, BadSplit, Cell, Dialect, respell},
    layout::{FirstRow, Layout},
};
use crate::number::{self, normalise, quoted, trim};

pub struct Row {
    pub numbers: [u64; 3],
    /// The layout, now that this row has settled it.
    pub layout: Layout,
    pub doubt: Option<&'static str>,
}

pub enum Misfit {
    /// The line has no number where one belongs, so it may be a header or a title.
    NoRow(String),
    BadRow(String),
    /// The line can be nothing else either.
    Refused(String),
    /// A quoted cell goes on in the next line.
    Unfinished,
}

pub type Fit = Result<Row, Misfit>;

/// A line that does not fit as written is tried once more, respelled in ASCII.
#[inline]
pub fn read(layout: &Layout, line: &str) -> Fit {
    let written = read_spelled(layout, line);
    if !matches!(written, Err(Misfit::NoRow(_) | Misfit::BadRow(_))) || line.is_ascii() {
        return written;
    }
    match (read_spelled(layout, &respell(line)), written) {
        (Ok(row), _)
            if row.layout.width > 3 && row.layout.dialect.is_some_and(|own| own.is_in(line)) =>
        {
            Ok(Row { doubt: Some("this row fits only with all its punctuation as ASCII"), ..row })
        }
        (Err(Misfit::Unfinished), written) if layout.width == 3 => written,
        (Err(_), written @ Err(Misfit::BadRow(_))) | (Err(Misfit::NoRow(_)), written) => written,
        (respelled, _) => respelled,
    }
}

/// The likeliest dialect gives the error. Another counts only if the row fits it.
#[inline]
fn read_spelled(layout: &Layout, line: &str) -> Fit {
    let is_open = layout.first_row == FirstRow::MayBeAnything;
    let own = layout.dialect.filter(|own| match own {
        Dialect::Markdown { .. } => true,
        _ => !is_open && (layout.width > 3 || own.is_in(line)),
    });
    let likeliest = own.or_else(|| Dialect::all_of(line).next());
    let fit = read_as(layout, likeliest.unwrap_or(Dialect::Spaces), line);
    let Err(Misfit::NoRow(_) | Misfit::BadRow(_)) = fit else { return fit };
    // Spaces would hide an empty cell between the table's own tabs or gaps.
    let has_own = own.is_some_and(|own| own.is_in(line) || own == Dialect::Gaps);
    let others = Dialect::all_of(line).filter(|&other| other != Dialect::Spaces || !has_own);
    let others = others.chain(is_open.then_some(Dialect::Spaces));
    others.map(|other| read_as(layout, other, line)).find(Result::is_ok).unwrap_or(fit)
}

fn read_as(layout: &Layout, dialect: Dialect, line: &str) -> Fit {
    // A row that is not separated as its table is can have nothing but the three numbers.
    let is_own = layout.dialect == Some(dialect) || layout.first_row == FirstRow::MayBeAnything;
    let text_cells = if is_own && layout.may_have_text() { layout.width - 1 } else { 0 };
    let mut cells = &cells::split(line, dialect, text_cells)?[..];
    // A table need not start in the first column, but under a header it starts where that does.
    if layout.line.is_none() && !layout.is_chosen {
        cells = &cells[cells.iter().take_while(|cell| cell.text.is_empty()).count()..];
    }
    let must_be_full = layout.first_row == FirstRow::MustBeFull;
    let layout = layout.settled_by(dialect, cells);
    let width = if is_own { layout.width } else { 3 };
    if width == 3 && may_group_thousands(line) {
        let cause = "is ambiguous: write numbers without thousands separators";
        return Err(Misfit::Refused(format!("{} {cause}", quoted(line))));
    }

    let texts = layout.columns.map(|column| cells.get(column).map_or("", |cell| cell.text));
    // A row may leave out its last cells, but spaces cannot show which one is missing.
    let is_short = layout.columns.iter().any(|&column| column >= cells.len())
        || (dialect.hides_empty_cells() && cells.len() < width)
        || (must_be_full && cells.len() < layout.width);
    // Columns with no name may hold remarks, but a number there suggests that the row has shifted.
    let is_remark = |(place, cell): (usize, &Cell)| {
        cell.text.is_empty() || (place < layout.cells && !number::is_numeric(cell.text))
    };
    let numbers = match cells.iter().enumerate().skip(width).all(is_remark) {
        true if !is_short => layout.fields.read(texts),
        _ => Err(layout.wrong_width(line, cells::width(cells))),
    };
    let doubt = if width > 3 && cells.len() > layout.cells {
        Some("this row has more cells than its table, so its numbers may have shifted")
    } else if cells.len() < layout.width && layout.reorders() && (layout.is_in_comment || !is_own) {
        Some("this row has fewer cells than its header, but is read in the header's order")
    } else if must_be_full && layout.reorders() {
        Some(
            "the comment above this row was taken as a header, which changes the order of the jugs",
        )
    } else {
        None
    };
    match numbers {
        Ok(numbers) => Ok(Row { numbers, layout, doubt }),
        Err(cause) if texts.into_iter().any(number::is_numeric) => Err(Misfit::BadRow(cause)),
        Err(cause) => Err(Misfit::NoRow(cause)),
    }
}

impl From<BadSplit> for Misfit {
    fn from(fault: BadSplit) -> Self {
        match fault {
            BadSplit::OpenQuote => Self::Unfinished,
            BadSplit::TooManyCells => Self::Refused("the line has more than 16,384 columns".into()),
            BadSplit::TextAfterQuote => Self::NoRow(
                "a quote here is closed only on a later line, with text after it; close it, or double it inside quotes".into(),
            ),
        }
    }
}

/// The numbers of a line just like `8 9 10` or `8,9,10`. [`read`] finds the same, slowly.
pub fn plain_numbers(line: &str) -> Option<[u64; 3]> {
    let (mut numbers, mut place) = ([0u64; 3], 0);
    let mut gap = None;
    for byte in line.bytes() {
        match byte {
            b' ' | b',' | b'\t' | b';' if *gap.get_or_insert(byte) == byte => place += 1,
            b'0'..=b'9' => {
                let number = numbers.get_mut(place)?;
                *number = number.checked_mul(10)?.checked_add(u64::from(byte - b'0'))?;
            }
            _ => return None,
        }
    }
    (place == 2 && !numbers.contains(&0)).then_some(numbers)
}

/// Whether the line is like `8 1,200`: three numbers with two kinds of gap, one of them a mark that
/// groups thousands.
fn may_group_thousands(line: &str) -> bool {
    if line.is_ascii() && !line.contains(',') {
        return false;
    }
    let (line, is_digit) = (normalise(line), |letter: char| letter.is_ascii_digit());
    let line = trim(line.split('#').next().unwrap_or_default());
    let mut gaps = line.split(is_digit).filter(|gap| !gap.is_empty());
    let (Some(first), Some(second), None) = (gaps.next(), gaps.next(), gaps.next()) else {
        return false;
    };
    let groups = line.split(|letter| !is_digit(letter)).filter(|group| !group.is_empty()).skip(1);
    first != second
        && groups.zip([first, second]).any(|(group, gap)| {
            group.len() == 3 && matches!(gap, "," | "\u{a0}" | "\u{2009}" | "\u{202f}")
        })
}
