//! Decides what each line is, from the line itself and the ones before it.
//!
//! A line is tried as a comment, a row, a header and a title, in that order. One that is none of
//! them is refused for the reason that it is no row.

use super::{
    Puzzle,
    cells::BadQuote,
    columns::Columns,
    comment::{self, Line},
    header::{Header, Kind},
    lines::LONGEST_LINE,
    notes::{Note, Notes},
    table::{self, Row, Table},
    title::{self, Title},
};
use crate::number::{self, quoted, trim};

const MOST_LINES_IN_A_ROW: u64 = 100;

#[derive(Default)]
pub struct Sheet {
    choice: Option<Columns>,
    table: Option<Table>,
    /// A header that counts only if the next row fits it: its line, and the ways to read it.
    proposal: Option<(u64, Vec<Table>)>,
    /// The first line that might have been a title, in case it comes again in a joined file.
    possible_header: Option<String>,
    has_puzzles: bool,
    /// The error to give if no puzzle comes.
    if_nothing_follows: Option<Puzzle>,
    /// The error to give if a puzzle comes before a header does.
    if_no_header_follows: Option<Puzzle>,
    /// The error to give unless the next line is a puzzle.
    if_no_row_follows: Option<Puzzle>,
    /// A row whose quoted cell goes on in the next line, and the line where it starts.
    open_row: Option<(u64, String)>,
    /// How many rows a table with other columns has had, and the sums of their capacities.
    totals: (u64, [u64; 3]),
    notes: Notes,
}

impl Sheet {
    pub fn new(choice: Option<Columns>) -> Self {
        Self { choice, ..Self::default() }
    }

    #[inline]
    pub fn read(&mut self, number: u64, line: &str) -> Option<Puzzle> {
        match self.read_plain(line) {
            Some(capacities) => Some((number, Ok(capacities))),
            None => self.read_any(number, line).map(|puzzle| self.without_later_notes(puzzle)),
        }
    }

    pub fn finish(&mut self) -> Option<Puzzle> {
        let open_quote =
            self.open_row.take().map(|(start, _)| (start, Err(BadQuote::NotClosed.into())));
        let error = self.held_error().or(open_quote).or(self.if_nothing_follows.take())?;
        Some(self.without_later_notes(error))
    }

    /// A note waits while its line may yet be refused.
    pub fn take_notes(&mut self) -> Vec<Note> {
        if self.if_nothing_follows.is_some() {
            Vec::new()
        } else {
            std::mem::take(&mut self.notes.waiting)
        }
    }

    /// A shortcut through the middle of a long stream, where nothing is in doubt.
    #[inline]
    fn read_plain(&self, line: &str) -> Option<[u64; 3]> {
        let is_settled = self.has_puzzles && self.proposal.is_none() && self.open_row.is_none();
        let columns = match &self.table {
            None if is_settled => [0, 1, 2],
            Some(table) if is_settled && !table.is_wide() => table.columns,
            _ => return None,
        };
        table::plain_numbers(line).map(|numbers| columns.map(|column| numbers[column]))
    }

    fn read_any(&mut self, number: u64, line: &str) -> Option<Puzzle> {
        if let Some((start, mut row)) = self.open_row.take() {
            row.push('\n');
            row.push_str(line);
            return self.read_row(start, number, &row);
        }
        // A leading tab can be an empty cell, so only a byte order mark is cut from the front.
        let line = line.trim_start_matches('\u{feff}');
        let is_framing =
            is_markdown_framing(trim(line)) && !table::is_unfinished(line, self.table.as_ref());
        if is_framing || self.read_comment(number, line) {
            return None;
        }
        self.read_row(number, number, line)
    }

    /// Whether the line is a comment.
    fn read_comment(&mut self, number: u64, line: &str) -> bool {
        let table =
            self.proposal.as_ref().and_then(|(_, tables)| tables.first()).or(self.table.as_ref());
        let chosen = if table.is_none() { self.chosen_table(line) } else { None };
        let kind = comment::classify(line, table.or(chosen.as_ref()));
        if kind == Line::Other {
            return false;
        }
        if kind == Line::DoubtfulComment {
            self.notes.comment(number, line);
            return true;
        }
        let headers = Header::in_comment(line, self.choice.as_ref());
        if let Some(header) = headers.first() {
            if header.kind != Kind::Certain {
                self.notes.header(number, line, &header.table);
            }
            self.proposal =
                Some((number, headers.into_iter().map(|header| header.table).collect()));
        }
        true
    }

    /// `row` runs from line `first` to line `last`.
    fn read_row(&mut self, first: u64, last: u64, row: &str) -> Option<Puzzle> {
        if table::is_unfinished(row, self.table.as_ref()) {
            self.open_row = Some((first, row.into()));
            let may_go_on = last - first < MOST_LINES_IN_A_ROW && row.len() <= LONGEST_LINE;
            return if may_go_on { None } else { self.finish() };
        }
        match self.capacities(row) {
            Ok(None) => None,
            Ok(Some(capacities)) => {
                (self.has_puzzles, self.if_nothing_follows, self.if_no_row_follows) =
                    (true, None, None);
                self.note_if_total(first, capacities);
                self.held_error().or(Some((first, Ok(capacities))))
            }
            Err(_) if self.if_no_row_follows.is_some() => self.held_error(),
            Err(cause) => self.read_heading(first, row, cause),
        }
    }

    /// A row of totals is known by its numbers, since its label may be in any language.
    fn note_if_total(&mut self, number: u64, capacities: [u64; 3]) {
        if self.table.as_ref().is_some_and(Table::is_wide) {
            let (rows, sums) = self.totals;
            if rows >= 2 && sums == capacities {
                self.notes.total(number);
            }
            self.totals =
                (rows + 1, [0, 1, 2].map(|jug| sums[jug].saturating_add(capacities[jug])));
        }
    }

