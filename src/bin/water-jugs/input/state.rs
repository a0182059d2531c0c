//! What the lines so far say about the next one, and how each line changes that.

use std::mem;

use super::{
    cells::{Dialect, MARKS},
    columns::Columns,
    header::{Header, Trust},
    layout::Layout,
    line::{Line, count_numbers, frame, has_letters_out_of_order, remark, words},
    row::{self, Fit, Misfit},
};
use crate::number::{Fields, quoted, trim};

const MOST_TITLES_KEPT: usize = 8;

/// A line's number, and its three numbers or what is wrong with it.
pub type Entry = (u64, Result<[u64; 3], String>);

#[derive(PartialEq)]
enum Stage {
    Top,
    /// If the input ends here, it gets this error.
    AfterTitles(Entry),
    /// A title has started with a number, so it gets this error unless a header comes next.
    AwaitingHeader(Entry),
    /// A row, or a header outside a comment, has been read.
    Data,
}

pub struct State {
    choice: Option<Columns>,
    stage: Stage,
    layout: Layout,
    /// After a line that may or may not be a header, the layout to try if the next row does not fit.
    fallback: Option<Layout>,
    /// A joined file may repeat them.
    titles: Vec<String>,
}

impl State {
    pub fn new(fields: Fields, choice: Option<Columns>) -> Self {
        let layout = Layout::assumed(fields, choice.as_ref());
        Self { choice, stage: Stage::Top, layout, fallback: None, titles: Vec::new() }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// A shortcut through the middle of a long stream, where nothing is in doubt.
    #[inline]
    pub fn plain_row(&self, line: &str) -> Option<[u64; 3]> {
        let is_settled = matches!(self.stage, Stage::Data) && self.fallback.is_none();
        let numbers =
            (is_settled && !self.layout.may_have_text()).then(|| row::plain_numbers(line))??;
        Some(self.layout.columns.map(|column| numbers[column]))
    }

    /// Tries an empty row or a rule, then a comment, a row, a header and a title.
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
                _ if has_letters_out_of_order(remark) => Line::CommentLikeAHeader,
                _ => Line::Nothing,
            };
        }
        let is_in_data = self.is_in_data();
        let has_separator = || self.layout.dialect.is_some_and(|own| own.is_in(line));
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
        let is_text = line.contains(char::is_alphabetic) || words(line).nth(1).is_none();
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
        let read = |layout: &Layout| match (row::read(layout, line), &self.choice) {
            (Ok(_) | Err(Misfit::BadRow(_)), Some(Columns::Names(names)))
                if layout.line.is_none() =>
            {
                let names = quoted(&names.join(","));
                Err(Misfit::NoRow(format!(
                    "no header so far has the names {names} from --columns, once each"
                )))
            }
            (fit, _) => fit,
        };
        let fit = read(&self.layout);
        let (Err(_), Some(fallback)) = (&fit, &self.fallback) else { return fit };
        // Words with spaces between them are likelier to be a remark, so they get no blame.
        let is_prose =
            self.layout.dialect == Some(Dialect::Spaces) && fallback.line < self.layout.line;
        match read(fallback) {
            Err(Misfit::BadRow(_) | Misfit::NoRow(_) | Misfit::Refused(_)) if !is_prose => fit,
            other => other,
        }
    }

    fn header(&self, number: u64, names: &str) -> Option<Header> {
        let assumed = Layout::assumed(self.layout.fields, self.choice.as_ref());
        Header::of(names, Layout { line: Some(number), ..assumed }, self.choice.as_ref())
    }
}

/// The changes.
impl State {
    pub fn take_rule(&mut self, rule: &str) {
        self.layout.take_rule(rule);
    }

    /// Returns whether the comment counts as the header, if that is in doubt.
    pub fn take_comment(&mut self, Header { layout, trust, .. }: Header) -> Option<bool> {
        let is_first = self.stage != Stage::Data && !self.layout.is_in_comment;
        let counts = trust <= Trust::Inferred && (is_first || self.layout.is_in_comment);
        let is_plain = trust == Trust::Certain && is_first;
        let is_in_doubt = layout.order() != self.layout.order() && !is_plain;
        if counts {
            self.try_first(layout);
        } else {
            self.fallback = self.fallback.or(Some(layout));
        }
        is_in_doubt.then_some(counts)
    }

    /// `doubt` is the error for a header that may be a puzzle itself, if no other follows.
    pub fn take_header(&mut self, header: Header, doubt: Option<Entry>) {
        self.stage =
            doubt.filter(|_| self.stage != Stage::Data).map_or(Stage::Data, Stage::AfterTitles);
        (self.layout, self.fallback) = (header.layout, header.at_spaces);
    }

    pub fn take_title(&mut self, number: u64, line: &str, header: Option<Header>, cause: &str) {
        self.titles.extend((self.titles.len() < MOST_TITLES_KEPT).then(|| line.into()));
        let first = line.matches(char::is_alphanumeric).next();
        let starts_with_a_letter = first.is_some_and(|first| first.contains(char::is_alphabetic));
        if !starts_with_a_letter && matches!(self.stage, Stage::Top | Stage::AfterTitles(_)) {
            let error = format!("{cause}; if this is a title, start it with #");
            self.stage = Stage::AwaitingHeader((number, Err(error)));
        } else if self.stage == Stage::Top {
            self.stage = Stage::AfterTitles(no_puzzle(number, cause));
        }
        if let Some(header) = header.filter(|_| !self.layout.is_in_comment) {
            self.try_first(header.layout);
        }
    }

    /// Makes this the layout, unless the next row fits only the one before.
    fn try_first(&mut self, header: Layout) {
        let before = mem::replace(&mut self.layout, header);
        self.fallback = self.fallback.filter(|_| before.width > 3).or(Some(before));
        if let Stage::AwaitingHeader(error) = &self.stage {
            self.stage = Stage::AfterTitles(error.clone());
        }
    }

    /// Returns the line of a header that the row has overruled, or has brought in late.
    pub fn take_row(&mut self, layout: Layout) -> Option<u64> {
        let first = mem::replace(&mut self.layout, layout);
        self.fallback.take()?;
        let has_changed = match first.line == layout.line {
            true => first.dialect != layout.dialect && !first.is_chosen,
            false => first.order() != layout.order(),
        };
        first.line.max(layout.line).filter(|_| has_changed)
    }

    /// The error that the titles get if the input ends here.
    pub fn error_of_titles(&self) -> Option<&Entry> {
        let (Stage::AfterTitles(error) | Stage::AwaitingHeader(error)) = &self.stage else {
            return None;
        };
        Some(error)
    }

    pub fn is_at_the_top(&self) -> bool {
        self.stage == Stage::Top
    }

    pub fn is_in_data(&self) -> bool {
        self.stage == Stage::Data
    }

    pub fn awaits_header(&self) -> bool {
        matches!(self.stage, Stage::AwaitingHeader(_))
    }

    pub fn start_data(&mut self) {
        self.stage = Stage::Data;
    }
}

pub fn no_puzzle(number: u64, cause: &str) -> Entry {
    (number, Err(format!("{cause} (no puzzle follows, so this is not a title)")))
}
