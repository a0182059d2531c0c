//! Turns the arguments into a command, or into a message about what is wrong with them.

use std::{ffi::OsString, path::PathBuf};

use crate::number::{self, quoted};

#[derive(Debug)]
pub enum Command {
    Help,
    Version,
    Answer { source: Source, query: Query },
    Plan { capacities: [u64; 3], goal: Goal, json: bool },
    Draw { capacities: [u64; 3], goal: Option<Goal> },
    Bench { seconds: f64, json: bool },
}

#[derive(Debug)]
pub enum Source {
    Capacities([u64; 3]),
    File(PathBuf),
    StandardInput,
}

#[derive(Clone, Copy, Debug)]
pub struct Query {
    pub question: Question,
    /// `None` leaves the choice to the library.
    pub solver: Option<Solver>,
    pub json: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Question {
    List,
    Count,
    Contains(u64),
}

#[derive(Clone, Copy, Debug)]
pub enum Solver {
    Table,
    Bfs,
    Arithmetic,
}

/// The amount wanted in each jug, if any.
pub type Goal = [Option<u64>; 3];

/// Each flag, and whether it takes a value.
const FLAGS: [(&str, bool); 8] = [
    ("--count", false),
    ("--contains", true),
    ("--solver", true),
    ("--to", true),
    ("--seconds", true),
    ("--json", false),
    ("--help", false),
    ("--version", false),
];

pub fn parse(mut args: impl Iterator<Item = OsString>) -> Result<Command, String> {
    let (mut words, mut flags) = (Vec::new(), Flags(Vec::new()));
    while let Some(arg) = args.next() {
        match &*arg.to_string_lossy() {
            "-h" | "--help" => return Ok(Command::Help),
            "-V" | "--version" => return Ok(Command::Version),
            "--" => words.extend(&mut args),
            text if is_flag(text) => flags.add(text, &mut args)?,
            _ => words.push(arg.clone()),
        }
    }
    let command = command(&words, &mut flags)?;
    match flags.0.first() {
        Some((flag, _)) => Err(format!("{flag} does not apply here; see --help")),
        None => Ok(command),
    }
}

/// A negative number is no flag: it gets the message that negative numbers get.
fn is_flag(text: &str) -> bool {
    text.strip_prefix('-').is_some_and(|rest| rest.starts_with(|next: char| !next.is_numeric()))
}

fn command(words: &[OsString], flags: &mut Flags) -> Result<Command, String> {
    let texts: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let texts: Vec<&str> = texts.iter().map(|text| &**text).collect();
    let source = match texts[..] {
        ["plan", a, b, c, ref amount @ ..] if amount.len() <= 1 => {
            let capacities = number::capacities([a, b, c])?;
            let goal =
                goal(amount, flags)?.ok_or("plan needs a goal: an amount X, or --to 0,4,4")?;
            return Ok(Command::Plan { capacities, goal, json: flags.take("--json").is_some() });
        }
        ["draw", a, b, c, ref amount @ ..] if amount.len() <= 1 => {
            return Ok(Command::Draw {
                capacities: number::capacities([a, b, c])?,
                goal: goal(amount, flags)?,
            });
        }
        ["bench"] => {
            let seconds = flags.take("--seconds").map_or(Ok(10.0), |text| seconds(&text))?;
            return Ok(Command::Bench { seconds, json: flags.take("--json").is_some() });
        }
        [name @ ("plan" | "draw"), ..] => {
            return Err(format!("{name} takes three capacities and a goal, as in: {name} 3 5 8 4"));
        }
        [] | ["-"] => Source::StandardInput,
        [_] => Source::File(words[0].clone().into()),
        [a, b, c] => Source::Capacities(number::capacities([a, b, c])?),
        [first, ..] => {
            let hint = hint(first, ["plan", "draw", "bench"]);
            return Err(format!(
                "expected three capacities or one file, but got {} arguments; {hint}",
                texts.len()
            ));
        }
    };
    Ok(Command::Answer { source, query: query(flags)? })
}

fn query(flags: &mut Flags) -> Result<Query, String> {
    let question = match (flags.take("--count"), flags.take("--contains")) {
        (None, None) => Question::List,
        (Some(_), None) => Question::Count,
        (None, Some(text)) => Question::Contains(amount_for("--contains", &text)?),
        (Some(_), Some(_)) => return Err("give --count or --contains, not both".into()),
    };
    let solver = match flags.take("--solver").as_deref() {
        None => None,
        Some("table") => Some(Solver::Table),
        Some("bfs") => Some(Solver::Bfs),
        Some("arithmetic") => Some(Solver::Arithmetic),
        Some(other) => {
            return Err(format!("--solver is table, bfs or arithmetic, not {}", quoted(other)));
        }
    };
    Ok(Query { question, solver, json: flags.take("--json").is_some() })
}

fn goal(amount: &[&str], flags: &mut Flags) -> Result<Option<Goal>, String> {
    match (amount.first(), flags.take("--to")) {
        (None, None) => Ok(None),
        (Some(text), None) => Ok(Some([Some(0), None, Some(amount_for("the goal", text)?)])),
        (None, Some(text)) => {
            let wanted = |part| match number::trim(part) {
                "_" => Ok(None),
                part => amount_for("--to", part).map(Some),
            };
            let parts = number::normalise(&text);
            let parts: Vec<_> = parts.split(',').map(wanted).collect::<Result<_, _>>()?;
            let wrong_count =
                |_| format!("--to takes three amounts, such as 0,4,_, not {}", quoted(&text));
            parts.try_into().map(Some).map_err(wrong_count)
        }
        (Some(_), Some(_)) => Err("give the goal as an amount X or with --to, not both".into()),
    }
}

fn amount_for(purpose: &str, text: &str) -> Result<u64, String> {
    number::amount(text).map_err(|cause| format!("{purpose}: {cause}"))
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=3600.0).contains(seconds));
    seconds.ok_or_else(|| format!("--seconds is a number from 0 to 3600, not {}", quoted(text)))
}

