//! Words that are kept for a reader whose language is not yet known.

use std::collections::BTreeMap;

use doska::{Lang, Message};
use serde::{Deserialize, Serialize};

/// A message of the catalogue as a [`Text`]. It takes what `say!` does, without the language.
macro_rules! text {
    ($($message:tt)*) => {
        $crate::Text::new(|lang| doska_words::say!(lang, $($message)*))
    };
}

/// One text, by language code. It is stored as a JSON object.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text(pub(crate) BTreeMap<String, String>);

impl Text {
    /// The words in each of our languages. Those that are as in English are kept once.
    pub fn new(mut words: impl FnMut(Lang) -> String) -> Self {
        let mut text = Self::default();
        for &lang in Lang::ALL {
            let words = words(lang);
            if text.find(lang) != Some(&words) {
                text.0.insert(lang.code().to_owned(), words);
            }
        }
        text
    }

    /// Words that are the same in every language.
    pub fn plain(words: impl Into<String>) -> Self {
        Self([(Lang::En.code().to_owned(), words.into())].into())
    }

    /// The text in `lang`, or else in English or another of ours, or else in any language.
    pub fn find(&self, lang: Lang) -> Option<&str> {
        let find = |lang| self.0.iter().find(|(code, _)| Lang::from_tag(code) == Some(lang));
        let ours = [lang].into_iter().chain(Lang::ALL.iter().copied()).find_map(find);
        let found = ours.or_else(|| self.0.iter().next());
        found.map(|(_, text)| text.as_str())
    }

    /// As [`Self::find`], and empty if there is no text at all.
    pub fn get(&self, lang: Lang) -> &str {
        self.find(lang).unwrap_or_default()
    }
}

impl Message for Text {
    fn message(&self, lang: Lang) -> String {
        self.get(lang).to_owned()
    }
}
