//! Turns the arguments into a command, or into a message about what is wrong with them.

use std::{collections::BTreeSet, ffi::OsString, path::Path};

use water_jugs::{Jug, MAX_CAPACITY};

use crate::{
    goal::{self, Goal},
    hint::hint,
    input::Columns,
    number::{self, Fields, quoted},
    source::Source,
    steps::Form,
};

#[derive(Debug)]
pub enum Command {
    Help,
    Version,
    Answer { source: Source, query: Query },
    Plan { source: Source, goal: Goal, form: Form },
    Riddle { source: Source, jug: Option<Jug>, form: Form },
    Find { doses: Vec<u64>, largest: u8, top: usize, form: Form },
    Draw { capacities: [u64; 3], goal: Option<Goal> },
    Bench(BenchOptions),
}

#[derive(Debug)]
pub struct BenchOptions {
    pub source: Option<Source>,
    pub seconds: f64,
    pub json: bool,
    pub all: bool,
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

const NAMES: [&str; 5] = ["plan", "riddle", "find", "draw", "bench"];
const TWO_JUGS: &str = "for two jugs and a tap, use: water-jugs riddle A B X";

/// Each flag, and whether it takes a value.
const FLAGS: [(&str, bool); 13] = [
    ("--count", false),
    ("--contains", true),
    ("--solver", true),
    ("--columns", true),
    ("--to", true),
    ("--in", true),
    ("--max-capacity", true),
    ("--top", true),
    ("--seconds", true),
    ("--all", false),
    ("--json", false),
    ("--help", false),
    ("--version", false),
];

pub fn parse(mut args: impl Iterator<Item = OsString>) -> Result<Command, String> {
    let (mut name, mut words, mut flags) = (None, Vec::new(), Flags(Vec::new()));
    while let Some(arg) = args.next() {
        match &*arg.to_string_lossy() {
            "-h" | "--help" => return Ok(Command::Help),
            "-V" | "--version" => return Ok(Command::Version),
            "--" => words.extend(&mut args),
            text if is_flag(text) => flags.add(text, &mut args)?,
            text if name.is_none() && words.is_empty() && NAMES.contains(&text) => {
                name = Some(text.to_owned())
            }
            _ => words.push(arg.clone()),
        }
    }
    let command = command(name.as_deref(), &words, &mut flags)?;
    match flags.0.first() {
        Some((flag, _)) => Err(format!("{flag} does not apply here; see --help")),
        None => Ok(command),
    }
}

/// A negative number is no flag: it gets the message that negative numbers get.
fn is_flag(text: &str) -> bool {
    text.strip_prefix('-').is_some_and(|rest| rest.starts_with(|next: char| !next.is_numeric()))
}

fn command(name: Option<&str>, words: &[OsString], flags: &mut Flags) -> Result<Command, String> {
    let texts: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let texts: Vec<&str> = texts.iter().map(|text| &**text).collect();
    Ok(match (name, &texts[..]) {
        (Some("plan"), []) => {
            return Err("plan takes three capacities, a FILE, or - for standard input, and a goal, as in: plan 3 5 8 4".into());
        }
        (Some("plan"), [first, rest @ ..]) if is_file(first, rest.len()) => Command::Plan {
            goal: goal_for_a_file(rest, flags)?,
            source: source(&words[..1], Fields::Jugs, flags)?,
            form: form(true, flags),
        },
        (Some("plan"), [_, _, _, rest @ ..]) => Command::Plan {
            goal: goal(rest, flags)?
                .ok_or(format!("plan needs a goal: A B C X, or --to 0,4,4; {TWO_JUGS}"))?,
            source: source(&words[..3], Fields::Jugs, flags)?,
            form: form(false, flags),
        },
        (Some("draw"), &[a, b, c, ref rest @ ..]) => {
            Command::Draw { capacities: Fields::Jugs.read([a, b, c])?, goal: goal(rest, flags)? }
        }
        (Some(name @ ("plan" | "draw")), _) => {
            return Err(format!(
                "{name} takes three capacities and a goal, as in: {name} 3 5 8 4; {TWO_JUGS}"
            ));
        }
        (Some("riddle"), _) => Command::Riddle {
            source: source(words, Fields::Riddle, flags)?,
            jug: flags.take("--in").map(|text| jug(&text)).transpose()?,
            form: form(words.len() < 3, flags),
        },
        (Some("find"), _) => Command::Find {
            doses: doses(&texts)?,
            largest: up_to(MAX_CAPACITY.into(), "--max-capacity", flags)?
                .map_or(MAX_CAPACITY, |most| most as u8),
            top: up_to(8_000_000, "--top", flags)?.unwrap_or(10) as usize,
            form: form(false, flags),
        },
        (Some(_), _) => Command::Bench(BenchOptions {
            source: (!words.is_empty()).then(|| source(words, Fields::Jugs, flags)).transpose()?,
            seconds: flags.take("--seconds").map_or(Ok(10.0), |text| seconds(&text))?,
            json: flags.take("--json").is_some(),
            all: flags.take("--all").is_some(),
        }),
        (None, [first, _] | [first, _, _, _, ..]) if is_unknown_command(first) => {
            return Err(format!("there is no command {}; {}", quoted(first), hint(first, NAMES)));
        }
        (None, _) => {
            Command::Answer { source: source(words, Fields::Jugs, flags)?, query: query(flags)? }
        }
    })
}

fn is_unknown_command(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
        && !word.contains(['.', '/'])
        && !NAMES.contains(&word)
        && !Path::new(word).exists()
}

/// Whether the first of a plan's words is meant as its FILE, and not as a mistyped jug.
fn is_file(word: &str, words_after: usize) -> bool {
    let is_there = word == "-" || Path::new(word).exists();
    words_after == 0 || (!number::is_numeric(word) && (words_after == 1 || is_there))
}

fn source(words: &[OsString], fields: Fields, flags: &mut Flags) -> Result<Source, String> {
    let texts: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let path = match &texts[..] {
        [] => None,
        [text] => (text != "-").then(|| words[0].clone().into()),
        [a, b, c] => return fields.read([a, b, c]).map(Source::Numbers),
        [first, ..] => {
            let has_two_jugs =
                texts.len() == 2 && fields == Fields::Jugs && number::is_numeric(first);
            let hint = if has_two_jugs { TWO_JUGS } else { "see --help" };
            let (wanted, count) = (fields.in_words(), texts.len());
            return Err(format!(
                "expected {wanted} or one file, but got {count} arguments; {hint}"
            ));
        }
    };
    let columns = flags.take("--columns").map(|text| Columns::parse(&text)).transpose()?;
    Ok(Source::Stream { path, fields, columns })
}

fn form(is_row: bool, flags: &mut Flags) -> Form {
    Form { count: flags.take("--count").is_some(), json: flags.take("--json").is_some(), is_row }
}

/// Ascending, and each once.
fn doses(texts: &[&str]) -> Result<Vec<u64>, String> {
    let mut doses = BTreeSet::new();
    for text in texts {
        for (index, part) in number::normalise(text).split(',').enumerate() {
            if index > 0 && part.len() == 3 && part.starts_with('0') {
                return Err(format!(
                    "{} is ambiguous: write doses without thousands separators",
                    quoted(text)
                ));
            } else if !number::trim(part).is_empty() {
                doses.insert(number::amount_for("a dose", part)?);
            }
        }
    }
    let doses = (!doses.is_empty()).then(|| Vec::from_iter(doses));
    doses.ok_or("find takes the doses that you need, as in: find 15 25 40 60".into())
}

fn up_to(most: u64, flag: &str, flags: &mut Flags) -> Result<Option<u64>, String> {
    let Some(text) = flags.take(flag) else { return Ok(None) };
    let value = number::amount(&text).ok().filter(|value| (1..=most).contains(value));
    value
        .map(Some)
        .ok_or(format!("{flag} is a whole number from 1 to {most}, not {}", quoted(&text)))
}

fn query(flags: &mut Flags) -> Result<Query, String> {
    let question = match (flags.take("--count"), flags.take("--contains")) {
        (None, None) => Question::List,
        (Some(_), None) => Question::Count,
        (None, Some(text)) => Question::Contains(number::amount_for("--contains", &text)?),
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

/// `words` are those after the jugs.
fn goal(words: &[&str], flags: &mut Flags) -> Result<Option<Goal>, String> {
    let texts = Vec::from_iter(std::iter::from_fn(|| flags.take("--to")));
    match (words, texts.is_empty()) {
        ([], true) => Ok(None),
        ([], false) => Goal::parse(&texts).map(Some),
        ([text], true) if number::normalise(text).split(',').count() != 3 => {
            Ok(Some(Goal::in_third(number::amount_for("the goal", text)?)))
        }
        _ => Err(goal::refusal_of_stray_words(&texts, words)),
    }
}

fn goal_for_a_file(words: &[&str], flags: &mut Flags) -> Result<Goal, String> {
    let goal = goal(words, flags)?.ok_or("plan needs a goal after its FILE, such as --to 0,4,4")?;
    match words {
        [] => Ok(goal),
        _ => Err(format!("with a FILE, write this goal as: --to {}", goal.describe())),
    }
}

fn jug(text: &str) -> Result<Jug, String> {
    match text {
        "A" | "a" => Ok(Jug::A),
        "B" | "b" => Ok(Jug::B),
        _ => Err(format!("--in is A or B, not {}", quoted(text))),
    }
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
