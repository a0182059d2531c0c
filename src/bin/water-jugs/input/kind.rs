//! Decides what a record is. Nothing here changes the sheet.

use super::{
    Columns,
    cells::{MARKS, MOST_CELLS, Separator},
    count::{self, Count},
    grid::{Fit, Grid, Origin, Row, first_fit},
    hash,
    header::{self, Header},
    names, prose, quotes,
    sheet::{Context, Place},
    signs,
};
use crate::number::{is_numeric, quoted};

/// Only the user can know which columns are the jugs, so no message names places.
const CHOOSE: &str = "choose the columns with --columns";
const OR_SKIP: &str = "or start the line with \"# \" to skip it";

/// A `String` is the cause and the cure, for a refusal.
pub enum Kind {
    Empty,
    /// A rule such as `---` is one too.
    Comment,
    /// A quoted cell goes on in the next line.
    Unfinished,
    /// How many puzzles a judge's file has.
    Count(u64),
    /// Below a count, any number of numbers.
    Numbers,
    /// With the grids that the table keeps for its later rows.
    Row {
        numbers: [u64; 3],
        grids: Vec<Grid>,
        takes_offer: bool,
    },
    Header {
        grids: Vec<Grid>,
        doubt: Option<String>,
    },
    /// It shows that the line above is the header of this Markdown table.
    MarkdownRule(Grid),
    /// Text that is a header only if a row needs it.
    Offer {
        grids: Vec<Grid>,
        doubt: Option<String>,
    },
    /// A joined file starts as the first one did.
    RepeatedHeading,
    Title,
    /// It is harmless if no row follows it.
    Doubtful(String),
    /// It may be a row with a mistake in it.
    Broken(String),
    /// Not even a header below it would make it harmless.
    Refused(String),
}

impl Context {
    pub fn kind_of(&self, record: &str) -> Kind {
        if let Some(comment) = hash::plain_comment(record) {
            // In `# | A | B | C`, the `#` names the first column.
            let is_name = comment.starts_with('|') && !comment.trim_end().ends_with('|');
            return self.kind_of_comment(if is_name { record } else { comment });
        }
        if let Some(grid) = self.markdown_above(record) {
            return Kind::MarkdownRule(grid);
        }
        if signs::is_empty(record) {
            return Kind::Empty;
        }
        if signs::is_drawn(record) {
            return Kind::Comment;
        }
        if self.is_unfinished(record) {
            return Kind::Unfinished;
        }
        let is_counted = self.count.as_ref().is_some_and(Count::is_waiting)
            && self.offers.needed_by(record).is_empty();
        if is_counted && record.split_whitespace().all(is_numeric) {
            return Kind::Numbers;
        }
        self.kind_by_cells(record)
    }

    /// The table that starts if `record` is Markdown's rule, and a header stands above it.
    pub fn markdown_above(&self, record: &str) -> Option<Grid> {
        let is_rule = signs::is_markdown_rule(record) && self.line_above.contains('|');
        is_rule.then(|| self.header(&self.line_above, Origin::Header).markdown_grid())?
    }

    fn header<'a>(&'a self, text: &'a str, origin: Origin) -> Header<'a> {
        Header { text, origin, fields: self.fields, choice: &self.choice }
    }

    fn is_unfinished(&self, record: &str) -> bool {
        if !quotes::scan(record).is_open {
            return false;
        }
        // In a title such as `The "big one`, no cell starts at the quote.
        let has_no_cells = !record.starts_with('"') && !record.contains(MARKS);
        let is_title = self.place == Place::Top && has_no_cells && signs::is_text(record);
        // A table's own mark knows best which quotes open a cell.
        let splits_it = |grid: &Grid| {
            grid.has_labels() && grid.by.is_mark() && grid.by.cells(record).len() >= 3
        };
        !is_title && !self.grids_for(record).iter().any(splits_it)
    }

    pub fn is_row(&self, line: &str) -> bool {
        // Spaces are too weak a separator to show that three numbers are no row.
        let is_spaced = Separator::marks_of(line).is_empty() && !self.grid().by.is_mark();
        (is_spaced && signs::values(line) >= 3) || self.read(&self.grids_for(line), line).is_ok()
    }

    pub fn kind_by_cells(&self, record: &str) -> Kind {
        let mut grids = self.grids_for(record);
        match self.read(&grids, record) {
            Err(cause) => self.kind_of_misfit(record, &grids, &cause),
            // Only between marks is `#1` sure to be a label, as it is in CSV.
            Ok(row)
                if hash::after_opening(record).is_some()
                    && !row.grid.by.is_mark()
                    && self.choice.is_none() =>
            {
                Kind::Broken(format!("this may be a comment; {CHOOSE}, {OR_SKIP}"))
            }
            Ok(row) if row.numbers == self.sums && row.grid.has_label_of_total(record) => {
                Kind::Doubtful(format!("this may be a total; rename it, {OR_SKIP}"))
            }
            Ok(Row { numbers, grid }) => {
                let takes_offer = self.offers.has(&grid);
                // A later row may need another separator, such as spaces in place of gaps.
                grids.retain(|other| {
                    other.is_same_table(&grid) && other.by != grid.by && grid.has_labels()
                });
                grids.insert(0, grid);
                Kind::Row { numbers, grids, takes_offer }
            }
        }
    }

