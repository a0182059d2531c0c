//! Decides what a record is. Nothing here changes the sheet.

use super::cells::{MOST_CELLS, Separator};
use super::grid::{Fit, Grid, Origin, Row, first_fit};
use super::refusal::{CHOOSE, OR_SKIP};
use super::{
    Columns, Place, Sheet, comments, count, hash, header, marks::MARKS, numbering, prose, quotes,
    signs,
};
use crate::number::is_numeric;

/// Each `String` is the cause and the cure, for a refusal.
pub enum Kind {
    Empty,
    /// A rule such as `---` is one too.
    Comment,
    Title,
    /// A joined file starts as the first one did.
    RepeatedHeading,
    /// With a doubt, if it may be a sentence instead.
    Header(Vec<Grid>, Option<String>),
    /// With a doubt, if it is not safe to skip either.
    Offer(Vec<Grid>, Option<String>),
    /// How many puzzles a judge's file has.
    Count(u64),
    /// Below a count, any number of numbers.
    Numbers,
    /// A quoted cell goes on in the next line.
    Unfinished,
    Row(Row),
    /// It is harmless unless a row follows it.
    Doubtful(String),
    Broken(String),
}

impl Sheet {
    pub(super) fn kind_of(&self, record: &str) -> Kind {
        let is_counted = self.count.as_ref().is_some_and(|count| count.left > 0);
        let are_numbers = is_counted && record.split_whitespace().all(is_numeric);
        if let Some(comment) = comments::comment_text(record) {
            self.kind_of_comment(comment)
        } else if let Some(grid) = self.markdown_above(record) {
            Kind::Header(vec![grid], None)
        } else if signs::is_empty(record) {
            Kind::Empty
        } else if signs::is_drawn(record) {
            Kind::Comment
        } else if record.contains('"') && self.is_unfinished(record) {
            Kind::Unfinished
        } else if are_numbers && !self.needs_an_offer(record) {
            Kind::Numbers
        } else {
            self.kind_by_cells(record)
        }
    }

    pub(super) fn kind_by_cells(&self, record: &str) -> Kind {
        let row = match self.read(record) {
            Ok(row) => row,
            Err(cause) => return self.kind_of_misfit(record, &cause),
        };
        // Between marks, `#1` is a label as in any CSV. Between spaces it may be either.
        let is_label_sure = row.grid.by.is_mark() || self.choice.is_some();
        if hash::after_opening(record).is_some() && !is_label_sure {
            Kind::Broken(format!("this may be a comment; {CHOOSE}, {OR_SKIP}"))
        } else if row.numbers == self.sums && row.grid.has_label_of_total(record) {
            Kind::Doubtful(format!("this may be a total; rename it, {OR_SKIP}"))
        } else {
            Kind::Row(row)
        }
    }

    /// For a record that is no row, for the reason in `cause`.
    fn kind_of_misfit(&self, record: &str, cause: &str) -> Kind {
        let (is_top, has_rows) = (self.place == Place::Top, self.place == Place::AmongRows);
        let is_prose = comments::is_prose(record);
        let count = count::lone_number(record).filter(|_| is_top && self.count.is_none());
        let refusal = || self.refusal(record, cause, self.has_jug_value(record));
        let header_grids = header::grids(record, Origin::Header, self.fields, &self.choice);
        if Separator::most_cells(record) > MOST_CELLS {
            Kind::Broken("the line has more than 16,384 columns; remove some".into())
        } else if self.is_switched_off(record) {
            Kind::Comment
        } else if has_rows && signs::is_zeros(record) {
            Kind::Doubtful(refusal())
        } else if self.is_numbered_header(record) {
            Kind::Title
        } else if self.has_named_numbers(record, &header_grids) {
            self.kind_of_named_numbers(record, header_grids, refusal())
        } else if self.is_damaged_row(record, is_prose) {
            Kind::Broken(refusal())
        } else if comments::is_tight_comment(record) {
            self.kind_of_comment(record)
        } else if has_rows && record == self.heading.text && self.grid().origin != Origin::Header {
            Kind::RepeatedHeading
        } else if let Some(header) = self.as_header(record, header_grids) {
            header
        } else if let Some(puzzles) = count {
            Kind::Count(puzzles)
        } else if is_top || (!has_rows && self.choice.is_some()) {
            self.kind_above_rows(record, is_prose, refusal())
        } else if !is_prose {
            Kind::Broken(refusal())
        } else if self.follows_empty_line {
            self.doubt_about(record, true).map_or(Kind::Title, Kind::Doubtful)
        } else {
            Kind::Doubtful(refusal())
        }
    }

