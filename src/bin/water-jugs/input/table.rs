//! Reads the three capacities from a row.

use std::borrow::Cow;

use super::cells::{self, BadQuote, Cell, MARKS, Separator};
use crate::number::{self, normalise, quoted, trim};

/// `None` for a row of empty cells.
pub type Row = Result<Option<[u64; 3]>, String>;

/// What a header says about the rows below it.
#[derive(Clone)]
pub struct Table {
    /// Which cells hold A, B and C.
    pub columns: [usize; 3],
    pub width: usize,
    pub separator: Separator,
    /// Whether the separator is not ASCII, so that a row must be respelled before it is split.
    pub is_respelled: bool,
    /// Whether every name is quoted, as R writes them, and no row has been read yet.
    pub may_have_row_names: bool,
}

impl Table {
    /// The table of a row that has no header, if it has numbers in `columns`.
    pub fn around(columns: [usize; 3], line: &str) -> Option<Self> {
        let marks = MARKS.iter().map(|&mark| Separator::Mark(mark.into()));
        let separators = marks.chain([Separator::AsciiSpaces]).map(|separator| (separator, false));
        let respelled = (Separator::of(&normalise(line), MARKS), true);
        separators.chain([respelled]).find_map(|(separator, is_respelled)| {
            let width = columns.into_iter().max()? + 1;
            let table = Self { columns, width, separator, is_respelled, may_have_row_names: false };
            let line = table.spell(line);
            let cells = table.split(&line).ok()?;
            let has_numbers = texts(&cells, columns).into_iter().all(number::is_numeric);
            has_numbers.then_some(Self { width: cells.len(), ..table })
        })
    }

    /// Whether there are other columns, which may hold text.
    pub fn is_wide(&self) -> bool {
        self.width > 3
    }

    pub fn read(&mut self, line: &str) -> Row {
        if !self.is_wide() && !self.may_have_row_names {
            return three_numbers(line, Some(self));
        }
        let spelled = self.spell(line);
        let cells = self.split(&spelled)?;
        let width = cells::width(&cells);
        if width == 0 {
            return Ok(None);
        }
        if std::mem::take(&mut self.may_have_row_names) && self.shows_row_names(&cells) {
            (self.columns, self.width) = (self.columns.map(|column| column + 1), self.width + 1);
        }
        let has_no_separator = cells.len() == 1 && self.separator.is_mark();
        if !self.is_wide() || (has_no_separator && self.columns.iter().all(|&column| column < 3)) {
            return three_numbers(line, Some(self));
        }
        // Spaces cannot show which cell is missing.
        if width > self.width || (cells.len() < self.width && !self.separator.is_mark()) {
            return Err(format!(
                "the header has {} columns, but this row has {width}; if the header is misread, use --columns",
                self.width
            ));
        }
        number::capacities(texts(&cells, self.columns)).map(Some)
    }

    /// Whether the row has a number where a capacity belongs, which no header has.
    pub fn has_a_capacity(&self, line: &str) -> bool {
        let line = self.spell(line);
        self.split(&line)
            .is_ok_and(|cells| texts(&cells, self.columns).into_iter().any(number::is_numeric))
    }

    fn spell<'a>(&self, line: &'a str) -> Cow<'a, str> {
        if self.is_respelled { normalise(line) } else { line.into() }
    }

    /// A comment can follow only the last column, since text may have a `#` in it.
    fn split<'a>(&self, line: &'a str) -> Result<Vec<Cell<'a>>, BadQuote> {
        cells::split(line, self.separator, self.width - 1)
    }

    /// R gives each row a quoted name that has no column in the header, and quotes no number.
    fn shows_row_names(&self, cells: &[Cell]) -> bool {
        let ([name, rest @ ..], Some(last)) = (cells, cells.last()) else { return false };
        let is_bare_number = |cell: Cell| !cell.is_quoted && number::is_numeric(cell.text);
        let has_capacities =
            |cells: &[Cell]| self.columns.iter().all(|&column| is_bare_number(cells[column]));
        if !name.is_quoted || rest.len() != self.width || !has_capacities(rest) {
            return false;
        }
        // Where the row makes sense without a name too, the extra cell may come from a stray comma.
        let ends_in_a_mark = !last.is_quoted && last.text.is_empty();
        let may_group_thousands =
            self.separator == Separator::Mark(',') && !number::is_numeric(name.text);
        !has_capacities(cells) || !(ends_in_a_mark || may_group_thousands)
    }
}

