//! The ways that the command can fail, and their exit codes.

use std::{
    io::{self, Write},
    process::ExitCode,
};

#[derive(Debug)]
pub enum Failure {
    Unreachable(String),
    BadInput(String),
    Write(io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (code, message) = match self {
            // The reader has seen all that it wants, as with `| head`.
            Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Write(error) => (2, format!("cannot write the output: {error}")),
            Self::BadInput(message) => (2, message),
            Self::Unreachable(message) => (1, message),
        };
        // If this fails, there is nowhere left to say so.
        let _ = writeln!(io::stderr(), "water-jugs: {message}");
        ExitCode::from(code)
    }
}

/// The outcome of a run that has written and has a verdict. A closed pipe hides no other failure.
pub fn graver(written: Result<(), Failure>, verdict: Result<(), Failure>) -> Result<(), Failure> {
    match written {
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => verdict,
        written => written.and(verdict),
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::BadInput(message)
    }
}

impl From<water_jugs::Error> for Failure {
    fn from(error: water_jugs::Error) -> Self {
        Self::BadInput(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}
