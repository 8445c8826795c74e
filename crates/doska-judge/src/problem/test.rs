//! One input, and what a solution may use on it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// One input for a solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Test {
    /// What a program reads on standard input. A function's arguments are built from it.
    pub input: String,
    /// One right answer, as it is shown. An engine's hooks work theirs out when it is needed.
    pub answer: Option<String>,
    /// What a package gives its checker for this test, such as a tolerance.
    pub checker_arguments: Vec<String>,
}

impl Test {
    /// An input with no stored answer.
    pub fn new(input: impl Into<String>) -> Self {
        Self { input: input.into(), answer: None, checker_arguments: Vec::new() }
    }
}

/// What a solution may use on one test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// Processor time.
    pub cpu: Duration,
    /// Memory, in bytes.
    pub memory: u64,
    /// The answer and the debug output together, in bytes.
    pub output: u64,
}

impl Limits {
    /// Time on the clock.
    pub fn wall(&self) -> Duration {
        self.cpu * 3
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { cpu: Duration::from_secs(2), memory: 256 << 20, output: 16 << 20 }
    }
}
