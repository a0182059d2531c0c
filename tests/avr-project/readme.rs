//! Runs the README's examples, which `.ci/avr-project` writes to `examples.rs`.

use core::{
    fmt::{self, Display, Formatter, Write},
    hint::black_box,
};

pub fn is_right() -> bool {
    include!("examples.rs");
    true
}

/// Stands in for the one in `alloc`.
trait ToString: Display {
    fn to_string(&self) -> Text {
        let mut text = Text { bytes: [0; 32], len: 0 };
        self.fmt(&mut Formatter::new(&mut text, Default::default())).unwrap();
        text
    }
}

impl ToString for water_jugs::Step {}

struct Text {
    bytes: [u8; 32],
    len: usize,
}

impl Write for Text {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        self.bytes[self.len..][..more.len()].copy_from_slice(more.as_bytes());
        self.len += more.len();
        Ok(())
    }
}

impl PartialEq<&str> for Text {
    fn eq(&self, other: &&str) -> bool {
        self.bytes[..self.len] == *other.as_bytes()
    }
}
