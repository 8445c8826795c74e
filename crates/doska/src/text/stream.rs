//! Decoding a stream of any length through a window of bounded size.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8};

use super::decode::{to_text, wide_or_marked};

/// The bytes that are read at a time.
const PIECE: u64 = 1 << 16;

/// The text of a stream from some point on, with every line end made `\n`.
pub(crate) struct TextStream<R> {
    source: R,
    ended: bool,
    /// Bytes that are read but not yet decoded.
    bytes: Vec<u8>,
    /// The encoding, if the stream's start shows it.
    encoding: Option<&'static Encoding>,
    /// Whether the last character was `\r`, so that a `\n` would end the same line.
    after_return: bool,
    text: String,
    consumed: usize,
    line: u64,
}

impl<R: Read> TextStream<R> {
    /// `start` is what has been read already, and tells the encoding. If `ended`, it is all.
    pub(crate) fn new(start: Vec<u8>, source: R, ended: bool) -> Self {
        let encoding = wide_or_marked(&start);
        let (text, after_return) = (String::new(), false);
        let mut stream = Self {
            source,
            ended,
            bytes: start,
            encoding,
            after_return,
            text,
            consumed: 0,
            line: 1,
        };
        stream.decode();
        stream
    }

    /// The text ahead: at least `len` bytes of it, unless the stream ends sooner.
    pub(crate) fn window(&mut self, len: usize) -> io::Result<&str> {
        if !self.ended && self.text.len() - self.consumed < len {
            self.text.drain(..std::mem::take(&mut self.consumed));
            // Twice as much, so that each byte is moved about once.
            while !self.ended && self.text.len() < 2 * len {
                let read = self.source.by_ref().take(PIECE).read_to_end(&mut self.bytes)?;
                self.ended = (read as u64) < PIECE;
                self.decode();
            }
        }
        Ok(&self.text[self.consumed..])
    }

    /// Moves past `len` bytes of the window.
    pub(crate) fn consume(&mut self, len: usize) {
        let passed = &self.text.as_bytes()[self.consumed..][..len];
        self.line += memchr::memchr_iter(b'\n', passed).count() as u64;
        self.consumed += len;
    }

    /// The line on which the window starts, from 1.
    pub(crate) fn line(&self) -> u64 {
        self.line
    }

    /// Decodes the bytes that are read, but for a last character that the next piece may finish.
    fn decode(&mut self) {
        let mut bytes = std::mem::take(&mut self.bytes);
        let waiting = match self.encoding {
            _ if self.ended => 0,
            Some(wide) if wide != UTF_8 => bytes.len() % 2,
            _ => bytes.iter().rev().take(3).position(|&byte| byte >= 0xc0).map_or(0, |at| at + 1),
        };
        let whole = bytes.len() - waiting;
        self.append(&to_text(&bytes[..whole], self.encoding));
        bytes.drain(..whole);
        self.bytes = bytes;
    }

    fn append(&mut self, piece: &str) {
        for (index, part) in piece.split('\r').enumerate() {
            if index > 0 {
                self.text.push('\n');
                self.after_return = true;
            }
            if !part.is_empty() {
                let repeats_end = std::mem::take(&mut self.after_return) && part.starts_with('\n');
                self.text.push_str(&part[usize::from(repeats_end)..]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1251;

    use super::*;

    #[test]
    fn pieces_join_up_in_every_encoding_and_line_end() {
        // An odd length puts the cuts between pieces inside characters and line ends.
        let text = "Партия f5d6\r\nхо\rд\n".repeat(40_000);
        let files = [
            text.clone().into_bytes(),
            WINDOWS_1251.encode(&text).0.into_owned(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for file in files {
            let mut stream = TextStream::new(file[..101].to_vec(), &file[101..], false);
            let mut read = String::new();
            while let Some(line) = stream.window(50).unwrap().split_inclusive('\n').next() {
                read += line;
                let len = line.len();
                stream.consume(len);
                assert!(stream.text.len() < 3 * PIECE as usize);
            }
            assert!(read == "Партия f5d6\nхо\nд\n".repeat(40_000));
            assert_eq!(stream.line(), 120_001);
        }
    }
}
