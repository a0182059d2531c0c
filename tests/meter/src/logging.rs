//! Logs steps and errors with `defmt`, which needs no feature of the crate.

use water_jugs::{Error, Jug, Step};

fn letter(jug: Jug) -> char {
    char::from(b'A' + jug as u8)
}

pub fn log_step(step: Step) {
    defmt::println!("pour {} from {} into {}", step.amount, letter(step.from), letter(step.to));
}

pub fn log_error(error: Error) {
    match error {
        Error::ZeroCapacity(jug) => defmt::println!("jug {} has capacity 0", letter(jug)),
        Error::TooLittleMemory { needed, lent, .. } => {
            defmt::println!("the search needs {} bytes, but was lent {}", needed, lent);
        }
        _ => defmt::println!("water-jugs gave an error that is newer than this firmware"),
    }
}
