//! The shape of a table: its columns, and how its rows are split.

use super::{
    cells::{self, Cell, Dialect},
    columns::Columns,
};
use crate::number::{self, Fields, quoted};

/// What a header says about the rows below it.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub fields: Fields,
    /// Which cells hold the three numbers.
    pub columns: [usize; 3],
    /// The header's line.
    pub line: Option<u64>,
    pub is_in_comment: bool,
    pub dialect: Option<Dialect>,
    /// How many cells the header has up to its last name, and how many in all.
    pub width: usize,
    pub cells: usize,
    pub starts_with_a_bar: bool,
    pub first_row: FirstRow,
    /// Whether `--columns` chose the columns.
    pub is_chosen: bool,
}

/// How the first row may differ from the header. All the other rows then do the same.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum FirstRow {
    #[default]
    Alike,
    /// R quotes every name, and starts each row with a quoted name that has no column in the header.
    MayHaveQuotedName,
    /// The `#` before a tab may be the name of a column, and not only the sign of a comment.
    MayHaveNumber,
    /// `Jug A Jug B Jug C` has too many words for a row of three numbers to have missed a cell.
    MayBeJustThree,
    /// The header is a comment that may be prose, such as `# C A B was the old order`.
    MustBeFull,
    /// `--columns` has given the places, which count whatever the header has.
    MayBeAnything,
}

impl Layout {
    /// The layout of rows that have no header.
    pub fn assumed(fields: Fields, choice: Option<&Columns>) -> Self {
        let (columns, first_row) = match choice {
            Some(&Columns::Places(places)) => (places, FirstRow::MayBeAnything),
            _ => ([0, 1, 2], FirstRow::Alike),
        };
        let width = columns.into_iter().fold(0, usize::max) + 1;
        Self { fields, columns, width, first_row, is_chosen: choice.is_some(), ..Self::default() }
    }

    /// A rule of bars and dashes makes the table above it Markdown.
    pub fn take_rule(&mut self, rule: &str) {
        if self.dialect == Some(Dialect::Mark('|')) && rule.contains('|') && !rule.contains('+') {
            self.dialect = Some(Dialect::Markdown { starts_with_a_bar: self.starts_with_a_bar });
            self.cells = self.width;
        }
    }

    /// Tables that have the jugs in the same order agree on this, whatever their other columns.
    pub fn order(&self) -> [usize; 3] {
        let mut jugs = [0, 1, 2];
        jugs.sort_by_key(|&jug| self.columns[jug]);
        jugs
    }

    pub fn reorders(&self) -> bool {
        !self.columns.is_sorted()
    }

    pub fn describe(&self) -> String {
        let ([a, b, c], letters) = (self.columns.map(|column| column + 1), self.fields.letters());
        format!(
            "{letters} are read from columns {a},{b},{c}{}",
            self.advice("; --columns can say otherwise")
        )
    }

    /// Advice to use `--columns` is for those who have not.
    pub fn advice(&self, text: &'static str) -> &'static str {
        if self.is_chosen { "" } else { text }
    }

    /// Whether a row may have other cells beside its three numbers.
    pub fn may_have_text(&self) -> bool {
        self.width > 3 || self.first_row != FirstRow::Alike
    }

    /// The layout as a row with these cells shows it to be.
    #[inline]
    pub fn settled_by(mut self, dialect: Dialect, cells: &[Cell]) -> Self {
        let has_a_name = match std::mem::take(&mut self.first_row) {
            FirstRow::MayBeJustThree if cells.len() == 3 => {
                return Self { columns: [0, 1, 2], width: 3, ..self };
            }
            FirstRow::Alike | FirstRow::MayBeJustThree | FirstRow::MustBeFull => false,
            FirstRow::MayHaveQuotedName => self.shows_row_names(cells),
            FirstRow::MayHaveNumber => cells::width(cells) > self.width,
            FirstRow::MayBeAnything => {
                let named = if dialect == Dialect::Spaces { 0 } else { self.width };
                (self.dialect, self.width) = (Some(dialect), named.max(cells.len()));
                self.cells = self.cells.max(self.width);
                false
            }
        };
        if has_a_name {
            self.columns = self.columns.map(|column| column + 1);
            (self.width, self.cells) = (self.width + 1, self.cells + 1);
        }
        self
    }

    fn shows_row_names(&self, cells: &[Cell]) -> bool {
        let ([name, rest @ ..], Some(last)) = (cells, cells.last()) else { return false };
        let is_bare_number = |cell: Cell| !cell.is_quoted && number::is_numeric(cell.text);
        let has_numbers =
            |cells: &[Cell]| self.columns.iter().all(|&column| is_bare_number(cells[column]));
        // Where the row makes sense without a name too, the extra cell may come from a stray comma.
        let may_be_stray = (!last.is_quoted && last.text.is_empty())
            || (self.dialect == Some(Dialect::Mark(',')) && !number::is_numeric(name.text));
        name.is_quoted
            && rest.len() == self.width
            && has_numbers(rest)
            && !(has_numbers(cells) && may_be_stray)
    }

    /// The error for a line with this many cells.
    pub fn wrong_width(&self, line: &str, found: usize) -> String {
        let (line, wanted) = (quoted(line), self.fields.in_words());
        let bar = usize::from(
            self.starts_with_a_bar && self.dialect.is_some_and(|own| own.separates('|')),
        );
        let counts =
            format!("{} columns, but {line} has {}", self.width - bar, found.saturating_sub(bar));
        if self.is_chosen && self.columns.iter().any(|&column| column >= found) {
            format!("{line} has no three numbers where --columns says")
        } else if self.width == 3 {
            let advice = self.advice(if found > 3 { "; --columns can pick three" } else { "" });
            format!("expected {wanted}, but found {found} in {line}{advice}")
        } else if let Some(header) = self.line {
            let advice = self.advice("; if that is no header, use --columns");
            format!("the header in line {header} has {counts}{advice}")
        } else {
            format!("the first row has {counts}")
        }
    }
}
