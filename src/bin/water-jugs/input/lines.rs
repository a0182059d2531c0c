//! Turns bytes, in chunks of any size, into numbered lines of text.

use std::borrow::Cow;

pub const LONGEST_LINE: usize = 1 << 20;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Default)]
pub struct Lines {
    /// Unknown until two bytes have come.
    encoding: Option<Encoding>,
    /// Bytes that do not make a whole character yet.
    undecoded: Vec<u8>,
    /// UTF-8, of which the first `taken` bytes were returned and the first `searched` end no line.
    text: Vec<u8>,
    taken: usize,
    searched: usize,
    after_carriage_return: bool,
    number: u64,
    pub has_ended: bool,
}

impl Lines {
    /// An empty chunk ends the input.
    pub fn feed(&mut self, chunk: &[u8]) {
        self.has_ended = chunk.is_empty();
        self.text.drain(..self.taken);
        (self.taken, self.searched) = (0, self.searched - self.taken);
        self.undecoded.extend(chunk);
        let encoding = match self.undecoded[..] {
            [_] if !self.has_ended && self.encoding.is_none() => return,
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        };
        let Encoding::Utf16(unit) = *self.encoding.get_or_insert(encoding) else {
            return self.text.append(&mut self.undecoded);
        };
        let mut units: Vec<u16> =
            self.undecoded.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        if matches!(units.last(), Some(0xd800..0xdc00)) {
            units.pop();
        }
        self.undecoded.drain(..2 * units.len());
        self.text.extend(String::from_utf16_lossy(&units).as_bytes());
        if self.has_ended && !self.undecoded.is_empty() {
            self.text.extend("\u{fffd}".as_bytes());
        }
    }

    /// The next whole line. A carriage return ends one at once, without waiting for a line feed.
    pub fn next_line(&mut self) -> Option<(u64, Result<Cow<'_, str>, String>)> {
        if self.after_carriage_return && self.taken < self.text.len() {
            self.after_carriage_return = false;
            self.taken += usize::from(self.text[self.taken] == b'\n');
            self.searched = self.taken;
        }
        let line_end =
            self.text[self.searched..].iter().position(|&byte| matches!(byte, b'\n' | b'\r'));
        let (start, end) =
            (self.taken, line_end.map_or(self.text.len(), |length| self.searched + length));
        self.searched = end;
        if end - start > LONGEST_LINE {
            return Some((self.number + 1, Err("the line is longer than 1 MiB".into())));
        }
        if line_end.is_some() {
            self.after_carriage_return = self.text[end] == b'\r';
            self.searched += 1;
        } else if !self.has_ended || start == end {
            return None;
        }
        self.taken = self.searched;
        self.number += 1;
        Some((self.number, decode(&self.text[start..end])))
    }
}

fn decode(line: &[u8]) -> Result<Cow<'_, str>, String> {
    if line.contains(&0) {
        return Err("this is not text in UTF-8 or UTF-16; save it as CSV or plain text".into());
    }
    // Older Windows programs write a code page, which is Latin-1 as far as digits and spaces go.
    Ok(std::str::from_utf8(line)
        .map_or_else(|_| line.iter().copied().map(char::from).collect(), Cow::from))
}
