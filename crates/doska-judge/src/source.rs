//! A solution's text.

use crate::{JudgeError, Language};

/// The longest source that is judged, as UTF-8.
pub const MAX_SOURCE_BYTES: usize = 256 << 10;

/// A solution in a known language, within [`MAX_SOURCE_BYTES`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    language: Language,
    text: String,
}

impl Source {
    pub fn new(language: Language, text: impl Into<String>) -> Result<Self, JudgeError> {
        let text = text.into();
        if text.len() > MAX_SOURCE_BYTES {
            return Err(JudgeError::SourceTooLong);
        }
        Ok(Self { language, text })
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// As the learner wrote it.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// As a compiler gets it: with no byte order mark, one kind of line end, and plain spaces.
    pub(crate) fn code(&self) -> String {
        let text = self.text.trim_start_matches('\u{feff}');
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if text.is_ascii() { text } else { with_plain_spaces(&text) }
    }
}

/// Code copied from a page often has no-break spaces. If all are between quotes, they are meant.
fn with_plain_spaces(text: &str) -> String {
    let plain = |letter| match letter {
        '\u{200b}' | '\u{feff}' => None,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        _ => Some(letter),
    };
    let (mut quote, mut is_escaped) = (None, false);
    let is_stray = |letter| {
        match letter {
            '\n' => quote = None,
            _ if is_escaped => {}
            '"' | '\'' if quote.is_none() => quote = Some(letter),
            _ if quote == Some(letter) => quote = None,
            _ => {}
        }
        is_escaped = letter == '\\' && !is_escaped;
        quote.is_none() && plain(letter) != Some(letter)
    };
    if text.chars().any(is_stray) { text.chars().filter_map(plain).collect() } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_break_spaces_stay_only_if_all_are_between_quotes() {
        let code = |text| Source::new(Language::PYTHON, text).unwrap().code();
        let pasted = "\u{feff}# it's\r\n\u{a0}f('\u{a0}',\u{a0}\u{200b}1)";
        assert_eq!(code(pasted), "# it's\n f(' ', 1)");
        assert_eq!(code("f('\\'\u{a0}', 1)"), "f('\\'\u{a0}', 1)");
    }
}