    /// Whether a record above the rows is like `jug1,jug2,target` in the places that the user chose.
    fn is_numbered_header(&self, record: &str) -> bool {
        let fits = |grid| numbering::is_numbered_in_turn(record, &grid, self.place == Place::Top);
        self.has_places()
            && self.place != Place::AmongRows
            && self.grids_for(record).into_iter().any(fits)
    }

    /// Whether a record is like `A:8 B:9 C:10`, and is neither a comment nor the header again.
    fn has_named_numbers(&self, record: &str, grids: &[Grid]) -> bool {
        let is_repeated = self.place == Place::AmongRows && record == self.heading.text;
        if is_repeated || hash::after_opening(record).is_some() {
            return false;
        }
        // Two are enough in the names' own cells, since the third may be missing.
        grids.iter().any(|grid| numbering::numbers_in_names(record, grid).len() >= 2)
            || prose::has_number_beside_each_name(record, self.fields)
    }

    /// It may be a header, such as `A1,B1,C1`, but only at the top, and only if a row follows.
    fn kind_of_named_numbers(&self, record: &str, mut grids: Vec<Grid>, refusal: String) -> Kind {
        // With `--columns 2,4,6`, such lines are the rows, and this one is damaged.
        if self.choice.is_some() && self.has_jug_value(record) {
            return Kind::Broken(refusal);
        }
        let has_names = matches!(self.choice, Some(Columns::Names(_)));
        grids.retain(|grid| has_names || !numbering::has_capacities(record, grid));
        let refusal = self.refusal_of_named_numbers(record);
        match self.place {
            Place::Top if grids.is_empty() => Kind::Doubtful(refusal),
            Place::Top => Kind::Offer(grids, Some(refusal)),
            _ => Kind::Broken(refusal),
        }
    }

    /// Text above the rows is a title, unless it may be a mistyped row.
    fn kind_above_rows(&self, record: &str, is_prose: bool, refusal: String) -> Kind {
        let grids = self.grids_for(record);
        let (is_text, has_value) = (comments::is_text(record), self.has_jug_value(record));
        let has_few_values = !signs::has_several_values(record);
        let counts_up = prose::names(record).is_some_and(|names| prose::counts_up(&names));
        if counts_up && !has_value && self.choice.is_none() {
            return Kind::Title;
        }
        let is_title = if self.choice.is_none() {
            is_text && !has_value
        } else if grids.iter().any(|it| self.is_header_of_words(record, it)) {
            true
        } else if has_value {
            // `Jugs 2024` can have its number in a chosen place, but it is in no table.
            is_prose && has_few_values && !grids.iter().any(|it| it.fits_under(&self.heading))
        } else if self.may_hide_a_row(record, &grids) {
            is_prose
        } else {
            has_few_values || is_text || grids.iter().any(|it| numbering::has_names(record, it))
        };
        match self.place {
            _ if is_title => self.doubt_about(record, true).map_or(Kind::Title, Kind::Doubtful),
            Place::Top => Kind::Doubtful(refusal),
            _ => Kind::Broken(refusal),
        }
    }

    /// Whether a record is like `2024,small,medium,large`. Under a header of its own shape it may be a
    /// row, as `1,later,later,later` is, but a title such as `Jugs A, B and C` has another shape.
    fn is_header_of_words(&self, record: &str, grid: &Grid) -> bool {
        let has_headers_shape = (grid.by, grid.width) == (self.grid().by, self.grid().width);
        let has_no_digit = numbering::numbers_in_names(record, grid).is_empty();
        let has_only_words = has_no_digit && numbering::has_names(record, grid);
        let may_be_row = has_headers_shape || signs::numbers(record).count() >= 3;
        has_only_words && !may_be_row && !grid.is_among_words()
    }

    /// Whether the jugs' cells may have numbers with something beside them, as in `wine,8L,9L,10L`.
    /// Where the header may yet come, it takes more to show that, since names can have digits too.
    fn may_hide_a_row(&self, record: &str, grids: &[Grid]) -> bool {
        if self.place == Place::UnderHeader {
            return prose::has_digit(&prose::with_plain_digits(record));
        }
        grids.iter().any(|grid| {
            let cells = grid.jug_cells(record);
            let numbers = cells.iter().filter(|cell| signs::starts_with_digit(cell)).count();
            let has_some = numbers == 1 || numbering::has_capacities(record, grid);
            numbers >= 2 || (has_some && grid.fits_under(&self.heading))
        })
    }

    /// A comment can be the header at the top, or if the last header was a comment too.
    fn kind_of_comment(&self, text: &str) -> Kind {
        let may_be_header = self.place == Place::Top || self.grid().origin == Origin::Comment;
        let grids = || header::grids(text, Origin::Comment, self.fields, &self.choice);
        let header = (may_be_header && !self.has_places()).then(|| self.as_header(text, grids()));
        header.flatten().unwrap_or_else(|| {
            let may_be_names = may_be_header && prose::may_be_names(text);
            self.doubt_about(text, may_be_names).map_or(Kind::Comment, Kind::Doubtful)
        })
    }

