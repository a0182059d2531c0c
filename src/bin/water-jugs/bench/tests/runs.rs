//! Whole runs, from the arguments to what is printed, on a machine whose time is made up.

use std::{env, ffi::OsString, fs, process};

use water_jugs::MAX_CAPACITY;

use super::machine::Machine;
use crate::args::{self, Command};
use crate::bench::{self, clock::Clock};

struct Run {
    printed: String,
    progress: Vec<String>,
}

impl Run {
    fn of(args: &str, machine: &Machine) -> Self {
        Self::with(args.split(' ').map(OsString::from), machine)
    }

    /// `name` keeps the files of tests that run at once apart.
    fn of_file(name: &str, text: &str, machine: &Machine) -> Self {
        let path = env::temp_dir().join(format!("water-jugs-{}-{name}", process::id()));
        fs::write(&path, text).unwrap();
        let run = Self::with([path.clone().into(), "--seconds=0".into(), "--json".into()], machine);
        fs::remove_file(path).unwrap();
        run
    }

    fn with(args: impl IntoIterator<Item = OsString>, machine: &Machine) -> Self {
        let args = ["bench".into()].into_iter().chain(args);
        let Ok(Command::Bench(options)) = args::parse(args) else { panic!("bad arguments") };
        let (mut printed, mut progress) = (Vec::new(), Vec::new());
        bench::run(options, machine.clone(), |text| progress.push(text.into()), &mut printed)
            .unwrap();
        Self { printed: String::from_utf8(printed).unwrap(), progress }
    }

    /// The values of a key in the JSON, in order, with each repeat left out.
    fn values(&self, key: &str) -> Vec<&str> {
        let key = format!("\"{key}\":");
        let rests = self.printed.split(&key).skip(1);
        let mut values = Vec::from_iter(rests.filter_map(|rest| rest.split([',', '}']).next()));
        values.dedup();
        values
    }
}

#[test]
fn each_figure_is_the_time_of_one_query() {
    let run = Run::of("8 9 10 --seconds 0 --json", &Machine::quiet(|_| 1_100));
    assert_eq!(run.values("median_ns"), ["1100.00"]);
    assert_eq!(run.values("spread_ns"), ["0.00"]);
    assert_eq!(run.values("ratio_to_bfs"), ["1.00"]);
    assert_eq!(run.values("too_noisy"), ["false"]);
}

