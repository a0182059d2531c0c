//! Decides how much of a workload with large jugs fits in the time.
//!
//! It counts steps and reads no clock, so the same arguments give the same rows on every machine.

use water_jugs::{arithmetic, bfs};

use super::{solvers::Query, workloads::Workload};
use crate::{search, steps::MOST_LISTED};

/// How much work a workload may have for each of the user's seconds. The unit is a *step*, the time in
/// which a search visits one state, which is about 4 ns.
///
/// A run goes through a workload about a hundred times: at each of four tasks, to check the answers,
/// to size the samples, and about twice in each of at least nine rounds. A hundred times this many
/// steps take a second.
const STEPS_PER_SECOND: u128 = 2_500_000;
const AMOUNTS_IN_A_STEP: u128 = 4;

/// How many steps the queries of a workload may take at one task.
#[derive(Clone, Copy)]
pub struct Allowance(u128);

impl Allowance {
    /// A shorter run counts as a second, so that `--seconds 0` still compares the solvers.
    pub fn of_seconds(seconds: f64) -> Self {
        Self((seconds.max(1.0) * STEPS_PER_SECOND as f64) as u128)
    }

    /// An error says why the search must be left out.
    pub fn check_searches(self, workload: &Workload<u64>) -> Result<(), String> {
        if !workload.parts.iter().flatten().all(|&[a, b, c, _]| search::is_within_limit([a, b, c]))
        {
            return Err(search::LIMIT.into());
        }
        self.check(workload, steps_to_search)
    }

    /// An error says why the lists must be left out.
    pub fn check_lists(self, workload: &Workload<u64>) -> Result<(), String> {
        if workload.parts.iter().flatten().any(|query| amounts(query) > MOST_LISTED) {
            return Err("a list has at most 100,000,000 amounts".into());
        }
        self.check(workload, steps_to_list)
    }

    /// There must be time for one pass, since a part of one would leave some triples out.
    fn check(self, workload: &Workload<u64>, cost: Cost) -> Result<(), String> {
        let steps = passes(workload).map(|pass| pass.iter().map(cost).sum()).max().unwrap_or(0);
        if steps > self.0 {
            return Err(format!("it needs --seconds {}", steps.div_ceil(STEPS_PER_SECOND)));
        }
        Ok(())
    }

    /// As many whole passes as there is time for.
    pub fn cut(self, workload: &Workload<u64>, cost: Cost) -> Vec<Query<u64>> {
        let mut total = 0;
        let fits = |pass: &&[Query<u64>]| {
            total += pass.iter().map(cost).sum::<u128>();
            total <= self.0
        };
        passes(workload).take_while(fits).flatten().copied().collect()
    }
}

/// The steps of one query.
pub type Cost = fn(&Query<u64>) -> u128;

fn passes(workload: &Workload<u64>) -> impl Iterator<Item = &[Query<u64>]> {
    workload.parts.iter().flat_map(|part| part.chunks(workload.pass))
}

pub fn steps_to_list(query: &Query<u64>) -> u128 {
    amounts(query) / AMOUNTS_IN_A_STEP
}

fn amounts(&[a, b, c, _]: &Query<u64>) -> u128 {
    arithmetic::solve(a, b, c).map_or(0, |solution| solution.len())
}

/// Every second state has A or B empty, and those are the amounts of two lists. A search also clears
/// its memory, about 16 bytes in the time of a step.
pub fn steps_to_search(&[a, b, c, amount]: &Query<u64>) -> u128 {
    let with_an_empty_jug = amounts(&[a, b, c, amount]) + amounts(&[b, a, c, amount]);
    2 * with_an_empty_jug + bfs::memory_needed(a, b, c) as u128 / 16
}
