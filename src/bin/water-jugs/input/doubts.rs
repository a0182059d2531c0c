//! Errors that wait, because a later line may show that theirs was a title or a header.

use super::Puzzle;

#[derive(Default)]
pub struct Doubts {
    if_no_puzzle_follows: Option<Puzzle>,
    if_no_header_follows: Option<Puzzle>,
    if_no_row_is_next: Option<Puzzle>,
}

impl Doubts {
    /// An input of nothing but titles is refused.
    pub fn expect_a_puzzle(&mut self, number: u64, cause: &str) {
        let cause = format!("{cause}, and no puzzle follows");
        self.if_no_puzzle_follows.get_or_insert((number, Err(cause)));
    }

    /// The line may be a mistyped puzzle, unless a header comes before the data.
    pub fn expect_a_header(&mut self, number: u64, cause: &str) {
        let cause = format!("{cause}; if this is a title, start it with #");
        self.if_no_header_follows.get_or_insert((number, Err(cause)));
    }

    /// The line is a header only if the very next one is a row of it.
    pub fn expect_a_row(&mut self, number: u64, cause: String) {
        self.if_no_row_is_next = Some((number, Err(cause)));
    }

    pub fn saw_a_header(&mut self, names_the_jugs: bool) {
        self.if_no_header_follows = None;
        self.if_no_puzzle_follows.take_if(|_| names_the_jugs);
    }

    pub fn saw_a_puzzle(&mut self) {
        (self.if_no_puzzle_follows, self.if_no_row_is_next) = (None, None);
    }

    pub fn expects_a_row(&self) -> bool {
        self.if_no_row_is_next.is_some()
    }

    /// Whether a line that has a note may yet be refused.
    pub fn are_open(&self) -> bool {
        self.if_no_puzzle_follows.is_some()
    }

    /// The error for an expected header or row that can no longer come.
    pub fn overdue(&mut self) -> Option<Puzzle> {
        self.if_no_header_follows.take().or(self.if_no_row_is_next.take())
    }

    /// The error for an input that ends here without a puzzle.
    pub fn no_puzzle(&mut self) -> Option<Puzzle> {
        self.if_no_puzzle_follows.take()
    }
}
