//! Cuts bytes, in chunks of any size, into numbered lines.

use std::mem;

use super::{Refusal, Sheet, record::LONGEST, signs};
use crate::number::normalise;

#[derive(Default)]
pub struct Lines {
    /// The first two bytes. In UTF-16 they are FF and FE, in the order of its bytes.
    start: Vec<u8>,
    /// The part of a character of UTF-16 that waits for the next chunk.
    undecoded: Vec<u8>,
    /// What has come of the present line, in UTF-8.
    line: Vec<u8>,
    /// How many lines have ended.
    done: u64,
    last_byte: u8,
}

impl Lines {
    /// Gives `sheet` the lines that `chunk` completes. An empty chunk ends the input.
    pub fn feed(&mut self, chunk: &[u8], sheet: &mut Sheet) -> Result<(), Refusal> {
        for byte in self.decode(chunk) {
            let before = mem::replace(&mut self.last_byte, byte);
            match byte {
                b'\n' if before == b'\r' => {}
                b'\n' | b'\r' => self.end_line(sheet)?,
                0 => return self.refuse("this is not text in UTF-8; save it as that"),
                _ if self.line.len() < LONGEST => self.line.push(byte),
                _ => return self.refuse("the line is longer than 1 MiB; split it"),
            }
        }
        if !chunk.is_empty() {
            return Ok(());
        }
        if self.ends_in_another_encoding() {
            return self.refuse("the text goes on in another encoding; save it all as UTF-8");
        }
        self.end_line(sheet)?;
        sheet.finish()
    }

    #[inline]
    fn end_line(&mut self, sheet: &mut Sheet) -> Result<(), Refusal> {
        self.done += 1;
        sheet.take(self.done, &self.line)?;
        self.line.clear();
        Ok(())
    }

    fn refuse(&self, cause: &str) -> Result<(), Refusal> {
        Err((self.done + 1, cause.into()))
    }

    /// Plain text that was appended to UTF-16 decodes as one last line with no end, and
    /// with nothing in ASCII. A row in full-width digits is like that too.
    fn ends_in_another_encoding(&self) -> bool {
        let is_utf_16 = matches!(self.start[..], [0xff, 0xfe] | [0xfe, 0xff]);
        let line = String::from_utf8_lossy(&self.line);
        let is_foreign = !self.line.iter().any(u8::is_ascii) && !signs::is_empty(&line);
        is_utf_16 && is_foreign && signs::values(&normalise(&line)) < 3
    }

    /// Gives UTF-8, or any other bytes as they are.
    fn decode(&mut self, chunk: &[u8]) -> Vec<u8> {
        self.start.extend(chunk.iter().take(2 - self.start.len()));
        self.undecoded.extend(chunk);
        let unit = match self.start[..] {
            // Only the next byte can show whether this is a mark.
            [0xfe | 0xff] if !chunk.is_empty() => return Vec::new(),
            [0xff, 0xfe] => u16::from_le_bytes,
            [0xfe, 0xff] => u16::from_be_bytes,
            _ => return mem::take(&mut self.undecoded),
        };
        let pairs = self.undecoded.chunks_exact(2);
        let mut units = Vec::from_iter(pairs.map(|pair| unit([pair[0], pair[1]])));
        // These are the first halves of the characters that take two units.
        if let Some(0xd800..0xdc00) = units.last() {
            units.pop();
        }
        self.undecoded.drain(..2 * units.len());
        let mut text = String::from_utf16_lossy(&units);
        // At the end, half a character must not vanish from a number.
        if chunk.is_empty() && !self.undecoded.is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        text.into()
    }
}
