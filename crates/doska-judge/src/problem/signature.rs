//! How a test's text becomes a function's arguments, and its result becomes text.

use std::str::SplitAsciiWhitespace;

/// A solution as a function: `solve` in Python, or a method of `class Solution`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature {
    /// The method's name in `class Solution`, LeetCode's where it has the problem.
    pub method: &'static str,
    /// The arguments, in the order in which they stand in the input.
    pub parameters: &'static [Parameter],
    /// What it returns.
    pub returns: Returns,
}

impl Signature {
    /// The call's arguments as a JSON array on one line, or `None` if `input` does not hold them.
    pub fn arguments(&self, input: &str) -> Option<String> {
        let mut words = input.split_ascii_whitespace();
        let mut json = String::with_capacity(input.len() * 2);
        write_list(&mut json, self.parameters, |json, parameter| {
            parameter.argument.write(json, &mut words)
        })?;
        Some(json)
    }
}

/// One argument of the function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// Its name in the statement.
    pub name: &'static str,
    /// Its type.
    pub argument: Argument,
}

/// An argument's type, and the words of the input (split at white space) that it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// One number: `int`.
    Int,
    /// One character: `str`, `char`.
    Char,
    /// `n`, then n² numbers: `list[list[int]]`, `vector<vector<int>>`, `int[][]`.
    IntMatrix,
    /// A word for each of `rows` rows: `list[list[str]]`, `vector<vector<char>>`, `char[][]`.
    CharGrid {
        /// The number of rows.
        rows: usize,
    },
    /// `ROWS COLS`, then a word for each row: `list[str]`, `vector<string>`, `String[]`.
    Lines,
}

impl Argument {
    fn write(self, json: &mut String, words: &mut SplitAsciiWhitespace<'_>) -> Option<()> {
        match self {
            Self::Int => {
                let word = words.next()?;
                word.parse::<i64>().ok().map(|_| json.push_str(word))
            }
            Self::Char => write_string(json, words.next()?),
            Self::IntMatrix => {
                let side: usize = words.next()?.parse().ok()?;
                write_list(json, 0..side, |json, _| {
                    write_list(json, 0..side, |json, _| Self::Int.write(json, words))
                })
            }
            Self::CharGrid { rows } => write_list(json, 0..rows, |json, _| {
                write_list(json, words.next()?.split_inclusive(|_| true), write_string)
            }),
            Self::Lines => {
                let rows: usize = words.next()?.parse().ok()?;
                let _columns = words.next()?;
                write_list(json, 0..rows, |json, _| write_string(json, words.next()?))
            }
        }
    }
}

fn write_list<T>(
    json: &mut String,
    items: impl IntoIterator<Item = T>,
    mut write_item: impl FnMut(&mut String, T) -> Option<()>,
) -> Option<()> {
    json.push('[');
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            json.push(',');
        }
        write_item(json, item)?;
    }
    json.push(']');
    Some(())
}

fn write_string(json: &mut String, text: &str) -> Option<()> {
    // The harnesses read no escapes, and no board needs one.
    let plain = text.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'"' && byte != b'\\');
    plain.then(|| json.extend(["\"", text, "\""]))
}

/// A result's type, and how it is printed for the checker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returns {
    /// A number.
    Int,
    /// `True` or `False`.
    Bool,
    /// Rows of numbers, a line each: `list[list[int]]`, `vector<vector<int>>`, `int[][]`.
    IntGrid,
}
