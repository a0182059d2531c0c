//! Answers one puzzle.

use std::io::{self, Write};

use water_jugs::{MAX_CAPACITY, arithmetic, bfs, lookup, solve};

use crate::{
    args::{Query, Question, Solver},
    failure::Failure,
    search,
    steps::MOST_LISTED,
};

pub fn answer(capacities: [u64; 3], query: Query, out: &mut impl Write) -> Result<(), Failure> {
    let [a, b, c] = capacities;
    if let (Question::List, None | Some(Solver::Table)) = (query.question, query.solver) {
        // In a long stream this is quicker than the iterator of `solve`.
        let [a, b, c] = capacities.map(|capacity| u8::try_from(capacity).unwrap_or(0));
        if let Some(amounts) = lookup(a, b, c) {
            let buffer = &mut [0; 256];
            let list = amounts.write_to(buffer).iter().copied().map(u64::from);
            return Ok(Reply::List(list).write(capacities, query.json, out)?);
        }
    }
    let solution = match query.solver {
        None | Some(Solver::Table) => solve(a, b, c)?,
        Some(Solver::Arithmetic) => arithmetic::solve(a, b, c)?,
        Some(Solver::Bfs) => {
            let mut memory = search::memory(capacities, "leave out --solver bfs")?;
            let reached = bfs::solve(a, b, c, &mut memory)?;
            let reply = match query.question {
                Question::List => Reply::List(reached.iter()),
                Question::Count => Reply::Count(reached.len() as u128),
                Question::Contains(amount) => Reply::Contains(amount, reached.contains(amount)),
            };
            return Ok(reply.write(capacities, query.json, out)?);
        }
    };
    if matches!(query.solver, Some(Solver::Table)) && !solution.is_from_table() {
        return Err(format!(
            "the table holds capacities up to {MAX_CAPACITY}; leave out --solver, or use --solver arithmetic"
        )
        .into());
    }
    let reply = match query.question {
        // There are at most B + 1 amounts, so small jugs need no counting.
        Question::List if u128::from(b) >= MOST_LISTED && solution.len() > MOST_LISTED => {
            let count = solution.len();
            return Err(format!(
                "there are {count} amounts, and a list has at most 100,000,000; use --count or --contains X"
            )
            .into());
        }
        Question::List => Reply::List(solution.iter()),
        Question::Count => Reply::Count(solution.len()),
        Question::Contains(amount) => Reply::Contains(amount, solution.contains(amount)),
    };
    Ok(reply.write(capacities, query.json, out)?)
}

enum Reply<Amounts> {
    List(Amounts),
    Count(u128),
    Contains(u64, bool),
}

impl<Amounts: Iterator<Item = u64>> Reply<Amounts> {
    fn write(self, [a, b, c]: [u64; 3], json: bool, out: &mut impl Write) -> io::Result<()> {
        if json {
            write!(out, r#"{{"capacities":[{a},{b},{c}],"#)?;
        }
        match (self, json) {
            (Self::List(amounts), false) => write_list(amounts, b' ', out)?,
            (Self::Count(count), false) => write!(out, "{count}")?,
            (Self::Contains(_, found), false) => {
                out.write_all(if found { b"yes" } else { b"no" })?
            }
            (Self::List(amounts), true) => {
                out.write_all(br#""amounts":["#)?;
                write_list(amounts, b',', out)?;
                out.write_all(b"]}")?;
            }
            (Self::Count(count), true) => write!(out, r#""count":{count}}}"#)?,
            (Self::Contains(amount, found), true) => {
                write!(out, r#""amount":{amount},"contains":{found}}}"#)?
            }
        }
        out.write_all(b"\n")
    }
}

/// `write!` would take most of the time of a long stream, so short numbers go around it.
fn write_list(
    mut amounts: impl Iterator<Item = u64>,
    separator: u8,
    out: &mut impl Write,
) -> io::Result<()> {
    // The text so far. It keeps its last separator until another number comes.
    let (mut text, mut len) = ([0; 128], 0);
    amounts.try_for_each(|amount| {
        if amount >= 1000 || len > text.len() - 4 {
            out.write_all(&text[..std::mem::take(&mut len)])?;
        }
        if amount >= 1000 {
            (text[0], len) = (separator, 1);
            return write!(out, "{amount}");
        }
        let digit = |place: u16| b'0' + (amount as u16 / place % 10) as u8;
        let zeros = usize::from(amount < 100) + usize::from(amount < 10);
        let digits =
            u32::from_le_bytes([digit(100), digit(10), digit(1), separator]) >> (8 * zeros);
        text[len..len + 4].copy_from_slice(&digits.to_le_bytes());
        len += 4 - zeros;
        Ok(())
    })?;
    out.write_all(&text[..len.saturating_sub(1)])
}
