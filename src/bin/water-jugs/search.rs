//! Runs the library's search within the command's limits.

use water_jugs::{Plan, bfs, plan_until};

use crate::{failure::Failure, goal::Goal};

pub const LIMIT: &str = "a search needs min(A, C) and min(B, C) to be at most 10,000,000";

pub fn is_within_limit([a, b, c]: [u64; 3]) -> bool {
    a.max(b).min(c) <= 10_000_000
}

/// Memory to lend to a search, or a refusal that ends with `advice`.
pub fn memory([a, b, c]: [u64; 3], advice: &str) -> Result<Vec<u8>, String> {
    if !is_within_limit([a, b, c]) {
        return Err(format!("{LIMIT}; {advice}"));
    }
    let (mut memory, bytes) = (Vec::new(), bfs::memory_needed(a, b, c));
    memory
        .try_reserve_exact(bytes)
        .map_err(|_| format!("cannot get {bytes} bytes of memory for the search; {advice}"))?;
    memory.resize(bytes, 0);
    Ok(memory)
}

pub fn plan<'a>(
    [a, b, c]: [u64; 3],
    goal: &Goal,
    memory: &'a mut [u8],
) -> Result<Option<Plan<'a>>, Failure> {
    Ok(plan_until(a, b, c, |state| goal.is_met(state), memory)?)
}
