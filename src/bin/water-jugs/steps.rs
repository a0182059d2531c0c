//! Shows the steps of a plan or a riddle, as text with bars or as JSON.
//!
//! A riddle shows only two jugs. Its third is the tap and the drain.

use std::io::{self, Write};

use water_jugs::{Jug, Step};

use crate::{
    failure::Failure,
    number::{self, joined},
};

/// The most amounts, or steps, that the command lists.
pub const MOST_LISTED: u128 = 100_000_000;
const LONGEST_BAR: u64 = 10;

/// How many steps there are, and the steps.
pub type Steps<'a> = (u128, Box<dyn Iterator<Item = Step> + 'a>);

#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub count: bool,
    pub json: bool,
    /// Whether this is one answer among a file's, so that it must show even if there is no way.
    pub is_row: bool,
}

impl Form {
    /// Returns whether there were steps. `goal` and `if_none` are further keys for the JSON.
    pub fn write(
        self,
        jugs: &[u64],
        goal: &str,
        found: Option<Steps>,
        if_none: &str,
        out: &mut impl Write,
    ) -> Result<bool, Failure> {
        let (noun, is_found) = (if jugs.len() == 2 { "step" } else { "pour" }, found.is_some());
        if let Some((count, _)) =
            found.as_ref().filter(|found| !self.count && found.0 > MOST_LISTED)
        {
            return Err(format!(
                "there are {count} {noun}s, and a plan lists at most 100,000,000; use --count"
            )
            .into());
        }
        if self.json {
            let key = if self.count { "count".into() } else { format!("{noun}s") };
            write!(out, r#"{{"capacities":[{}],{goal},"{key}":"#, joined(jugs, ","))?;
        } else if self.is_row && !self.count {
            writeln!(out, "jugs {}", joined(jugs, " "))?;
        }
        match (found, self.count, self.json) {
            (Some((count, _)), true, false) => writeln!(out, "{count}")?,
            (Some((count, _)), true, true) => writeln!(out, "{count}}}")?,
            (Some(steps), false, false) => write_text(jugs, steps, noun, out)?,
            (Some((_, steps)), false, true) => write_json(jugs.len(), steps, out)?,
            (None, _, true) => writeln!(out, "null{if_none}}}")?,
            (None, _, false) if self.is_row => writeln!(out, "none")?,
            (None, _, false) => {}
        }
        Ok(is_found)
    }
}

fn write_json(
    jugs: usize,
    steps: impl Iterator<Item = Step>,
    out: &mut impl Write,
) -> io::Result<()> {
    let name = |jug: Jug, third| ["A", "B", if jugs == 2 { third } else { "C" }][jug as usize];
    write!(out, "[")?;
    for (index, Step { from, to, amount, state: [a, b, c], .. }) in steps.enumerate() {
        let (comma, from, to) =
            (if index == 0 { "" } else { "," }, name(from, "tap"), name(to, "drain"));
        write!(out, r#"{comma}{{"from":"{from}","to":"{to}","amount":{amount},"state":[{a},{b}"#)?;
        if jugs == 2 { write!(out, "]}}")? } else { write!(out, ",{c}]}}")? }
    }
    writeln!(out, "]}}")
}

fn write_text(
    jugs: &[u64],
    (count, steps): Steps,
    noun: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    let water = jugs.get(2).copied().unwrap_or(u64::MAX);
    let (number_width, amount_width) =
        (digits(count as u64), digits(jugs[0].max(jugs[1]).min(water)));
    let describe = |number: usize, amount: u64, from: Jug, to: Jug| match (jugs.len(), from, to) {
        (2, Jug::C, _) => format!("{number:number_width$}. fill {to}"),
        (2, _, Jug::C) => format!("{number:number_width$}. empty {from}"),
        _ => format!("{number:number_width$}. pour {amount:amount_width$} from {from} into {to}"),
    };
    let width = describe(0, 0, Jug::A, Jug::B).len();
    let mut write_row = |label: &str, state: [u64; 3]| {
        write!(out, "{label:width$}")?;
        for ((jug, held), &capacity) in [Jug::A, Jug::B, Jug::C].into_iter().zip(state).zip(jugs) {
            write!(
                out,
                "   {jug} {} {held:width$}",
                bar(held, capacity),
                width = digits(capacity)
            )?;
        }
        writeln!(out)
    };
    write_row("start", [0, 0, water])?;
    for (index, step) in steps.enumerate() {
        write_row(&describe(index + 1, step.amount, step.from, step.to), step.state)?;
    }
    writeln!(out, "{}", number::counted(count as usize, noun))
}

/// A cell for each litre in a small jug. Only an empty jug looks empty, and only a full one full.
fn bar(held: u64, capacity: u64) -> String {
    let cells = capacity.min(LONGEST_BAR) as usize;
    let share = (u128::from(held) * cells as u128 / u128::from(capacity)) as usize;
    let filled = share.max(usize::from(held > 0));
    "█".repeat(filled) + &"░".repeat(cells - filled)
}

fn digits(number: u64) -> usize {
    number.max(1).ilog10() as usize + 1
}
