//! Reads puzzles from text as people have it. `src/guide/command.md` gives the rules.

mod cells;
mod heading;
mod lines;

use crate::number::{self, quoted, trim};
use cells::Separator;
use heading::{Header, Title};
use lines::{LONGEST_LINE, Lines};

const MOST_LINES_IN_A_ROW: u64 = 100;

/// A line's number, and its capacities or what is wrong with it.
pub type Puzzle = (u64, Result<[u64; 3], String>);

#[derive(Default)]
pub struct Reader {
    lines: Lines,
    sheet: Sheet,
}

impl Reader {
    /// Takes the next bytes of the input. An empty chunk ends it.
    pub fn feed(&mut self, chunk: &[u8]) {
        self.lines.feed(chunk);
    }

    /// The next puzzle that has come whole. Nothing after an error means anything.
    pub fn next_puzzle(&mut self) -> Option<Puzzle> {
        while let Some((number, line)) = self.lines.next_line() {
            let puzzle = match line {
                Ok(line) => self.sheet.read(number, &line),
                Err(cause) => Some((number, Err(cause))),
            };
            if puzzle.is_some() {
                return puzzle;
            }
        }
        if self.lines.has_ended { self.sheet.finish() } else { None }
    }
}

/// What the lines so far say about those to come.
#[derive(Default)]
struct Sheet {
    header: Option<Header>,
    has_puzzles: bool,
    /// The error to give if the input holds nothing but titles.
    if_nothing_follows: Option<Puzzle>,
    /// The error to give if a puzzle comes before a header does.
    if_no_header_follows: Option<Puzzle>,
    /// A row whose quoted cell goes on in the next line, and the line where it starts.
    open_row: Option<(u64, String)>,
}

enum Row {
    Puzzle([u64; 3]),
    Empty,
    OpenQuote,
}

impl Sheet {
    fn read(&mut self, number: u64, line: &str) -> Option<Puzzle> {
        let mut line = number::normalise(line);
        let mut first = number;
        if let Some((start, earlier)) = self.open_row.take() {
            (first, line) = (start, format!("{earlier} {line}").into());
        }
        // A leading tab can be an empty cell, so only a byte order mark is cut from the front.
        let line = line.trim_start_matches('\u{feff}');
        let cause = match self.row(line) {
            Ok(Row::Empty) => {
                if self.is_above_the_data() {
                    self.header = Header::in_comment(line);
                }
                return None;
            }
            Ok(Row::Puzzle(capacities)) => {
                self.has_puzzles = true;
                return self.if_no_header_follows.take().or(Some((first, Ok(capacities))));
            }
            Ok(Row::OpenQuote) => {
                self.open_row = Some((first, line.into()));
                let may_go_on = self.header.as_ref().is_some_and(|header| header.width > 3)
                    && number - first < MOST_LINES_IN_A_ROW
                    && line.len() <= LONGEST_LINE;
                return if may_go_on { None } else { self.finish() };
            }
            Err(cause) => cause,
        };
        self.read_heading(first, line, cause)
    }

    /// Takes a line that is no puzzle as a header or a title if it can be, and else gives `cause`.
    fn read_heading(&mut self, number: u64, line: &str, cause: String) -> Option<Puzzle> {
        match Header::of(line) {
            Some(Ok(header)) => {
                *self = Self { header: Some(header), ..Self::default() };
                return None;
            }
            Some(Err(cause)) if !self.has_puzzles => return Some((number, Err(cause))),
            _ => {}
        }
        let (held, cause) = match Title::of(line).filter(|_| self.is_above_the_data()) {
            Some(Title::Certain) => {
                (&mut self.if_nothing_follows, format!("{cause}, and no puzzle follows"))
            }
            Some(Title::IfHeaderFollows) => (
                &mut self.if_no_header_follows,
                format!("{cause}; if this is a title, start it with #"),
            ),
            None => return self.if_no_header_follows.take().or(Some((number, Err(cause)))),
        };
        held.get_or_insert((number, Err(cause)));
        None
    }

    fn is_above_the_data(&self) -> bool {
        self.header.is_none() && !self.has_puzzles
    }

    fn finish(&mut self) -> Option<Puzzle> {
        let open_quote =
            self.open_row.take().map(|(start, _)| (start, Err("a quote is not closed".into())));
        let only_titles = self.if_nothing_follows.take().filter(|_| !self.has_puzzles);
        self.if_no_header_follows.take().or(open_quote).or(only_titles)
    }

    fn row(&self, line: &str) -> Result<Row, String> {
        let plain = if self.header.is_none() { cells::plain(line) } else { None };
        if let Some(texts) = plain {
            return number::capacities(texts).map(Row::Puzzle);
        }
        // Without other columns there is no text, so a row may be separated in any way.
        let wide_header = self.header.as_ref().filter(|header| header.width > 3);
        // Elsewhere, tabs may only line the numbers up.
        let has_tab_header =
            self.header.as_ref().is_some_and(|header| header.separator == Separator::Mark('\t'));
        let (separator, text_cells) = match wide_header {
            Some(header) => (header.separator, header.width - 1),
            None => (Separator::of(line, if has_tab_header { b";,|\t" } else { b";,|" }), 0),
        };
        let content = trim(line);
        if is_markdown_framing(content) || cells::is_comment(content) {
            let starts_with_a_label =
                wide_header.is_some_and(|header| !header.columns.contains(&0));
            if starts_with_a_label && content[1..].starts_with(|next: char| next.is_ascii_digit()) {
                return Err(
                    "this could be a comment or a row: put a space after the #, or quote the cell"
                        .into(),
                );
            }
            return Ok(Row::Empty);
        }
        let Some(cells) = cells::split(line, separator, text_cells) else {
            return Ok(Row::OpenQuote);
        };
        let Some(last) = cells.iter().rposition(|cell| !cell.is_empty()) else {
            return Ok(Row::Empty);
        };
        let cells = &cells[..=last];
        let texts = match wide_header {
            Some(header) => named_cells(cells, header)?,
            None => self.only_cells(cells, line)?,
        };
        number::capacities(texts).map(Row::Puzzle)
    }

    fn only_cells<'a>(&self, cells: &[&'a str], line: &str) -> Result<[&'a str; 3], String> {
        if cells::may_group_thousands(line) {
            return Err(format!(
                "{} is ambiguous: write numbers without thousands separators",
                quoted(line)
            ));
        }
        // A table need not start in the first column, but under a header it starts where that does.
        let indent = cells.iter().take_while(|cell| cell.is_empty() && self.header.is_none());
        let cells = &cells[indent.count()..];
        if cells.len() != 3 {
            return Err(format!(
                "expected three capacities, but found {} in {}",
                cells.len(),
                quoted(line)
            ));
        }
        let columns = self.header.as_ref().map_or([0, 1, 2], |header| header.columns);
        Ok(columns.map(|column| cells[column]))
    }
}

/// The fence around a pasted block, or the rule under a table's header.
fn is_markdown_framing(line: &str) -> bool {
    line.starts_with("```")
        || (line.bytes().all(|byte| b"-+|: ".contains(&byte)) && line.contains("---"))
}

fn named_cells<'a>(cells: &[&'a str], header: &Header) -> Result<[&'a str; 3], String> {
    // Spaces cannot show which cell is missing.
    if cells.len() > header.width
        || (cells.len() < header.width && header.separator == Separator::Spaces)
    {
        return Err(format!(
            "the header has {} columns, but this row has {}",
            header.width,
            cells.len()
        ));
    }
    Ok(header.columns.map(|column| cells.get(column).copied().unwrap_or("")))
}
