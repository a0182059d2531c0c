//! Compares texts and hashes by a digest, since there is no room to store them.

use core::{
    fmt::{self, Display, Write},
    hash::{Hash, Hasher},
};

#[derive(Default, PartialEq)]
pub struct Digest(u32);

impl Hasher for Digest {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.0 = self.0.rotate_left(7).wrapping_add(byte.into()));
    }

    fn finish(&self) -> u64 {
        self.0.into()
    }
}

impl Write for Digest {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write(text.as_bytes());
        Ok(())
    }
}

/// Writes each value. `write!` does not work on AVR, for the reason in the crate's `src/text.rs`.
pub fn show(out: &mut dyn Write, values: &[&dyn Display]) {
    for value in values {
        #[cfg(target_arch = "avr")]
        value.fmt(&mut fmt::Formatter::new(out, Default::default())).unwrap();
        #[cfg(not(target_arch = "avr"))]
        write!(out, "{value}").unwrap();
    }
}

pub fn text(values: &[&dyn Display]) -> Digest {
    let mut digest = Digest::default();
    show(&mut digest, values);
    digest
}

pub fn debug(value: &dyn fmt::Debug) -> impl Display {
    fmt::from_fn(|out| value.fmt(out))
}

pub fn hash(value: &impl Hash) -> u64 {
    let mut digest = Digest::default();
    value.hash(&mut digest);
    digest.finish()
}

/// The numbers with `between` between them.
pub fn joined(numbers: &[u64], between: &str) -> impl Display {
    fmt::from_fn(move |out| {
        numbers[0].fmt(out)?;
        numbers[1..].iter().try_for_each(|number| between.fmt(out).and(number.fmt(out)))
    })
}
