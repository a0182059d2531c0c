//! Helpers that run the same instructions for every input. The table's queries and `dose` are made of
//! these, which is why each takes one path.

pub mod bits;
pub mod branchless;
pub mod products;
mod unrolled;

pub(crate) use unrolled::unrolled;
