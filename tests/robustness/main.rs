//! Quick seeded versions of the fuzzers in `tests/fuzz`.

#![allow(dead_code, reason = "the command uses the rest of its modules")]

#[path = "../common/mod.rs"]
mod common;
mod properties;

use common::Seeded;
use properties::command::*;

fn jumble(seeded: &mut Seeded, pieces: &[&str], between: &str) -> String {
    (0..seeded.between(0, 12)).map(|_| seeded.pick(pieces)).collect::<Vec<_>>().join(between)
}

#[test]
fn any_input_is_read_or_refused() {
    let lines = ["8 9 10\n", "2,5,10", "A,B,C\n", "n,C,A,B\n", "x,1,2,3", "Title", "|-|-|\n"];
    let letters = "\n\r\"#,;\t |\\07.-\u{feff}\u{a0}５𝟓é\0".split_inclusive(|_| true);
    let pieces = Vec::from_iter(letters.chain(lines));
    let mut seeded = Seeded(10);
    for _ in 0..20_000 {
        let text = jumble(&mut seeded, &pieces, "");
        let mut bytes = match seeded.between(0, 3) {
            0 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.into_bytes(),
        };
        if seeded.between(0, 3) == 0 {
            bytes.insert(
                seeded.between(0, bytes.len() as u64) as usize,
                seeded.between(0, 255) as u8,
            );
        }
        properties::reading_does_not_depend_on_how_the_bytes_arrive(&bytes);
    }
}

#[test]
fn one_slip_in_a_puzzle_never_makes_its_line_vanish_in_silence() {
    for puzzle in ["8 9 10", "8,9,10", "80;90;100"] {
        for place in 0..puzzle.len() {
            // A `#` and a space in front make a plain comment.
            for slip in (' '..='~').filter(|&slip| (slip, place) != ('#', 0)) {
                for rest in [&puzzle[place..], &puzzle[place + 1..]] {
                    let line = format!("{}{slip}{rest}", &puzzle[..place]);
                    for text in [format!("{line}\n2 5 10\n"), format!("2 5 10\n{line}\n")] {
                        let (rows, refusal) = properties::read(text.as_bytes(), 99, None);
                        assert!(refusal.is_some() || rows.len() == 2, "{text:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn any_arguments_are_understood_or_refused() {
    let odd = ["3 5 8", "0", "-1", "-", "--", "--to=_,4,_", ",", "1e9", "--é=", "\n", ""];
    let options = help::HELP.split_whitespace().filter(|word| word.starts_with("--"));
    let names = ["plan", "riddle", "find", "draw", "bench", "bfs"];
    let pieces = Vec::from_iter(options.chain(names).chain(odd).chain(odd));
    let mut seeded = Seeded(11);
    for _ in 0..20_000 {
        properties::arguments_give_a_valid_command_or_a_message(
            jumble(&mut seeded, &pieces, " ").as_bytes(),
        );
    }
}

#[test]
fn any_capacities_are_solved_consistently() {
    let mut seeded = Seeded(12);
    for _ in 0..20_000 {
        let bytes = [(); 36].map(|()| seeded.between(0, 255) as u8);
        properties::a_solution_agrees_with_itself_and_with_the_search(&bytes);
    }
}
