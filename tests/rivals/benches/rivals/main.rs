//! Times every solver with Criterion, prints the figures, and draws the README's chart.

mod report;

use std::{fs, hint::black_box, path::PathBuf, time::Duration};

use criterion::{Bencher, Criterion, SamplingMode};
use water_jugs_rivals::{
    Solver, Visitor, for_each_solver, verify,
    workloads::{self, Query},
};

/// Enough that the flat table cannot keep the answers to them all in a cache.
const QUERIES: usize = 1 << 21;
const BATCH: usize = 1 << 10;
/// Criterion times one solver after another, so the whole set is run many times, and each keeps
/// its best sample: other work on the machine only ever adds time.
const ROUNDS: usize = 30;

/// Nanoseconds for each query.
struct Row {
    name: &'static str,
    bytes: usize,
    /// On random triples, then on `199 3 200`.
    throughput: [f64; 2],
    latency: [f64; 2],
}

/// The same solver, behind a call.
#[derive(Default)]
struct Called<S>(S);

impl<S: Solver> Solver for Called<S> {
    const NAME: &str = S::NAME;
    const BYTES: usize = S::BYTES;

    #[inline(never)]
    fn solve(&mut self, query: Query) -> impl Fn(u8) -> bool {
        self.0.solve(query)
    }
}

struct Race {
    criterion: Criterion,
    workloads: [Vec<Query>; 2],
    rows: Vec<Row>,
}

impl Race {
    fn time(criterion: &mut Criterion, id: String, routine: impl FnMut(&mut Bencher)) -> f64 {
        criterion
            .benchmark_group("rivals")
            .sampling_mode(SamplingMode::Flat)
            .bench_function(&id, routine);
        let samples = take_samples();
        let times = samples["times"].as_array().unwrap().iter().map(|time| time.as_f64().unwrap());
        times.fold(f64::MAX, f64::min) / samples["iters"][0].as_f64().unwrap() / BATCH as f64
    }

    fn run<S: Solver>(&mut self) {
        let index = self.rows.iter().position(|row| row.name == S::NAME).unwrap_or_else(|| {
            self.rows.push(Row {
                name: S::NAME,
                bytes: S::BYTES,
                throughput: [f64::MAX; 2],
                latency: [f64::MAX; 2],
            });
            self.rows.len() - 1
        });
        let (row, mut solver) = (&mut self.rows[index], S::default());
        for (column, workload) in ["random", "worst"].into_iter().enumerate() {
            let mut batches = self.workloads[column].chunks(BATCH).cycle();
            let time = Self::time(
                &mut self.criterion,
                format!("{} {workload} throughput", S::NAME),
                |bencher| {
                    bencher.iter(|| independently(&mut solver, batches.next().unwrap()));
                },
            );
            row.throughput[column] = row.throughput[column].min(time);
            let time = Self::time(
                &mut self.criterion,
                format!("{} {workload} latency", S::NAME),
                |bencher| {
                    bencher.iter(|| in_a_chain(&mut solver, batches.next().unwrap()));
                },
            );
            row.latency[column] = row.latency[column].min(time);
        }
    }
}

impl Visitor for Race {
    /// Inlining helps some solvers and harms others, so each runs both ways and keeps the better.
    fn visit<S: Solver>(&mut self) {
        self.run::<S>();
        self.run::<Called<S>>();
    }
}

fn independently(solver: &mut impl Solver, queries: &[Query]) {
    for &query in queries {
        black_box(&solver.solve(query));
    }
}

/// Each query waits for an amount of the one before, through a mask that changes nothing.
fn in_a_chain(solver: &mut impl Solver, queries: &[Query]) -> u8 {
    let nothing = black_box(0);
    queries.iter().fold(0, |last, &query| {
        let query @ [.., amount] = query.map(|litres| litres ^ (last & nothing));
        u8::from(solver.solve(query)(amount))
    })
}

fn results_folder() -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("criterion")
}

/// Criterion renames an id that it has seen before, so a result cannot be found by its name. Each is
/// removed once read, and the one that is there must be the newest.
fn take_samples() -> serde_json::Value {
    let results: Vec<_> = fs::read_dir(results_folder().join("rivals")).unwrap().collect();
    let [Ok(result)] = &results[..] else { panic!("expected one result, but found {results:?}") };
    let samples = fs::read(result.path().join("new/sample.json")).unwrap();
    fs::remove_dir_all(result.path()).unwrap();
    serde_json::from_slice(&samples).unwrap()
}

fn main() {
    verify();
    if results_folder().exists() {
        fs::remove_dir_all(results_folder()).unwrap();
    }
    let small = workloads::small(QUERIES);
    let workloads = ["random", "199 3 200"]
        .map(|wanted| small.iter().find(|(name, _)| *name == wanted).unwrap().1.clone());
    let criterion = Criterion::default()
        .output_directory(&results_folder())
        .warm_up_time(Duration::from_millis(10))
        .measurement_time(Duration::from_millis(25))
        .sample_size(10)
        .nresamples(1_001);
    let mut race = Race { criterion, workloads, rows: Vec::new() };
    for _ in 0..ROUNDS {
        for_each_solver(&mut race);
    }
    report::print(&race.rows);
    let chart = concat!(env!("CARGO_MANIFEST_DIR"), "/../../src/guide/rivals.svg");
    fs::write(chart, report::chart(&race.rows)).unwrap();
    println!("\nRedrew src/guide/rivals.svg.");
}
