//! What every fuzz target asks of a reader.

use doska::text::{self, ParseError};
use doska::{Lang, Message};

/// The first byte, which chooses the options, and the text of the rest.
pub fn split(data: &[u8]) -> Option<(usize, String)> {
    let (&choice, bytes) = data.split_first()?;
    let decoded = text::decode_owned(bytes.to_vec());
    assert_eq!(decoded, text::decode(bytes).map(Into::into));
    Some((choice.into(), decoded.ok()?))
}

/// The value, after checking that an error points into `text` and is safe to show.
pub fn accept<T>(result: Result<T, ParseError>, text: &str) -> Option<T> {
    let check = |error: &ParseError| {
        assert!(text.get(error.span()).is_some(), "{error}");
        check_words(error);
    };
    result.inspect_err(check).ok()
}

/// A message is short and has no control characters, whatever the input held.
pub fn check_words(message: &impl Message) {
    for lang in [Lang::En, Lang::Ru] {
        let words = message.message(lang);
        assert!(words.len() < 2000 && !words.contains(char::is_control), "{words:?}");
    }
}
