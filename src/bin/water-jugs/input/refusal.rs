//! Words a refusal: its cause, and the cures that can work.

use super::{Columns, Place, Sheet, cells::Separator, comments::without_comment};
use super::{grid::last, header, names::Fault, prose, signs};
use crate::number::quoted;

/// Only the user can know which columns are the jugs, so no message names places.
pub const CHOOSE: &str = "choose the columns with --columns";
pub const OR_SKIP: &str = "or start the line with \"# \" to skip it";

impl Sheet {
    /// For a record that is no row, for the reason in `cause`.
    pub(super) fn refusal(&self, record: &str, cause: &str, has_jug_value: bool) -> String {
        let may_choose = self.choice.is_none() && !has_jug_value;
        let width = Separator::most_cells(without_comment(record));
        // To skip a line of names would leave the columns in an order that it may deny.
        if may_choose && prose::names(record).is_some() && !record.contains('=') {
            self.about_names(record)
        } else if let Some(place) = self.place_past_first_row(width) {
            let row = quoted(record);
            format!("--columns asks for cell {place}, but {row} has only {width}; mend one of them")
        } else if self.is_first_row_too_wide(width) {
            format!("{cause}; mend it, {CHOOSE}, which counts the cells of the row, {OR_SKIP}")
        } else if may_choose && self.place == Place::Top && Separator::most_cells(record) > 3 {
            format!("{cause}; mend it, {CHOOSE}, {OR_SKIP}")
        } else {
            format!("{cause}; mend it, {OR_SKIP}")
        }
    }

    /// The last place in `--columns`, counted from 1, if a first row lacks it. With fewer than three
    /// cells, no other choice would do either.
    fn place_past_first_row(&self, width: usize) -> Option<usize> {
        let Some(Columns::Places(places)) = self.choice else { return None };
        let place = last(places) + 1;
        (self.place != Place::AmongRows && (3..place).contains(&width)).then_some(place)
    }

    /// Whether places in `--columns` would overrule the header's width. In Markdown they do not.
    fn is_first_row_too_wide(&self, width: usize) -> bool {
        let is_fixed = self.has_places() || self.grid().is_markdown();
        self.place == Place::UnderHeader && width > self.grid().width && !is_fixed
    }

    pub(super) fn refusal_of_named_numbers(&self, record: &str) -> String {
        let fault = format!("{} has numbers beside names; write the numbers alone", quoted(record));
        let are_cells = Separator::most_cells(record) > 3 && signs::values(record) >= 3;
        if are_cells && self.place == Place::Top && self.choice.is_none() {
            format!("{fault}, {CHOOSE}, {OR_SKIP}")
        } else {
            format!("{fault}, {OR_SKIP}")
        }
    }

    /// Text that is no header may still seem to say which column is which.
    pub(super) fn doubt_about(&self, text: &str, may_be_names: bool) -> Option<String> {
        let order = prose::order_in(text, self.fields);
        if self.choice.is_some() {
            None
        } else if order.is_some_and(|order| order != self.grid().order()) {
            Some(self.about_order(text))
        } else {
            prose::names(text).filter(|_| may_be_names).map(|_| self.about_names(text))
        }
    }

    pub(super) fn about_order(&self, text: &str) -> String {
        about(text, &format!("may give the order of {}", self.fields.letters()))
    }

    fn about_names(&self, text: &str) -> String {
        match header::fault(text, self.fields) {
            Fault::Lacking => about(text, &format!("does not name {}", self.fields.letters())),
            Fault::TwoSets => about(text, "has two sets of names for the jugs"),
            Fault::TwoTargets => about(text, "has two names that could be the target"),
        }
    }
}

fn about(text: &str, fault: &str) -> String {
    format!("{} {fault}; {CHOOSE}", quoted(text.trim()))
}
