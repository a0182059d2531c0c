//! Decides what each line is, from the line itself and the ones before it.
//!
//! A line is tried as a comment, a row, a header and a title, in that order. One that is none of
//! them is refused for the reason that it is no row.

use super::{
    Puzzle,
    cells::BadQuote,
    columns::Columns,
    comment::{self, Line},
    doubts::Doubts,
    header::{Header, Kind},
    lines::LONGEST_LINE,
    notes::{Note, Notes},
    table::{self, Table},
    tables::Tables,
    title::{self, Title},
};
use crate::number::{self, trim};

const MOST_LINES_IN_A_ROW: u64 = 100;

#[derive(Default)]
pub struct Sheet {
    tables: Tables,
    doubts: Doubts,
    notes: Notes,
    /// Whether a row has been read since the last header that named the jugs.
    has_puzzles: bool,
    /// The first header that named no jugs, in case it comes again in a joined file.
    possible_header: Option<String>,
    /// A row whose quoted cell goes on in the next line, and the line where it starts.
    open_row: Option<(u64, String)>,
}

impl Sheet {
    pub fn new(choice: Option<Columns>) -> Self {
        Self { tables: Tables { choice, ..Tables::default() }, ..Self::default() }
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
        let error = self.doubts.overdue().or(open_quote).or(self.doubts.no_puzzle())?;
        Some(self.without_later_notes(error))
    }

    pub fn take_notes(&mut self) -> Vec<Note> {
        if self.doubts.are_open() { Vec::new() } else { std::mem::take(&mut self.notes.waiting) }
    }

    /// A shortcut through the middle of a long stream, where nothing is in doubt.
    #[inline]
    fn read_plain(&self, line: &str) -> Option<[u64; 3]> {
        let is_settled = self.has_puzzles && self.open_row.is_none();
        let columns = self.tables.plain_columns().filter(|_| is_settled)?;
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
        if is_markdown_framing(trim(line)) && !self.is_unfinished(line) {
            return None;
        }
        match comment::classify(line, self.tables.likeliest(line).as_ref()) {
            Line::Other => return self.read_row(number, number, line),
            Line::DoubtfulComment => self.notes.comment(number, line),
            Line::Comment => self.read_comment(number, line),
        }
        None
    }

    fn is_unfinished(&self, row: &str) -> bool {
        table::is_unfinished(row, self.tables.current.as_ref())
    }

    fn read_comment(&mut self, number: u64, line: &str) {
        let headers = Header::in_comment(line, self.tables.choice.as_ref());
        let Some(header) = headers.first() else { return };
        if header.kind != Kind::Certain {
            self.notes.header(number, line, &header.table);
        }
        self.tables.proposal =
            Some((number, headers.into_iter().map(|header| header.table).collect()));
    }

    /// `row` runs from line `first` to line `last`.
    fn read_row(&mut self, first: u64, last: u64, row: &str) -> Option<Puzzle> {
        if self.is_unfinished(row) {
            self.open_row = Some((first, row.into()));
            let may_go_on = last - first < MOST_LINES_IN_A_ROW && row.len() <= LONGEST_LINE;
            return if may_go_on { None } else { self.finish() };
        }
        match self.tables.read(row, &mut self.notes) {
            Ok(None) => None,
            Ok(Some(capacities)) => {
                self.has_puzzles = true;
                self.doubts.saw_a_puzzle();
                if self.tables.current.as_ref().is_some_and(Table::is_wide) {
                    self.notes.if_total(first, capacities);
                }
                self.doubts.overdue().or(Some((first, Ok(capacities))))
            }
            Err(_) if self.doubts.expects_a_row() => self.doubts.overdue(),
            Err(cause) => self.read_heading(first, row, cause),
        }
    }

    /// Takes a line that is no row as a header or a title if it can be, and else gives `cause`.
    fn read_heading(&mut self, number: u64, line: &str, cause: String) -> Option<Puzzle> {
        let table = self.tables.current.as_ref();
        let is_above_the_data = table.is_none() && !self.has_puzzles;
        let is_broken_row = table.is_some_and(|table| table.has_a_capacity(line));
        let may_name_no_jugs = is_above_the_data || self.possible_header.as_deref() == Some(line);
        match Header::of(line, self.tables.choice.as_ref()).filter(|_| !is_broken_row) {
            Some(Ok(header)) if header.kind != Kind::Possible || may_name_no_jugs => {
                self.take_header(number, line, header, cause);
                return None;
            }
            Some(Err(cause)) if !self.has_puzzles => return Some((number, Err(cause))),
            _ => {}
        }
        let Some(title) = Title::of(line).filter(|_| is_above_the_data) else {
            return self.doubts.overdue().or(Some((number, Err(cause))));
        };
        if title == Title::IfHeaderFollows {
            self.doubts.expect_a_header(number, &cause);
        }
        self.doubts.expect_a_puzzle(number, &cause);
        self.notes.title(number, line);
        None
    }

    fn take_header(&mut self, number: u64, line: &str, header: Header, cause: String) {
        let Header { table, kind } = header;
        if kind != Kind::Certain {
            self.notes.header(number, line, &table);
        }
        self.notes.start_totals();
        self.doubts.saw_a_header(kind != Kind::Possible);
        if kind == Kind::Possible {
            self.possible_header.get_or_insert(line.into());
            self.tables.proposal = Some((number, vec![table]));
            if !self.has_puzzles {
                self.doubts.expect_a_puzzle(number, &cause);
            }
            return;
        }
        // `A 8 B 9 C 10` has the names, but it has a puzzle too.
        if line.split([' ', '\t', ',', ';', '|']).filter(|cell| number::is_numeric(cell)).count()
            >= 3
        {
            self.doubts.expect_a_row(number, cause);
        }
        self.has_puzzles = false;
        // Columns that are given by number overrule the header's width too.
        (self.tables.current, self.tables.proposal) = match self.tables.choice {
            Some(Columns::Places(_)) => (None, Some((number, vec![table]))),
            _ => (Some(table), None),
        };
    }

    /// An error ends the input, and replaces the notes from its line on.
    fn without_later_notes(&mut self, puzzle: Puzzle) -> Puzzle {
        if let (number, Err(_)) = puzzle {
            self.notes.waiting.retain(|note| note.0 < number);
            self.doubts = Doubts::default();
        }
        puzzle
    }
}

/// The fence around a pasted block, or the rule under a table's header.
fn is_markdown_framing(line: &str) -> bool {
    let is_fence = line.starts_with("```") && title::count_numbers(line) < 2;
    let has_dashes = || {
        line.contains("---")
            || (line.contains('|')
                && ["|-", "--", ":-", "-:"].iter().any(|dash| line.contains(dash)))
    };
    is_fence || (line.bytes().all(|byte| b"-+|: ".contains(&byte)) && has_dashes())
}