/// The flags that were given and that no command has taken yet, with their values.
struct Flags(Vec<(&'static str, String)>);

impl Flags {
    fn add(&mut self, text: &str, rest: &mut impl Iterator<Item = OsString>) -> Result<(), String> {
        let (name, value) =
            text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value)));
        let Some(&(flag, takes_value)) = FLAGS.iter().find(|&&(flag, _)| flag == name) else {
            return Err(format!(
                "unknown option {}; {}",
                quoted(name),
                hint(name, FLAGS.map(|(flag, _)| flag))
            ));
        };
        let value = match (takes_value, value) {
            (true, Some(value)) => value.into(),
            (true, None) => {
                rest.next().ok_or(format!("{flag} needs a value"))?.to_string_lossy().into()
            }
            (false, Some(_)) => return Err(format!("{flag} takes no value")),
            (false, None) => String::new(),
        };
        if self.take(flag).is_some() {
            return Err(format!("{flag} is given twice"));
        }
        self.0.push((flag, value));
        Ok(())
    }

    fn take(&mut self, wanted: &str) -> Option<String> {
        let index = self.0.iter().position(|&(flag, _)| flag == wanted)?;
        Some(self.0.remove(index).1)
    }
}

/// Names the known word that `typed` is a slip or two away from, or else points at the help.
pub fn hint<const COUNT: usize>(typed: &str, known: [&str; COUNT]) -> String {
    let typed = typed.trim_start_matches('-').to_lowercase();
    let distances = known.map(|word| (edit_distance(&typed, word.trim_start_matches('-')), word));
    match distances.into_iter().min() {
        Some((distance, word)) if distance <= 2 && distance < typed.len() => {
            format!("did you mean {word}?")
        }
        _ => "see --help".into(),
    }
}

fn edit_distance(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for (done, old) in from.bytes().enumerate() {
        let mut next = vec![done + 1];
        for (index, new) in to.bytes().enumerate() {
            let replace = row[index] + usize::from(old != new);
            next.push(replace.min(row[index + 1] + 1).min(next[index] + 1));
        }
        row = next;
    }
    row[to.len()]
}
