//! Decides how much of a workload with large jugs fits in the time.
//!
//! It counts steps and reads no clock, so the same arguments give the same rows on every machine.

use water_jugs::{arithmetic, bfs};

use super::solvers::Query;
use crate::{search, steps::MOST_LISTED};

/// A step is one state of a search. The check of the answers and the fewest rounds together make it
/// about a hundred times, in some 4 ns each.
const STEPS_PER_SECOND: u128 = 2_500_000;
const AMOUNTS_IN_A_STEP: u128 = 4;

/// How many steps the queries of one task may take.
#[derive(Clone, Copy)]
pub struct Allowance(u128);

impl Allowance {
    /// A shorter run counts as a second, so that `--seconds 0` still compares the solvers.
    pub fn of_seconds(seconds: f64) -> Self {
        Self((seconds.max(1.0) * STEPS_PER_SECOND as f64) as u128)
    }

    /// An error says why the search must be left out.
    pub fn check_searches(self, queries: &[Query<u64>]) -> Result<(), String> {
        if !queries.iter().all(|&[a, b, c, _]| search::is_within_limit([a, b, c])) {
            return Err(search::LIMIT.into());
        }
        self.check(queries.iter().map(steps_to_search).max().unwrap_or(0))
    }

    /// An error says why the lists must be left out.
    pub fn check_lists(self, queries: &[Query<u64>]) -> Result<(), String> {
        let longest = queries.iter().map(amounts).max().unwrap_or(0);
        if longest > MOST_LISTED {
            return Err("a list has at most 100,000,000 amounts".into());
        }
        self.check(longest / AMOUNTS_IN_A_STEP)
    }

    fn check(self, steps: u128) -> Result<(), String> {
        if steps > self.0 {
            return Err(format!("it needs --seconds {}", steps.div_ceil(STEPS_PER_SECOND)));
        }
        Ok(())
    }

    /// As many of the first queries as the slowest task has time for. All get the same.
    pub fn cut(self, queries: &[Query<u64>], can_search: bool, can_list: bool) -> Vec<Query<u64>> {
        let steps_to_list = |query: &Query<u64>| amounts(query) / AMOUNTS_IN_A_STEP;
        let mut total = 0;
        let fits = |query: &Query<u64>| {
            total += if can_search { steps_to_search(query) } else { steps_to_list(query) };
            total <= self.0 || !(can_search || can_list)
        };
        queries.iter().copied().take_while(fits).collect()
    }
}

fn amounts(&[a, b, c, _]: &Query<u64>) -> u128 {
    arithmetic::solve(a, b, c).map_or(0, |solution| solution.len())
}

/// Every second state has A or B empty, and those are the amounts of two lists. A search also clears
/// its memory, about 16 bytes in the time of a step.
fn steps_to_search(&[a, b, c, amount]: &Query<u64>) -> u128 {
    let with_an_empty_jug = amounts(&[a, b, c, amount]) + amounts(&[b, a, c, amount]);
    2 * with_an_empty_jug + bfs::memory_needed(a, b, c) as u128 / 16
}
