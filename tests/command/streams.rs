use std::{
    io::{BufRead, BufReader, Read, Write},
    sync::mpsc,
    thread,
    time::Duration,
};

use crate::{Outcome, command, pipe};

#[test]
fn a_line_down_an_open_pipe_is_answered_at_once() {
    let mut child = command("").spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    for (sent, answer) in
        [("8 9 10\n2 5", "1 2 8 9 10"), (" 10\r", "5 6 7 8 9 10"), ("\n1 1 1\n", "0 1")]
    {
        stdin.write_all(sent.as_bytes()).unwrap();
        // The wait only turns a hang into a failure.
        assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap(), answer);
    }
    drop(stdin);
    Outcome::of(child).success();
}

#[test]
fn answers_before_a_bad_line_are_kept_and_none_follow() {
    let input = "8 9 10\n".repeat(30_000) + "2 5\n2 5 10\n";
    assert!(pipe("", input).failure(2, "line 30001: ") == "1 2 8 9 10\n".repeat(30_000));
}

#[test]
fn a_line_may_have_1_mib_and_no_more() {
    let line = |length: usize| " ".repeat(length - 6) + "8 9 10\n";
    assert_eq!(pipe("", line(1 << 20)).success(), "1 2 8 9 10\n");
    let input = line(6) + &line((1 << 20) + 1);
    assert_eq!(pipe("", input).failure(2, "line 2: the line is longer than 1 MiB"), "1 2 8 9 10\n");
}

#[test]
fn an_endless_line_is_refused_before_it_ends() {
    let mut child = command("").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let pieces_taken = (0..1_000).take_while(|_| stdin.write_all(&[b'7'; 1 << 16]).is_ok()).count();
    drop(stdin);
    assert!(pieces_taken < 64);
    Outcome::of(child).failure(2, "longer than 1 MiB");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    // The first is also the longest list that is allowed.
    for args in ["1 99999999 99999999", "plan 1 100000000 100000000 50000000"] {
        let mut child = command(args).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        Outcome::of(child).success();
    }
}

#[test]
fn a_closed_pipe_hides_no_failure() {
    for (args, input, code) in [
        ("plan 8 9 10 5 --json", "", 1),
        ("draw 199 200 200 --to 1,1,198", "", 1),
        ("riddle --count", "2 4 3\n3 5 4\n", 1),
        ("find 201 --count", "", 1),
        ("", "8 9 10\n8 9\n", 2),
    ] {
        // The reader of this pipe has ended before the command starts.
        let mut reader = command("--version").spawn().unwrap();
        let closed = reader.stdin.take().unwrap();
        reader.wait().unwrap();
        let mut child = command(args).stdout(closed).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        assert_eq!(Outcome::of(child).code, Some(code), "{args}");
    }
}

/// Runs the command with this many kilobytes of address space.
#[cfg(target_os = "linux")]
fn in_little_memory(kilobytes: u32, args: &str, input: &str) -> Outcome {
    let mut shell = std::process::Command::new("sh");
    let script = format!("ulimit -v {kilobytes} && exec \"$0\" {args}");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_water-jugs")]);
    crate::feed(crate::piped(shell), input.as_bytes())
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_an_error() {
    for args in ["9999999 9999998 10000000 --solver bfs", "plan 9999999 9999998 10000000 --to 5"] {
        in_little_memory(30_000, args, "").failure(2, "cannot get 39999996 bytes of memory");
    }
    in_little_memory(40_000, "bench -", &"8 9 10\n".repeat(2_000_000))
        .failure(2, "too little memory");
}

/// `.ci/measure` times lines like these.
#[cfg(target_os = "linux")]
#[test]
fn the_longest_lines_of_every_kind_are_read_or_refused_in_20_mb() {
    let name = "a".repeat(99) + ",";
    for piece in
        ["#", "#A!", "#,", ",", "a", "a,", &name, "abc ", "\"\"", "\"a\" ", "，", "1 ", " ", "-|"]
    {
        for start in ["A,B,C", "#", "n,A,B,C\nx,8,9,1", "1\n"] {
            let input = start.to_owned() + &piece.repeat(1_000_000 / piece.len());
            let outcome = in_little_memory(20_000, "", &input);
            assert!(
                matches!(outcome.code, Some(0 | 2)) && outcome.err.len() < 500,
                "{start} {piece}"
            );
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_an_error() {
    for args in ["8 9 10", "1 100000 100000", "plan 8 9 10 5 --json", "draw 3 5 8", "--help"] {
        let full_disk = std::fs::File::options().write(true).open("/dev/full").unwrap();
        Outcome::of(command(args).stdout(full_disk).spawn().unwrap()).failure(2, "cannot write");
    }
}

/// The near end of a pseudo-terminal is a terminal too, and nobody types at this one.
#[cfg(target_os = "linux")]
#[test]
fn at_a_terminal_the_command_says_what_it_waits_for() {
    for (args, wanted) in [("", "three capacities"), ("riddle", "two capacities and a target")] {
        let terminal = std::fs::File::open("/dev/ptmx").unwrap();
        let mut child = command(args).stdin(terminal).spawn().unwrap();
        let mut errors = BufReader::new(child.stderr.take().unwrap()).lines();
        let (sender, said) = mpsc::channel();
        thread::spawn(move || sender.send(errors.next()));
        let said = said.recv_timeout(Duration::from_secs(60));
        child.kill().unwrap();
        assert_eq!(Outcome::of(child).out, "");
        let expected = format!("water-jugs: waiting for {wanted} on each line; see --help");
        assert_eq!(said.unwrap().unwrap().unwrap(), expected);
    }
}