    /// Reads a row under the proposed header if it fits that, and else as before.
    fn capacities(&mut self, row: &str) -> Row {
        let mut misfit = None;
        for mut table in self.proposal.iter().flat_map(|(_, tables)| tables.clone()) {
            match table.read(row) {
                Ok(Some(capacities)) => {
                    (self.table, self.proposal) = (Some(table), None);
                    return Ok(Some(capacities));
                }
                // Many words with spaces between them are likelier to be a remark than a header.
                Err(cause) if table.separator.is_mark() || !table.is_wide() => {
                    _ = misfit.get_or_insert(cause)
                }
                _ => {}
            }
        }
        if self.table.is_none() {
            self.table = self.chosen_table(row);
        }
        let read = match (&mut self.table, &self.choice) {
            (Some(table), _) => table.read(row),
            (None, None) => table::three_numbers(row, None),
            (None, Some(choice)) => match table::three_numbers(row, None) {
                Ok(None) => Ok(None),
                _ => Err(missing(choice, row)),
            },
        };
        if let Ok(Some(_)) = read {
            self.drop_proposal();
        }
        read.map_err(|cause| misfit.filter(|_| self.table.is_none()).unwrap_or(cause))
    }

    fn chosen_table(&self, row: &str) -> Option<Table> {
        let Some(Columns::Places(places)) = self.choice else { return None };
        Table::around(places, row)
    }

    /// Says so if the unused header had the jugs in another order.
    fn drop_proposal(&mut self) {
        let Some((number, tables)) = self.proposal.take() else { return };
        let used = self.table.as_ref().map_or([0, 1, 2], |table| table.columns);
        let order = |[a, b, c]: [usize; 3]| [a < b, b < c, a < c];
        if tables.iter().any(|table| order(table.columns) != order(used)) {
            self.notes.unused_header(number, used);
        }
    }

    /// Takes a line that is no row as a header or a title if it can be, and else gives `cause`.
    fn read_heading(&mut self, number: u64, line: &str, cause: String) -> Option<Puzzle> {
        let is_above_the_data = self.table.is_none() && !self.has_puzzles;
        let is_broken_row = self.table.as_ref().is_some_and(|table| table.has_a_capacity(line));
        let may_be_possible = is_above_the_data || self.possible_header.as_deref() == Some(line);
        match Header::of(line, self.choice.as_ref()).filter(|_| !is_broken_row) {
            Some(Ok(header)) if header.kind != Kind::Possible || may_be_possible => {
                self.take_header(number, line, header, cause);
                return None;
            }
            Some(Err(cause)) if !self.has_puzzles => return Some((number, Err(cause))),
            _ => {}
        }
        let Some(title) = Title::of(line).filter(|_| is_above_the_data) else {
            return self.held_error().or(Some((number, Err(cause))));
        };
        if title == Title::IfHeaderFollows {
            let cause = format!("{cause}; if this is a title, start it with #");
            self.if_no_header_follows.get_or_insert((number, Err(cause)));
        }
        self.expect_a_puzzle(number, &cause);
        self.notes.title(number, line);
        None
    }

    fn take_header(
        &mut self,
        number: u64,
        line: &str,
        Header { table, kind }: Header,
        cause: String,
    ) {
        if kind != Kind::Certain {
            self.notes.header(number, line, &table);
        }
        (self.if_no_header_follows, self.totals) = Default::default();
        if kind == Kind::Possible {
            self.possible_header.get_or_insert(line.into());
            self.expect_a_puzzle(number, &cause);
        } else {
            (self.table, self.proposal, self.has_puzzles, self.if_nothing_follows) =
                (None, None, false, None);
            let numbers =
                line.split([' ', '\t', ',', ';', '|']).filter(|cell| number::is_numeric(cell));
            // `A 8 B 9 C 10` has the names, but it has a puzzle too.
            self.if_no_row_follows = (numbers.count() >= 3).then_some((number, Err(cause)));
        }
        if kind == Kind::Possible || matches!(self.choice, Some(Columns::Places(_))) {
            self.proposal = Some((number, vec![table]));
        } else {
            self.table = Some(table);
        }
    }

    fn expect_a_puzzle(&mut self, number: u64, cause: &str) {
        if !self.has_puzzles {
            self.if_nothing_follows
                .get_or_insert((number, Err(format!("{cause}, and no puzzle follows"))));
        }
    }

    fn held_error(&mut self) -> Option<Puzzle> {
        self.if_no_header_follows.take().or(self.if_no_row_follows.take())
    }

    /// An error ends the input, and replaces the notes from its line on.
    fn without_later_notes(&mut self, puzzle: Puzzle) -> Puzzle {
        if let (number, Err(_)) = puzzle {
            self.notes.waiting.retain(|note| note.0 < number);
            self.if_nothing_follows = None;
        }
        puzzle
    }
}

/// Why a row cannot be read from the columns that the user chose.
fn missing(choice: &Columns, row: &str) -> String {
    match choice {
        Columns::Places(_) => format!("{} has no three numbers where --columns says", quoted(row)),
        Columns::Names(names) => {
            format!("no header so far has the names {} from --columns", quoted(&names.join(",")))
        }
    }
}

/// The fence around a pasted block, or the rule under a table's header.
fn is_markdown_framing(line: &str) -> bool {
    let is_fence = line.starts_with("```") && title::count_numbers(line) < 2;
    let has_dashes = line.contains("---")
        || ["|-", "--", ":-", "-:"].iter().any(|dash| line.contains(dash) && line.contains('|'));
    is_fence || (has_dashes && line.bytes().all(|byte| b"-+|: ".contains(&byte)))
}
