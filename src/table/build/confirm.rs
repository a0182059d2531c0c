//! Runs the BFS on every triple, and compares the library's own reader with it.

use std::{
    sync::atomic::{AtomicU32, Ordering},
    thread,
};

use super::{MEMORY, Reader, WORDS, second_amounts};

/// Fails with a triple that the table gets wrong, the same one whatever the threads.
pub fn confirm(reader: &Reader, threads: usize) -> Result<(), String> {
    let max_capacity = reader.shape.max_capacity;
    let next = AtomicU32::new(1);
    let worker = || {
        let jobs = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        jobs.take_while(|&c| c <= max_capacity.into()).find_map(|c| first_wrong(reader, c as u8))
    };
    let wrong = thread::scope(|scope| {
        // A thread that cannot start only leaves more work for this one.
        let helpers: Vec<_> = (1..threads)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, worker).ok())
            .collect();
        let own = worker();
        let theirs = helpers.into_iter().map(|helper| helper.join().expect("a worker panicked"));
        theirs.chain([own]).flatten().min_by_key(|&[_, _, c]| c)
    });
    match wrong {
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
