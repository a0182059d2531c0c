//! The half of the table that runs at build time: survey, encode, confirm.

mod confirm;
mod encode;
pub mod setting;
mod survey;
mod tape;

pub use confirm::confirm;
pub use encode::encode;

use std::{
    sync::atomic::{AtomicU32, Ordering},
    thread,
};

/// The table's two parts.
pub struct Encoded {
    pub words: Vec<u32>,
    pub rulers: Vec<u8>,
}

impl Encoded {
    pub fn to_bytes(&self) -> Vec<u8> {
        let words = self.words.iter().flat_map(|word| word.to_le_bytes());
        words.chain(self.rulers.iter().copied()).collect()
    }
}

/// Puts `piece` at the first place from `from` on where it agrees with `pool` as far as both go,
/// and returns that place.
fn overlay(pool: &mut Vec<u8>, from: usize, piece: &[u8]) -> usize {
    let (held, end) = (pool.as_slice(), pool.len());
    let (mut start, mut agreed) = (from, 0);
    while agreed < piece.len() && start + agreed < end {
        if held[start + agreed] == piece[agreed] {
            agreed += 1;
        } else {
            (start, agreed) = (start + 1, 0);
        }
    }
    pool.extend_from_slice(&piece[agreed..]);
    start
}

/// `work(1)` to `work(count)`, in that order whichever thread did each.
fn in_parallel<T: Send>(count: u32, threads: usize, work: impl Fn(u32) -> T + Sync) -> Vec<T> {
    let next = AtomicU32::new(1);
    let worker = || -> Vec<_> {
        std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&job| job <= count)
            .map(|job| (job, work(job)))
            .collect()
    };
    let mut done = thread::scope(|scope| {
        // A thread that cannot start only leaves more work for this one.
        let helpers: Vec<_> = (1..threads)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, worker).ok())
            .collect();
        let mut done = worker();
        for helper in helpers {
            done.extend(helper.join().expect("a worker panicked"));
        }
        done
    });
    done.sort_by_key(|&(job, _)| job);
    done.into_iter().map(|(_, result)| result).collect()
}
