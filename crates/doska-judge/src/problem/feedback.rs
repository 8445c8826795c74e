//! What a problem says about an answer.

use std::fmt;

/// A checker's decision.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Check {
    /// The answer is right.
    Right,
    /// The answer is wrong. There is a comment where comparing it with ours would not show why.
    Wrong(Option<String>),
    /// There is nothing to compare with: a learner's own input to a teacher's problem.
    Unknown,
}

/// The problem itself is broken: its checker crashed, or its tests cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(pub String);

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}

/// An input with all that a learner needs to see that our answer is right.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    /// The input as a learner would write it, such as `board=[[…]]`.
    pub input: String,
    /// One right answer.
    pub expected: Option<String>,
    /// The board as plain text for a terminal, in a font of fixed width.
    pub drawing: Option<String>,
    /// The route or the line that proves the answer, as plain text.
    pub proof: Option<String>,
    /// The board with the answer on it.
    pub svg: Option<String>,
}

/// A known mistake that a solution behaves exactly like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// A name for JSON, the same in every language, such as `chains-jumps`.
    pub id: &'static str,
    /// What the solution does and what the rule is, in a sentence or two of plain text.
    pub message: String,
}
