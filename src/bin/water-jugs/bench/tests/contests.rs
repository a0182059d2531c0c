//! What is checked, what is timed, and what is left out.

use std::{cell::RefCell, rc::Rc};

use super::{machine::Machine, printed, samples, workload};
use crate::bench::contest::{Contest, enter_large, enter_small};
use crate::bench::report::{Report, Row};
use crate::bench::solvers::{Arithmetic, Bfs, Query, Solve, Solver, Task};
use crate::bench::{
    effort, effort::Allowance, own, rounds::Rounds, workloads, workloads::Workload,
};

/// On its machine, 75 queries fill a slice.
fn rounds(report: Report) -> Rounds<Machine> {
    Rounds::new(Machine::quiet(|_| 2_000), report)
}

/// Notes each task that it is given. On the jugs `1 300 300`, it gets one task wrong.
#[derive(Clone, Default)]
struct Witness {
    asked: Rc<RefCell<Vec<Task>>>,
    wrong_at: Option<Task>,
    /// The amount that it gets wrong in a list.
    misplaced: u64,
}

impl Witness {
    fn errs(&self, task: Task, [a, ..]: Query<u64>) -> bool {
        self.asked.borrow_mut().push(task);
        self.wrong_at == Some(task) && a == 1
    }

    fn enter(&self) -> Result<Rounds<Machine>, String> {
        self.enter_for(&workload("two", vec![vec![[8, 9, 10, 2]], vec![[1, 300, 300, 7]]]))
    }

    fn enter_for(&self, workload: &Workload<u64>) -> Result<Rounds<Machine>, String> {
        let (referee, mut rounds) = (Some(Bfs(vec![0; 4_096])), rounds(Report::default()));
        let mut contest =
            Contest { workload, tasks: Task::ALL.into(), referee, rounds: &mut rounds };
        contest.enter(|| Ok(self.clone()))?;
        Ok(rounds)
    }
}

impl Solver<u64> for Witness {
    const NAME: &str = "witness";
    const COUNTS_POURS: bool = true;

    fn contains(&mut self, query: Query<u64>) -> bool {
        Arithmetic.contains(query) != self.errs(Task::OneAmount, query)
    }

    fn nearest(&mut self, query: Query<u64>) -> u64 {
        Arithmetic.nearest(query) + u64::from(self.errs(Task::Nearest, query))
    }

    fn list(&mut self, query: Query<u64>, mut take: impl FnMut(u64)) {
        let errs = self.errs(Task::List, query);
        Arithmetic.list(query, |amount| take(amount + u64::from(errs && amount == self.misplaced)));
    }

    fn count_pours(&mut self, query: Query<u64>) -> Option<usize> {
        Some(Arithmetic.count_pours(query)? + usize::from(self.errs(Task::Pours, query)))
    }
}

#[test]
fn each_row_times_its_own_task() {
    let witness = Witness::default();
    let mut rounds = witness.enter().unwrap();
    witness.asked.take();
    rounds.take_one();
    let mut asked = witness.asked.take();
    asked.dedup();
    assert_eq!(asked, Task::ALL);
    assert_eq!(Vec::from_iter(rounds.report.rows.iter().map(|row| row.task)), Task::ALL);
    for row in rounds.report.rows {
        assert_eq!((Vec::from_iter(row.parts.iter().map(Vec::len)), row.matched), (vec![1, 1], 2));
    }
}

#[test]
fn each_sample_of_a_row_has_whole_passes() {
    let witness = Witness::default();
    let workload = Workload { pass: 67, ..workload("yours", vec![vec![[8, 9, 10, 2]; 3 * 67]]) };
    let mut rounds = witness.enter_for(&workload).unwrap();
    witness.asked.take();
    rounds.take_one();
    assert_eq!(witness.asked.take().len(), Task::ALL.len() * 2 * 67, "one pass is untimed");
}

#[test]
fn only_the_solver_named_solve_reads_the_table() {
    let solvers = [
        (<Solve as Solver>::NAME, Solve::SOLVE),
        (<Arithmetic as Solver>::NAME, Arithmetic::SOLVE),
    ];
    let found = solvers.map(|(name, solve)| (name, solve(1, 1, 1).unwrap().is_from_table()));
    assert_eq!(found, [("solve", water_jugs::MAX_CAPACITY > 0), ("arithmetic", false)]);
}

#[test]
fn a_wrong_answer_to_any_task_stops_the_run() {
    for task in Task::ALL {
        // The list has 301 amounts, so its first 45 are overwritten before it ends.
        for misplaced in [0, 1, 7, 20, 300] {
            let outcome = Witness { wrong_at: Some(task), misplaced, ..Witness::default() }.enter();
            assert_eq!(outcome.err().unwrap(), "witness and bfs disagree on 1 300 300");
        }
    }
}

#[test]
fn the_referee_counts_only_states_whose_first_jug_is_empty() {
    assert_eq!(Bfs::default().nearest([8u8, 9, 10, 0]), 1);
}