    /// The grids to try on a record, the likeliest first.
    fn grids_for(&self, record: &str) -> Vec<Grid> {
        match &self.choice {
            Some(Columns::Places(places))
                if self.place != Place::AmongRows && !self.grid().is_markdown() =>
            {
                Grid::at_places(*places, &self.heading, record)
            }
            _ => [self.offers.needed_by(record), self.grids.clone()].concat(),
        }
    }

    fn read(&self, grids: &[Grid], record: &str) -> Fit {
        first_fit(grids.iter().map(|grid| grid.read(record, self.fields)))
    }

    /// For a record that is no row, for the reason in `cause`.
    fn kind_of_misfit(&self, record: &str, grids: &[Grid], cause: &str) -> Kind {
        let ways = Separator::likely(record);
        let most_cells = ways.iter().map(|by| by.cells(record).len()).max().unwrap_or(0);
        if most_cells > MOST_CELLS {
            return Kind::Refused("the line has more than 16,384 columns; remove some".into());
        }
        let may_choose = self.place == Place::Top && self.choice.is_none() && most_cells > 3;
        let refusal = if self.choice.is_none()
            && prose::names(record).is_some()
            && !has_value_for_a_jug(record, grids)
        {
            // To skip such a line would leave the columns in an order that it may deny.
            self.lacks_letters(record)
        } else if may_choose {
            format!("{cause}; mend it, {CHOOSE}, {OR_SKIP}")
        } else {
            format!("{cause}; mend it, {OR_SKIP}")
        };

        if self.is_switched_off(record, grids) {
            return Kind::Comment;
        }
        let has_rows = self.place == Place::AmongRows;
        if has_rows && signs::is_zeros(record) {
            return Kind::Doubtful(refusal);
        }
        let is_text = signs::is_text(record) && !signs::has_cells(record);
        let is_cut_short =
            has_value_for_a_jug(record, grids) && !(is_text && self.is_no_label(record));
        let has_header = self.place != Place::Top
            || (!self.offers.needed_by(record).is_empty()
                && signs::values(record) >= 2
                && !is_text);
        if has_header && is_cut_short {
            return Kind::Refused(refusal);
        }
        if hash::is_tight_comment(record) {
            return self.kind_of_comment(record);
        }
        if has_rows && record == self.heading && self.grid().origin != Origin::Header {
            return Kind::RepeatedHeading;
        }
        if let Some(header) = self.as_header(record, Origin::Header) {
            return header;
        }
        if let (Place::Top, None, Some(puzzles)) =
            (self.place, &self.count, count::lone_number(record))
        {
            return Kind::Count(puzzles);
        }
        if self.place == Place::Top || (!has_rows && self.choice.is_some()) {
            return self.kind_above_rows(record, grids, refusal);
        }
        match self.doubt_about(record, true) {
            _ if !is_text => Kind::Broken(refusal),
            _ if !self.follows_empty_line => Kind::Doubtful(refusal),
            Some(doubt) => Kind::Doubtful(doubt),
            None => Kind::Title,
        }
    }

    /// Whether this is a row like `#3 5 8`. In a wider table, `#3` could be a label.
    fn is_switched_off(&self, record: &str, grids: &[Grid]) -> bool {
        let row = hash::after_opening(record).and_then(|rest| self.read(grids, rest).ok());
        row.is_some_and(|row| !row.grid.has_labels())
    }

    /// Whether text with a number in it cannot be what is left of a row, as `wine 8` can.
    fn is_no_label(&self, text: &str) -> bool {
        let is_set_off = self.follows_empty_line || text.starts_with(char::is_numeric);
        !self.grid().has_labels() || (is_set_off && signs::values(text) == 1)
    }

    /// Text above the rows is a title, unless it may be a mistyped row.
    fn kind_above_rows(&self, record: &str, grids: &[Grid], refusal: String) -> Kind {
        let has_value = has_value_for_a_jug(record, grids);
        let is_title = if self.choice.is_some() {
            let has_heading = grids.first().is_some_and(|it| it.jug_cells(&self.heading).len() > 2);
            let is_in_table = has_heading || signs::has_cells(record);
            let has_one_value = signs::values(record) < 2;
            let is_text = signs::is_text(record);
            if has_value {
                is_text && has_one_value && !is_in_table
            } else {
                is_text
                    || has_one_value
                    || grids.iter().any(|grid| has_names_for_jugs(record, grid))
            }
        } else if !has_value && prose::names(record).is_some_and(|names| prose::counts_up(&names)) {
            return Kind::Title;
        } else {
            !has_value && signs::is_text(record)
        };
        if !is_title {
            return Kind::Doubtful(refusal);
        }
        self.doubt_about(record, true).map_or(Kind::Title, Kind::Doubtful)
    }

