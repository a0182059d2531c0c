//! Shows a shortest plan, as text with bars or as JSON.

use std::io::{self, Write};

use water_jugs::{Jug, Plan, bfs, plan_until, solve};

use crate::{args::Goal, failure::Failure};

const LARGEST_SEARCHED: u64 = 10_000_000;
const LONGEST_BAR: u64 = 10;

pub fn run(
    capacities: [u64; 3],
    goal: Goal,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut memory =
        search_memory(capacities, "use --contains X to ask whether an amount can be reached")?;
    let plan = find(capacities, goal, &mut memory)?;
    let is_reachable = plan.is_some();
    if json {
        write_json(capacities, goal, plan, out)?;
    } else if let Some(plan) = plan {
        write_text(capacities, plan, out)?;
    }
    if is_reachable { Ok(()) } else { Err(unreachable(capacities, goal)) }
}

/// Memory to lend to a search, or a refusal that ends with `advice`.
pub fn search_memory([a, b, c]: [u64; 3], advice: &str) -> Result<Vec<u8>, String> {
    if a.max(b).min(c) > LARGEST_SEARCHED {
        return Err(format!(
            "a search needs min(A, C) and min(B, C) to be at most 10,000,000; {advice}"
        ));
    }
    Ok(vec![0; bfs::memory_needed(a, b, c)])
}

pub fn find(
    [a, b, c]: [u64; 3],
    goal: Goal,
    memory: &mut [u8],
) -> Result<Option<Plan<'_>>, Failure> {
    let is_met = |state: [u64; 3]| {
        goal.iter().zip(state).all(|(wanted, held)| wanted.is_none_or(|wanted| wanted == held))
    };
    Ok(plan_until(a, b, c, is_met, memory)?)
}

pub fn unreachable(capacities: [u64; 3], goal: Goal) -> Failure {
    let nearest = nearest(capacities, goal);
    let wanted = goal_parts(goal, "_");
    Failure::Unreachable(match nearest[..] {
        [] => format!("no pours reach {}", wanted.join(",")),
        [only] => format!(
            "no pours leave A empty and {} in C; the nearest reachable amount is {only}",
            wanted[2]
        ),
        [below, .., above] => format!(
            "no pours leave A empty and {} in C; the nearest reachable amounts are {below} and {above}",
            wanted[2]
        ),
    })
}

/// The reachable amounts on each side of a goal of the short form. Other goals have none.
fn nearest([a, b, c]: [u64; 3], goal: Goal) -> Vec<u64> {
    match (goal, solve(a, b, c)) {
        ([Some(0), None, Some(amount)], Ok(solution)) => {
            solution.at_most(amount).into_iter().chain(solution.at_least(amount)).collect()
        }
        _ => Vec::new(),
    }
}

pub fn goal_parts(goal: Goal, any: &str) -> [String; 3] {
    goal.map(|wanted| wanted.map_or(any.into(), |amount| amount.to_string()))
}

fn write_json(
    capacities: [u64; 3],
    goal: Goal,
    plan: Option<Plan>,
    out: &mut impl Write,
) -> io::Result<()> {
    let ([a, b, c], wanted) = (capacities, goal_parts(goal, "null").join(","));
    write!(out, r#"{{"capacities":[{a},{b},{c}],"goal":[{wanted}],"pours":"#)?;
    let Some(plan) = plan else {
        let nearest: Vec<_> = nearest(capacities, goal).iter().map(u64::to_string).collect();
        return writeln!(out, r#"null,"nearest":[{}]}}"#, nearest.join(","));
    };
    write!(out, "[")?;
    for (index, step) in plan.enumerate() {
        let (comma, [a, b, c]) = (if index == 0 { "" } else { "," }, step.state);
        let (from, to, amount) = (step.from, step.to, step.amount);
        write!(
            out,
            r#"{comma}{{"from":"{from}","to":"{to}","amount":{amount},"state":[{a},{b},{c}]}}"#
        )?;
    }
    writeln!(out, "]}}")
}

fn write_text(capacities: [u64; 3], plan: Plan, out: &mut impl Write) -> io::Result<()> {
    let [a, b, c] = capacities;
    let (pours, number_width, amount_width) =
        (plan.len(), digits(plan.len() as u64), digits(a.max(b).min(c)));
    let describe = |number: usize, amount: u64, from: Jug, to: Jug| {
        format!("{number:number_width$}. pour {amount:amount_width$} from {from} into {to}")
    };
    let width = describe(0, 0, Jug::A, Jug::B).len();
    write_row(&format!("{:width$}", "start"), [0, 0, c], capacities, out)?;
    for (index, step) in plan.enumerate() {
        write_row(
            &describe(index + 1, step.amount, step.from, step.to),
            step.state,
            capacities,
            out,
        )?;
    }
    writeln!(out, "{}", count_pours(pours))
}

pub fn count_pours(pours: usize) -> String {
    format!("{pours} pour{}", if pours == 1 { "" } else { "s" })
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
