//! What must hold for any bytes at all. The seeded tests and the fuzzers both check these.

#[path = "../../src/bin/water-jugs"]
pub mod command {
    pub mod args;
    pub mod failure;
    pub mod goal;
    pub mod help;
    pub mod hint;
    pub mod input;
    pub mod number;
    pub mod source;
    pub mod steps;
}

use std::ffi::OsString;

use crate::{
    args,
    input::{Columns, Lines, Refusal, Sheet},
    number::Fields,
    source::Source::Numbers,
};

type Rows = Vec<(u64, [u64; 3])>;

pub fn read(bytes: &[u8], chunk_size: usize, columns: Option<&str>) -> (Rows, Option<Refusal>) {
    let mut sheet = Sheet::new(Fields::Jugs, columns.map(|text| Columns::parse(text).unwrap()));
    let (mut chunks, mut lines) = (bytes.chunks(chunk_size).chain([&[][..]]), Lines::default());
    let refusal = chunks.try_for_each(|chunk| lines.feed(chunk, &mut sheet)).err();
    (sheet.rows, refusal)
}

pub fn reading_does_not_depend_on_how_the_bytes_arrive(bytes: &[u8]) {
    for columns in [None, Some("2,4,1"), Some("n,c,a")] {
        let whole = read(bytes, usize::MAX, columns);
        assert_eq!(whole, read(bytes, 1 + bytes.len() % 3, columns), "{bytes:?}");
        let (rows, refusal) = whole;
        assert!(rows.is_sorted_by_key(|(line, _)| line), "{bytes:?}");
        assert!(rows.iter().all(|(_, capacities)| !capacities.contains(&0)), "{bytes:?}");
        refusal.inspect(|(_, message)| assert_is_one_short_line(message));
    }
}

/// Spaces separate the arguments.
pub fn arguments_give_a_valid_command_or_a_message(bytes: &[u8]) {
    use args::Command::*;
    match args::parse(String::from_utf8_lossy(bytes).split(' ').map(OsString::from)) {
        Ok(
            Plan { source: Numbers(capacities), .. }
            | Draw { capacities, .. }
            | Answer { source: Numbers(capacities), .. },
        ) => {
            assert!(!capacities.contains(&0), "{bytes:?}");
        }
        Ok(Bench(args::BenchOptions { seconds, .. })) => {
            assert!((0.0..=3600.0).contains(&seconds), "{bytes:?}")
        }
        Ok(_) => {}
        Err(message) => assert_is_one_short_line(&message),
    }
}

fn assert_is_one_short_line(message: &str) {
    assert!(
        (10..600).contains(&message.len()) && !message.contains(char::is_control),
        "{message:?}"
    );
}

/// Each nine bytes are a number and a shift, so that every magnitude comes up.
pub fn a_solution_agrees_with_itself_and_with_the_search(bytes: &[u8]) {
    let mut numbers = bytes
        .chunks_exact(9)
        .map(|bytes| u64::from_le_bytes(bytes[1..].try_into().unwrap()) >> (bytes[0] % 64));
    let [a, b, overlap, wanted] = [(); 4].map(|()| numbers.next().unwrap_or(1));
    let c = a.wrapping_add(b).wrapping_sub(overlap);
    let Ok(solution) = water_jugs::solve(a, b, c) else {
        return assert!([a, b, c].contains(&0));
    };
    let case = (a, b, c, wanted);
    let nearest = solution.nearest(wanted);
    assert!(
        solution.contains(nearest) && solution.contains(wanted) == (nearest == wanted),
        "{case:?}"
    );
    let by_search = std::iter::successors(Some(solution.first()), |amount| {
        solution.at_least(amount.checked_add(1)?)
    });
    assert!(solution.iter().take(50).eq(by_search.take(50)), "{case:?}");
    assert_eq!(solution.iter().rev().take(50).count() as u128, solution.len().min(50), "{case:?}");
    let pours = water_jugs::pours(a, b, c, nearest).unwrap().unwrap();
    if let Ok(plan) = water_jugs::plan(a, b, c, nearest, &mut [0; 20_000]) {
        assert!(pours.eq(plan.unwrap()), "{case:?}");
    } else {
        assert_eq!(
            pours.last().map_or([0, 0, c], |step| step.state),
            [0, c - nearest, nearest],
            "{case:?}"
        );
    }
    if let Ok(reached) = water_jugs::bfs::solve(a, b, c, &mut [0; 20_000]) {
        assert!(solution.iter().rev().eq(reached.iter().rev()), "{case:?}");
    }
}
