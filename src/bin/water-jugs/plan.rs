//! Finds a shortest plan for three jugs.

use std::io::Write;

use water_jugs::pours;

use crate::{
    failure::Failure,
    goal::Goal,
    number, search,
    steps::{Form, Steps},
};

pub fn run(
    capacities: [u64; 3],
    goal: &Goal,
    form: Form,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut memory = Vec::new();
    let found = find(capacities, goal, &mut memory)?;
    let nearest = format!(r#","nearest":[{}]"#, number::joined(&goal.nearest(capacities), ","));
    if form.write(&capacities, &goal.json(), found, &nearest, out)? {
        return Ok(());
    }
    Err(Failure::Unreachable(goal.unreachable(capacities)))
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
    *memory = search::memory(capacities, "this goal takes a search")?;
    Ok(search::plan(capacities, goal, memory)?
        .map(|plan| (plan.len() as u128, Box::new(plan) as _)))
}
