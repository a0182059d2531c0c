//! Two jugs, a tap and a drain. A third jug that can fill both others serves as tap and drain.

use std::io::Write;

use water_jugs::{Jug, Step, pours};

use crate::{
    failure::Failure,
    goal,
    steps::{Form, Steps},
};

/// The target must end in `jug`, or else in either.
pub fn run(
    [a, b, target]: [u64; 3],
    jug: Option<Jug>,
    form: Form,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let tap = a.checked_add(b).ok_or(format!("A + B must be at most {}", u64::MAX))?;
    let found = [
        into_second(a, b, tap, target).filter(|_| jug != Some(Jug::A)),
        into_second(b, a, tap, target).filter(|_| jug != Some(Jug::B)).map(swapped),
    ];
    let shortest = found.into_iter().flatten().min_by_key(|(count, _)| *count);
    let key = jug.map_or(String::new(), |jug| format!(r#","in":"{jug}""#));
    if form.write(&[a, b], &format!(r#""target":{target}{key}"#), shortest, "", out)? {
        return Ok(());
    }
    let (place, room, misfit) = match jug {
        Some(jug) => {
            (format!("{jug}, with jugs of {a} and {b}"), [a, b][jug as usize], "does not fit")
        }
        None => (format!("a jug of {a} or {b}"), a.max(b), "fits in neither"),
    };
    let reason = goal::misses_divisor(target, &[a, b]).filter(|_| target <= room);
    let reason = reason.unwrap_or(format!("{target} {misfit}"));
    Err(Failure::Unreachable(format!("no steps leave {target} in {place}; {reason}")))
}

fn into_second(first: u64, second: u64, tap: u64, target: u64) -> Option<Steps<'static>> {
    let pours = pours(first, second, tap, tap.checked_sub(target)?).ok()??;
    // `pours` ends with the first jug empty, which the riddle does not ask for.
    let ends_at_the_drain = pours.clone().last().is_some_and(|last| last.to == Jug::C);
    let count = pours.len() - u128::from(ends_at_the_drain);
    Some((count, Box::new((0..count).zip(pours).map(|(_, step)| step))))
}

fn swapped((count, steps): Steps<'static>) -> Steps<'static> {
    let other = |jug: Jug| [Jug::B, Jug::A, Jug::C][jug as usize];
    let swap = move |Step { from, to, amount, state: [first, second, tap], .. }| {
        Step::new(other(from), other(to), amount, [second, first, tap])
    };
    (count, Box::new(steps.map(swap)))
}
