//! From bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

use super::{ParseError, fault};

/// The bytes that tell what a file is.
const START: usize = 4096;

/// Decodes a file: UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1251.
///
/// Takes linear time, and borrows UTF-8 without a copy.
///
/// # Errors
///
/// The file is not text: a workbook, a picture, a stream of zeros.
///
/// ```
/// assert_eq!(doska::text::decode(b"\xff\xfeK\0.\0")?, "K.");
/// assert_eq!(doska::text::decode(b"\xca\xee\xed\xfc")?, "Конь");
/// # Ok::<(), doska::text::ParseError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ParseError> {
    check_start(bytes)?;
    Ok(to_text(bytes, wide_or_marked(bytes)))
}

/// Like [`decode`], but reuses the memory of UTF-8 bytes.
///
/// # Errors
///
/// The file is not text.
///
/// ```
/// assert_eq!(doska::text::decode_owned(b"\xef\xbb\xbf-1".to_vec())?, "-1");
/// # Ok::<(), doska::text::ParseError>(())
/// ```
pub fn decode_owned(mut bytes: Vec<u8>) -> Result<String, ParseError> {
    let mark = match decode(&bytes)? {
        Cow::Owned(text) => return Ok(text),
        Cow::Borrowed(text) => bytes.len() - text.len(),
    };
    bytes.drain(..mark);
    Ok(String::from_utf8(bytes).expect("they were borrowed as text"))
}

/// The one conversion, of a whole file or of a piece of a stream.
pub(super) fn to_text<'a>(bytes: &'a [u8], known: Option<&'static Encoding>) -> Cow<'a, str> {
    match known {
        Some(encoding) => encoding.decode_with_bom_removal(bytes).0,
        None => str::from_utf8(bytes)
            .map_or_else(|_| WINDOWS_1251.decode_without_bom_handling(bytes).0, Cow::Borrowed),
    }
}

/// Refuses a file that its first bytes show to be no text.
pub(crate) fn check_start(bytes: &[u8]) -> Result<(), ParseError> {
    let start = &bytes[..bytes.len().min(START)];
    let is_binary = match wide_or_marked(start) {
        Some(encoding) if encoding != UTF_8 => start.chunks_exact(2).any(|unit| unit == [0, 0]),
        _ => start.contains(&0),
    };
    let is_office_file = start.starts_with(b"PK\x03\x04") || start.starts_with(b"\xd0\xcf\x11\xe0");
    match (is_office_file, is_binary) {
        (true, _) => Err(fault!(NotText, office_file; office_file_hint).at("").locate("")),
        (_, true) => Err(fault!(NotText, not_text).at("").locate("")),
        _ => Ok(()),
    }
}

/// The encoding that a byte order mark names, or UTF-16 if every second byte tends to be zero.
pub(super) fn wide_or_marked(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Some(encoding);
    }
    let start = &bytes[..bytes.len().min(START)];
    let zeros = |side: usize| start.chunks_exact(2).filter(|unit| unit[side] == 0).count();
    let (first, second, enough) = (zeros(0), zeros(1), start.len() / 16);
    if second > enough.max(4 * first) {
        Some(UTF_16LE)
    } else if first > enough.max(4 * second) {
        Some(UTF_16BE)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::ErrorKind;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "Доска №1\r\nК.Х\r\n...\r\n".repeat(500);
        let marked = format!("\u{feff}{text}");
        let mut files = vec![WINDOWS_1251.encode(&text).0.into_owned()];
        for text in [&text, &marked] {
            files.push(text.clone().into_bytes());
            files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        for file in files {
            assert_eq!(decode(&file).unwrap(), text);
            assert_eq!(decode_owned(file).unwrap(), text);
        }
    }

    #[test]
    fn binary_files_are_refused() {
        for file in [&[0; 100][..], b"PK\x03\x04", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0"] {
            assert_eq!(decode(file).unwrap_err().kind(), ErrorKind::NotText);
        }
    }
}
