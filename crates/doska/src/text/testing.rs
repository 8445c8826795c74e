//! Shared by the readers' tests.

use std::fmt::Debug;

use super::ParseError;
use crate::{Lang, Message};

/// Asserts a refusal at a line and column, with `words` in its message and a Russian one beside it.
#[track_caller]
pub(crate) fn assert_refused<T: Debug>(
    result: Result<T, ParseError>,
    place: (usize, usize),
    words: &str,
) {
    let error = result.expect_err(words);
    assert!(error.to_string().contains(words), "`{words}` is not in: {error}");
    assert_eq!((error.line(), error.column()), place, "{error}");
    assert!(error.cause(Lang::Ru).contains(|c| ('а'..='я').contains(&c)), "{error}");
    assert!(!error.message(Lang::Ru).contains(char::is_control), "{error}");
}

/// The ways to save a file of lines that must not change what it means.
pub(crate) fn resaved(clean: &str) -> Vec<String> {
    let mut files: Vec<String> =
        ["\r\n", "\r", "\r\r\n", "\n\n", "  \n", "\u{a0}\n", "\t\n", "\n  "]
            .map(|line_end| clean.replace('\n', line_end))
            .into();
    for title in
        ["My board", "Доска №7", "Example 1:", "12 March 2024", "# Week 3, task 2\n=========="]
    {
        files.push(format!("{title}\n{clean}"));
        files.push(format!("\n{title}\n\n{clean}\n\n"));
    }
    for remark in
        ["Output: 1", "Output:\n1", "Output: -1\nExplanation: take [[1, 2]],\nthen stop.", "→ 1"]
    {
        files.push(format!("Input:\n{clean}\n{remark}\n"));
    }
    files.push(format!("\u{feff}{clean}\u{1a}"));
    files.push(format!("```text\n{clean}\n```\n"));
    files.push(format!("{} → 1", clean.trim_end()));
    files
}
