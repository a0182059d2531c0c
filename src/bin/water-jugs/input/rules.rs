//! The rules of `src/guide/command.md`: first for rows, then for headers, comments and text.

use super::{cells::Separator, grid::Origin, signs::is_value, *};
use crate::number::{self, is_numeric};

impl Sheet {
    /// A quick way to what the other rules make of a line like `8 9 10`.
    pub(super) fn plain_row(&mut self, line: &[u8]) -> Option<()> {
        let is_settled = self.state == State::AmongRows && self.open_row.is_empty();
        let is_plain = is_settled && self.doubt.is_none() && self.count.is_none();
        let grid = self.grids.first().filter(|grid| is_plain && grid.width == 3)?;
        let numbers = number::three_plain(line)?;
        self.rows.push((self.line, grid.columns.map(|column| numbers[column])));
        Some(())
    }

    /// After a first line of one number, the numbers between spaces are read in threes.
    pub(super) fn counted(&mut self, text: &str) -> Result<(), Refusal> {
        let line = self.line;
        if self.state == State::AtTheTop && self.count.is_none() {
            let number = text.split(" # ").next().unwrap_or(text).trim_end_matches(cells::MARKS);
            self.count = number::amount(number).ok().map(|count| (line, count));
            return if self.count.is_some() { Ok(()) } else { self.row(text) };
        } else if self.count.is_none() || !text.split_whitespace().all(is_numeric) {
            return self.row(text);
        }
        for number in text.split_whitespace() {
            self.loose.push((line, number.into()));
            if let [(first, a), (_, b), (_, c)] = &self.loose[..] {
                let row = format!("{a} {b} {c}");
                (self.line, self.loose) = (*first, Vec::new());
                self.row(&row)?;
            }
        }
        Ok(())
    }

    fn row(&mut self, text: &str) -> Result<(), Refusal> {
        if let (Some(Columns::Places(at)), true) = (&self.choice, self.state != State::AmongRows) {
            self.grids = Grid::at_places(*at, &self.heading, text);
        }
        let is_wide = self.grids.iter().skip(1).any(|it| it.by.cells(text).len() >= it.width);
        self.grids.retain(|grid| !(is_wide && grid.origin == Origin::Nothing));
        let is_total = |it: &str| ["total", "totals", "sum", "all"].contains(&&*it.to_lowercase());
        let labels = || header::words(signs::without_comment(text));
        let has_hash = text.trim_start_matches(' ').starts_with('#');
        let fits = self.grids.iter_mut().map(|grid| Ok((grid.read(text, self.fields)?, *grid)));
        match grid::first_fit(fits) {
            Err(cause) => self.no_row(text, &cause),
            Ok(_) if has_hash && self.choice.is_none() => {
                Err((self.line, format!("this may be a comment; {CHOOSE}, {OR_SKIP}")))
            }
            Ok((numbers, _)) if numbers == self.sums && labels().any(is_total) => {
                self.hold(format!("this may be a total; rename it, {OR_SKIP}"));
                Ok(())
            }
            Ok((numbers, grid)) => self.accept(numbers, grid.width),
        }
    }

    fn accept(&mut self, numbers: [u64; 3], width: usize) -> Result<(), Refusal> {
        self.doubt.take().map_or(Ok(()), Err)?;
        if let Some((line, left)) = &mut self.count {
            let rest = left.checked_sub(1).filter(|_| self.loose.is_empty());
            *left = rest.ok_or_else(|| (*line, WRONG_COUNT.into()))?;
        }
        self.grids.retain(|grid| grid.width == width);
        self.sums = [0, 1, 2].map(|jug| self.sums[jug].wrapping_add(numbers[jug]));
        self.state = State::AmongRows;
        self.rows.push((self.line, numbers));
        Ok(())
    }

    fn no_row(&mut self, text: &str, cause: &str) -> Result<(), Refusal> {
        let refusal = format!("{cause}; {}, {OR_SKIP}", self.cure(text));
        let has_rows = self.state == State::AmongRows;
        let is_end = has_rows && signs::pieces(text).eq(["0"; 3]);
        let is_headed = self.state != State::AtTheTop && self.grid().origin != Origin::Nothing;
        if Separator::likely(text).iter().any(|by| by.cells(text).len() > cells::MOST_CELLS) {
            return Err((self.line, "the line has more than 16,384 columns; remove some".into()));
        } else if is_headed && self.has_jug_value(text) && !is_end {
            return Err((self.line, refusal));
        } else if signs::is_tight_comment(text) {
            self.comment(text);
        } else if (has_rows && text == self.heading) || self.header(text, Origin::Header) {
            (self.heading, self.sums) = (text.into(), [0; 3]);
        } else if !has_rows && (!is_headed || self.choice.is_some()) {
            self.title(text, refusal);
        } else if is_end || (signs::is_text(text) && !signs::has_cells(text)) {
            self.hold(refusal);
        } else {
            return Err((self.line, refusal));
        }
        Ok(())
    }