    /// `None` if the text is not to be taken as naming the jugs.
    fn as_header(&self, text: &str, grids: Vec<Grid>) -> Option<Kind> {
        let (grid, is_top) = (*grids.first()?, self.place == Place::Top);
        let offer = |grids, may_be_names| Kind::Offer(grids, self.doubt_about(text, may_be_names));
        // `A,NA,B,9,C,10` is no header, but one may have three years beside the jugs.
        if signs::values(text) >= 3 && !matches!(self.choice, Some(Columns::Names(_))) {
            return (is_top && self.choice.is_none()).then(|| offer(grids, true));
        }
        if self.choice.is_some() {
            return Some(Kind::Header(grids, None));
        }
        if grid.is_among_words() && grid.origin == Origin::Comment {
            // Below the top, a comment that has the table's own order is a remark on it.
            return (is_top || grid.order() != self.grid().order()).then(|| offer(grids, false));
        }
        if header::may_be_title(text, &grid) && (is_top || self.follows_empty_line) {
            return Some(offer(grids, false));
        }
        let is_sentence = header::is_sentence(text, &grid);
        let is_in_doubt = is_sentence && !grid.has_labels() && !grid.columns.is_sorted();
        let doubt = is_in_doubt.then(|| self.about_order(text));
        Some(Kind::Header(grids, doubt))
    }

    /// The table that starts if `record` is Markdown's rule of dashes below a header.
    pub(super) fn markdown_above(&self, record: &str) -> Option<Grid> {
        let is_rule = signs::is_markdown_rule(record) && self.line_above.contains('|');
        is_rule.then(|| header::of_markdown(&self.line_above, self.fields, &self.choice))?
    }

    fn is_unfinished(&self, record: &str) -> bool {
        // In a title such as `The "big one`, no cell starts at the quote.
        let has_cells = record.starts_with('"') || record.contains(MARKS);
        let is_title = || self.place == Place::Top && !has_cells && signs::values(record) == 0;
        // A table's own mark knows best which quotes open a cell.
        let splits_it = |grid: &Grid| grid.by.is_mark() && grid.by.cells(record).len() >= 3;
        quotes::scan(record).is_open && !is_title() && !self.grids_for(record).iter().any(splits_it)
    }

    /// Whether this is a row like `#3 5 8`. In a wider table, `#3` could be a label.
    fn is_switched_off(&self, record: &str) -> bool {
        let row = hash::after_opening(record).and_then(|rest| self.read(rest).ok());
        row.is_some_and(|row| !row.grid.has_labels())
    }

    /// Whether a record that does not read as a row was plainly meant as one, so that it must be
    /// refused even if no row follows.
    fn is_damaged_row(&self, record: &str, is_prose: bool) -> bool {
        let has_several = signs::has_several_values(record);
        if self.place == Place::Top {
            return self.needs_an_offer(record) && has_several && !is_prose;
        }
        // `2 rows` is plainly text, but `wine 8` may be what is left of a labelled row.
        let is_set_off = self.follows_empty_line || record.starts_with(char::is_numeric);
        let may_be_row = self.grid().has_labels() || signs::pieces(record).count() == 3;
        let is_remark = !may_be_row || (is_set_off && !has_several);
        self.has_jug_value(record) && !(is_prose && is_remark)
    }

    /// Whether a record has a value where a header or `--columns` says that a jug is.
    fn has_jug_value(&self, record: &str) -> bool {
        let mut grids = self.grids_for(record);
        grids.retain(|grid| grid.origin != Origin::Nothing);
        grids.iter().flat_map(|grid| grid.jug_cells(record)).any(signs::is_value)
    }

    pub(super) fn read(&self, record: &str) -> Fit {
        first_fit(self.grids_for(record).iter().map(|grid| grid.read(record, self.fields)))
    }

    /// The grids to try on a record, the likeliest first.
    pub(super) fn grids_for(&self, record: &str) -> Vec<Grid> {
        let is_settled = self.place == Place::AmongRows || self.grid().is_markdown();
        if let Some(Columns::Places(places)) = self.choice.as_ref().filter(|_| !is_settled) {
            return Grid::at_places(*places, &self.heading, record);
        }
        let needed = self.offers.iter().filter(|offer| offer.is_filled_by(record));
        needed.chain(&self.grids).copied().collect()
    }

    fn needs_an_offer(&self, record: &str) -> bool {
        self.offers.iter().any(|offer| offer.is_filled_by(record))
    }
}
