//! What a list of problems and a statement show.

use doska::Lang;

use super::{Evidence, Test};

/// How hard a problem is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// The name in JSON and addresses.
    pub fn id(self) -> &'static str {
        self.name(Lang::En)
    }

    /// The name for a person, in lower case.
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Easy => lang.pick("easy", "лёгкая"),
            Self::Medium => lang.pick("medium", "средняя"),
            Self::Hard => lang.pick("hard", "сложная"),
        }
    }
}

/// A subject that problems can share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    english: String,
    russian: String,
}

impl Topic {
    /// A topic with its name in each language.
    pub fn new(english: &str, russian: &str) -> Self {
        Self { english: english.to_owned(), russian: russian.to_owned() }
    }

    /// The name in JSON and addresses, such as `breadth-first-search`.
    pub fn id(&self) -> String {
        let lower = self.english.to_lowercase();
        let words = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join("-")
    }

    /// The name for a person.
    pub fn name(&self, lang: Lang) -> &str {
        lang.pick(&self.english, &self.russian)
    }
}

/// A test shown in the statement.
#[derive(Clone, Debug)]
pub struct Example {
    /// The test itself.
    pub test: Test,
    /// Its input, answer and pictures.
    pub evidence: Evidence,
    /// Why the answer is what it is, in Markdown.
    pub explanation: Option<String>,
}
