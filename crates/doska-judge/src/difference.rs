//! Where two long answers first differ.

use serde::{Deserialize, Serialize};

/// Answers of no more lines and bytes than this are read more easily whole.
const SHORT: (usize, usize) = (20, 400);
/// The characters kept on each side of the place.
const AROUND: usize = 32;

/// The first word in which an answer differs from the expected one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difference {
    /// In the solution's answer, from 1, or in the expected one if the solution's has ended.
    pub line: usize,
    /// In that line, from 1.
    pub word: usize,
    /// The expected line around the place, unless that answer has ended.
    pub expected: Option<String>,
    pub got: Option<String>,
}

struct Word<'a> {
    text: &'a str,
    line: &'a str,
    /// From 1: its line, and its place there.
    place: (usize, usize),
}

impl Difference {
    /// `None` if the answers are short, or `same` holds of all their words.
    pub(crate) fn find(
        expected: &str,
        got: &str,
        same: impl Fn(&str, &str) -> bool,
    ) -> Option<Self> {
        let is_long = |text: &str| text.len() > SHORT.1 || text.lines().count() > SHORT.0;
        (is_long(expected) || is_long(got)).then_some(())?;
        let (mut expected, mut got) = (words(expected), words(got));
        let (expected, got) = loop {
            match (expected.next(), got.next()) {
                (Some(a), Some(b)) if same(a.text, b.text) => {}
                pair => break pair,
            }
        };
        let (line, word) = got.as_ref().or(expected.as_ref())?.place;
        let common =
            expected.iter().zip(&got).flat_map(|(a, b)| a.text.chars().zip(b.text.chars()));
        let common = common.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
        let [expected, got] = [expected, got].map(|word| word.map(|word| word.around(common)));
        Some(Self { line, word, expected, got })
    }
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    text.lines().zip(1..).flat_map(|(line, number)| {
        let words = line.split_ascii_whitespace().zip(1..);
        words.map(move |(text, index)| Word { text, line, place: (number, index) })
    })
}

impl Word<'_> {
    /// Its line, around so many bytes into it. Words are cut only if they are long.
    fn around(&self, offset: usize) -> String {
        let at = self.text.as_ptr().addr() - self.line.as_ptr().addr() + offset;
        let (before, after) = self.line.split_at(at);
        let before = match before.char_indices().nth_back(AROUND) {
            Some((start, _)) => {
                format!("…{}", &before[start + before[start..].find(' ').unwrap_or(0)..])
            }
            None => before.to_owned(),
        };
        match after.char_indices().nth(AROUND) {
            Some((end, _)) => {
                format!("{before}{}…", &after[..after[..end].rfind(' ').map_or(end, |it| it + 1)])
            }
            None => before + after.trim_end(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(expected: &str, got: &str) -> Option<(usize, usize, Option<String>, Option<String>)> {
        Difference::find(expected, got, |a, b| a == b)
            .map(|it| (it.line, it.word, it.expected, it.got))
    }

    #[test]
    fn the_place_is_found_in_many_lines_a_long_line_and_a_long_word() {
        let some = |text: &str| Some(text.to_owned());
        let lines: String = (1..=5000).map(|it| format!("{it}\n")).collect();
        let wrong = lines.replace("\n2500\n", "\n-1\n");
        assert_eq!(find(&lines, &wrong), Some((2500, 1, some("2500"), some("-1"))));
        assert_eq!(find(&lines, "1\n2\n"), Some((3, 1, some("3"), None)));
        assert_eq!(find("1\n2\n", &lines), Some((3, 1, None, some("3"))));

        let (_, word, _, got) = find(&lines, &wrong.replace('\n', " ")).unwrap();
        let around = "… 2494 2495 2496 2497 2498 2499 -1 2501 2502 2503 2504 2505 …";
        assert_eq!((word, got), (2500, some(around)));

        let half = "я".repeat(500);
        let (.., got) = find(&format!("{half}a{half}"), &format!("{half}b{half}")).unwrap();
        assert_eq!(got, Some(format!("…{}b{}…", "я".repeat(33), "я".repeat(31))));
        assert_eq!((find(&lines, &lines), find("1 2", "1 3")), (None, None));
    }
}