    /// A comment can be the header at the top, or if the last header was a comment too.
    fn kind_of_comment(&self, text: &str) -> Kind {
        if matches!(self.choice, Some(Columns::Places(_))) {
            return Kind::Comment;
        }
        let may_be_header = self.place == Place::Top || self.grid().origin == Origin::Comment;
        if let Some(header) = self.as_header(text, Origin::Comment).filter(|_| may_be_header) {
            return header;
        }
        let may_be_names = may_be_header && prose::may_be_names(text);
        self.doubt_about(text, may_be_names).map_or(Kind::Comment, Kind::Doubtful)
    }

    /// `None` if the text does not name the jugs.
    fn as_header(&self, text: &str, origin: Origin) -> Option<Kind> {
        let grids = self.header(text, origin).grids();
        let grid @ Grid { columns: [a, b, c], .. } = *grids.first()?;
        if grid.is_among_words() && self.choice.is_none() {
            // In `id A B C` the jugs stand together, and in a sentence they do not.
            let are_apart = a.max(b).max(c) - a.min(b).min(c) > 2;
            let may_be_prose = match origin {
                Origin::Comment => true,
                _ => {
                    (are_apart || text.contains(':'))
                        && (self.place == Place::Top || self.follows_empty_line)
                }
            };
            // Below the top, a comment that has the table's own order is a remark on it.
            if origin == Origin::Comment
                && self.place != Place::Top
                && grid.order() == self.grid().order()
            {
                return None;
            }
            if may_be_prose {
                return Some(Kind::Offer { grids, doubt: self.doubt_about(text, false) });
            }
        }
        if self.choice.is_some() {
            return Some(Kind::Header { grids, doubt: None });
        }
        // `A,8,B,9,C,10` is no header, but one may well have three years beside the jugs.
        if signs::values(text) >= 3 {
            let is_offered = self.place == Place::Top && grid.by.is_mark();
            return is_offered.then(|| Kind::Offer { grids, doubt: self.doubt_about(text, true) });
        }
        let is_sentence = header::is_sentence(text, &grid);
        let is_long = |name: &str| names::words(name).count() > names::MOST_WORDS;
        if is_sentence && origin == Origin::Comment && grid.jug_cells(text).into_iter().any(is_long)
        {
            return None;
        }
        let is_in_doubt = is_sentence && !grid.has_labels() && !grid.columns.is_sorted();
        Some(Kind::Header { grids, doubt: is_in_doubt.then(|| self.order_is_unsure(text)) })
    }

    /// Text that is no header may still seem to say which column is which.
    fn doubt_about(&self, text: &str, may_be_names: bool) -> Option<String> {
        if self.choice.is_some() {
            None
        } else if self.lists_other_order(text) {
            Some(self.order_is_unsure(text))
        } else if may_be_names && prose::names(text).is_some() {
            Some(self.lacks_letters(text))
        } else {
            None
        }
    }

    fn lists_other_order(&self, text: &str) -> bool {
        prose::order_in(text, self.fields).is_some_and(|order| order != self.grid().order())
    }

    fn lacks_letters(&self, text: &str) -> String {
        let (text, letters) = (quoted(text.trim()), self.fields.letters());
        format!("{text} does not name {letters}; {CHOOSE}")
    }

    fn order_is_unsure(&self, text: &str) -> String {
        let (text, letters) = (quoted(text.trim()), self.fields.letters());
        format!("{text} may give the order of {letters}; {CHOOSE}")
    }

    fn grid(&self) -> &Grid {
        self.grids.first().unwrap_or(&Grid::BARE)
    }
}

/// Whether a header or the user says where the jugs are, and the record has a value there.
fn has_value_for_a_jug(record: &str, grids: &[Grid]) -> bool {
    let known = grids.iter().filter(|grid| grid.origin != Origin::Nothing);
    known.flat_map(|grid| grid.jug_cells(record)).any(signs::is_value)
}

/// Whether the jugs' cells are names with no numbers, or with only those of `Jug 1`, `Jug 2`
/// and `Jug 3`.
fn has_names_for_jugs(record: &str, grid: &Grid) -> bool {
    let mut cells = grid.jug_cells(record);
    cells.sort_unstable();
    let has_numbers = cells.iter().any(|cell| signs::values(cell) > 0);
    let are_names = cells.len() == 3 && cells.iter().all(|cell| prose::is_name(cell, grid.by));
    are_names && (!has_numbers || prose::counts_up(&cells))
}
