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

    /// As a compiler gets it: with no byte order mark, and one kind of line end.
    pub(crate) fn code(&self) -> String {
        self.text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
    }
}
