//! The ways to write squares of a path on a line.

use crate::knight::Square;
use crate::text::chars::{is_bracket, is_delimiter, is_minus, is_padding};
use crate::text::numbers;
use crate::text::size::Written;

/// The squares of a line such as `a1 b3` or `(0, 0) -> (1, 2)`, if it is one.
pub(super) fn squares(line: &str) -> Option<Vec<&str>> {
    let is_joint = |c| is_bracket(c) || matches!(c, '>' | '→');
    let is_link = |c| is_padding(c) || is_delimiter(c);
    let names = line.split(|c| is_link(c) || is_joint(c) || is_minus(c));
    all_of(names, |word| Written::name(word).is_some()).or_else(|| {
        let pairs = line.split(is_joint).map(|word| {
            word.trim_start_matches(is_link).trim_end_matches(|c| is_link(c) || is_minus(c))
        });
        let has_pairs = line.contains(',') && line.contains(is_joint);
        has_pairs.then(|| all_of(pairs, |word| Written::read(word).is_some()))?
    })
}

/// The squares of a line such as `0,0 1,2`, which would also pass for a row of four numbers.
pub(super) fn spaced_pairs(line: &str) -> Option<Vec<&str>> {
    // Beside semicolons or tabs, a comma is a decimal one.
    if !line.trim().contains(' ') || line.contains([';', '\t']) {
        return None;
    }
    all_of(line.split(' '), |word| word.contains(',') && Written::read(word).is_some())
}

/// The words that are not empty, if there is one and each is a square.
fn all_of<'a>(
    words: impl Iterator<Item = &'a str>,
    is_square: impl Fn(&str) -> bool,
) -> Option<Vec<&'a str>> {
    let words = words.filter(|word| !word.is_empty());
    let squares: Vec<_> =
        words.map(|word| is_square(word).then_some(word)).collect::<Option<_>>()?;
    (!squares.is_empty()).then_some(squares)
}

/// The fast way through the lines `ROW,COL` that `text` starts with. Returns their length.
pub(super) fn read_plain_lines(text: &str, path: &mut Vec<Square>) -> usize {
    let mut rest = text.as_bytes();
    while let Some((row, [b',' | b' ', after @ ..])) = numbers::short(rest)
        && let Some((col, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) = numbers::short(after)
    {
        path.push(Square::new(row, col));
        rest = after;
    }
    text.len() - rest.len()
}
