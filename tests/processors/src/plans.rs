//! The three ways to the fewest pours. Each must give the same steps.

use water_jugs::{Pours, Step, bfs, dose, plan, plan_until, pours, solve};

use crate::{
    Case, Length,
    common::replay::replay,
    text::{debug, hash, text},
};

struct Goal {
    amount: u64,
    /// The greatest wish that gives the amount.
    wish: u64,
    /// The oracle's number of pours.
    count: usize,
    steps: Pours,
}

#[inline(never)]
fn for_some_goals(case: Case, check: &dyn Fn(Goal)) {
    let ([a, b, c], last) = (case.jugs(), case.answers.len() - 2);
    for place in [0, last / 4, last / 2, last] {
        let ([amount, count], [next, _]) = (case.answers[place], case.answers[place + 1]);
        let (amount, wish) = (case.scaled(amount), case.scaled(next) - 1);
        let steps = pours(a, b, c, amount).unwrap().unwrap();
        check(Goal { amount, wish, count: count.into(), steps });
    }
}

/// As a doser for jugs of any size does it.
pub fn by_pours(case: Case) {
    let jugs @ [a, b, c] = case.jugs();
    for_some_goals(case, &|Goal { amount, wish, count, steps }| {
        assert!(solve(a, b, c).unwrap().at_most(wish) == Some(amount));
        assert!(pours(a, b, c, wish).unwrap().is_some() == (wish == amount));
        assert!(steps.len() == count as Length && !steps.is_empty());
        assert!(replay(jugs, steps.clone().take(count + 1)) == ([0, c - amount, amount], count));
        check_steps(steps.clone(), &steps, count);
        let mut rest = steps.clone();
        assert!(rest == steps && rest.next_pour() == steps.clone().next() && rest != steps);
    });
}

pub fn by_dose(case: Case) {
    let ([a, b, c], 1) = (case.unscaled, case.scale) else { return };
    for_some_goals(case, &|Goal { amount, wish, count, steps }| {
        let Some(found) = dose(a, b, c, wish as u8) else { return assert!(!case.is_in_table()) };
        let (mut found, exact) = (found.unwrap(), dose(a, b, c, amount as u8).unwrap().unwrap());
        assert!(found.amount() == amount as u8 && found.len() == count && !found.is_empty());
        assert!(found == exact && hash(&found) == hash(&exact));
        assert!(count > 2 || text(&[&debug(&found)]) == text(&[&amount, &" by ", &debug(&steps)]));
        assert!(found.next_pour() == steps.clone().next() && found != exact);
        check_steps(exact, &steps, count);
    });
}

pub fn by_search(case: Case) {
    let ([a, b, c], 1) = (case.jugs(), case.scale) else { return };
    for_some_goals(case, &|Goal { amount, count, steps, .. }| {
        let memory = &mut [7; bfs::memory_needed(255, 255, 255)];
        let found = plan(a, b, c, amount, memory).unwrap().unwrap();
        assert!(
            found.len() == count
                && (count > 2 || text(&[&debug(&found)]) == text(&[&debug(&steps)]))
        );
        check_steps(found, &steps, count);
        // With Rust 1.88 on AVR, `==` on the whole state would need the guide's cure.
        let is_goal =
            |[first, second, third]: [u64; 3]| (first, second, third) == (0, c - amount, amount);
        let found = plan_until(a, b, c, is_goal, memory);
        check_steps(found.unwrap().unwrap(), &steps, count);
    });
}

/// Walks through `found` beside `expected`, and skips to some of the same steps.
#[inline(never)]
fn check_steps(found: impl Iterator<Item = Step> + Clone, expected: &Pours, count: usize) {
    let (mut walked, mut expected) = (found.clone(), expected.clone());
    assert!(found.clone().count() == count);
    for done in 0..=count {
        assert!(walked.size_hint() == (count - done, Some(count - done)));
        let step = expected.next();
        assert!(walked.next() == step);
        assert!(done != count / 2 && done != count || found.clone().nth(done) == step);
        assert!(done + 1 != count || found.clone().last() == step);
    }
}
