//! What the judge found. A report holds both languages, so that a stored one opens in either.
//!
//! Reports are stored as JSON: a new field needs `#[serde(default)]`, and none may be renamed.

use serde::{Deserialize, Serialize};

use crate::{Difference, Isolation, Text, Verdict};

/// The outcome of Run or Submit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub verdict: Verdict,
    /// Fixed tests passed. Submit stops at the first failure.
    pub passed: usize,
    /// Fixed tests in all: for Run, those that it takes.
    pub total: usize,
    /// Inputs of the extra round passed.
    pub extra: usize,
    /// The solution's processor time on the fixed tests together.
    pub milliseconds: u64,
    /// How the source was understood, if it compiled.
    pub style: Option<Style>,
    /// The compiler's own words.
    pub compile_error: Option<String>,
    /// For Run, every test. For Submit, the smallest failing input, if there is one, and after it
    /// the test as it was found if nothing has validated that input.
    pub cases: Vec<Case>,
    /// The known mistake that the solution behaves exactly like.
    pub mistake: Option<NamedMistake>,
    pub isolation: Isolation,
    /// The secret test that failed, in full. It is for the teacher alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret: Option<Secret>,
    /// The points, in a scored problem.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<Score>,
}

impl Report {
    pub(crate) fn new(verdict: Verdict, total: usize) -> Self {
        Self {
            verdict,
            passed: 0,
            total,
            extra: 0,
            milliseconds: 0,
            style: None,
            compile_error: None,
            cases: Vec::new(),
            mistake: None,
            isolation: Isolation::detect().clone(),
            secret: None,
            score: None,
        }
    }

    /// The report of a Run.
    pub(crate) fn of_cases(style: Style, cases: Vec<Case>) -> Self {
        let mut report = Self::new(Verdict::Accepted, cases.len());
        report.passed = cases.iter().filter(|case| case.verdict.is_accepted()).count();
        report.milliseconds = cases.iter().map(|case| case.milliseconds).sum();
        report.style = Some(style);
        report.cases = cases;
        report.verdict = report.failure().map_or(Verdict::Accepted, |case| case.verdict);
        report
    }

    /// The first case that failed.
    pub fn failure(&self) -> Option<&Case> {
        self.cases.iter().find(|case| !case.verdict.is_accepted())
    }
}

/// How a solution takes its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// It is called with arguments and returns the answer.
    Function,
    /// It reads standard input and prints the answer.
    Program,
}

/// One input and what the solution did with it. The solution's own text is as it wrote it, cut to
/// length: escape it for a page or a terminal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// Where the input comes from, or the one that it was shrunk from.
    pub origin: Origin,
    /// Whether the input is simpler than the one that failed first.
    pub shrunk: bool,
    pub verdict: Verdict,
    pub milliseconds: u64,
    /// The solution answered a learner's own input, and nothing could say whether it is right.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unchecked: bool,
    /// As a learner would write it. A hidden test has none, and nothing else that would reveal it.
    pub input: Option<String>,
    /// One right answer, where one is known.
    pub expected: Option<String>,
    /// The solution's answer, if it gave one.
    pub got: Option<String>,
    /// Where the two first differ, if they are long.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difference: Option<Difference>,
    /// Debug output, apart from the answer.
    pub printed: Option<String>,
    /// A traceback, or a crashed program's last words.
    pub error: Option<String>,
    /// What went wrong, where the answers alone do not show it.
    pub note: Option<Text>,
    /// The board, for a terminal.
    pub drawing: Option<Text>,
    /// The route or the line that proves our answer.
    pub proof: Option<Text>,
    /// The board with the answer on it.
    pub svg: Option<Text>,
}

/// A secret test, with all that a learner is not shown of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Secret {
    /// Its path in the package, such as `secret/07-large`.
    pub name: String,
    pub case: Case,
    /// What the checker says to the judges.
    pub judge_message: Option<String>,
}

/// The points that a submission has earned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub score: f64,
    /// If it is known.
    pub max_score: Option<f64>,
    pub groups: Vec<GroupScore>,
}

impl Score {
    /// For a sentence, which leaves it out if it is `unknown`.
    pub fn most(&self) -> String {
        self.max_score.map_or_else(|| "unknown".to_owned(), points)
    }
}

/// Points as a person reads them: to two places, and with none for a whole number.
pub fn points(score: f64) -> String {
    ((score * 100.0).round() / 100.0 + 0.0).to_string()
}

/// `7/10`, or `7` if no most is known.
pub fn points_of(score: f64, most: Option<f64>) -> String {
    Vec::from_iter([score].into_iter().chain(most).map(points)).join("/")
}

/// The points for one group of tests.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GroupScore {
    pub name: String,
    pub score: f64,
    /// If it is known.
    pub max_score: Option<f64>,
    pub verdict: Verdict,
}

/// Where an input comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// A fixed test, numbered from 1.
    Test(usize),
    /// The round after the fixed tests.
    Extra,
    /// The learner.
    Own,
}

/// A known mistake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedMistake {
    /// The same in every language, such as `chains-jumps`.
    pub id: String,
    pub message: Text,
}
