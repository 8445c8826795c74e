//! Which layers of isolation this system offers.

use std::sync::OnceLock;

use doska::{Lang, Message};
use doska_words::say;
use serde::{Deserialize, Serialize};

use super::platform;

/// One of the things that keep a solution in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layer {
    /// Landlock: files.
    Files,
    /// seccomp: sockets, signals and processes.
    SystemCalls,
    /// `/proc`: memory, watched while the solution runs.
    Memory,
}

impl Message for Layer {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::Files => say!(lang, isolation_lacks_files),
            Self::SystemCalls => say!(lang, isolation_lacks_system_calls),
            Self::Memory => say!(lang, isolation_lacks_memory),
        }
    }
}

/// The layers that a system lacks. As a [`Message`], the warning to give on each run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Isolation {
    /// Empty where isolation is full.
    pub missing: Vec<Layer>,
}

impl Isolation {
    /// That of this system.
    pub fn detect() -> &'static Self {
        static DETECTED: OnceLock<Isolation> = OnceLock::new();
        DETECTED.get_or_init(|| Self { missing: platform::missing_layers() })
    }

    /// Whether every promise holds.
    pub fn is_full(&self) -> bool {
        self.missing.is_empty()
    }
}

impl Message for Isolation {
    fn message(&self, lang: Lang) -> String {
        if self.is_full() {
            return say!(lang, isolation_full);
        }
        let gaps: Vec<_> = self.missing.iter().map(|layer| layer.message(lang)).collect();
        say!(lang, isolation_partial, gaps = gaps.join("; "))
    }
}
