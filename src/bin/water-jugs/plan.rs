//! Shows a shortest plan, as text with bars or as JSON.

use std::io::{self, Write};

use water_jugs::{Jug, Step, pours};

use crate::{answer::MOST_LISTED, failure::Failure, goal::Goal, number, search};

const LONGEST_BAR: u64 = 10;

/// How many pours there are, and the pours.
type Steps<'a> = (u128, Box<dyn Iterator<Item = Step> + 'a>);

pub fn run(
    capacities: [u64; 3],
    goal: &Goal,
    count: bool,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut memory = Vec::new();
    let found = find(capacities, goal, &mut memory)?;
    if let Some((pours, _)) = found.as_ref().filter(|found| !count && found.0 > MOST_LISTED) {
        return Err(format!(
            "there are {pours} pours, and a plan lists at most 100,000,000; use --count"
        )
        .into());
    }
    if json {
        let ([a, b, c], key) = (capacities, if count { "count" } else { "pours" });
        write!(out, r#"{{"capacities":[{a},{b},{c}],{},"{key}":"#, goal.json())?;
    }
    match (found, count, json) {
        (Some((pours, _)), true, false) => writeln!(out, "{pours}")?,
        (Some((pours, _)), true, true) => writeln!(out, "{pours}}}")?,
        (Some(steps), false, false) => write_text(capacities, steps, out)?,
        (Some((_, steps)), false, true) => write_json(steps, out)?,
        (None, ..) => {
            if json {
                let nearest = Vec::from_iter(goal.nearest(capacities).iter().map(u64::to_string));
                writeln!(out, r#"null,"nearest":[{}]}}"#, nearest.join(","))?;
            }
            return Err(Failure::Unreachable(goal.unreachable(capacities)));
        }
    }
    Ok(())
}

/// Searches only where it must.
fn find<'a>(
    capacities: [u64; 3],
    goal: &Goal,
    memory: &'a mut Vec<u8>,
) -> Result<Option<Steps<'a>>, Failure> {
    let [a, b, c] = capacities;
    if let Some(amount) = goal.amount_in_third() {
        return Ok(pours(a, b, c, amount)?.map(|pours| (pours.len(), Box::new(pours) as _)));
    }
    if goal.plain_obstacle(capacities).is_some() {
        return Ok(None);
    }
    *memory = search::memory(capacities, "plan A B C X needs no search")?;
    Ok(search::plan(capacities, goal, memory)?
        .map(|plan| (plan.len() as u128, Box::new(plan) as _)))
}

fn write_json(steps: impl Iterator<Item = Step>, out: &mut impl Write) -> io::Result<()> {
    write!(out, "[")?;
    for (index, step) in steps.enumerate() {
        let (comma, [a, b, c]) = (if index == 0 { "" } else { "," }, step.state);
        let (from, to, amount) = (step.from, step.to, step.amount);
        write!(
            out,
            r#"{comma}{{"from":"{from}","to":"{to}","amount":{amount},"state":[{a},{b},{c}]}}"#
        )?;
    }
    writeln!(out, "]}}")
}

fn write_text(capacities: [u64; 3], (pours, steps): Steps, out: &mut impl Write) -> io::Result<()> {
    let [a, b, c] = capacities;
    let (number_width, amount_width) = (digits(pours as u64), digits(a.max(b).min(c)));
    let describe = |number: usize, amount: u64, from: Jug, to: Jug| {
        format!("{number:number_width$}. pour {amount:amount_width$} from {from} into {to}")
    };
    let width = describe(0, 0, Jug::A, Jug::B).len();
    write_row(&format!("{:width$}", "start"), [0, 0, c], capacities, out)?;
    for (index, step) in steps.enumerate() {
        write_row(
            &describe(index + 1, step.amount, step.from, step.to),
            step.state,
            capacities,
            out,
        )?;
    }
    writeln!(out, "{}", number::count_pours(pours as usize))
}

fn write_row(
    label: &str,
    state: [u64; 3],
    capacities: [u64; 3],
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, "{label}")?;
    for jug in [Jug::A, Jug::B, Jug::C] {
        let (held, capacity) = (state[jug as usize], capacities[jug as usize]);
        write!(out, "   {jug} {} {held:width$}", bar(held, capacity), width = digits(capacity))?;
    }
    writeln!(out)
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
