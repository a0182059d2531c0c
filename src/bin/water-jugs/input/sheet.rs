//! What each kind of record does to the table that is being read.

use std::mem;

use super::{
    Columns, Refusal,
    cells::with_one_kind_of_bar,
    count::Count,
    grid::{Grid, Origin},
    kind::Kind,
    offers::Offers,
    record::{NOT_CLOSED, OpenRecord},
};
use crate::number::{self, Fields};

/// The module's first comment explains these.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Place {
    #[default]
    Top,
    UnderHeader,
    AmongRows,
}

/// What `kind` needs to know of the lines so far.
#[derive(Default)]
pub struct Context {
    pub fields: Fields,
    pub choice: Option<Columns>,
    pub place: Place,
    /// The ways that a row may be laid out. The first row settles the table's width.
    pub grids: Vec<Grid>,
    pub offers: Offers,
    /// The last header or title above the rows, which a joined file may repeat.
    pub heading: String,
    /// The record before this one, unless that was a row.
    pub line_above: String,
    /// Whether there has been an empty line since the last row or header.
    pub follows_empty_line: bool,
    /// Of each jug in this table, to tell a row of totals.
    pub sums: [u64; 3],
    pub count: Option<Count>,
}

#[derive(Default)]
pub struct Sheet {
    /// The rows that the caller has yet to take, each with its line.
    pub rows: Vec<(u64, [u64; 3])>,
    context: Context,
    /// Where the present record starts.
    line: u64,
    open: OpenRecord,
    doubt: Option<Refusal>,
}

impl Sheet {
    pub fn new(fields: Fields, choice: Option<Columns>) -> Self {
        let grids = if choice.is_none() { vec![Grid::BARE] } else { Vec::new() };
        Self { context: Context { fields, choice, grids, ..Context::default() }, ..Self::default() }
    }

    pub(super) fn take(&mut self, line: u64, bytes: &[u8]) -> Result<(), Refusal> {
        if let Some(numbers) = self.plain_row(bytes) {
            self.rows.push((line, numbers));
            self.context.follows_empty_line = false;
            self.context.line_above.clear();
            return Ok(());
        }
        if self.open.is_empty() && !bytes.is_empty() {
            self.line = line;
        }
        let record = self.record_ending_with(bytes)?;
        let kind = self.context.kind_of(&record);
        self.context.line_above.clear();
        if !matches!(kind, Kind::Row { .. }) {
            self.context.line_above.push_str(&record);
        }
        self.act(kind, &record)
    }

    fn record_ending_with(&mut self, bytes: &[u8]) -> Result<String, Refusal> {
        // Files that were joined can each start with a byte order mark.
        let line = String::from_utf8_lossy(bytes);
        let line = with_one_kind_of_bar(line.trim_start_matches('\u{feff}'));
        // A quote in a Markdown header is text, but only the line below it shows that.
        if self.context.place == Place::Top && self.context.markdown_above(&line).is_some() {
            self.open = OpenRecord::default();
        }
        let joined = self.open.join(&line, |line| self.context.is_row(line));
        joined.map_err(|cause| (self.line, cause.into()))
    }

    /// A quick way to what the other rules make of a line like `8 9 10`, in the midst of
    /// such lines. They have no label that could make one a total, so it keeps no sums.
    fn plain_row(&self, line: &[u8]) -> Option<[u64; 3]> {
        let Context { place: Place::AmongRows, count: None, grids, offers, .. } = &self.context
        else {
            return None;
        };
        let is_settled = self.open.is_empty() && self.doubt.is_none() && offers.is_empty();
        let grid = grids.first().filter(|grid| is_settled && !grid.has_labels())?;
        let numbers = number::three_plain(line)?;
        Some(grid.columns.map(|column| numbers[column]))
    }

