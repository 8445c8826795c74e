//! Which layers of isolation this system offers.

use std::sync::OnceLock;

use doska::{Lang, Message, tr};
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
        let words = match self {
            Self::Files => lang.pick(
                "without Landlock a solution can read and change your files",
                "без Landlock решение может читать и менять ваши файлы",
            ),
            Self::SystemCalls => lang.pick(
                "without seccomp a solution can use the network, start processes and signal them",
                "без seccomp решение может выходить в сеть, запускать процессы и слать им сигналы",
            ),
            Self::Memory => lang.pick(
                "without /proc a solution's memory is checked only after it ends",
                "без /proc память решения проверяется только после его завершения",
            ),
        };
        words.to_owned()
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
            return lang.pick("isolation is full", "изоляция полная").to_owned();
        }
        let gaps: Vec<_> = self.missing.iter().map(|layer| layer.message(lang)).collect();
        let gaps = gaps.join("; ");
        tr!(
            lang,
            "isolation is not full here: {gaps}. Run only code that you trust",
            "изоляция здесь неполная: {gaps}. Запускайте только код, которому доверяете"
        )
    }
}
