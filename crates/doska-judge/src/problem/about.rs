//! What a list of problems shows.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use doska::Lang;
use doska_words::say;
use serde::Deserialize;

use super::Problem;
use crate::Text;

/// `problems/index.yaml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Index {
    /// The built-in problems, in the order in which they are listed.
    pub(crate) problems: Vec<String>,
    /// The same, from easy to hard.
    pub(crate) course: Vec<String>,
    topics: BTreeMap<String, Text>,
}

pub(crate) static INDEX: LazyLock<Index> = LazyLock::new(|| {
    serde_norway::from_str(include_str!("../../problems/index.yaml")).expect("the tests read it")
});

/// How hard a problem is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// The name in JSON, addresses and keywords.
    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// The name for a person, in lower case.
    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Easy => say!(lang, difficulty_easy),
            Self::Medium => say!(lang, difficulty_medium),
            Self::Hard => say!(lang, difficulty_hard),
        }
    }

    fn of_keyword(keyword: &str) -> Option<Self> {
        [Self::Easy, Self::Medium, Self::Hard]
            .into_iter()
            .find(|it| it.id().eq_ignore_ascii_case(keyword))
    }
}

/// A subject that problems can share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    id: String,
    names: Text,
}

impl Topic {
    /// A keyword that names one of our topics is that topic, in every language.
    fn of_keyword(keyword: &str) -> Self {
        let own = slug(keyword);
        let is_meant = |(id, names): &(&String, &Text)| {
            **id == own || names.0.values().any(|name| slug(name) == own)
        };
        match INDEX.topics.iter().find(is_meant) {
            Some((id, names)) => Self { id: id.clone(), names: names.clone() },
            None => Self { id: own, names: Text::plain(keyword) },
        }
    }

    /// The name in JSON and addresses, such as `breadth-first-search`.
    pub fn id(&self) -> String {
        self.id.clone()
    }

    /// The name for a person.
    pub fn name(&self, lang: Lang) -> &str {
        self.names.get(lang)
    }
}

fn slug(words: &str) -> String {
    let lower = words.to_lowercase();
    let words = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

impl Problem {
    /// How hard it is, if the author says.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.summary.keywords.iter().find_map(|keyword| Difficulty::of_keyword(keyword))
    }

    /// What it teaches.
    pub fn topics(&self) -> Vec<Topic> {
        let mut topics = Vec::<Topic>::new();
        for keyword in
            self.summary.keywords.iter().filter(|it| Difficulty::of_keyword(it).is_none())
        {
            let topic = Topic::of_keyword(keyword);
            if !topic.id.is_empty() && topics.iter().all(|it| it.id != topic.id) {
                topics.push(topic);
            }
        }
        topics
    }
}
