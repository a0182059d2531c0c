//! Runs the BFS on every triple, and compares the library's own reader with it.

use std::{
    env,
    process::{Command, Stdio},
};

use super::{MEMORY, Reader, WORDS, second_amounts};

/// Of every `count` values of `c`, the one at `place`.
#[derive(Clone, Copy)]
pub struct Share {
    pub place: usize,
    pub count: usize,
}

impl Share {
    pub const ALL: Self = Self { place: 0, count: 1 };

    /// The share of a helper that [`confirm_with_helpers`] started. Cargo passes no arguments.
    pub fn from_arguments() -> Option<Self> {
        let number = |at| env::args_os().nth(at)?.to_str()?.parse().ok();
        Some(Self { place: number(1)?, count: number(2)? })
    }
}

/// Runs the script again for each job but its own. Threads would fight over the counters of a
/// coverage tool, which a script cannot always detect, and processes have their own.
pub fn confirm_with_helpers(reader: &Reader, jobs: usize) -> Result<(), String> {
    let count = jobs.min(reader.shape.max_capacity.into()).max(1);
    let helpers = Vec::from_iter((1..count).map(|place| {
        let mut helper = Command::new(env::current_exe()?);
        helper.args([place, count].map(|number| number.to_string())).stderr(Stdio::null()).spawn()
    }));
    let mut is_confirmed = confirm(reader, Share { place: 0, count }).is_ok();
    for helper in helpers {
        is_confirmed &= helper.and_then(|mut it| it.wait()).is_ok_and(|status| status.success());
    }
    // This finds the same wrong triple whatever the jobs, or does the work of a helper that was lost.
    if is_confirmed { Ok(()) } else { confirm(reader, Share::ALL) }
}

/// Fails with the first triple of the share that the table gets wrong.
pub fn confirm(reader: &Reader, Share { place, count }: Share) -> Result<(), String> {
    let mut waters = (1..=reader.shape.max_capacity).skip(place).step_by(count);
    match waters.find_map(|c| first_wrong(reader, c)) {
        Some([a, b, c]) => {
            Err(format!("the table disagrees with the BFS on the triple {a} {b} {c}"))
        }
        None => Ok(()),
    }
}

/// Searches every triple that has this `c`.
fn first_wrong(reader: &Reader, c: u8) -> Option<[u8; 3]> {
    let (mut memory, max) = ([0; MEMORY], reader.shape.max_capacity);
    let (mut last_key, mut read) = (None, [0; WORDS]);
    for b in 1..=max {
        let mut a = 0;
        while a < max {
            a += 1;
            // The reader sees only the key, and half of all triples repeat the one before.
            let key = reader.key(a, b, c);
            let is_read = match &key {
                Some(key) => Some(*key) == last_key || reader.all(key, &mut read),
                None => false,
            };
            if !is_read || read != second_amounts([a, b, c], &mut memory) {
                return Some([a, b, c]);
            }
            last_key = key;
        }
    }
    None
}