/// Whether a quoted cell goes on in the next line.
pub fn is_unfinished(line: &str, table: Option<&Table>) -> bool {
    let fault = match table {
        Some(table) if table.is_wide() && (table.is_respelled || line.contains('"')) => {
            table.split(&table.spell(line)).err()
        }
        _ if line.contains('"') => cells::split(line, Separator::of(line, MARKS), 0).err(),
        _ => None,
    };
    fault == Some(BadQuote::NotClosed)
}

/// A row may leave out its last cells.
fn texts<'a>(cells: &[Cell<'a>], columns: [usize; 3]) -> [&'a str; 3] {
    columns.map(|column| cells.get(column).map_or("", |cell| cell.text))
}

/// Reads a row that has nothing but the capacities. With no text to confuse, each such row may be
/// separated and spelled in any way.
pub fn three_numbers(line: &str, table: Option<&Table>) -> Row {
    let line = &*normalise(line);
    // Unless the header has tabs, they may only line the numbers up.
    let has_tabs = table.is_some_and(|table| table.separator == Separator::Mark('\t'));
    let separator = Separator::of(line, if has_tabs { b";,|\t" } else { b";,|" });
    separated_by(separator, line, table).or_else(|cause| {
        // Between tabs, a comma may be a decimal point.
        let tabs = Separator::Mark('\t');
        let has_three = || cells::split(line, tabs, 0).is_ok_and(|cells| cells::width(&cells) == 3);
        if separator == Separator::Mark(',') && has_three() {
            separated_by(tabs, line, table)
        } else {
            Err(cause)
        }
    })
}

fn separated_by(separator: Separator, line: &str, table: Option<&Table>) -> Row {
    let cells = cells::split(line, separator, 0)?;
    let cells = &cells[..cells::width(&cells)];
    if cells.is_empty() {
        // A true comment never comes here.
        let Some(start) = line.find('#') else { return Ok(None) };
        return Err(format!(
            "{} starts with an error value; a comment needs a space after the #",
            quoted(&line[start..])
        ));
    }
    if may_group_thousands(line) {
        return Err(format!(
            "{} is ambiguous: write numbers without thousands separators",
            quoted(line)
        ));
    }
    // A table need not start in the first column, but under a header it starts where that does.
    let indent = cells.iter().take_while(|cell| cell.text.is_empty() && table.is_none()).count();
    let cells = &cells[indent..];
    if cells.len() != 3 {
        let advice = if cells.len() > 3 { "; --columns can pick three" } else { "" };
        return Err(format!(
            "expected three capacities, but found {} in {}{advice}",
            cells.len(),
            quoted(line)
        ));
    }
    number::capacities(texts(cells, table.map_or([0, 1, 2], |table| table.columns))).map(Some)
}

/// The numbers of a line just like `8 9 10` or `8,9,10`. [`three_numbers`] finds the same, slowly.
pub fn plain_numbers(line: &str) -> Option<[u64; 3]> {
    let (mut numbers, mut place) = ([0u64; 3], 0);
    let mut gap = None;
    for byte in line.bytes() {
        match byte {
            b' ' | b',' if *gap.get_or_insert(byte) == byte => place += 1,
            b'0'..=b'9' => {
                let number = numbers.get_mut(place)?;
                *number = number.checked_mul(10)?.checked_add(u64::from(byte - b'0'))?;
            }
            _ => return None,
        }
    }
    (!numbers.contains(&0)).then_some(numbers)
}

/// Whether the line is like `8 1,200`: three numbers with two kinds of gap, one of them a mark that
/// groups thousands.
fn may_group_thousands(line: &str) -> bool {
    if line.is_ascii() && !line.contains(',') {
        return false;
    }
    let is_digit = |letter: char| letter.is_ascii_digit();
    let line = trim(line.split('#').next().unwrap_or(line));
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
