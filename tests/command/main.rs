//! The command, run as a user runs it.

mod advice;
mod answers;
mod bench;
#[path = "../common/mod.rs"]
mod common;
mod draw;
mod find;
mod input;
mod plans;
mod riddles;
mod streams;
mod tables;
mod valid_tables;

use std::{
    io::Write,
    process::{Child, Command, Stdio},
    thread,
};

const MAX: &str = "18446744073709551615";

#[derive(Debug)]
struct Outcome {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Outcome {
    fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    fn success(self) -> String {
        assert_eq!((self.code, &*self.err), (Some(0), ""), "{self:?}");
        self.out
    }

    /// Returns what was written before the failure.
    #[track_caller]
    fn failure(self, code: i32, message: &str) -> String {
        assert!(
            self.code == Some(code) && self.err.contains(message),
            "wanted {message:?} in {self:?}"
        );
        self.out
    }
}

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_water-jugs"));
    command.args(args.split_whitespace());
    piped(command)
}

fn piped(mut command: Command) -> Command {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(args: &str) -> Outcome {
    pipe(args, "")
}

fn pipe(args: &str, input: impl AsRef<[u8]>) -> Outcome {
    feed(command(args), input.as_ref())
}

fn feed(mut command: Command, input: &[u8]) -> Outcome {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The command may stop reading at a bad line, so this write may fail.
        scope.spawn(move || stdin.write_all(input).ok());
        Outcome::of(child)
    })
}