    fn has_jug_value(&self, text: &str) -> bool {
        self.grids.iter().flat_map(|grid| grid.jug_cells(text)).any(is_value)
    }

    /// Returns whether the line names the jugs.
    fn header(&mut self, text: &str, origin: Origin) -> bool {
        let grids = header::grids(text, origin, self.fields, &self.choice);
        let Some(&grid @ Grid { columns: [a, b, c], .. }) = grids.first() else { return false };
        let is_remark = match origin {
            Origin::Comment => self.other_order(text).is_none(),
            _ => self.state == State::AtTheTop && a < b && b < c && c - a > 2,
        };
        if is_remark && grid.is_among_words() && self.choice.is_none() {
            // A line like `Jugs A, B and C` is a header only if the first row is as wide.
            self.grids.splice(1.., grids.into_iter().filter(|_| self.state == State::AtTheTop));
            return true;
        }
        (self.state, self.doubt, self.sums, self.count) = (State::UnderAHeader, None, [0; 3], None);
        // `C full, A empty, B empty` is a sentence, and `Jug C, Jug A, Jug B` is not.
        let is_uneven = grid.jug_cells(text).windows(2).any(|it| it[0].len() != it[1].len());
        if is_uneven && (text.contains(", ") || text.contains("; ")) && grid.by.is_mark() {
            self.doubt_the_order(text, Some(grid.columns).filter(|_| !(a < b && b < c)));
        }
        self.grids = grids;
        true
    }

    /// A comment can be the header if it is above the data, or if the last header was a comment.
    pub(super) fn comment(&mut self, text: &str) {
        let may_name = self.state == State::AtTheTop || self.grid().origin == Origin::Comment;
        let has_places = matches!(self.choice, Some(Columns::Places(_)));
        if !(has_places || (may_name && self.header(text, Origin::Comment))) {
            self.prose(text, may_name && !text.trim().contains(' '));
        }
    }

    /// Text above the data is skipped, unless it may be a mistyped row.
    fn title(&mut self, text: &str, refusal: String) {
        let is_in_table = self.grid().jug_cells(&self.heading).len() > 2 || signs::has_cells(text);
        let words = text.trim_start_matches(|it: char| it.is_numeric() && self.choice.is_some());
        match (self.choice.is_some(), signs::is_text(words), self.has_jug_value(text)) {
            (true, _, false) if signs::values(text) < 2 => {}
            (true, true, true) if is_in_table || signs::values(text) > 1 => self.hold(refusal),
            (false, _, true) if self.grid().origin != Origin::Nothing => self.hold(refusal),
            (false, ..) if header::counts_up(text) => {}
            (_, true, _) => self.prose(text, true),
            _ => self.hold(refusal),
        }
        self.heading = text.into();
    }

    /// Words that are no header may still seem to say which column is which.
    fn prose(&mut self, text: &str, may_be_names: bool) {
        self.doubt_the_order(text, self.other_order(text));
        if may_be_names && self.choice.is_none() && header::names(text).is_some() {
            let letters = self.fields.letters();
            self.hold(format!("{} does not name {letters}; {CHOOSE}", quoted(text)));
        }
    }

    fn other_order(&self, text: &str) -> Option<[usize; 3]> {
        header::order_in(text, self.fields).filter(|&it| it != grid::order(self.grid().columns))
    }

    fn doubt_the_order(&mut self, text: &str, columns: Option<[usize; 3]>) {
        if columns.is_some() && self.choice.is_none() {
            let (text, letters) = (quoted(text.trim()), self.fields.letters());
            self.hold(format!("{text} may give the order of {letters}; {CHOOSE}"));
        }
    }

    /// Only the user can know which columns are the jugs, so this names no places.
    fn cure(&self, text: &str) -> &str {
        let has_choice = self.state == State::AtTheTop && self.choice.is_none();
        let is_wide = Separator::likely(text).iter().any(|by| by.cells(text).len() > 3);
        if has_choice && is_wide { "mend it, choose the columns with --columns" } else { "mend it" }
    }
}
