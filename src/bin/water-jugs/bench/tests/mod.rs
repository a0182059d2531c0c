//! Checks the figures, with given samples, given solvers and a given clock.

mod contests;
mod machine;
mod reports;
mod runs;
mod samples;
mod workloads;

use super::{report::Report, solvers::Query, statistics::Sample, workloads::Workload};

fn samples(times: &[f64]) -> Vec<Sample> {
    times.iter().map(|&nanoseconds| Sample { nanoseconds, is_inflated: false }).collect()
}

fn workload<T>(name: &'static str, parts: Vec<Vec<Query<T>>>) -> Workload<T> {
    Workload { name, about: "some jugs", parts, pass: 1 }
}

/// The summary, the text of `--all` and the JSON.
fn printed(report: &Report) -> [String; 3] {
    [Report::write_summary, Report::write_all, Report::write_json].map(|write| {
        let mut bytes = Vec::new();
        write(report, &mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    })
}
