//! Keeps track of which header a row is read under.

use super::{
    columns::Columns,
    notes::Notes,
    table::{self, Row, Table},
};
use crate::number::quoted;

#[derive(Default)]
pub struct Tables {
    pub choice: Option<Columns>,
    pub current: Option<Table>,
    /// A header that counts only if the next row fits it: its line, and the ways to read it.
    pub proposal: Option<(u64, Vec<Table>)>,
}

impl Tables {
    /// The table that `line` would most likely be a row of.
    pub fn likeliest(&self, line: &str) -> Option<Table> {
        let proposed = self.proposal.as_ref().and_then(|(_, tables)| tables.first());
        proposed.or(self.current.as_ref()).cloned().or_else(|| self.chosen(line))
    }

    /// The order of the columns, where rows are just three numbers and no header is proposed.
    #[inline]
    pub fn plain_columns(&self) -> Option<[usize; 3]> {
        match (&self.current, &self.proposal) {
            (None, None) => Some([0, 1, 2]),
            (Some(table), None) if !table.is_wide() => Some(table.columns),
            _ => None,
        }
    }

    /// Reads a row under the proposed header if it fits that, and else as before.
    pub fn read(&mut self, row: &str, notes: &mut Notes) -> Row {
        let mut misfit = None;
        for mut table in self.proposal.iter().flat_map(|(_, tables)| tables.clone()) {
            match table.read(row) {
                Ok(Some(capacities)) => {
                    (self.current, self.proposal) = (Some(table), None);
                    return Ok(Some(capacities));
                }
                // Many words with spaces between them are likelier to be a remark than a header.
                Err(cause) if table.separator.is_mark() || !table.is_wide() => {
                    misfit = misfit.or(Some(cause));
                }
                _ => {}
            }
        }
        let read = self.read_as_before(row);
        if let Ok(Some(_)) = read {
            self.drop_proposal(notes);
        }
        read.map_err(|cause| misfit.filter(|_| self.current.is_none()).unwrap_or(cause))
    }

    fn read_as_before(&mut self, row: &str) -> Row {
        self.current = self.current.take().or_else(|| self.chosen(row));
        if let Some(table) = &mut self.current {
            return table.read(row);
        }
        match (table::three_numbers(row, None), &self.choice) {
            (read @ Ok(None), _) | (read, None) => read,
            (_, Some(Columns::Places(_))) => {
                Err(format!("{} has no three numbers where --columns says", quoted(row)))
            }
            (_, Some(Columns::Names(names))) => {
                let names = quoted(&names.join(","));
                Err(format!("no header so far has the names {names} from --columns"))
            }
        }
    }

    /// Columns that the user gave by number need no header.
    fn chosen(&self, row: &str) -> Option<Table> {
        let Some(Columns::Places(places)) = self.choice else { return None };
        Table::around(places, row)
    }

    /// Says so if the unused header had the jugs in another order.
    fn drop_proposal(&mut self, notes: &mut Notes) {
        let Some((number, tables)) = self.proposal.take() else { return };
        let used = self.current.as_ref().map_or([0, 1, 2], |table| table.columns);
        let order = |[a, b, c]: [usize; 3]| [a < b, b < c, a < c];
        if tables.iter().any(|table| order(table.columns) != order(used)) {
            notes.unused_header(number, used);
        }
    }
}
