//! What the lines so far say about the next one, and what that line is.

use super::{
    cells::{self, Dialect, MARKS, respell},
    columns::Columns,
    header::{Header, Trust},
    row::{self, Fit, Misfit, Row},
    table::Table,
};
use crate::number::{Fields, quoted, trim};

/// A line's number, and its three numbers or what is wrong with it.
pub type Entry = (u64, Result<[u64; 3], String>);

pub enum Line {
    /// An empty row, a fence or a plain comment.
    Nothing,
    Rule,
    /// A comment that names the jugs, as NumPy and gnuplot write a header.
    NamingComment(Header),
    CommentLikeARow,
    Row(Row),
    /// A quoted cell goes on in the next line.
    Unfinished,
    /// These three come with the reason that the line is no row.
    Header(Header, String),
    Title(Option<Header>, String),
    Refused(String),
}

#[derive(PartialEq)]
pub enum Stage {
    Top,
    /// If the input ends here, it gets this error.
    AfterTitles(Entry),
    /// A title has started with a number, so it gets this error unless a header comes next.
    AwaitingHeader(Entry),
    /// A row, or a header outside a comment, has been read.
    Data,
}

pub struct State {
    pub choice: Option<Columns>,
    pub stage: Stage,
    pub table: Table,
    /// After a line that may or may not be a header, the table to try if the next row does not fit.
    pub fallback: Option<Table>,
    /// A joined file may repeat them.
    pub titles: Vec<String>,
}

impl State {
    pub fn new(fields: Fields, choice: Option<Columns>) -> Self {
        let table = Table::assumed(fields, choice.as_ref());
        Self { choice, stage: Stage::Top, table, fallback: None, titles: Vec::new() }
    }

    /// The guide's rules, in order.
    #[inline]
    pub fn classify(&self, number: u64, line: &str) -> Line {
        if let Some(frame) = frame(line) {
            return frame;
        }
        let fit = self.fit(line);
        if let Some(remark) = remark(line, matches!(fit, Ok(_) | Err(Misfit::Unfinished))) {
            let is_labelled = !remark.starts_with(char::is_whitespace)
                && count_numbers(line) + line.matches(MARKS).count() > 1;
            return match (self.header(number, remark.trim_start()), fit) {
                (Some(header), _) if header.trust != Trust::Title => {
                    Line::NamingComment(header.in_comment(remark))
                }
                (_, Ok(_)) => Line::CommentLikeARow,
                (_, Err(Misfit::BadRow(_))) if count_numbers(line) > 1 => Line::CommentLikeARow,
                _ if is_labelled => Line::CommentLikeARow,
                _ => Line::Nothing,
            };
        }
        let is_in_data = self.stage == Stage::Data;
        let has_separator = || self.table.dialect.is_some_and(|own| own.is_in(line));
        let cause = match fit {
            Ok(row) => return Line::Row(row),
            Err(Misfit::Unfinished) => return Line::Unfinished,
            Err(_) if trim(line).starts_with("```") && count_numbers(line) < 3 => {
                return Line::Nothing;
            }
            Err(Misfit::Refused(cause)) => return Line::Refused(cause),
            Err(Misfit::BadRow(cause)) if is_in_data && has_separator() => {
                return Line::Refused(cause);
            }
            Err(Misfit::BadRow(cause) | Misfit::NoRow(cause)) => cause,
        };
        // Numbers alone are a row with a mistake in it, and so are a spreadsheet's error values.
        let is_text =
            line.contains(char::is_alphabetic) || !trim(line).contains([' ', '\t', ',', ';', '|']);
        let is_title = is_text && (!is_in_data || self.titles.iter().any(|title| title == line));
        match self.header(number, line) {
            Some(header) if header.trust != Trust::Title => Line::Header(header, cause),
            header if is_title && (header.is_some() || !trim(line).starts_with('#')) => {
                Line::Title(header, cause)
            }
            _ => Line::Refused(cause),
        }
    }

    #[inline]
    fn fit(&self, line: &str) -> Fit {
        let read = |table: &Table| match (row::read(table, line), &self.choice) {
            (Ok(_) | Err(Misfit::BadRow(_)), Some(Columns::Names(names))) if table.line == 0 => {
                let names = quoted(&names.join(","));
                Err(Misfit::NoRow(format!(
                    "no header so far has the names {names} from --columns, once each"
                )))
            }
            (fit, _) => fit,
        };
        let fit = read(&self.table);
        let (Err(_), Some(fallback)) = (&fit, &self.fallback) else { return fit };
        // Words with spaces between them are likelier to be a remark, so they get no blame.
        let is_prose =
            self.table.dialect == Some(Dialect::Spaces) && fallback.line < self.table.line;
        match read(fallback) {
            Err(Misfit::BadRow(_) | Misfit::NoRow(_) | Misfit::Refused(_)) if !is_prose => fit,
            other => other,
        }
    }

    fn header(&self, number: u64, names: &str) -> Option<Header> {
        let assumed = Table::assumed(self.table.fields, self.choice.as_ref());
        Header::of(names, Table { line: number, ..assumed }, self.choice.as_ref())
    }
}

fn frame(line: &str) -> Option<Line> {
    let signs = (!line.contains(char::is_alphanumeric)).then(|| respell(line))?;
    let has_only =
        |wanted: &str| signs.split(|sign| wanted.contains(sign)).all(|gap| trim(gap).is_empty());
    let is_empty = has_only(",;|\"") && line.matches('"').count() % 2 == 0;
    if is_empty { Some(Line::Nothing) } else { has_only("-=+|:").then_some(Line::Rule) }
}

/// The text after the `#`, if the line is a comment. `fits` says whether it could be a row.
fn remark(line: &str, fits: bool) -> Option<&str> {
    let text = trim(line).trim_start_matches([',', ';', ' ', '\t']);
    let remark = text.strip_prefix(['#', '＃'])?;
    // After an empty cell, as a full-width sign, or as in `#N/A`, it may be only a row's label.
    let word = text.split([' ', '\t']).next()?;
    let may_be_a_label = !line.trim_start_matches(' ').starts_with('#')
        || (cells::is_error_value(word) && word.contains(char::is_alphabetic));
    let respelled = respell(text);
    let is_cell = cells::starts_with_error_value(&respelled)
        && respelled.matches(MARKS).count() > 1
        && !remark.starts_with(['\t', '|']);
    (!(is_cell || fits && may_be_a_label)).then(|| remark.trim_start_matches('#'))
}

pub fn count_numbers(line: &str) -> usize {
    let words = line.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty() && word.chars().all(char::is_numeric)).count()
}
