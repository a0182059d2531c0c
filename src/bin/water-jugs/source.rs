//! Where puzzles come from: the arguments, a file or standard input.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use crate::{
    failure::{self, Failure},
    hint::hint,
    input::{self, Columns, Reader},
};

#[derive(Debug)]
pub enum Source {
    Capacities([u64; 3]),
    /// A file, or else standard input.
    Stream {
        path: Option<PathBuf>,
        columns: Option<Columns>,
    },
}

impl Source {
    /// Gives each puzzle to `answer` as soon as it is read.
    pub fn for_each<Out: Write>(
        self,
        out: &mut Out,
        mut answer: impl FnMut([u64; 3], &mut Out) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (name, mut input, columns): (_, Box<dyn Read>, _) = match self {
            Self::Capacities(capacities) => return answer(capacities, out),
            Self::Stream { path: None, columns } => {
                ("standard input".into(), Box::new(io::stdin().lock()), columns)
            }
            Self::Stream { path: Some(path), columns } => {
                (printable(&path), Box::new(open(&path)?), columns)
            }
        };
        let (mut reader, mut chunk) = (Reader::new(columns), vec![0; 1 << 16]);
        loop {
            // The next read may wait for someone who is waiting for these answers.
            out.flush()?;
            let length = match input.read(&mut chunk) {
                Ok(length) => length,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(format!("cannot read {name}: {error}").into()),
            };
            reader.feed(&chunk[..length]);
            loop {
                let next = reader.next_puzzle();
                for (line, note) in reader.take_notes() {
                    // On a terminal, the note then stands among the answers where its line does.
                    out.flush()?;
                    failure::tell(&format!("{name}, line {line}: note: {note}"));
                }
                let Some((line, puzzle)) = next else { break };
                match puzzle.map_err(Failure::from).and_then(|puzzle| answer(puzzle, out)) {
                    Err(Failure::BadInput(cause)) => {
                        return Err(format!("{name}, line {line}: {cause}").into());
                    }
                    outcome => outcome?,
                }
            }
            if length == 0 {
                return Ok(());
            }
        }
    }
}

fn open(path: &Path) -> Result<File, String> {
    File::open(path).map_err(|error| {
        let name = printable(path);
        let advice = match input::three_numbers(&path.to_string_lossy()) {
            Some([a, b, c]) => {
                format!("capacities are three arguments, as in: water-jugs {a} {b} {c}")
            }
            None => hint(&name, ["bench", "--help", "--version"]),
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
