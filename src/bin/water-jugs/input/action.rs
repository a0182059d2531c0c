//! What each kind of record does to the sheet.

use super::{Count, Heading, Place, Refusal, Sheet, kind::Kind, marks, record::NOT_CLOSED, signs};
use super::{comments, grid::Grid, grid::Origin, grid::Row};
use crate::number;

/// Every row is tried against the offers, so only those of the last few lines are kept.
const MOST_OFFERS: usize = 8;
const NO_ROW: &str = "the text ends without a row of three numbers; add one";

impl Sheet {
    pub(super) fn take(&mut self, line: u64, bytes: &[u8]) -> Result<(), Refusal> {
        if let Some(numbers) = self.plain_row(bytes) {
            self.add_row(line, numbers);
            return Ok(());
        }
        if self.open.is_empty() && !bytes.is_empty() {
            self.line = line;
        }
        // Files that were joined can each start with a byte order mark.
        let text = String::from_utf8_lossy(bytes);
        let text = marks::with_one_kind_of_bar(text.trim_start_matches('\u{feff}'));
        let record = self.record_with(&text).map_err(|cause| (self.line, cause.into()))?;
        self.open.clear();
        let kind = self.kind_of(&record);
        self.line_above.clone_from(&record);
        self.act(kind, &record)
    }

    /// A quick way to what the other rules make of a line like `8 9 10`, in the midst of
    /// such lines. They have no label that could make one a total, so it keeps no sums.
    fn plain_row(&self, line: &[u8]) -> Option<[u64; 3]> {
        let is_in_table = self.place == Place::AmongRows && self.count.is_none();
        let is_settled = self.open.is_empty() && self.doubt.is_none() && self.offers.is_empty();
        if !is_in_table || !is_settled || self.grid().has_labels() {
            return None;
        }
        let numbers = number::three_plain(line)?;
        Some(self.grid().columns.map(|column| numbers[column]))
    }

    fn act(&mut self, kind: Kind, record: &str) -> Result<(), Refusal> {
        match (kind, self.place) {
            (Kind::Empty, _) => self.follows_empty_line = true,
            (Kind::Comment, _) | (Kind::Title, Place::AmongRows) => {}
            (Kind::Title, _) => {
                self.heading = Heading::new(record);
                // With places, a header of words is a title. It shows that prose above it was no row.
                let is_header = self.has_places() && signs::has_cells(record);
                self.doubt.take_if(|_| is_header && !self.doubts_more_than_prose);
            }
            (Kind::RepeatedHeading, _) => self.sums = [0; 3],
            (Kind::Header(grids, doubt), _) => self.start_table(grids, doubt, record),
            (Kind::Offer(grids, doubt), _) => self.offer(grids, doubt, record),
            (Kind::Count(puzzles), _) => self.count = Some(Count::new(self.line, puzzles)),
            (Kind::Numbers, _) => self.take_in_threes(record)?,
            (Kind::Unfinished, _) => self.open = record.into(),
            (Kind::Row(row), _) => self.accept(row, record)?,
            (Kind::Doubtful(cause), _) => {
                self.doubts_more_than_prose |= !comments::is_prose(record);
                // The first doubt is the one to report.
                self.doubt.get_or_insert((self.line, cause));
            }
            (Kind::Broken(cause), _) => return Err((self.line, cause)),
        }
        Ok(())
    }

    fn start_table(&mut self, grids: Vec<Grid>, doubt: Option<String>, record: &str) {
        self.note_heading(&grids, record);
        self.forget_last_table();
        self.place = Place::UnderHeader;
        self.follows_empty_line = false;
        self.grids = grids;
        self.doubt = doubt.map(|cause| (self.line, cause));
    }

    fn offer(&mut self, grids: Vec<Grid>, doubt: Option<String>, record: &str) {
        self.note_heading(&grids, record);
        // A doubt since an earlier offer may be about a damaged row of that one's table.
        if self.offers.is_empty() {
            self.doubt_above_offers = self.doubt.take();
        }
        if let Some(cause) = doubt {
            self.doubt_above_offers.get_or_insert((self.line, cause));
        }
        self.offers.splice(..0, grids);
        self.offers.truncate(MOST_OFFERS);
    }

    fn note_heading(&mut self, grids: &[Grid], record: &str) {
        if grids.iter().any(|grid| grid.origin == Origin::Header) {
            self.heading = Heading::new(record);
        }
    }

    fn forget_last_table(&mut self) {
        self.offers.clear();
        self.doubt_above_offers = None;
        self.sums = [0; 3];
        self.count = None;
    }

    fn take_in_threes(&mut self, numbers: &str) -> Result<(), Refusal> {
        let line = self.line;
        for number in numbers.split_whitespace() {
            let puzzle = self.count.as_mut().and_then(|count| count.add(line, number));
            let Some((first_line, row)) = puzzle else { continue };
            self.line = first_line;
            self.act(self.kind_by_cells(&row), &row)?;
        }
        Ok(())
    }

    fn accept(&mut self, Row { numbers, grid }: Row, record: &str) -> Result<(), Refusal> {
        // A later row may need another separator, such as spaces in place of gaps.
        let mut others = self.grids_for(record);
        others.retain(|other| other.is_same_table(&grid) && other.by != grid.by);
        if self.offers.iter().any(|offer| offer.is_same_table(&grid)) {
            self.forget_last_table();
        }
        if let Some(doubt) = self.first_doubt() {
            return Err(doubt.clone());
        }
        self.count.as_mut().map_or(Ok(()), Count::tick_off_row)?;
        self.offers.clear();
        self.grids = [vec![grid], others].concat();
        self.sums = std::array::from_fn(|jug| self.sums[jug].wrapping_add(numbers[jug]));
        self.place = Place::AmongRows;
        self.add_row(self.line, numbers);
        Ok(())
    }

    fn add_row(&mut self, line: u64, numbers: [u64; 3]) {
        self.rows.push((line, numbers));
        self.line_above.clear();
        self.follows_empty_line = false;
    }

    fn first_doubt(&self) -> Option<&Refusal> {
        self.doubt_above_offers.as_ref().or(self.doubt.as_ref())
    }

    pub(super) fn finish(&self) -> Result<(), Refusal> {
        if !self.open.is_empty() {
            return Err((self.line, NOT_CLOSED.into()));
        }
        match (self.place, self.first_doubt(), &self.count) {
            (Place::Top, Some(doubt), _) => Err(doubt.clone()),
            (_, _, Some(count)) => count.finish(),
            (Place::Top, ..) if !self.heading.text.is_empty() => Err((self.line, NO_ROW.into())),
            _ => Ok(()),
        }
    }
}
