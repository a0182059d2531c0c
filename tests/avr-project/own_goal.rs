//! Compares whole states with `==`, which needs `comparison.rs` with Rust 1.88.

use core::hint::black_box;

pub fn is_right() -> bool {
    let ([a, b, c], goal) = black_box(([3, 5, 8], [0, 4, 4]));
    let memory = &mut [0; water_jugs::bfs::memory_needed(3, 5, 8)];
    let plan = water_jugs::plan_until(a, b, c, |state| state == goal, memory);
    matches!(plan, Ok(Some(plan)) if plan.len() == 7)
}
