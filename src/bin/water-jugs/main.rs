//! The `water-jugs` command. `help.txt` is its manual.

#![forbid(unsafe_code)]

mod answer;
mod args;
mod bench;
#[path = "../../contest/mod.rs"]
mod contest;
mod draw;
mod failure;
mod goal;
mod hint;
mod input;
mod number;
mod plan;
mod search;
mod source;

use std::{
    env,
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use args::Command;
use failure::Failure;

fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let outcome = run(&mut out);
    // What was answered before a failure is written before the failure is reported.
    match out.flush().map_err(Failure::from).and(outcome) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(out: &mut impl Write) -> Result<(), Failure> {
    match args::parse(env::args_os().skip(1))? {
        Command::Help => Ok(out.write_all(include_bytes!("help.txt"))?),
        Command::Version => Ok(writeln!(out, "water-jugs {}", env!("CARGO_PKG_VERSION"))?),
        Command::Answer { source, query } => {
            source.for_each(out, |capacities, out| answer::answer(capacities, query, out))
        }
        Command::Plan { capacities, goal, count, json } => {
            plan::run(capacities, &goal, count, json, out)
        }
        Command::Draw { capacities, goal } => draw::run(capacities, goal, out),
        Command::Bench { source, seconds, json } => bench::run(source, seconds, json, out),
    }
}
