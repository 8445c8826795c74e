//! How a test's text becomes a function's arguments, and its result becomes text.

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
