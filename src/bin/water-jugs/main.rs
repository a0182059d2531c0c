//! The `water-jugs` command. `help.rs` is its manual.

#![forbid(unsafe_code)]

mod answer;
mod args;
mod bench;
mod draw;
mod failure;
mod find;
mod goal;
mod help;
mod hint;
mod input;
mod number;
mod plan;
mod riddle;
mod search;
mod source;
mod steps;

use std::{
    env,
    io::{self, BufWriter, IsTerminal, Write},
    process::ExitCode,
    time::Instant,
};

use args::Command;
use failure::Failure;

fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let outcome = run(&mut out);
    // What was answered before a failure is written before the failure is reported.
    match failure::graver(out.flush().map_err(Failure::from), outcome) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(out: &mut impl Write) -> Result<(), Failure> {
    match args::parse(env::args_os().skip(1))? {
        Command::Help => Ok(out.write_all(help::HELP.as_bytes())?),
        Command::Version => Ok(writeln!(out, "water-jugs {}", env!("CARGO_PKG_VERSION"))?),
        Command::Answer { source, query } => {
            source.for_each(out, |capacities, out| answer::answer(capacities, query, out))
        }
        Command::Plan { source, goal, form } => {
            source.for_each(out, |capacities, out| plan::run(capacities, &goal, form, out))
        }
        Command::Riddle { source, jug, form } => {
            source.for_each(out, |row, out| riddle::run(row, jug, form, out))
        }
        Command::Find { doses, largest, top, form } => find::run(&doses, largest, top, form, out),
        Command::Draw { capacities, goal } => draw::run(capacities, goal, out),
        Command::Bench(options) => bench::run(options, Instant::now(), show_progress, out),
    }
}

fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        // Progress that cannot be shown is no reason to lose the results.
        let _ = write!(io::stderr(), "\r{text:40}\r");
    }
}
