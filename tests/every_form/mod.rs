//! The table's code and `dose`, compiled for this host in the form that `crate::processor` chooses.

#![allow(dead_code, reason = "the library uses the rest of its modules")]

#[path = "../../src"]
pub mod src {
    pub use water_jugs::{Jug, Step};
    pub mod ascending;
    pub mod bfs {
        pub mod search;
    }
    pub mod build;
    pub mod dose {
        mod chain;
        mod route;
        pub mod steps;
    }
    pub mod one_path;
    pub mod table {
        pub mod amounts;
        mod amounts_iter;
        mod list;
        pub mod reader;
    }
    pub mod text;
}

mod answers;
mod doses;
mod tricks;
