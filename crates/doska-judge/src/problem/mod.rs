//! The one shape that every problem has: text in, text out.
//!
//! The judge, the command and the page know problems only through [`Problem`]. Ours are in
//! [`crate::problems`]; a teacher's package fills in the required methods and leaves the rest.

mod about;
mod feedback;

use std::sync::Arc;
use std::time::Duration;

use doska::Lang;

pub use about::{Difficulty, Example, Topic};
pub use feedback::{Check, Evidence, Fault, Mistake};

use crate::signature::Signature;

/// How many of the fixed tests Run takes, at most.
pub const SAMPLE_TESTS: usize = 3;

/// One input for a solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Test {
    /// What a program reads on standard input. A function's arguments are built from it.
    pub input: String,
    /// An answer stored with the input. Use [`Problem::expected`], which can also work one out.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

pub struct Problem(pub Box<dyn Kind>);

impl std::ops::Deref for Problem {
    type Target = dyn Kind;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

/// A problem that solutions can be judged on.
///
/// Methods that take a [`Test`] expect one that this problem made or read.
pub trait Kind: Send + Sync {
    /// The name used in commands and addresses.
    fn id(&self) -> &str;

    /// What the history knows it by. Another problem under the same name has another key.
    fn key(&self) -> &str {
        self.id()
    }

    /// Whether a teacher added it. Its tests past the samples are then secret, and not just hidden.
    fn is_added(&self) -> bool {
        false
    }

    /// The title, as plain text.
    fn title(&self, lang: Lang) -> String;

    /// How hard it is, if the author says.
    fn difficulty(&self) -> Option<Difficulty> {
        None
    }

    /// What it teaches. Problems that share a topic are similar.
    fn topics(&self) -> Vec<Topic> {
        Vec::new()
    }

    /// The engine's puzzle that it is about: `snakes`, `knight` or `othello`.
    fn puzzle(&self) -> Option<&'static str> {
        None
    }

    /// The task in Markdown, with no title. It is shown before the examples.
    fn statement(&self, lang: Lang) -> String;

    /// The examples, which are the first fixed tests.
    fn examples(&self, lang: Lang) -> Vec<Example>;

    /// Constraints and formats in Markdown, under `##` headings. They follow the examples.
    fn constraints(&self, _lang: Lang) -> Option<String> {
        None
    }

    /// The solution explained, in Markdown, with no title.
    fn editorial(&self, _lang: Lang) -> Option<String> {
        None
    }

    /// Code to start from, for the extension `py`, `cpp`, `java`, `c` or `rs`.
    fn starter(&self, _extension: &str, _lang: Lang) -> Option<String> {
        None
    }

    /// What a solution may use on one test.
    fn limits(&self) -> Limits {
        Limits::default()
    }

    /// How to call a solution that is a function. Without it, every solution is a program.
    fn signature(&self) -> Option<&Arc<Signature>> {
        None
    }

    /// The number of fixed tests, without loading them.
    fn test_count(&self) -> usize;

    /// The fixed tests, in order.
    fn tests(&self) -> Result<Arc<[Test]>, Fault>;

    /// How many of the first fixed tests a learner may see.
    fn sample_count(&self) -> usize {
        self.test_count().min(SAMPLE_TESTS)
    }

    /// The tests that Run takes.
    fn samples(&self) -> Result<Vec<Test>, Fault> {
        Ok(self.tests()?.iter().take(self.sample_count().min(SAMPLE_TESTS)).cloned().collect())
    }

    /// Inputs for the round after the fixed tests. The strongest come first, so that a judge short
    /// of time can take any prefix.
    fn extra_tests(&self) -> Arc<[Test]> {
        Arc::new([])
    }

    /// Reads a learner's own input and checks it against the constraints. The error is for them.
    fn read_input(&self, text: &str, _lang: Lang) -> Result<Test, String> {
        Ok(Test::new(text))
    }

    /// The input as a learner would write it, such as `board=[[…]]`. It can be read back.
    fn show_input(&self, test: &Test) -> String {
        test.input.clone()
    }

    /// One right answer, as a program would print it.
    fn expected(&self, test: &Test) -> Option<String> {
        test.answer.clone()
    }

    /// Decides whether `output` is a right answer: any right answer, not only ours.
    fn check(&self, test: &Test, output: &str, lang: Lang) -> Result<Check, Fault>;

    /// Valid inputs simpler than `test`, the most promising first. Stepping from an input to one
    /// of these always comes to an end.
    fn smaller(&self, _test: &Test) -> Vec<Test> {
        Vec::new()
    }

    /// Whether a person can take in `test` at a glance. If shrinking stops short of that, another
    /// failing input may do better.
    fn is_small(&self, _test: &Test) -> bool {
        true
    }

    /// A sentence on the size of `test`, which is all that is told of a hidden one.
    fn outline(&self, _test: &Test, _lang: Lang) -> Option<String> {
        None
    }

    /// The board and the proof of our answer.
    fn evidence(&self, test: &Test, _lang: Lang) -> Evidence {
        Evidence {
            input: self.show_input(test),
            expected: self.expected(test),
            ..Evidence::default()
        }
    }

    /// A few dozen small inputs that tell apart the known mistakes which would answer `failed`
    /// with `output`. Empty if there is no such mistake.
    fn probes(&self, _failed: &Test, _output: &str) -> Vec<Test> {
        Vec::new()
    }

    /// The known mistake that gives exactly these outputs, if they are enough to be sure of it.
    /// Pass the failed test and the probes, leaving out those that ended without an answer.
    fn diagnose(&self, _observed: &[(&Test, &str)], _lang: Lang) -> Option<Mistake> {
        None
    }
}
