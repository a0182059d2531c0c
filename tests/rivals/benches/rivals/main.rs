//! Times every solver at every task, and prints the figures. `--quick` takes fewer rounds.

mod report;

use std::{env, hint::black_box, time::Instant};

use water_jugs_rivals::{
    Visitor,
    batch::for_each_query,
    clock::{Clock, nanoseconds_each},
    for_each_solver,
    solvers::{Query, Solver, Task},
    verify,
    workloads::{self, Workload},
};

/// Every round has a batch of its own, so the flat table cannot keep the answers in a cache.
const ROUNDS: usize = 100;
const QUICK_ROUNDS: usize = 12;
const BATCH: usize = 1 << 14;
/// For each hard triple. Only its amount changes from one query to the next.
const HARD_BATCH: usize = 1 << 8;

/// Nanoseconds for each query.
#[derive(Clone, Copy)]
struct Times {
    random: f64,
    worst: f64,
    chained: f64,
}

struct Row {
    name: &'static str,
    /// By task.
    times: [Option<Times>; 4],
}

/// Nanoseconds for each query.
fn time(queries: &[Query], work: impl FnOnce(&[Query])) -> f64 {
    nanoseconds_each(Instant::now().time(queries, work), queries.len())
}

/// As `for_each_query`, but with the solver behind a call.
fn behind_a_call<S: Solver>(task: Task, solver: &mut S, queries: &[Query]) {
    #[inline(never)]
    fn call<S: Solver, const TASK: usize>(solver: &mut S, query: Query, list: &mut [u8; 256]) {
        black_box(Task::ALL[TASK].perform(solver, query, list));
    }
    let call = [call::<S, 0>, call::<S, 1>, call::<S, 2>, call::<S, 3>][task as usize];
    let list = &mut [0; 256];
    queries.iter().for_each(|&query| call(solver, query, black_box(list)));
}

/// Each query waits for the answer before it, through a mask that changes nothing.
fn in_a_chain(task: Task, solver: &mut impl Solver, queries: &[Query]) {
    let (nothing, list) = (black_box(0), &mut [0; 256]);
    black_box(queries.iter().fold(0, |last, &query| {
        let answer = task.perform(solver, query.map(|litres| litres ^ (last & nothing)), list);
        black_box(&list);
        answer as u8
    }));
}

/// Takes one solver's samples of one task: random, chained, then one for each hard triple.
type Sampler = Box<dyn FnMut(Task, &[Query], &[Vec<Query>]) -> Option<Vec<f64>>>;

struct Entrants(Vec<(&'static str, Sampler)>);

impl Visitor for Entrants {
    fn visit<S: Solver + Default + 'static>(&mut self) {
        let mut solver = S::default();
        let sampler = move |task: Task, random: &[Query], hard: &[Vec<Query>]| {
            if !task.is_done_by::<u8, S>() {
                return None;
            }
            let [warming, inlined, called, chained] =
                [0, 1, 2, 3].map(|part| &random[part * BATCH..][..BATCH]);
            for_each_query(task, &mut solver, &warming[..BATCH / 8]);
            let chained = time(chained, |queries| in_a_chain(task, &mut solver, queries));
            // Inlining helps some solvers and harms others, so each runs both ways and keeps the better.
            let mut both_ways = |inlined, called| {
                let inlined = time(inlined, |queries| for_each_query(task, &mut solver, queries));
                inlined.min(time(called, |queries| behind_a_call(task, &mut solver, queries)))
            };
            let mut samples = vec![both_ways(inlined, called), chained];
            samples.extend(hard.iter().map(|queries| both_ways(queries, queries)));
            Some(samples)
        };
        self.0.push((S::NAME, Box::new(sampler)));
    }
}

/// Round `round` of each part of the workload, as the task asks it.
fn batches(workload: &Workload, task: Task, round: usize) -> Vec<Vec<Query>> {
    let batch = |part: &Vec<Query>| {
        workloads::asked_by(task, part.chunks(part.len() / ROUNDS).nth(round).unwrap())
    };
    workload.parts.iter().map(batch).collect()
}

fn main() {
    let is_quick = env::args().any(|arg| arg == "--quick");
    verify();
    let (random, worst) =
        (workloads::random(ROUNDS * 4 * BATCH), workloads::worst(ROUNDS * HARD_BATCH));
    let mut entrants = Entrants(Vec::new());
    for_each_solver(&mut entrants);

    // Each keeps its best sample, since other work on the machine only ever adds time.
    let mut best = vec![[const { None }; 4]; entrants.0.len()];
    for round in 0..if is_quick { QUICK_ROUNDS } else { ROUNDS } {
        for task in Task::ALL {
            // A later task would find this round's answers in the cache, so each takes another's.
            let round = (round + task as usize * ROUNDS / 4) % ROUNDS;
            let (random, hard) = (batches(&random, task, round), batches(&worst, task, round));
            for ((_, sampler), best) in entrants.0.iter_mut().zip(&mut best) {
                let Some(samples) = sampler(task, &random[0], &hard) else { continue };
                let best: &mut Vec<f64> = best[task as usize].get_or_insert(samples.clone());
                best.iter_mut().zip(samples).for_each(|(best, sample)| *best = best.min(sample));
            }
        }
    }

    let times = |best: Vec<f64>| Times {
        random: best[0],
        chained: best[1],
        worst: best[2..].iter().copied().fold(0.0, f64::max),
    };
    let rows = entrants
        .0
        .iter()
        .zip(best)
        .map(|(&(name, _), best)| Row { name, times: best.map(|best| best.map(times)) });
    report::print(&Vec::from_iter(rows));
}
