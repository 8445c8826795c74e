//! How the judge talks to a harness, the code of ours that calls a solution.
//!
//! Requests arrive on descriptor 3 and replies leave on 4, clear of what the solution prints. Each
//! is a line `KIND LENGTH` and that many bytes. A request's kind is `reload`, to load the solution
//! anew first, or `reuse`; its body is a list of a function's arguments, or a program's input. With
//! the kind `arguments`, it is a program's one argument. A function's answer is a literal.
//!
//! The solution can write replies too. It gains nothing: a reply is only a claim to an answer.

use std::fmt::Write;

use crate::signature::Value;

/// The longest line `KIND LENGTH`.
const MAX_HEADER: usize = 32;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Reply {
    Answer(String),
    /// A traceback, or a syntax error.
    Error(String),
    /// The solution was refused memory.
    Memory,
    Function,
    Program,
    /// It has a function and may also be a program.
    Either,
    /// It has neither, or the reply makes no sense.
    Other,
}

pub(super) fn request(body: &str, reload: bool) -> Vec<u8> {
    format!("{} {}\n{body}", if reload { "reload" } else { "reuse" }, body.len()).into_bytes()
}

/// A list as JSON with nothing but numbers in it, which a driver can read in a few lines. A string
/// is a list of code points, and a character is a string of one.
pub(super) fn write_numbers(text: &mut String, items: &[Value]) {
    let code_point = |letter| Value::Int(u32::from(letter).into());
    text.push('[');
    for (index, item) in items.iter().enumerate() {
        text.push_str(if index > 0 { "," } else { "" });
        let _ = match item {
            Value::Int(number) => text.write_str(itoa::Buffer::new().format(*number)),
            Value::Double(number) => write!(text, "{number:?}"),
            Value::Bool(truth) => write!(text, "{}", u8::from(*truth)),
            Value::Char(letter) => write!(text, "[{}]", u32::from(*letter)),
            Value::Text(string) => {
                let codes: Vec<_> = string.chars().map(code_point).collect();
                write_numbers(text, &codes);
                continue;
            }
            Value::List(items) => {
                write_numbers(text, items);
                continue;
            }
        };
    }
    text.push(']');
}

/// The first reply and its length in bytes, once all of it has arrived.
pub(super) fn read_reply(bytes: &[u8]) -> Option<(Reply, usize)> {
    let nonsense = (Reply::Other, bytes.len());
    let Some(end) = bytes.iter().take(MAX_HEADER).position(|&byte| byte == b'\n') else {
        return (bytes.len() >= MAX_HEADER).then_some(nonsense);
    };
    let header = str::from_utf8(&bytes[..end]).ok().and_then(|line| line.split_once(' '));
    let Some((kind, Ok(length))) = header.map(|(kind, length)| (kind, length.parse::<usize>()))
    else {
        return Some(nonsense);
    };
    let body = String::from_utf8_lossy(bytes[end + 1..].get(..length)?).into_owned();
    let reply = match kind {
        "answer" => Reply::Answer(body),
        "error" => Reply::Error(body),
        "memory" => Reply::Memory,
        "function" => Reply::Function,
        "program" => Reply::Program,
        "either" => Reply::Either,
        _ => Reply::Other,
    };
    Some((reply, end + 1 + length))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_is_read_only_when_it_is_whole() {
        let bytes = b"answer 2\n-1error 0\n";
        assert!((0..11).all(|end| read_reply(&bytes[..end]).is_none()));
        assert_eq!(read_reply(bytes), Some((Reply::Answer("-1".to_owned()), 11)));
    }

    #[test]
    fn nonsense_is_not_waited_on() {
        for bytes in [&[b'x'; 40][..], b"answer -1\n", b"\xff 1\nx", b"\n"] {
            assert_eq!(read_reply(bytes), Some((Reply::Other, bytes.len())));
        }
        assert_eq!(read_reply(b"answer 18446744073709551615\n1"), None);
    }
}
