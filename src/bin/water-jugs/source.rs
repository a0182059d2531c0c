//! Where puzzles come from: the arguments, a file or standard input.

use std::{
    fs::File,
    io::{self, IsTerminal, Read, Write},
    path::{Path, PathBuf},
};

use crate::{
    failure::{self, Failure},
    hint::hint,
    input::{Columns, Lines, Sheet},
    number::{self, Fields},
};

#[derive(Debug)]
pub enum Source {
    Numbers([u64; 3]),
    /// A file, or else standard input.
    Stream {
        path: Option<PathBuf>,
        fields: Fields,
        columns: Option<Columns>,
    },
}

impl Source {
    /// Gives each puzzle to `answer` as soon as it is read. One that has no way does not stop the rest.
    pub fn for_each<Out: Write>(
        self,
        out: &mut Out,
        mut answer: impl FnMut([u64; 3], &mut Out) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (path, fields, columns) = match self {
            Self::Numbers(numbers) => return answer(numbers, out),
            Self::Stream { path, fields, columns } => (path, fields, columns),
        };
        let (name, input): (_, Box<dyn Read>) = match path {
            None => ("standard input".into(), Box::new(open_standard_input(fields))),
            Some(path) => (printable(&path), Box::new(open(&path)?)),
        };
        let (mut first_without_a_way, mut without_a_way) = (String::new(), 0u64);
        let outcome = read(&name, input, Sheet::new(fields, columns), out, |line, numbers, out| {
            match answer(numbers, out) {
                Err(Failure::BadInput(cause)) => {
                    return Err(format!("{name}, line {line}: {cause}").into());
                }
                Err(Failure::Unreachable(_)) if without_a_way > 0 => {}
                Err(Failure::Unreachable(cause)) => {
                    first_without_a_way = format!("{name}, line {line}: {cause}")
                }
                outcome => return outcome,
            }
            without_a_way += 1;
            Ok(())
        });
        let verdict = match without_a_way {
            0 => return outcome,
            1 => first_without_a_way,
            rows => format!("{first_without_a_way}; {rows} rows in all have no way"),
        };
        failure::graver(outcome, Err(Failure::Unreachable(verdict)))
    }
}

fn read<Out: Write>(
    name: &str,
    mut input: impl Read,
    mut sheet: Sheet,
    out: &mut Out,
    mut take: impl FnMut(u64, [u64; 3], &mut Out) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (mut chunk, mut lines) = (vec![0; 1 << 16], Lines::default());
    loop {
        // The next read may wait for someone who is waiting for these answers.
        out.flush()?;
        let length = match input.read(&mut chunk) {
            Ok(length) => length,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => return Err(format!("cannot read {name}: {error}").into()),
        };
        let outcome = lines.feed(&chunk[..length], &mut sheet);
        sheet.rows.drain(..).try_for_each(|(line, numbers)| take(line, numbers, out))?;
        outcome.map_err(|(line, cause)| format!("{name}, line {line}: {cause}"))?;
        if length == 0 {
            return Ok(());
        }
    }
}

fn open_standard_input(fields: Fields) -> impl Read {
    if io::stdin().is_terminal() {
        // Without a word, the command would seem to hang. It still works if none can be shown.
        let wanted = fields.in_words();
        let _ = writeln!(io::stderr(), "water-jugs: waiting for {wanted} on each line; see --help");
    }
    io::stdin().lock()
}

fn open(path: &Path) -> Result<File, String> {
    File::open(path).map_err(|error| {
        let name = printable(path);
        let advice = match number::three_plain(name.replace(", ", ",").as_bytes()) {
            Some([a, b, c]) => format!("give the numbers as three arguments: {a} {b} {c}"),
            None => hint(&name, ["bench", "riddle", "--help", "--version"]),
        };
        format!("cannot open {name}: {error}; {advice}")
    })
}

/// A file's name, with nothing in it that a terminal would obey.
fn printable(path: &Path) -> String {
    let escape = |letter: char| {
        let turns_text_round = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() || turns_text_round {
            letter.escape_default().to_string()
        } else {
            letter.into()
        }
    };
    path.to_string_lossy().chars().map(escape).collect()
}