#[test]
fn the_search_stops_at_its_amount_in_every_task_but_a_list() {
    // The memory has a byte set for each state that was met. The sixth is the first with 199 in C.
    let states_met = |task: Task| {
        let mut search = Bfs::default();
        task.perform(&mut search, [1u8, 200, 200, 199], &mut [0; 256]);
        search.0.iter().filter(|&&slot| slot != 0).count()
    };
    let [one_amount, nearest, list, pours] = Task::ALL.map(states_met);
    assert!([one_amount, nearest, pours].iter().all(|&states| states <= 6));
    assert_eq!(list, 401);
}

/// Each solver, with how many tasks it has and how many of its answers to each were checked.
fn entrants(report: &Report) -> Vec<(&str, usize, usize)> {
    let solvers = report.rows.chunk_by(|left, right| left.solver == right.solver);
    let entrant = |rows: &[Row]| {
        assert!(rows.iter().all(|row| row.matched == rows[0].matched));
        (rows[0].solver, rows.len(), rows[0].matched)
    };
    solvers.map(entrant).collect()
}

#[test]
fn the_search_checks_every_answer_of_every_solver() {
    for workload in workloads::small(400) {
        let (mut rounds, queries) = (rounds(Report::default()), workload.parts.concat());
        enter_small(&workload, &mut rounds).unwrap();
        let (all, most) = (queries.len(), queries.into_iter().flatten().max().unwrap());
        let table = (most <= water_jugs::MAX_CAPACITY).then_some(("table", 3, all));
        let others =
            [("small folds", 3, all), ("solve", 3, all), ("arithmetic", 4, all), ("bfs", 4, 0)];
        assert_eq!(entrants(&rounds.report), Vec::from_iter(table.into_iter().chain(others)));
    }
}

/// Allows one second. It gives every row a sample, so that the report can be printed.
fn past_the_table(triples: &[[u64; 3]]) -> Report {
    let mut report = Report::default();
    let (_, large) = own::workloads(200, triples.into(), &mut report);
    let mut rounds = rounds(report);
    enter_large(&large[0], 1.0, &mut rounds).unwrap();
    rounds.report.rows.iter_mut().for_each(|row| row.parts.fill(samples(&[1.0])));
    rounds.report
}

#[test]
fn where_time_is_short_every_triple_is_still_timed_and_the_report_says_what_is_not() {
    let report = past_the_table(&[[300, 500, 800], [200_000, 199_999, 399_999]]);
    assert_eq!(entrants(&report), [("solve", 3, 4), ("arithmetic", 4, 4), ("bfs", 4, 0)]);
    let [summary, _, json] = printed(&report);
    assert!(summary.contains("  no other amounts: there is time for only 2 with each triple\n"));
    assert!(json.contains(r#""name":"other amounts","reason":"there is time for only 2 "#));
}

#[test]
fn few_amounts_are_reported_only_where_the_time_made_them_fewer_than_64() {
    let is_reported = |triples: &[_]| printed(&past_the_table(triples))[0].contains("  no ");
    assert!(is_reported(&[[1, 18_400, 18_400]]), "there is time for 63");
    assert!(!is_reported(&[[1, 18_350, 18_350]]), "there is time for 64");
    assert!(!is_reported(&[[300, 500, 800]; 10]), "there are only 20");
}

#[test]
fn a_search_is_left_out_unless_there_is_time_for_every_triple() {
    let report = past_the_table(&[[200_000, 199_999, 399_999]; 4]);
    assert_eq!(entrants(&report), [("solve", 3, 0), ("arithmetic", 4, 0)]);
    let [summary, ..] = printed(&report);
    assert!(summary.contains("  no bfs: it needs --seconds 2\n"), "{summary}");
    assert!(
        summary.contains("there is time for only 12 with each"),
        "lists set the pace: {summary}"
    );

    let report = past_the_table(&[[1, 6_000_000, 6_000_000]; 2]);
    assert_eq!(entrants(&report), [("solve", 2, 0), ("arithmetic", 3, 0)]);
    let [summary, ..] = printed(&report);
    assert!(summary.contains("  no list: it needs --seconds 2\n\n"), "{summary}");
}

#[test]
fn an_allowance_ends_at_an_exact_step() {
    let of_amounts =
        |amounts: u64| workload("one", vec![vec![[1, amounts - 1, amounts - 1, 0]; 2]]);
    let second = Allowance::of_seconds(0.0);
    assert_eq!(second.check_lists(&of_amounts(10_000_000)), Ok(()));
    assert_eq!(second.cut(&of_amounts(10_000_000), effort::steps_to_list).len(), 1);
    assert_eq!(second.check_lists(&of_amounts(10_000_004)).unwrap_err(), "it needs --seconds 2");

    let minute = Allowance::of_seconds(60.0);
    assert_eq!(minute.check_lists(&of_amounts(100_000_000)), Ok(()));
    assert!(minute.check_lists(&of_amounts(100_000_001)).unwrap_err().contains("at most"));
    let refusal = minute.check_searches(&of_amounts(10_000_002)).unwrap_err();
    assert!(refusal.contains("at most"), "{refusal}");
}
