//! Turns the arguments into a command, or into a message about what is wrong with them.

use std::ffi::OsString;

use crate::{
    goal::Goal,
    hint::hint,
    input::Columns,
    number::{self, quoted},
    source::Source,
};

#[derive(Debug)]
pub enum Command {
    Help,
    Version,
    Answer { source: Source, query: Query },
    Plan { capacities: [u64; 3], goal: Goal, count: bool, json: bool },
    Draw { capacities: [u64; 3], goal: Option<Goal> },
    Bench { source: Option<Source>, seconds: f64, json: bool },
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

/// Each flag, and whether it takes a value.
const FLAGS: [(&str, bool); 9] = [
    ("--count", false),
    ("--contains", true),
    ("--solver", true),
    ("--columns", true),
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
    match texts[..] {
        ["plan", a, b, c, ref amount @ ..] if amount.len() <= 1 => Ok(Command::Plan {
            capacities: number::capacities([a, b, c])?,
            goal: goal(amount, flags)?.ok_or("plan needs a goal: an amount X, or --to 0,4,4")?,
            count: flags.take("--count").is_some(),
            json: flags.take("--json").is_some(),
        }),
        ["draw", a, b, c, ref amount @ ..] if amount.len() <= 1 => Ok(Command::Draw {
            capacities: number::capacities([a, b, c])?,
            goal: goal(amount, flags)?,
        }),
        [name @ ("plan" | "draw"), ..] => {
            Err(format!("{name} takes three capacities and a goal, as in: {name} 3 5 8 4"))
        }
        ["bench", ref rest @ ..] => Ok(Command::Bench {
            source: (!rest.is_empty()).then(|| source(&words[1..], rest, flags)).transpose()?,
            seconds: flags.take("--seconds").map_or(Ok(10.0), |text| seconds(&text))?,
            json: flags.take("--json").is_some(),
        }),
        _ => Ok(Command::Answer { source: source(words, &texts, flags)?, query: query(flags)? }),
    }
}

fn source(words: &[OsString], texts: &[&str], flags: &mut Flags) -> Result<Source, String> {
    let path = match *texts {
        [] | ["-"] => None,
        [_] => Some(words[0].clone().into()),
        [a, b, c] => return number::capacities([a, b, c]).map(Source::Capacities),
        [first, ..] => {
            let hint = hint(first, ["plan", "draw", "bench"]);
            return Err(format!(
                "expected three capacities or one file, but got {} arguments; {hint}",
                texts.len()
            ));
        }
    };
    let columns = flags.take("--columns").map(|text| Columns::parse(&text)).transpose()?;
    Ok(Source::Stream { path, columns })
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
    let texts = Vec::from_iter(std::iter::from_fn(|| flags.take("--to")));
    match (amount.first(), texts.is_empty()) {
        (None, true) => Ok(None),
        (None, false) => Goal::parse(&texts).map(Some),
        (Some(text), true) => Ok(Some(Goal::in_third(amount_for("the goal", text)?))),
        (Some(_), false) => Err("give the goal as an amount X or with --to, not both".into()),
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
        if flag != "--to" && self.take(flag).is_some() {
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