#[test]
fn only_pours_are_timed_to_amounts_that_can_all_be_reached() {
    let machine = Machine::quiet(|[.., amount]| match amount {
        1 | 2 | 8 | 9 | 10 => 1_000,
        _ => 9_000,
    });
    let run = Run::of("8 9 10 --seconds 0 --json", &machine);
    let rows = Vec::from_iter(run.printed.split('{').filter(|row| row.contains("median_ns")));
    let is_pours = |row: &&&str| row.contains(r#""task":"pours""#);
    assert_eq!(rows.iter().filter(is_pours).count(), 2);
    for row in &rows {
        assert_eq!(row.contains(r#""median_ns":1000.00"#), is_pours(&row), "{row}");
    }
}

#[test]
fn a_run_has_nine_rounds_and_then_more_until_its_seconds_are_up() {
    let cost = |_| 10_000;
    assert_eq!(Run::of("8 9 10 --seconds 0 --json", &Machine::quiet(cost)).values("rounds"), ["9"]);

    // Time that has passed before the run is not counted.
    let machine = Machine::quiet(cost);
    let start = machine.read(&[[1u8; 4]; 100_000]);
    let run = Run::of("8 9 10 --seconds 2 --json", &machine);
    let seconds = (machine.now() - start).as_secs_f64();
    let rounds: usize = run.values("rounds")[0].parse().unwrap();
    assert!((2.0..2.0 + seconds / rounds as f64).contains(&seconds), "{rounds} in {seconds} s");

    let mut progress = run.progress;
    assert_eq!(progress.len(), rounds + 1);
    progress.dedup();
    assert_eq!(progress, ["measuring: 0 of 2 s", "measuring: 1 of 2 s", "measuring: 2 of 2 s", ""]);
}

#[test]
fn a_long_file_gives_the_same_figures_on_a_busy_machine_and_in_any_order() {
    // A pass takes several turns, and its rare slow triples are a tenth of its time.
    let cost = |[a, ..]: [u64; 4]| if a == 20 { 109_000 } else { 9_000 };
    let line = |at| format!("{} {} 20\n", if at < 10 { 20 } else { at % 19 + 1 }, at % 17 + 1);
    let forwards = String::from_iter((0..1_000).map(line));
    let backwards = String::from_iter((0..1_000).rev().map(line));
    for (machine, text) in [
        (Machine::quiet(cost), &forwards),
        (Machine::busy(cost), &forwards),
        (Machine::busy(cost), &backwards),
    ] {
        let run = Run::of_file("long", text, &machine);
        assert_eq!(run.values("median_ns"), ["10000.00"]);
        assert_eq!(run.values("too_noisy"), ["false"]);
    }
}

#[test]
fn a_query_that_outlasts_a_turn_makes_its_ratios_noisy_only_on_a_busy_machine() {
    let cost = |_| 6_000_000;
    let quiet = Run::of("300 500 800 --seconds 0 --json", &Machine::quiet(cost));
    assert_eq!(
        (quiet.values("median_ns"), quiet.values("too_noisy")),
        (vec!["6000000.00"], vec!["false"])
    );

    // Every sample is inflated alike, so the spread shows nothing. The last rows are the search's own.
    let busy = Run::of("300 500 800 --seconds 0 --json", &Machine::busy(cost));
    assert_eq!(
        (busy.values("median_ns"), busy.values("spread_ns")),
        (vec!["30000000.00"], vec!["0.00"])
    );
    assert_eq!(busy.values("too_noisy"), ["true", "false"]);
}

#[test]
fn a_clock_that_steps_back_changes_neither_the_figures_nor_the_length_of_a_run() {
    let (cost, args) = (|_| 10_000, "8 9 10 --seconds 0.1 --json");
    let steady = Machine::quiet(cost);
    Run::of(args, &steady);
    // The first looks size the samples, and the last ones end a sample and a round.
    let looks = steady.looks.get();
    for look in (1..5).chain(looks - 4..looks) {
        let machine = Machine::quiet(cost).stepping_back_at(look);
        assert_eq!(Run::of(args, &machine).values("median_ns"), ["10000.00"], "{look}");
        assert!(machine.own.get() < 2 * steady.own.get(), "{look}");
    }
}

#[test]
fn a_clock_that_is_too_coarse_gives_no_ratio() {
    let machine = Machine::quiet(|_| 5).with_ticks(4_000_000);
    let json = Run::of("8 9 10 --seconds 0 --json", &machine);
    assert_eq!(json.values("median_ns"), ["0.00"]);
    assert_eq!(
        (json.values("ratio_to_bfs"), json.values("too_noisy")),
        (vec!["null"], vec!["true"])
    );
}

#[test]
fn the_options_choose_the_workloads_and_the_form() {
    let printed = |args| Run::of(args, &Machine::quiet(|_| 100_000)).printed;
    let [summary, all, json] =
        ["--seconds 0", "--seconds 0 --all", "--seconds 0 --json"].map(printed);
    assert!(summary.starts_with("Median ns") && !summary.contains("Fibonacci"), "{summary}");
    assert!(summary.contains("\nrandom: ") && summary.contains("\nworst: "), "{summary}");
    assert!(all.starts_with("ns for each query") && all.contains("\nFibonacci: "), "{all}");
    assert!(json.starts_with(&format!(r#"{{"max_capacity":{MAX_CAPACITY},"#)), "{json}");
    assert!(json.contains(r#""workload":"Fibonacci""#), "{json}");
}