    fn act(&mut self, kind: Kind, record: &str) -> Result<(), Refusal> {
        match (kind, self.context.place) {
            (Kind::Empty, _) => self.context.follows_empty_line = true,
            (Kind::Comment, _) | (Kind::Title, Place::AmongRows) => {}
            (Kind::Unfinished, _) => self.open.hold(record),
            (Kind::Count(puzzles), _) => self.context.count = Some(Count::new(self.line, puzzles)),
            (Kind::Numbers, _) => self.take_in_threes(record)?,
            (Kind::Row { numbers, grids, takes_offer }, _) => {
                self.settle_offers(takes_offer)?;
                self.accept(numbers, grids)?;
            }
            (Kind::Header { grids, doubt }, _) => {
                self.note_heading(&grids, record);
                self.start_table(grids, doubt);
            }
            (Kind::MarkdownRule(grid), _) => self.start_table(vec![grid], None),
            (Kind::Offer { grids, doubt }, _) => self.offer(grids, doubt, record),
            (Kind::RepeatedHeading, _) => self.context.sums = [0; 3],
            (Kind::Title, _) => self.context.heading = record.into(),
            // Anything may stand above a header.
            (Kind::Doubtful(cause), _) | (Kind::Broken(cause), Place::Top) => self.hold(cause),
            (Kind::Broken(cause) | Kind::Refused(cause), _) => return Err((self.line, cause)),
        }
        Ok(())
    }

    fn take_in_threes(&mut self, numbers: &str) -> Result<(), Refusal> {
        let line = self.line;
        for number in numbers.split_whitespace() {
            let puzzle =
                self.context.count.as_mut().and_then(|count| count.add_number(line, number));
            if let Some((first_line, row)) = puzzle {
                self.line = first_line;
                self.act(self.context.kind_by_cells(&row), &row)?;
            }
        }
        Ok(())
    }

    fn settle_offers(&mut self, is_taken: bool) -> Result<(), Refusal> {
        let offers = mem::take(&mut self.context.offers);
        if is_taken {
            self.context.sums = [0; 3];
            self.context.count = None;
            return Ok(());
        }
        offers.doubt.map_or(Ok(()), Err)
    }

    fn accept(&mut self, numbers: [u64; 3], grids: Vec<Grid>) -> Result<(), Refusal> {
        if let Some(doubt) = &self.doubt {
            return Err(doubt.clone());
        }
        let context = &mut self.context;
        if let Some(count) = &mut context.count {
            count.add_row()?;
        }
        context.grids = grids;
        for (sum, number) in context.sums.iter_mut().zip(numbers) {
            *sum = sum.wrapping_add(number);
        }
        context.place = Place::AmongRows;
        context.follows_empty_line = false;
        self.rows.push((self.line, numbers));
        Ok(())
    }

    fn start_table(&mut self, grids: Vec<Grid>, doubt: Option<String>) {
        self.context.place = Place::UnderHeader;
        self.context.follows_empty_line = false;
        self.context.grids = grids;
        self.context.offers = Offers::default();
        self.context.sums = [0; 3];
        self.context.count = None;
        self.doubt = doubt.map(|cause| (self.line, cause));
    }

    fn offer(&mut self, grids: Vec<Grid>, doubt: Option<String>, record: &str) {
        self.note_heading(&grids, record);
        // A doubt since an earlier offer may be a damaged row of that one's table.
        let above = if self.context.offers.is_empty() { self.doubt.take() } else { None };
        self.context.offers.add(grids, above.or(doubt.map(|cause| (self.line, cause))));
    }

    fn note_heading(&mut self, grids: &[Grid], record: &str) {
        if grids.iter().any(|grid| grid.origin == Origin::Header) {
            self.context.heading = record.into();
        }
    }

    /// The first doubt is the one to report.
    fn hold(&mut self, cause: String) {
        self.doubt.get_or_insert((self.line, cause));
    }

    pub(super) fn finish(&self) -> Result<(), Refusal> {
        if !self.open.is_empty() {
            return Err((self.line, NOT_CLOSED.into()));
        }
        let has_no_table = self.context.place == Place::Top;
        let doubt = self.doubt.as_ref().or(self.context.offers.doubt.as_ref());
        match (doubt, &self.context.count) {
            (Some(doubt), _) if has_no_table => Err(doubt.clone()),
            (_, Some(count)) => count.finish(),
            _ if has_no_table && !self.context.heading.is_empty() => {
                Err((self.line, "the text ends without a row of three numbers; add one".into()))
            }
            _ => Ok(()),
        }
    }
}
