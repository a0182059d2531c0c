//! Cuts bytes, in chunks of any size, into numbered lines.

use super::{Refusal, Sheet};

pub const LONGEST: usize = 1 << 20;

#[derive(Default)]
pub struct Lines {
    /// The first two bytes, which may be the byte order mark of UTF-16.
    start: Vec<u8>,
    undecoded: Vec<u8>,
    line: Vec<u8>,
    done: u64,
    last_byte: u8,
}

impl Lines {
    /// Gives `sheet` the lines that `chunk` completes. An empty chunk ends the input.
    pub fn feed(&mut self, chunk: &[u8], sheet: &mut Sheet) -> Result<(), Refusal> {
        for byte in self.decode(chunk).into_iter().chain(chunk.is_empty().then_some(b'\r')) {
            let refuse = |cause: &str| Err((self.done + 1, cause.into()));
            match (std::mem::replace(&mut self.last_byte, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\n' | b'\r') => {
                    self.done += 1;
                    sheet.take(self.done, &self.line)?;
                    self.line.clear();
                }
                (_, 0) => return refuse("this is not text in UTF-8; save it as that"),
                _ if self.line.len() < LONGEST => self.line.push(byte),
                _ => return refuse("the line is longer than 1 MiB; split it"),
            }
        }
        if chunk.is_empty() { sheet.finish() } else { Ok(()) }
    }

    fn decode(&mut self, chunk: &[u8]) -> Vec<u8> {
        self.start.extend(chunk.iter().take(2 - self.start.len()));
        self.undecoded.extend(chunk);
        let unit = match self.start[..] {
            [0xfe | 0xff] if !chunk.is_empty() => return Vec::new(),
            [0xff, 0xfe] => u16::from_le_bytes,
            [0xfe, 0xff] => u16::from_be_bytes,
            _ => return std::mem::take(&mut self.undecoded),
        };
        let pairs = self.undecoded.chunks_exact(2);
        let mut units = Vec::from_iter(pairs.map(|pair| unit([pair[0], pair[1]])));
        // Half a character waits for the rest, and at the end must not vanish from a number.
        units.truncate(units.len() - usize::from(matches!(units.last(), Some(0xd800..0xdc00))));
        self.undecoded.drain(..2 * units.len());
        units.extend((chunk.is_empty() && !self.undecoded.is_empty()).then_some(0xfffd));
        String::from_utf16_lossy(&units).into()
    }
}
