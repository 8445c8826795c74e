//! The judge's word on a solution.

use doska::{Lang, Message};
use doska_words::say;
use serde::{Deserialize, Serialize};

/// A verdict. As a [`Message`], its name in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Verdict {
    #[serde(rename = "AC")]
    Accepted,
    #[serde(rename = "WA")]
    WrongAnswer,
    #[serde(rename = "TLE")]
    TimeLimit,
    #[serde(rename = "MLE")]
    MemoryLimit,
    #[serde(rename = "OLE")]
    OutputLimit,
    #[serde(rename = "RE")]
    RuntimeError,
    #[serde(rename = "CE")]
    CompileError,
}

impl Verdict {
    pub const ALL: [Self; 7] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::OutputLimit,
        Self::RuntimeError,
        Self::CompileError,
    ];

    /// The name in JSON and in the store.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|verdict| verdict.code() == code)
    }

    pub fn is_accepted(self) -> bool {
        self == Self::Accepted
    }
}

impl Message for Verdict {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::Accepted => say!(lang, verdict_accepted),
            Self::WrongAnswer => say!(lang, verdict_wrong_answer),
            Self::TimeLimit => say!(lang, verdict_time_limit),
            Self::MemoryLimit => say!(lang, verdict_memory_limit),
            Self::OutputLimit => say!(lang, verdict_output_limit),
            Self::RuntimeError => say!(lang, verdict_runtime_error),
            Self::CompileError => say!(lang, verdict_compile_error),
        }
    }
}
