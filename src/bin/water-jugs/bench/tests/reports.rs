//! What is printed for given samples.

use super::{printed, samples, workload};
use crate::bench::report::{Report, Row};
use crate::bench::solvers::Task::{self, List, Nearest, OneAmount, Pours};

fn row(name: &'static str, solver: &'static str, task: Task, parts: &[&[f64]]) -> Row {
    let mut row = Row::new(&workload::<u8>(name, Vec::new()), solver, task);
    row.parts = parts.iter().copied().map(samples).collect();
    row.matched = usize::from(solver != "bfs");
    row
}

fn report() -> Report {
    let mut report = Report::default();
    report.rounds = 3;
    report.rows = vec![
        row("random", "table", OneAmount, &[&[11.0, 10.0, 9.0]]),
        row("random", "table", Nearest, &[&[10.0, 20.0, 30.0]]),
        row("random", "table", List, &[&[100.0, 400.0, 700.0]]),
        row("random", "bfs", OneAmount, &[&[150.0]]),
        row("random", "bfs", Nearest, &[&[200.0]]),
        row("random", "bfs", List, &[&[300.0]]),
        row("random", "bfs", Pours, &[&[400.0, 800.0, 1200.0]]),
        row("worst", "table", List, &[&[30.0], &[40.0], &[20.0]]),
        row("worst", "bfs", List, &[&[250_000.0], &[900.0], &[1_000.0]]),
        row("huge", "solve", Nearest, &[&[70.0]]),
    ];
    report.leave_out("huge", "bfs", "it is too slow".into());
    report
}

#[test]
fn the_summary_has_each_task_in_its_column_with_the_slowest_part_and_the_ratio_to_bfs() {
    let [summary, ..] = printed(&report());
    let expected = "
                    one amount         nearest            list           pours
random: some jugs
  table           10.0   15.0×    20.0  ~10.0×   400.0   noisy
  bfs            150.0    1.0×   200.0    1.0×   300.0    1.0×   800.0    1.0×
worst: some jugs
  table                                           40.0   6250×
  bfs                                            2.5e5    1.0×
huge: some jugs
  solve                           70.0
  no bfs: it is too slow

";
    assert!(summary.contains(expected), "{summary}");
    assert!(summary.contains("\n3 interleaved rounds"), "{summary}");
}

#[test]
fn all_adds_the_spread_and_a_bar_as_long_as_the_median() {
    let [_, all, _] = printed(&report());
    let expected = "
random: some jugs
  table, one amount             10.0    ±1.0      15.0×  █
  bfs, one amount              150.0    ±0.0       1.0×  █████
  table, nearest                20.0   ±10.0     ~10.0×  █
  bfs, nearest                 200.0    ±0.0       1.0×  ██████
  table, list                  400.0  ±300.0  too noisy  ███████████
  bfs, list                    300.0    ±0.0       1.0×  █████████
  bfs, pours                   800.0  ±400.0       1.0×  ██████████████████████

";
    assert!(all.contains(expected) && all.contains("  no bfs: it is too slow\n"), "{all}");
}

#[test]
fn the_json_has_the_same_figures() {
    let [.., json] = printed(&report());
    for expected in [
        r#""rounds":3,"left_out":[{"workload":"huge","name":"bfs","reason":"it is too slow"}]"#,
        r#""median_ns":10.00,"spread_ns":1.00,"ratio_to_bfs":15.00,"task":"one amount","too_noisy":false"#,
        r#""median_ns":400.00,"spread_ns":300.00,"ratio_to_bfs":0.75,"task":"list","too_noisy":true"#,
        r#""worst","solver":"table","median_ns":40.00,"spread_ns":0.00,"ratio_to_bfs":6250.00,"#,
        r#""huge","solver":"solve","median_ns":70.00,"spread_ns":0.00,"ratio_to_bfs":null,"#,
    ] {
        assert!(json.contains(expected), "{expected} is not in {json}");
    }
}

#[test]
fn a_time_of_nothing_on_either_side_gives_no_ratio() {
    for [table, search] in [[0.0, 150.0], [10.0, 0.0]] {
        let mut report = Report::default();
        report.rows =
            vec![row("one", "table", List, &[&[table]]), row("one", "bfs", List, &[&[search]])];
        let [summary, _, json] = printed(&report);
        assert!(summary.lines().nth(3).unwrap().ends_with(" noisy"), "{summary}");
        assert!(json.contains(r#""ratio_to_bfs":null,"task":"list","too_noisy":true},"#), "{json}");
    }
}

#[test]
fn only_answers_that_were_compared_are_said_to_have_matched() {
    let claims_a_match = |change: fn(&mut Vec<Row>)| {
        let mut report = report();
        change(&mut report.rows);
        printed(&report)[0].contains("all matched bfs")
    };
    assert!(claims_a_match(|rows| rows[9].matched = 0), "no search ran beside that row");
    assert!(!claims_a_match(|rows| rows[1].matched = 0));
    assert!(!claims_a_match(|rows| rows.retain(|row| row.solver != "bfs")));
}
